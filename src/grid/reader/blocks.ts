// Step 8: which candidates are grids, or were meant to be. Whoever asks gets every valid one of some
// size. Unasked, only a plain grid file speaks.
import type { Size } from "../grid";
import {
  MIN_PLAIN_SIDE,
  type Block,
  type BrokenBlock,
  type GridKind,
  type Problem,
} from "../reading";
import { tilesOf } from "./alphabet";
import { endOf, FEW_ROWS, refused, type Candidate } from "./candidate";
import { withNext } from "./groups";
import { lostRows, mergeConflict } from "./lost-rows";
import { absence, tooLittle } from "./messages";
import { findCandidates } from "./neighbours";
import type { Source } from "./source";
import { countOf, isSquare } from "./tiles";

/** A grid with typos has this many at most, or one for every few rows if that is more. */
const FEW_TYPOS = 2;
const ROWS_PER_TYPO = 10;
/** The least side of a grid amid other text: in quotes or a fence, and without them. */
const MIN_ENCLOSED_SIDE = 2;
const MIN_OPEN_SIDE = 3;
const TABLE_RULE = /^\|(?:-+\|)+$/m;

export interface NotedBlock<Kind extends GridKind> {
  readonly block: Block<Kind>;
  readonly notes: readonly Problem[];
  /** Whether it is, beyond doubt, a grid that somebody keeps as a puzzle input. */
  readonly isPlain: () => boolean;
}

/** At least one, in the order of the text. Each is read when it is asked for. */
export function* findBlocks<Kind extends GridKind>(
  source: Source<Kind>,
  onPicture?: (picture: BrokenBlock) => void,
): Generator<NotedBlock<Kind>> {
  let isAnyReported = false;
  let above: Candidate | undefined;
  for (const [found, below] of withNext(findCandidates(source))) {
    const isLoneRow = found.height === 1 && (above ?? below) !== undefined;
    if (!isLoneRow && isMeantAsGrid(source, found)) {
      const start = above && hasOwnRows(above, found) ? endOf(above) : 0;
      const end = below && hasOwnRows(below, found) ? below.rows[0].from : source.text.length;
      const { block, notes } = refused(found, lostRows(source, found, { start, end }));
      isAnyReported = true;
      yield { block, notes, isPlain: () => isPlain(source, found) };
    } else if (isPicture(source, found)) {
      const { block } = found;
      const { span } = block;
      const small = {
        status: "broken",
        span,
        problems: [tooLittle(span)],
        isUnfinished: true,
      } as const;
      onPicture?.(block.status === "broken" ? block : small);
    }
    above = found;
  }
  if (!isAnyReported) yield { block: absence(source), notes: [], isPlain: () => false };
}

/** A row or two, or rows with a typo, may have strayed from the grid beside them. */
function hasOwnRows(other: Candidate, grid: Candidate): boolean {
  const { width, height, typos, tiles } = other;
  const isOtherPicture = typos === Infinity && other.gap?.quotes === 0;
  const areBare = other.standsAlone && grid.standsAlone;
  if (height > FEW_ROWS && (isSquare(tiles) || isOtherPicture || areBare)) return true;
  return typos === 0 && height > 1 && 2 * width > grid.width + 1;
}

function isMeantAsGrid(source: Source, candidate: Candidate): boolean {
  const { block, tiles, width, height, kind, standsAlone, enclosure } = candidate;
  const problem = block.status === "broken" ? block.problems[0] : undefined;
  const isBare = standsAlone && !tiles.parted;
  if (problem?.code === "too-large" || (isBare && source.surroundings === "nothing")) return true;
  if (problem && !problem.alternatives) {
    if (isBare) return height > 1 && isMostlyTiles(source, candidate);
    // The marks of a conflict would pass for many typos.
    const isNear = hasFewTypos(candidate) || mergeConflict(source, candidate) !== undefined;
    return isNear && looksLikeInput(candidate, kind, tiles.lines);
  }
  if (varietyOf(kind, tiles.lines) < 1) return false;
  if (isBare) return height > 1 || width >= MIN_PLAIN_SIDE;
  return Math.min(width, height) >= (enclosure === "none" ? MIN_OPEN_SIDE : MIN_ENCLOSED_SIDE);
}

/** Whether a person may take it for a grid, though the reader does not. Comment signs are none. */
function isPicture(source: Source, candidate: Candidate): boolean {
  const { standsAlone, height, tiles } = candidate;
  const isRow = (line: string): boolean =>
    source.alphabet.isAllTiles(line) && !/^(.)\1{0,2}$/.test(line);
  return (
    standsAlone || (height > 1 && (tiles.lines.some(isRow) || isMostlyTiles(source, candidate)))
  );
}

/** Sentences and statements end in a dot too. */
function isMostlyTiles({ alphabet }: Source, { tiles: { lines } }: Candidate): boolean {
  return lines.some((line) => line.includes(".") && alphabet.isMostlyTiles(line));
}

function hasFewTypos({ typos, requiredTiles, kind, height }: Candidate): boolean {
  if (kind.exactlyOne && requiredTiles !== 1 && requiredTiles !== 2) return false;
  return typos + Math.max(0, requiredTiles - 1) <= Math.max(FEW_TYPOS, height / ROWS_PER_TYPO);
}

/** How many different tiles stand among empty ones. */
function varietyOf(kind: GridKind, lines: readonly string[]): number {
  const occurs = (tile: string): boolean => lines.some((line) => line.includes(tile));
  return occurs(".") ? Array.from(tilesOf(kind)).filter(occurs).length - 1 : 0;
}

/** Two kinds of tile besides empty ones set a grid apart from rules and leaders. */
function looksLikeInput(
  { width, height }: Size,
  kind: GridKind,
  lines: readonly string[],
): boolean {
  return Math.min(width, height) >= MIN_PLAIN_SIDE && varietyOf(kind, lines) > 1;
}

/** Whether a grid that is all of its file may be solved unasked. `lines` may hold several rows each. */
export function isPlainGrid(size: Size, kind: GridKind, lines: readonly string[]): boolean {
  const isTable = lines[0].startsWith("|") && lines.some((line) => TABLE_RULE.test(line));
  return looksLikeInput(size, kind, lines) && !isTable;
}

function isPlain(source: Source, candidate: Candidate): boolean {
  const { block, tiles, kind, standsAlone } = candidate;
  if (!standsAlone || !isPlainGrid(candidate, kind, tiles.lines)) return false;
  if (block.status === "grid") return true;
  // The letters that solvers draw with are put there on purpose, so they are no typos.
  const letters = kind.traceMarks?.match(/[A-Z]/g) ?? [];
  const isMarked = letters.some(
    (each) => !source.alphabet.isAllTiles(each) && countOf(tiles.lines, each) > 0,
  );
  // Many other days have a map within walls.
  const isWalled = tiles.lines.every((line) => line.startsWith("#"));
  return hasFewTypos(candidate) && !isMarked && !isWalled;
}
