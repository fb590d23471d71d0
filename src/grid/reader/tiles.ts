// Step 4: reads the characters of the rows as tiles. Mostly each is one, but tiles may be parted by
// spaces or commas, and `\\` is two mirrors in a raw grid and one in a string literal.
import type { GridKind } from "../reading";
import { escapeForPattern, tilesOf, type Alphabet } from "./alphabet";
import { isParted, TILE_SEPARATORS, type Row } from "./rows";
import type { Source } from "./source";

/** One row that is too long may be a typo. Several that unescaping puts right are no accident. */
const MIN_ROWS_PUT_RIGHT = 2;

export type Enclosure = "literal" | "fence" | "none";

/** One way of reading some rows. */
export interface Tiles {
  readonly rows: readonly Row[];
  /** The tiles of each row, one character each. */
  readonly lines: readonly string[];
  /** The commonest length of the lines; the first of them on a tie. */
  readonly width: number;
  /** The number of lines of any other length. */
  readonly oddRows: number;
  readonly parted: boolean;
  readonly escaped: boolean;
  /** Matches each tile as it is written. Missing where each character is a tile. */
  readonly tilePattern: RegExp | undefined;
}

/** One reading, or the raw and the escaped one where either may be meant. */
export function readTiles(source: Source, rows: readonly Row[], enclosure: Enclosure): Tiles[] {
  const parted = rows.filter((row) => isParted(source, row)).length * 2 > rows.length;
  if (parted) return [readAs(source, rows, { parted, escaped: true })];
  const raw = readAs(source, rows, { parted, escaped: false });
  if (!raw.lines.some((line) => line.includes("\\\\"))) return [raw];

  const escaped = readAs(source, rows, { parted, escaped: true });
  const choice = source.backslashes;
  const expectsEscapes = enclosure === "literal" || choice === "escaped";
  const hasSingle = (line: string): boolean => line.replaceAll("\\\\", "").includes("\\");
  if (raw.oddRows > 0) {
    const enough = expectsEscapes && !raw.lines.some(hasSingle) ? 0 : MIN_ROWS_PUT_RIGHT;
    return [raw.oddRows - escaped.oddRows >= enough ? escaped : raw];
  }
  // One row that does not fit may have a typo.
  const misfits = raw.lines.filter(
    (line, y) => hasSingle(line) || escaped.lines[y].length !== escaped.width,
  );
  const mayBeEscaped = expectsEscapes && misfits.length <= 1;
  if (choice === "escaped") return [mayBeEscaped || escaped.oddRows === 0 ? escaped : raw];
  return mayBeEscaped && !choice ? [raw, escaped] : [raw];
}

function readAs(
  source: Source,
  rows: readonly Row[],
  { parted, escaped }: Pick<Tiles, "parted" | "escaped">,
): Tiles {
  const backslashes = (source.isNotebook ? 2 : 1) * (escaped ? 2 : 1);
  let lines = rows.map((row) => source.slice(row));
  let tilePattern: RegExp | undefined;
  if (backslashes > 1) {
    const mirror = new RegExp(String.raw`\\{1,${backslashes}}`, "g");
    const separator = new RegExp(`[${TILE_SEPARATORS}]|b(?=')`, "g");
    tilePattern = new RegExp(`${mirror.source}|${parted ? `(?!${separator.source})` : ""}.`, "g");
    lines = lines.map((line) => line.replace(mirror, "\\"));
    if (parted) lines = lines.map((line) => line.replace(separator, ""));
  }
  const { value: width, count } = commonest(lines.map(({ length }) => length));
  const oddRows = rows.length - count;
  return { rows, lines, width, oddRows, parted, escaped, tilePattern };
}

export function isSquare({ width, rows }: Tiles): boolean {
  return width === rows.length;
}

/** The first of them on a tie. */
export function commonest<Value>(values: readonly Value[]): { value: Value; count: number } {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  let best = { value: values[0], count: 0 };
  for (const [value, count] of counts) if (count > best.count) best = { value, count };
  return best;
}

export function countOf(lines: readonly string[], characters: string): number {
  const others = new RegExp(`[^${escapeForPattern(characters)}]+`, "g");
  return lines.reduce((sum, line) => sum + line.replace(others, "").length, 0);
}

/** The kind that suits the most rows; on a tie, the most characters. */
export function likeliestKind<Kind extends GridKind>(
  { kinds, tiles }: Alphabet<Kind>,
  lines: readonly string[],
): Kind {
  const suitedRows = kinds.map((kind) => {
    const own = tilesOf(kind);
    const foreign = Array.from(tiles).filter((tile) => !own.includes(tile));
    return lines.filter((line) => !foreign.some((tile) => line.includes(tile))).length;
  });
  const best = kinds.filter((_, index) => suitedRows[index] === Math.max(...suitedRows));
  return best.sort(
    (one, other) => countOf(lines, tilesOf(other)) - countOf(lines, tilesOf(one)),
  )[0];
}
