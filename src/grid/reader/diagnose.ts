// Says why a block is not a grid. A cause that explains the whole block beats a list of symptoms.
import { MAX_TILES } from "../grid";
import { quoteCharacter } from "../quote";
import type { GridKind, Problem, Span } from "../reading";
import { grouped, listed, placeName } from "../wording";
import type { Source } from "./alphabet";
import { MAX_RUNS } from "./candidates";
import { censusOf, isForeign, type Census } from "./census";
import { MAX_PROBLEMS, RowChecker } from "./row-problems";
import { spanIn, textOf, type Rows } from "./rows";

const MIN_TRACE_MARKS = 3;
const MIN_FOREIGN_ROWS = 3;
const MAX_NAMED = 4;
/** A grid with typos has this many faulty rows at most, or this share of its rows if that is more. */
const FEW_ROWS = 2;
const FEW_ROWS_SHARE = 0.1;

interface Diagnosis<Kind extends GridKind> {
  readonly kind: Kind;
  readonly problems: readonly Problem[];
  /** Whether it is a grid of that kind but for a few slips. */
  readonly nearlyValid: boolean;
}

export function diagnose<Kind extends GridKind>(
  source: Source<Kind>,
  rows: Rows,
  escaped: boolean,
): Diagnosis<Kind> {
  const census = censusOf(source, rows);
  const { kind } = census;
  const tiles = source.alphabet.tilesOf(kind);
  const foreignRows = countRows(source.text, rows, (character) => isForeign(tiles, character));
  const whole = printedTrace(source, rows, census) ?? otherMap(source, rows, tiles, foreignRows);
  if (whole) return { kind, problems: [whole], nearlyValid: false };

  const checker = new RowChecker(source, rows, kind, escaped);
  const inRows = checker.problems();
  const singles = census.count(kind.exactlyOne?.characters ?? "");
  // Among stray characters the count means little: one may be the missing tile, mistyped.
  const hasStrays = inRows.some(({ code }) => !code.endsWith("-row"));
  const inCount = hasStrays ? [] : countProblems(source.text, rows, kind, singles);
  const few = Math.max(FEW_ROWS, rows.height * FEW_ROWS_SHARE);
  const nearlyValid =
    Math.max(foreignRows, checker.shape.oddRows) <= few &&
    (!kind.exactlyOne || singles === 1 || singles === 2);
  return { kind, problems: [...inRows, ...inCount].slice(0, MAX_PROBLEMS), nearlyValid };
}

function countRows(text: string, rows: Rows, test: (character: string) => boolean): number {
  let count = 0;
  rows.forEach(({ start, length }) => {
    let at = start;
    while (at < start + length && !test(text[at])) at++;
    if (at < start + length) count++;
  });
  return count;
}

interface Sighting {
  readonly character: string;
  readonly span: Span;
}

/** The first few characters that pass `test`. */
function sightings(text: string, rows: Rows, test: (character: string) => boolean): Sighting[] {
  const found: Sighting[] = [];
  rows.some((row) => {
    let at = 0;
    for (const character of textOf(text, row)) {
      if (test(character)) found.push({ character, span: spanIn(row, at, at + character.length) });
      if (found.length === MAX_PROBLEMS) return true;
      at += character.length;
    }
    return false;
  });
  return found;
}

function named(found: readonly Sighting[]): string {
  const characters = [...new Set(found.map(({ character }) => character))];
  return listed(characters.slice(0, MAX_NAMED).map(quoteCharacter));
}

