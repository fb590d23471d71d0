// Step 7: which candidates look enough like a puzzle to be reported. Rules, ellipses and
// comment signs are made of tiles too, and other days' maps use the same ones. So the more else
// there is in a text, the more is asked of a candidate.
import type { Size } from "../grid";
import { MIN_PLAIN_SIDE, type Block, type GridKind, type Problem } from "../reading";
import { tilesOf } from "./alphabet";
import { refused, standsAlone, type Candidate } from "./candidate";
import { withoutIllustrations } from "./illustrations";
import { cutShort, mergeConflict } from "./lost-rows";
import { findCandidates } from "./neighbours";
import { absence, choicesMade } from "./messages";
import type { Source } from "./source";
import { countOf } from "./tiles";

/** Beyond this many, a text is a collection of grids, and saying so each time would be noise. */
const MAX_TWO_GRIDS_NOTES = 10;
/** A grid with typos has this many at most, or one for every few rows if that is more. */
const FEW_TYPOS = 2;
const ROWS_PER_TYPO = 10;
/** A drawing has at least so many tiles, more than one in ten, and this share touch their like. */
const MIN_DRAWN_TILES = 10;
const MAX_TILES_PER_DRAWN = 10;
const DRAWN_SHARE = 0.9;
/** How much of a large grid is enough to tell. */
const SAMPLE_SIDE = 200;

