// Finds where a person's tiles first leave a run, for any puzzle whose answer is a run's tiles.
import type { Grid } from "../../grid/grid";
import {
  HEADING_NAMES,
  HEADINGS,
  headingsIn,
  neighbour,
  OFF_GRID,
  reverse,
  setOf,
  turnRight,
  type Heading,
} from "../../grid/heading";
import type { Explanation, TheirTiles } from "./right-tiles";
import {
  stepArrived,
  stepExits,
  stepHeading,
  stepTile,
  type Step,
  type Trace,
} from "../../puzzles/trace";

export interface NarratedRun {
  readonly grid: Grid;
  readonly trace: Trace;
  /** Such as "the guard". */
  readonly mover: string;
  /** What happens in `step`, to follow the mover. */
  readonly action: (grid: Grid, step: Step) => string;
}

/** `theirs` must differ from the tiles of the run. */
export function findDivergence(
  run: NarratedRun,
  { tiles: theirs, isUnfinished, place }: TheirTiles,
): Explanation {
  const { grid, trace, mover } = run;
  const isExtra = (tile: number): boolean => theirs[tile] > trace.touched[tile];
  const extraSides = (tile: number): Heading[] =>
    HEADINGS.filter((heading) => isExtra(neighbour(grid, tile, heading)));
  const at = (step: Step): string =>
    `At ${place(stepTile(step))}, ${mover} ${run.action(grid, step)}`;
  const touchesExtra = (step: Step): boolean => extraSides(stepTile(step)).length > 0;
  const branch = (step: Step, heading = extraSides(stepTile(step))[0]): Explanation => {
    const tile = neighbour(grid, stepTile(step), heading);
    const here = trace.steps.filter((other) => stepTile(other) === stepTile(step));
    const blocked = here.find((other) => stepExits(other) === 0 && stepHeading(other) === heading);
    const told = blocked ?? (isStraight(step) ? here.find((other) => !isStraight(other)) : step);
    const way = `go ${HEADING_NAMES[heading]} to ${place(tile)}${blocked === undefined ? "" : ", which is blocked"}`;
    return { tile, sentence: `${at(told ?? step)}, but your tiles ${way}.` };
  };

  const steps = isUnfinished ? trace.steps.filter((step) => theirs[stepTile(step)]) : trace.steps;
  // A paused program has most likely taken its wrong tile at the end of what it has of the run.
  const leadsToLack = (step: Step): boolean =>
    headingsIn(stepExits(step)).some((way) => !theirs[neighbour(grid, stepTile(step), way)]);
  const front = isUnfinished && steps.findLast((step) => touchesExtra(step) && leadsToLack(step));
  if (typeof front === "number") return branch(front);

  for (const [index, step] of steps.entries()) {
    const tile = stepTile(step);
    if (theirs[tile] === 0) {
      const cause = stepBefore(run, index);
      const sentence =
        cause === undefined
          ? `Your tiles lack ${place(tile)}, where ${mover} starts.`
          : `${at(cause)}, and then reaches ${place(tile)}, which your tiles lack.`;
      return { tile, sentence };
    }
    if (isStraight(step)) continue;
    // A track that only passes by has two extra sides here, or runs alongside.
    const sides = extraSides(tile);
    if (sides.length === 1 && isSpur(grid, theirs, tile, sides[0])) return branch(step, sides[0]);
  }

  const step =
    steps.find((step) => !isStraight(step) && touchesExtra(step)) ?? steps.find(touchesExtra);
  if (step !== undefined) return branch(step);
  const tile = theirs.findIndex((_, tile) => isExtra(tile));
  return { tile, sentence: `You have ${place(tile)}, but ${mover} never reaches it.` };
}

function isStraight(step: Step): boolean {
  return stepExits(step) === setOf(stepHeading(step));
}

function isSpur(grid: Grid, theirs: Uint8Array, from: number, heading: Heading): boolean {
  const tile = neighbour(grid, from, heading);
  const flanks = [turnRight(heading), reverse(turnRight(heading))];
  return flanks.some((side) => theirs[neighbour(grid, tile, side)] !== 1);
}

/** The step that leads to the one at `index`; a turn on the spot says more than the move after it. */
function stepBefore({ grid, trace: { steps } }: NarratedRun, index: number): Step | undefined {
  const heading = stepHeading(steps[index]);
  const behind = neighbour(grid, stepTile(steps[index]), reverse(heading));
  if (index === 0 || behind === OFF_GRID) return undefined;
  const before = steps
    .subarray(0, index)
    .findLastIndex((step) => stepTile(step) === behind && stepExits(step) & setOf(heading));
  return before > 0 && !stepArrived(steps[before]) ? steps[before - 1] : steps[before];
}