function printedTrace({ text, alphabet }: Source, rows: Rows, census: Census): Problem | undefined {
  for (const kind of new Set([census.kind, ...alphabet.kinds])) {
    const tiles = alphabet.tilesOf(kind);
    const marks = kind.traceMarks ?? "";
    const isMark = (character: string): boolean => marks.includes(character);
    const isDevice = (character: string): boolean => character !== "." && tiles.includes(character);
    if (census.count(marks) < MIN_TRACE_MARKS || census.count(tiles + marks) < census.total)
      continue;
    // Marks that are another puzzle's tiles make a trace only where they run among this one's.
    const rowsWithBoth =
      countRows(text, rows, isMark) +
      countRows(text, rows, isDevice) -
      countRows(text, rows, (character) => isMark(character) || isDevice(character));
    if (
      rowsWithBoth < 2 ||
      (kind !== census.kind && isMostlyValid(alphabet.tilesOf(census.kind), census))
    )
      continue;
    const found = sightings(text, rows, isMark);
    const message =
      `This looks like a printed trace, not an input: it is marked with ${named(found)}. ` +
      "Use the grid as it was before the run.";
    return { code: "printed-trace", message, span: found[0].span };
  }
  return undefined;
}

function isMostlyValid(tiles: string, census: Census): boolean {
  return census.total - census.count(tiles) < MIN_TRACE_MARKS;
}

function otherMap(
  source: Source,
  rows: Rows,
  tiles: string,
  foreignRows: number,
): Problem | undefined {
  if (foreignRows < MIN_FOREIGN_ROWS || foreignRows * 2 <= rows.height) return undefined;
  const found = sightings(source.text, rows, (character) => isForeign(tiles, character));
  const message = `${noGridFound(source)}: with ${named(found)} in it, this looks like another puzzle's map.`;
  return { code: "other-puzzle", message, span: found[0].span };
}

function countProblems(text: string, rows: Rows, kind: GridKind, count: number): Problem[] {
  if (!kind.exactlyOne || count === 1) return [];
  const { name, characters } = kind.exactlyOne;
  if (count === 0) {
    const present = sightings(text, rows, (character) => character !== ".").at(0)?.character;
    const tile = kind.tileKinds.find(({ character }) => character === present);
    const choices = listed(Array.from(characters, quoteCharacter), "or");
    const message = `This grid has ${tile ? `${tile.name}s but ` : ""}no ${name}. Mark one tile with ${choices}.`;
    return [{ code: `no-${name}`, message, span: spanIn(rows.at(0)) }];
  }
  const spans = sightings(text, rows, (character) => characters.includes(character)).map(
    ({ span }) => span,
  );
  const places = spans.slice(0, MAX_NAMED).map(({ start }) => `at ${placeName(start)}`);
  const isCrowd = count > MAX_NAMED;
  const message =
    `This grid has ${grouped(count)} ${name}s and needs exactly one: ` +
    listed(isCrowd ? [...places, `${grouped(count - MAX_NAMED)} more`] : places) +
    (isCrowd ? ". It may be a printed trace or another puzzle's map." : ".");
  const related = spans.toSpliced(1, 1).map((span) => ({ message: `Another ${name}`, span }));
  return [{ code: `several-${name}s`, message, span: spans[1], related }];
}

function noGridFound({ alphabet }: Source): string {
  return `No ${listed(
    alphabet.kinds.map(({ id }) => id),
    "or",
  )} grid found`;
}

/** Why a text in which nothing was found holds no grid. */
export function absence(source: Source): Problem {
  const start = { line: 0, column: 0 };
  const span = { start, end: start };
  if (!/\S/.test(source.text)) return { code: "empty", message: "The file is empty.", span };
  const hint = source.text.includes("\0")
    ? " The file is not text, or it is UTF-16 without a byte order mark."
    : "";
  return { code: "no-grid", message: `${noGridFound(source)}.${hint}`, span };
}

export function tooLarge(rows: Rows): Problem {
  const message =
    rows.runs.length > MAX_RUNS
      ? `This grid is too large: it has more than ${grouped(MAX_RUNS)} rows of changing length or indentation.`
      : `This grid is too large: it has more than ${grouped(MAX_TILES)} tiles (4096 × 4096).`;
  return { code: "too-large", message, span: spanIn(rows.at(0), 0, 1) };
}