/** As `| . | / | . |` is without its spaces. */
const TABLE_ROW = /^.?(?:\|.){2,200}\|?$/;
const LIST_OPENING = /[[{]\s*\w?["'`]$/;

export interface NotedBlock<Kind extends GridKind> {
  readonly block: Block<Kind>;
  readonly notes: readonly Problem[];
  /** Whether it is, beyond doubt, a grid that somebody keeps as a puzzle input. */
  readonly isPlain: () => boolean;
}

/** At least one, in the order of the text. Each is read when it is asked for. */
export function* findBlocks<Kind extends GridKind>(
  source: Source<Kind>,
): Generator<NotedBlock<Kind>> {
  let isAnyReported = false;
  let twoGridsNotes = 0;
  for (const found of withoutIllustrations(source, judged(source))) {
    isAnyReported = true;
    const problem =
      mergeConflict(source, found.tiles) ??
      (found.block.status === "grid" && cutShort(source, found.tiles));
    const { block, notes, tiles } = problem ? refused(found, problem) : found;
    const kept = notes.filter(
      ({ code }) => code !== "two-grids" || twoGridsNotes++ < MAX_TWO_GRIDS_NOTES,
    );
    if (block.status === "grid") kept.push(...choicesMade(source, tiles));
    yield { block, notes: kept, isPlain: () => isPlain(source, found) };
  }
  if (!isAnyReported) yield { block: absence(source), notes: [], isPlain: () => false };
}

function* judged<Kind extends GridKind>(
  source: Source<Kind>,
): Generator<[Candidate<Kind>, isPuzzle: boolean]> {
  let isPuzzle = false;
  for (const found of findCandidates(source)) {
    // What may be the lower half of a grid is never passed over.
    const mayBeHalf: boolean = isPuzzle && found.notes.some(({ code }) => code === "two-grids");
    isPuzzle = mayBeHalf || isWorthReporting(source, found);
    yield [found, isPuzzle];
  }
}

function isWorthReporting(source: Source, candidate: Candidate): boolean {
  const { block, tiles, width, height, kind } = candidate;
  if (block.status === "broken" && block.problems[0].code === "too-large") return true;
  // The marks of a conflict would pass for many typos.
  if (looksLikeInput(candidate, kind, tiles.lines) && mergeConflict(source, tiles)) return true;
  if (!standsAlone(source, candidate) || tiles.parted) return looksLikePuzzle(source, candidate);
  if (source.surroundings === "nothing") return true;
  const { hasEmpty, others } = varietyOf(kind, tiles.lines);
  const isSound = block.status === "grid";
  if (isSound && others === "") return false;
  if (height === 1) return isSound && hasEmpty && width >= MIN_PLAIN_SIDE;
  // Sentences and statements end in a dot too.
  if (!tiles.lines.some((line) => source.alphabet.isMostlyTiles(line))) return false;
  return hasEmpty || (width > 1 && hasFewTypos(candidate));
}

/** What is asked of a candidate in code, in prose or in a frame. */
function looksLikePuzzle(source: Source, candidate: Candidate): boolean {
  const { block, tiles, width, height, kind, typos, singles } = candidate;
  const { lines } = tiles;
  if (!hasFewTypos(candidate) || lines.every((line) => line === lines[0])) return false;
  if (tiles.parted && lines.every((line) => TABLE_ROW.test(line))) return false;
  const side = Math.min(width, height);
  const { hasEmpty, others } = varietyOf(kind, lines);
  // A question about how to read a grid is no fault in it.
  if (block.status === "broken" && !block.problems[0].code.startsWith("ambiguous-")) {
    return (
      looksLikeInput(candidate, kind, lines) &&
      typos * MIN_PLAIN_SIDE <= height &&
      !isDrawing(candidate)
    );
  }
  // A guard alone is any day's robot, and many dashes among dots are Morse code.
  const isMorse = others === "-" && countOf(lines, "-") * 4 > width * height;
  if (!hasEmpty || others.length <= singles || isMorse || isDrawing(candidate)) return false;
  if (side !== 2) return side > 2;
  // Outside a list, two strings are more often the arguments of a replacement.
  const areArguments =
    candidate.gap?.partsStrings && !LIST_OPENING.test(source.before(tiles.rows[0].from));
  const isEnclosed = tiles.enclosure !== "none" && !tiles.parted && !areArguments;
  return isEnclosed && countOf(lines, ".") * 4 >= width * height;
}

function hasFewTypos({ typos, singles, kind, height }: Candidate): boolean {
  if (kind.exactlyOne && singles !== 1 && singles !== 2) return false;
  return typos + Math.max(0, singles - 1) <= Math.max(FEW_TYPOS, height / ROWS_PER_TYPO);
}

function varietyOf(
  kind: GridKind,
  lines: readonly string[],
): { hasEmpty: boolean; others: string } {
  const occurs = (tile: string): boolean => lines.some((line) => line.includes(tile));
  const others = Array.from(tilesOf(kind).replace(".", "")).filter(occurs).join("");
  return { hasEmpty: occurs("."), others };
}

/** Mazes, walls and tables are drawn in lines, whereas the tiles of both puzzles are scattered. */
function isDrawing({ tiles: { lines, escapedWidth }, kind }: Candidate): boolean {
  // Doubled backslashes all touch.
  if (escapedWidth !== undefined) return false;
  const ignored = `.${kind.exactlyOne?.characters ?? ""}`;
  let [seen, drawn, touching] = [0, 0, 0];
  lines.slice(0, SAMPLE_SIDE).forEach((line, y) => {
    for (let x = 0; x < Math.min(line.length, SAMPLE_SIDE); x++) {
      seen++;
      if (ignored.includes(line[x])) continue;
      const above = y > 0 ? lines[y - 1][x] : "";
      drawn++;
      if ([line[x - 1], line[x + 1], above, lines.at(y + 1)?.[x]].includes(line[x])) touching++;
    }
  });
  const isDense = drawn >= MIN_DRAWN_TILES && drawn * MAX_TILES_PER_DRAWN > seen;
  return isDense && touching >= DRAWN_SHARE * drawn;
}

/** Two kinds of tile besides empty ones set a grid apart from rules, leaders and Morse code. */
export function looksLikeInput(
  { width, height }: Size,
  kind: GridKind,
  lines: readonly string[],
): boolean {
  const { hasEmpty, others } = varietyOf(kind, lines);
  return Math.min(width, height) >= MIN_PLAIN_SIDE && hasEmpty && others.length > 1;
}

function isPlain(source: Source, candidate: Candidate): boolean {
  const { block, tiles, kind } = candidate;
  if (!standsAlone(source, candidate) || !looksLikeInput(candidate, kind, tiles.lines))
    return false;
  if (source.surroundings === "nothing" && block.status === "grid") return true;
  // The letters that solvers draw with are put there on purpose, so they are no typos.
  const letters = kind.traceMarks?.match(/[A-Z]/g) ?? [];
  const isMarked = letters.some(
    (each) => !source.alphabet.isAllTiles(each) && countOf(tiles.lines, each) > 0,
  );
  return hasFewTypos(candidate) && !isDrawing(candidate) && !isMarked;
}
