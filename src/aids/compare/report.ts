// Puts the chosen fit into words, or says why it cannot be trusted.
import { pointOf, type Grid, type Point } from "../../grid/grid";
import { counted, listed } from "../../grid/wording";
import type { Comparison } from "../../puzzles/comparison";
import type { View } from "../../puzzles/puzzle";
import { stepTile } from "../../puzzles/trace";
import { countDifferences, earliestFirst, tilesWhere } from "../differences";
import { describeConvention, writePoint, type Convention } from "./conventions";
import {
  fitOf,
  hasMoreLandmarks,
  hasStart,
  tilesOf,
  type Choice,
  type Fit,
  type Target,
} from "./fit";
import { MARKED, Unreadable, UNSHOWN, type Reading } from "./reading";
import type { Explanation } from "./right-tiles";

/** Its summary says what was read and what was skipped. */
export interface Compared extends Comparison {
  readonly status: "compared";
  readonly theirs: Int32Array;
  /** The view that the tiles were compared with. */
  readonly view: View;
  /** Absent for a printed grid and for flat indices. The sentences write places in it. */
  readonly convention?: Convention;
  /** The other conventions, the best fit first. */
  readonly alternatives: readonly Convention[];
  /** As x and y from zero. */
  readonly offGrid: readonly Point[];
  /** The first is about the focus. One with a probe can be replayed. */
  readonly explanations: readonly Explanation[];
  /** One sentence: the first difference, or that there is none. */
  readonly verdict: string;
}

export interface NotCompared {
  readonly status: "not compared";
  readonly message: string;
  /** Present if the person must say how their program numbers its tiles. The best fit is first. */
  readonly choices?: readonly { readonly convention: Convention; readonly verdict: string }[];
}

/** Fewer tiles than this can be a whole run, or its mirror image, by chance. */
const FEWEST_TO_REFUSE = 8;

export function orRefusal<Result>(compare: () => Result): Result | NotCompared {
  try {
    return compare();
  } catch (error) {
    if (error instanceof Unreadable) return { status: "not compared", message: error.message };
    throw error;
  }
}

/** The comparison, or a question where the conventions that may be true disagree on it. */
export function report(choice: Choice, target: Target): Compared | NotCompared {
  const { best, rivals } = choice;
  refuseMisreading(best, target);
  const result = describeChoice(choice, target);
  const isExact = best.differences === 0 && !target.isUnfinished;
  const isEmpty = ({ hits, strays, offGrid }: Fit): boolean => hits === 0 && strays === offGrid;
  if (isExact || (best.strays === 0 && [best, ...rivals].every(isEmpty))) return result;

  const results = [
    result,
    ...rivals.map((best) => describeChoice({ best, fits: [], rivals: [] }, target)),
  ];
  const agree = results.every(
    ({ verdict, focus }) =>
      verdict === result.verdict || (focus !== undefined && focus === result.focus),
  );
  // Without even the start, agreement only means that every reading is far off.
  if (rivals.length === 0 || (agree && (hasStart(best) || best.strays === 0))) return result;
  return {
    status: "not compared",
    message:
      "The first difference depends on how your program writes a position, and the tiles do not show that.",
    choices: [best, ...rivals].map(({ convention }, at) => ({
      convention,
      verdict: results[at].verdict,
    })),
  };
}

