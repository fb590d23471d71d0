// Step 5: comment signs, margins, rules and escapes are made of tiles, so some rows can be read in
// several ways. Only a square settles such a doubt: nearly every grid that people keep is one.
import type { Problem } from "../reading";
import { tilesOf } from "./alphabet";
import { RULE, type Framed } from "./frame";
import { unclearBackslashes, unclearEdge, unclearPrefix } from "./messages";
import { lengthOf } from "./positions";
import { isParted, type Row } from "./rows";
import type { Source } from "./source";
import { countOf, isSquare, likeliestKind, readTiles, type Tiles } from "./tiles";

/** Fewer rows start alike by chance. */
const MIN_COLUMN_HEIGHT = 4;
/** From this many rows on, one without the sign of the others has a typo. */
const MIN_HEIGHT_WITH_TYPO = 7;
/** The longest first. */
const SIGNS = ["///", "//!", "//", "\\\\", "--", ">>", ">", "#", "|", "-", "\\"];
/** Kotlin and Scala strip a bar, or the sign that they are given. */
const MARGIN = /(?:strip|trim)Margin(?:\(["'](.+?)["']\))?/;
const HASKELL_GAP = /^.?(?:\\n)?\\\s+\\(?:\\\\)*[^\\]/;

/** A row or a column at the edge of a block, which may be tiles or frame. */
interface Edge {
  readonly takeOff: (rows: readonly Row[]) => readonly Row[];
  /** Missing where it can only be frame. */
  readonly doubt?: Problem;
}

export interface Settled {
  readonly tiles: Tiles;
  /** Present where no reading, or more than one, is square. */
  readonly doubt?: Problem;
}

export function settle(source: Source, framed: Framed): Settled {
  const standsAsItIs =
    source.surroundings === "nothing" && !framed.hasFrame && !isParted(source, framed.rows[0]);
  const edges = [...columnsOf(source, framed), ...rulesOf(source, framed)].filter(
    ({ doubt }) => !doubt || !standsAsItIs,
  );
  let variants = [framed.rows];
  for (const { takeOff, doubt } of edges) {
    variants = [...(doubt ? variants : []), ...variants.map(takeOff)];
  }
  const readings = variants.flatMap((rows) => readTiles(source, rows, framed.enclosure));
  if (readings.length === 1) return { tiles: readings[0] };

  const squares = readings.filter(isSquare);
  const fewestOdd = Math.min(...squares.map(({ oddRows }) => oddRows));
  const best = squares.filter(({ oddRows }) => oddRows === fewestOdd);
  if (best.length === 1) return { tiles: best[0] };
  const doubt = edges.find((edge) => edge.doubt)?.doubt;
  return { tiles: readings[0], doubt: doubt ?? unclearBackslashes(source, readings[0]) };
}

/** A first or last row of one sign. Quotes and fences leave no room for a rule, and walls are none. */
function rulesOf(source: Source, { rows, enclosure }: Framed): Edge[] {
  const { text, positions } = source;
  if (enclosure !== "none" || rows.length < MIN_COLUMN_HEIGHT) return [];
  if (rows.every(({ start }) => text[start] === "#")) return [];
  const isRule = (row: Row): boolean => RULE.test(source.slice(row).replace(/[ |]/g, ""));
  const isEven = (row: Row): boolean => isRule(row) && !/-\|-/.test(source.slice(row));
  const rules = [rows[0], rows[rows.length - 1]].filter(isEven);
  return rules.map((rule) => {
    const others = rows.filter((row) => !rules.includes(row));
    const alternatives = [others, rows].map((some) =>
      positions.span(some[0].start, some[some.length - 1].end),
    );
    return {
      takeOff: (all) => all.filter(({ from }) => from !== rule.from),
      doubt: unclearEdge(positions.span(rule.start, rule.end), alternatives),
    };
  });
}

/** A sign that starts the rows, such as the `//` of `//..#.`, and a bar or backslash that ends them. */
function columnsOf(source: Source, framed: Framed): Edge[] {
  const { text, positions } = source;
  const rows = framed.rows.filter((row) => !RULE.test(source.slice(row)));
  if (rows.length < 2) return [];
  const sign = signOf(source, framed, rows);
  const last = sign === "|" ? "|" : "\\";
  const edges: Edge[] = [];
  const add = (column: string, takeOff: Edge["takeOff"], doubt?: Problem): void => {
    if (!doubt || cannotBeTiles(source, takeOff(rows), column)) edges.push({ takeOff });
    else if (rows.length >= MIN_COLUMN_HEIGHT || column === ".") edges.push({ takeOff, doubt });
  };
  if (sign !== undefined) {
    const doubt = isDeclared(source, framed, sign)
      ? undefined
      : unclearPrefix(source, sign, rows[0]);
    // In quotes, or with one on the far side too, it is a wall.
    const isWall = framed.enclosure !== "none" || rows.every(({ end }) => text[end - 1] === "#");
    add(sign, (all) => all.map((row) => withoutSign(source, row, sign)), doubt);
    if (sign === "#" && isWall && edges.at(0)?.doubt) edges.pop();
  }
  if (rows.length > 2 && rows.every((row) => lengthOf(row) > 2 && text[row.end - 1] === last)) {
    const shorten = (row: Row): Row => ({
      ...row,
      end: row.start + source.slice(row).slice(0, -1).trimEnd().length,
    });
    add(
      last,
      (all) => all.map(shorten),
      unclearEdge(positions.span(rows[0].end - 1, rows[0].end), []),
    );
  }
  return edges;
}

function signOf(source: Source, framed: Framed, rows: readonly Row[]): string | undefined {
  // The first row of a literal may follow the quote instead of the sign.
  const others = rows.slice(Number(/["'`]/.test(source.text[rows[0].from - 1]) && rows.length > 3));
  const lacking = (sign: string): number =>
    others.filter((row) => !startsWith(source, row, sign)).length;
  const signs = [...SIGNS, ...(isNumbered(source, rows) ? ["."] : [])];
  const allowed = rows.length < MIN_HEIGHT_WITH_TYPO ? 0 : 1;
  return (
    signs.find((sign) => lacking(sign) <= 1 && isDeclared(source, framed, sign)) ??
    signs.find((sign) => lacking(sign) <= allowed && (rows.length > 2 || sign === "."))
  );
}

function isNumbered({ text }: Source, rows: readonly Row[]): boolean {
  return /\d/.test(text[rows[1].start - 1]);
}

/** Whether the text around the rows says that `sign` is frame. */
function isDeclared(source: Source, { rows, enclosure }: Framed, sign: string): boolean {
  const after = source.after(rows[rows.length - 1].to);
  const margin = MARGIN.exec(after);
  if (margin && sign === (margin.at(1) ?? "|")) return true;
  switch (sign) {
    case "\\\\": // Zig's literal of several lines, which has no quotes
      return source.surroundings === "code" && !/^(?:\\n|\s)*["'`]/.test(after);
    case "\\": // Haskell's gap in a string, which is no half of an escaped backslash
      return (
        enclosure === "literal" &&
        rows.slice(0, 2).some(({ to }) => HASKELL_GAP.test(source.after(to - 1)))
      );
    case "|":
      return isNumbered(source, rows);
    case "-": // Deleted lines in a diff
      return isNumbered(source, rows) || /@@ -\d|```diff/.test(source.before(rows[0].from));
    default:
      return false;
  }
}

/** Whether `rows` are plainly of a kind that cannot have a column of `sign`. */
function cannotBeTiles(source: Source, rows: readonly Row[], sign: string): boolean {
  const { alphabet } = source;
  if (alphabet.kinds.some(({ exactlyOne }) => exactlyOne?.characters.includes(sign[0])))
    return true;
  const lines = rows.map((row) => source.slice(row));
  const own = tilesOf(likeliestKind(alphabet, lines));
  return !own.includes(sign[0]) && countOf(lines, own.replace(".", "")) > 0;
}

function startsWith({ text }: Source, row: Row, sign: string): boolean {
  return lengthOf(row) > sign.length && text.startsWith(sign, row.start);
}

/** Without `sign` and the separators after it. */
function withoutSign(source: Source, row: Row, sign: string): Row {
  if (!startsWith(source, row, sign)) return row;
  const start = row.start + sign.length;
  const rest = source.slice({ start, end: row.end });
  return { ...row, start: start + (isParted(source, row) ? rest.search(/[^\s,;'"]|$/) : 0) };
}
