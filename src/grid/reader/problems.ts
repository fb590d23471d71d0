// Step 6: says why some rows are no grid, and offers repairs. A cause that explains all the rows
// beats a list of symptoms. A repair changes only the characters at fault, and never guesses a tile.
import { quoteCharacter } from "../quote";
import type { Fix, GridKind, Problem, Span } from "../reading";
import { counted, grouped, listed, placeName, withArticle } from "../wording";
import { escapeForPattern, LOOK_ALIKES, tilesOf, type LookAlike } from "./alphabet";
import { noGridFound } from "./messages";
import { TILE_SEPARATORS } from "./rows";
import type { Source } from "./source";
import { commonest, countOf, type Tiles } from "./tiles";

const MAX_PROBLEMS = 20;
const MAX_NAMED = 4;
/** More marks, or rows with strange characters, than typos would account for. */
const MANY = 3;
/** A longer stretch of stray characters is text that somebody meant to write. */
const MAX_TYPO_LENGTH = 2;
const MAX_TYPOS_IN_ROW = 2;
const ALL_LOOK_ALIKES = [...LOOK_ALIKES.keys()].join("");

export interface GridProblems {
  readonly problems: readonly Problem[];
  /** The number of characters and rows to put right. Infinite for a trace or another map. */
  readonly typos: number;
  readonly isUnfinished?: boolean;
}

export function findProblems(source: Source, tiles: Tiles, kind: GridKind): GridProblems {
  const { lines } = tiles;
  const foreign = new RegExp(`[^${escapeForPattern(tilesOf(kind))}${ALL_LOOK_ALIKES}]`, "g");
  const strays = lines.map((line) => line.length - line.replace(foreign, "").length);
  const hasManyStrays = strays.reduce((sum, count) => sum + count) >= MANY;
  const whole =
    hasManyStrays && (printedTrace(source, tiles, kind) ?? otherMap(source, tiles, foreign));
  if (whole) return { problems: [whole], typos: Infinity };

  const checker = new RowChecker(source, tiles, kind);
  const problems: Problem[] = [];
  for (let y = 0; y < lines.length && problems.length < MAX_PROBLEMS; y++) {
    problems.push(...checker.problemsIn(y));
  }
  // Among stray characters the count means little: one may be the missing tile, mistyped.
  if (problems.every(({ code }) => code.endsWith("-row"))) {
    problems.push(...wrongCount(source, tiles, kind));
  }
  const typos = strays.reduce(
    (sum, count, y) => sum + Math.min(count || Number(checker.excessOf(y) !== 0), MAX_TYPOS_IN_ROW),
    0,
  );
  const lastLine = source.positions.at(tiles.rows[lines.length - 1].start).line;
  const isUnfinished = problems.every(
    ({ code, span }) =>
      code.startsWith("no-") || (code === "short-row" && span.start.line === lastLine),
  );
  return { problems: problems.slice(0, MAX_PROBLEMS), typos, isUnfinished };
}

interface Sighting {
  readonly character: string;
  readonly span: Span;
}

/** The first few places where the global `pattern` matches. */
function sightings(source: Source, { rows }: Tiles, pattern: RegExp): Sighting[] {
  const found: Sighting[] = [];
  for (const row of rows) {
    for (const { 0: character, index } of source.slice(row).matchAll(pattern)) {
      const span = source.positions.span(row.start + index, row.start + index + character.length);
      if (found.push({ character, span }) === MAX_PROBLEMS) return found;
    }
  }
  return found;
}

function anyOf(characters: string): RegExp {
  return new RegExp(`[${escapeForPattern(characters)}]`, "g");
}

function named(found: readonly Sighting[]): string {
  const characters = [...new Set(found.map(({ character }) => character))];
  return listed(characters.slice(0, MAX_NAMED).map(quoteCharacter));
}

