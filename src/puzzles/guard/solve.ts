// Both answers in time linear in the size of the map.
//
// From any tile and heading there is one way on, so all the walks that a map allows join up like
// streams (stretches.ts). Their trees are numbered once, so that "does the walk from here pass
// there?" takes two comparisons (forest.ts).
//
//     . # . . . . .      An obstruction O turns the guard onto a walk that the forest already
//     . + - - + O .      knows. Only four of the forest's stretches run through O, one for each
//     . | . . | . .      heading, so four such questions give the next bump into it. A second
//     # + - - + . .      bump from the same side is a loop, which takes four bumps at most.
//     . ^ . . # . .
//
// The guard is walked once, and each new tile is tried in this way (obstructions.ts).
// docs/algorithms.md has the whole method.
import { pointOf, type Grid } from "../../grid/grid";
import { IntList } from "../common/int-list";
import type { Answers } from "../puzzle";
import { reuseSolvers, type Capacity } from "../common/reuse";
import { createForest, leaves } from "./solver/forest";
import { positionOf } from "./solver/frame";
import { createObstructionTrials } from "./solver/obstructions";
import { createStretches } from "./solver/stretches";
import { traceGuard } from "./trace";

/** A loop needs an obstacle on each side of it, with room for the guard in between. */
const LEAST_SIDE_OF_A_LOOP = 3;

const solverFor = reuseSolvers(createSolver);

/** The answers, and the loop-making tiles in the order first reached. */
export function surveyGuard(grid: Grid): { answers: Answers; loopTiles: Int32Array } {
  const loopTiles = new IntList();
  return { answers: solveGuard(grid, loopTiles), loopTiles: loopTiles.toArray() };
}

export function solveGuard(grid: Grid, loopTiles?: IntList): Answers {
  if (Math.min(grid.width, grid.height) < LEAST_SIDE_OF_A_LOOP) {
    return { part1: traceGuard(grid).touchedCount, part2: 0 };
  }
  const { solver, filledCount } = solverFor(grid);
  return solver(grid, filledCount, loopTiles);
}

type Solver = (grid: Grid, filledCount: number, loopTiles?: IntList) => Answers;

function createSolver(capacity: Capacity, filled: Int32Array): Solver {
  const { cells, link } = createStretches(capacity, filled);
  const forest = createForest(cells);
  const tryObstructions = createObstructionTrials(capacity, cells, forest);
  return (grid, filledCount, loopTiles) => {
    const { start, exits } = link(grid, filledCount);
    forest.tourExits(exits);
    const { x, y } = pointOf(grid, start.tile);
    const firstStretch = cells[positionOf(grid, start.heading, x, y)];
    if (leaves(forest.timeOf(firstStretch))) return tryObstructions(grid, start, loopTiles);
    return { part1: traceGuard(grid).touchedCount, part2: null };
  };
}