/** Refuses what is plainly something other than the set that was asked for. */
function refuseMisreading(fit: Fit, target: Target): void {
  const { reading, convention, right, hits, strays, offGrid } = fit;
  if (strays < FEWEST_TO_REFUSE) return;
  const { width, height } = target.grid;
  if (!hasStart(fit) && 2 * offGrid > hits + strays) {
    throw new Unreadable(`Most of these positions are not on this grid of ${width} × ${height}.`);
  }
  const { marks } = reading.place(convention);
  const { touched, steps } = right.trace;
  const start = stepTile(steps[0]);
  if (
    right.tiles !== touched &&
    touched.every((on, tile) => !on || marks[tile] || tile === start)
  ) {
    throw new Unreadable(
      "These are all the tiles of the run, or more. Give only those that your program counts in part 2.",
    );
  }
  if (marks.every((mark) => mark !== 0)) {
    throw new Unreadable(
      "It has every tile of the grid, and nothing that tells yours from the rest.",
    );
  }
  if (reading.conventions || width !== height) return;
  const turned = marks.map((_, tile) => marks[(tile % width) * width + Math.floor(tile / width)]);
  const transposed: Reading = { ...reading, place: () => ({ marks: turned, offGrid: [] }) };
  if (hasMoreLandmarks(fitOf(transposed, convention, target), fit)) {
    throw new Unreadable(
      "The grid seems to have its rows and columns exchanged. Print it row by row, or print a list of positions.",
    );
  }
}

function describeChoice(choice: Choice, { grid, isUnfinished }: Target): Compared {
  const { best, fits, rivals } = choice;
  const { reading, convention, right } = best;
  const { marks, offGrid } = reading.place(convention);
  const tiles = tilesOf(marks, right);
  const place = (tile: number): string => writePoint(pointOf(grid, tile), convention);
  const explanations =
    best.differences > best.offGrid ? right.explain({ tiles, isUnfinished, place }) : [];
  const focus = explanations.at(0)?.tile;
  const isMissing = (tile: number): boolean => !isUnfinished && tiles[tile] < right.tiles[tile];
  const missing = earliestFirst(grid, right.trace, isMissing, focus);
  const extra = earliestFirst(grid, right.trace, (tile) => tiles[tile] > right.tiles[tile], focus);

  const faults = countDifferences({ missing, extra });
  if (offGrid.length > 0) faults.push(`${counted(offGrid.length, "position")} off the grid`);
  const outside = offGrid
    .slice(0, 1)
    .map((point) => `You have ${writePoint(point, convention)}, which is off the grid.`);
  // A straight line can be the mirror image of the run, so even a perfect fit may mislead.
  const isSure = !rivals.some((rival) => hasStart(rival) && rival.differences > 0);
  const proviso = isSure ? "" : `, if your program writes ${describeConvention(convention)}`;
  const clear = isUnfinished ? "No wrong tile so far." : `Your tiles are right${proviso}.`;
  const isAssumed = !isUnfinished && marks.some((mark, tile) => mark === UNSHOWN && tiles[tile]);
  return {
    status: "compared",
    summary: describeReading(choice, isAssumed),
    totals: faults.length > 0 ? `You have ${listed(faults)}.` : undefined,
    verdict: explanations.at(0)?.sentence ?? outside.at(0) ?? clear,
    view: right.view,
    convention: reading.conventions && convention,
    alternatives: fits.filter((fit) => fit !== best).map((fit) => fit.convention),
    theirs: tilesWhere(grid, (tile) => marks[tile] === MARKED),
    missing,
    extra,
    offGrid,
    focus,
    explanations,
  };
}

function describeReading({ best, fits }: Choice, isAssumed: boolean): string {
  const { form, conventions, notes } = best.reading;
  const written = describeConvention(best.convention);
  const shown = form === "picture" ? "a printed grid" : "y * width + x";
  const sentences = [
    conventions ? `Read as ${written}.` : `Read as ${shown}; places are ${written}.`,
    ...notes,
  ];
  if (isAssumed) {
    sentences.push(
      "Tiles that show their own symbol were taken as right: check that you count them.",
    );
  }
  if (fits.length > 0 && hasMoreLandmarks(fits[0], best)) {
    sentences.push(`They would fit far better as ${describeConvention(fits[0].convention)}.`);
  }
  return sentences.join(" ");
}

/** Of the run that the tiles are closest to. */
export function nameOf({ right, convention }: Fit, grid: Grid): string {
  return right.name((tile) => writePoint(pointOf(grid, tile), convention));
}