function printedTrace(source: Source, tiles: Tiles, likeliest: GridKind): Problem | undefined {
  const { lines } = tiles;
  const total = lines.reduce((sum, line) => sum + line.length, 0);
  for (const kind of new Set([likeliest, ...source.alphabet.kinds])) {
    const { traceMarks = "" } = kind;
    if (countOf(lines, traceMarks) < MANY || countOf(lines, tilesOf(kind) + traceMarks) < total) {
      continue;
    }
    // Marks that are another puzzle's tiles make a trace only where they run among this one's.
    const [mark, tile] = [anyOf(traceMarks), anyOf(tilesOf(kind).replace(".", ""))];
    if (lines.filter((line) => line.search(mark) >= 0 && line.search(tile) >= 0).length < 2) {
      continue;
    }
    const found = sightings(source, tiles, mark);
    const message =
      `This looks like a printed trace, not an input: it is marked with ${named(found)}. ` +
      "Use the grid as it was before the run.";
    return { code: "printed-trace", message, span: found[0].span };
  }
  return undefined;
}

function otherMap(source: Source, tiles: Tiles, foreign: RegExp): Problem | undefined {
  const strange = new RegExp(`(?![${TILE_SEPARATORS}])${foreign.source}`, "g");
  const rows = tiles.lines.filter((line) => line.search(strange) >= 0).length;
  if (rows < MANY || rows * 2 <= tiles.lines.length) return undefined;
  const found = sightings(source, tiles, strange);
  const message = `${noGridFound(source)}: with ${named(found)} in it, this looks like another puzzle's map.`;
  return { code: "other-puzzle", message, span: found[0].span };
}

function wrongCount(source: Source, tiles: Tiles, { exactlyOne, tileKinds }: GridKind): Problem[] {
  if (!exactlyOne) return [];
  const { name, characters } = exactlyOne;
  const count = countOf(tiles.lines, characters);
  if (count === 1) return [];
  if (count === 0) {
    const tile = tileKinds.find(
      ({ character }) => character !== "." && tiles.lines.some((line) => line.includes(character)),
    );
    const choices = listed(Array.from(characters, quoteCharacter), "or");
    const message = `This grid has ${tile ? `${tile.name}s but ` : ""}no ${name}. Mark one tile with ${choices}.`;
    const [{ start, end }] = tiles.rows;
    return [{ code: `no-${name}`, message, span: source.positions.span(start, end) }];
  }
  const spans = sightings(source, tiles, anyOf(characters)).map(({ span }) => span);
  const places = spans.slice(0, MAX_NAMED).map(({ start }) => `at ${placeName(start)}`);
  const isCrowd = count > MAX_NAMED;
  const message =
    `This grid has ${grouped(count)} ${name}s and needs exactly one: ` +
    listed(isCrowd ? [...places, `${grouped(count - MAX_NAMED)} more`] : places) +
    (isCrowd ? ". It may be a printed trace or another puzzle's map." : ".");
  const related = spans.toSpliced(1, 1).map((span) => ({ message: `Another ${name}`, span }));
  return [{ code: `several-${name}s`, message, span: spans[1], related }];
}

/** Finds what is wrong with single rows: a character that is no tile, or an odd length. */
class RowChecker {
  /** The width that each row was meant to have, with `…` as three tiles. */
  private readonly widths: readonly number[];
  private readonly usual: { readonly value: number; readonly count: number };
  /** A stretch of characters that are no tiles is one problem, but each look-alike is its own. */
  private readonly stray: RegExp;

  constructor(
    private readonly source: Source,
    private readonly tiles: Tiles,
    private readonly kind: GridKind,
  ) {
    this.widths = tiles.lines.map((line) => line.replaceAll("…", "...").length);
    this.usual = commonest(this.widths);
    const allowed = escapeForPattern(tilesOf(kind)) + (tiles.parted ? TILE_SEPARATORS : "");
    this.stray = new RegExp(`[${ALL_LOOK_ALIKES}]|(?!b')[^${allowed}${ALL_LOOK_ALIKES}]+`, "g");
  }

  excessOf(y: number): number {
    return this.widths[y] - this.usual.value;
  }

  problemsIn(y: number): Problem[] {
    const { source } = this;
    const row = this.tiles.rows[y];
    const problems: Problem[] = [];
    for (const { 0: stray, index } of source.slice(row).matchAll(this.stray)) {
      const start = row.start + index;
      if (index === this.usual.value && /^\s/.test(stray)) {
        const message = "There is more text after this row. Move it to a line of its own.";
        const span = source.positions.span(start, row.end);
        return [...problems, { code: "trailing-text", message, span }];
      }
      if (problems.push(this.strayProblem(y, stray, start)) === MAX_PROBLEMS) break;
    }
    return problems.length === 0 && this.excessOf(y) !== 0 ? [this.oddRow(y)] : problems;
  }

