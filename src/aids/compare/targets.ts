// Which right tiles a person's own are held against.
import type { Grid } from "../../grid/grid";
import type { Part, Probe, Puzzle, PuzzleId, Solution, View } from "../../puzzles/puzzle";
import { beamSets } from "./beam";
import type { Target } from "./fit";
import { guardSets } from "./guard";
import { Unreadable } from "./reading";
import type { RightSets, RightTiles } from "./right-tiles";

const RIGHT_SETS: Record<PuzzleId, RightSets> = { beam: beamSets, guard: guardSets };

/** Following every run of part 2 takes about a second on a real input, and grows with the square of this. */
export const MOST_TILES_FOR_EVERY_RUN = 200 * 200;

export interface SolvedGrid {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly solution: Solution;
}

/** The run of the view's probe, or else of part 1. */
export function runOf({ puzzle, grid }: SolvedGrid, { part, probe }: View): RightTiles {
  return RIGHT_SETS[puzzle.id].run(grid, part, probe);
}

/** What the view's part counts, or its probe's run. */
export function viewTarget({ puzzle, grid, solution }: SolvedGrid, { part, probe }: View): Target {
  const sets = RIGHT_SETS[puzzle.id];
  const isRun = part === 1 || probe !== undefined;
  if (!isRun && solution.answers.part2 === null) throw new Unreadable(solution.explainPart2());
  return targetOf(grid, isRun ? [sets.run(grid, part, probe)] : sets.part2(grid, solution));
}

/** The runs of `size` tiles that part 2 chooses among, if there are any. */
export function sizeTarget(
  { puzzle, grid, solution }: SolvedGrid,
  size: number,
): Target | undefined {
  const runs = RIGHT_SETS[puzzle.id].runsOfSize(grid, solution, size);
  return runs.length > 0 ? targetOf(grid, runs) : undefined;
}

function targetOf(grid: Grid, [right, ...ties]: readonly RightTiles[]): Target {
  return { grid, right, others: ties.map((tie) => () => tie), isUnfinished: false };
}

/** Part 1's run or any that part 2 tries, to be shown in `part`. Of runs that fit, `likely` comes second. */
export function anyRunTarget({ puzzle, grid }: SolvedGrid, part: Part, likely?: Probe): Target {
  if (grid.tiles.length > MOST_TILES_FOR_EVERY_RUN) {
    throw new Unreadable(
      "This grid is too large to follow every run of part 2. Use a smaller one.",
    );
  }
  const sets = RIGHT_SETS[puzzle.id];
  const probes = [...(likely ? [likely] : []), ...sets.trials(grid)];
  const others = probes.map((probe) => () => sets.run(grid, part, probe));
  return { grid, right: sets.run(grid, part), others, isUnfinished: false };
}