  private strayProblem(y: number, stray: string, start: number): Problem {
    const { rows, parted } = this.tiles;
    const end = start + stray.length;
    const span = this.source.positions.span(start, end);
    const excess = this.excessOf(y);
    const lookAlike = LOOK_ALIKES.get(stray);
    if (lookAlike && tilesOf(this.kind).includes(lookAlike.meanings[0][0])) {
      return lookAlikeProblem(stray, lookAlike, span, excess);
    }
    const characters = Array.from(stray.slice(0, 2 * MAX_TYPO_LENGTH + 1));
    // What stands at either end of a row may be the person's code, or an answer.
    const mayBeText = (start === rows[y].start || end === rows[y].end) && /[!-~]/.test(stray);
    const isTypo =
      characters.length <= (mayBeText ? Number(this.source.isSparse) : MAX_TYPO_LENGTH);
    const isExtra = isTypo && !parted && stray.length === excess;
    const fixes = isExtra ? [{ title: "Remove it", span, text: "" }] : [];
    return { ...this.explainStray(characters[0]), span, fixes };
  }

  private explainStray(character: string): Pick<Problem, "code" | "message"> {
    const { id } = this.kind;
    const quoted = quoteCharacter(character);
    for (const other of this.source.alphabet.kinds) {
      const tile = other.tileKinds.find((tileKind) => tileKind.character === character);
      if (!tile) continue;
      const what = `${quoted} is ${withArticle(tile.name)} from the ${other.id} puzzle`;
      return { code: "mixed-puzzles", message: `${what}, but this is ${withArticle(id)} grid.` };
    }
    const subject = { " ": "A space", "\t": "A tab" }[character] ?? quoted;
    const advice =
      character === "\uFFFD"
        ? "It stands for bytes that are not UTF-8; save the file as UTF-8."
        : `The tiles of ${withArticle(id)} grid are ${listed(Array.from(tilesOf(this.kind), quoteCharacter))}.`;
    return { code: "stray-character", message: `${subject} is not a tile. ${advice}` };
  }

  private oddRow(y: number): Problem {
    const { rows, parted } = this.tiles;
    const { positions } = this.source;
    const { value: width, count } = this.usual;
    const others =
      count === 1
        ? "the first row has"
        : `${count === rows.length - 1 ? "the" : count} other rows have`;
    const message = `This row has ${counted(this.widths[y], "tile")} where ${others} ${width}.`;
    const { start, end } = rows[y];
    const span = positions.span(start, end);
    if (this.excessOf(y) < 0) {
      const fixes = [...this.join(y, "next"), ...this.join(y - 1, "previous")];
      return { code: "short-row", message, span, fixes };
    }
    const problem = { code: "long-row", message, span };
    const isOneEach = end - start === this.widths[y];
    if (this.excessOf(y) === 1) return { ...problem, hasExtraTile: !parted };
    const lineStart = this.source.text.slice(start - span.start.column, start);
    if (this.excessOf(y) !== width || !isOneEach || lineStart.trim() !== "") return problem;
    const split = {
      title: "Split it into two rows",
      span: positions.span(start + width),
      text: `\n${lineStart}`,
    };
    return { ...problem, fixes: [split] };
  }

  /** The repair for the rows `y` and `y + 1`, if they are the two halves of one. */
  private join(y: number, direction: "next" | "previous"): Fix[] {
    const { rows, parted } = this.tiles;
    if (this.widths[y] + this.widths[y + 1] !== this.usual.value) return [];
    const between = { start: rows[y].end, end: rows[y + 1].start };
    if (this.source.slice(between).trim() !== "") return [];
    const span = this.source.positions.span(between.start, between.end);
    return [{ title: `Join it with the ${direction} line`, span, text: parted ? " " : "" }];
  }
}

/** `excess` is how much too wide the row is; it tells how many hyphens a dash stands for. */
function lookAlikeProblem(
  character: string,
  { meanings, explanation }: LookAlike,
  span: Span,
  excess: number,
): Problem {
  const fitting = meanings.filter(({ length }) => meanings.length === 1 || length === 1 - excess);
  return {
    code: "look-alike",
    message: `${quoteCharacter(character)} is not a tile: it ${explanation}.`,
    span,
    fixes: fitting.map((text) => ({ title: `Replace it with "${text}"`, span, text })),
  };
}
