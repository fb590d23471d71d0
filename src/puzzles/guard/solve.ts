// Both answers in time linear in the size of the map.
//
// From any tile and heading there is one way on, so all the walks that a map allows join up like
// streams (corners.ts). Their trees are numbered once, so that "does the walk from here pass
// there?" takes two comparisons (forest.ts).
//
//     . # . . . . .      An obstruction O turns the guard onto a walk that the forest already
//     . + - - + O .      knows. Only four of the forest's stretches run through O, one for each
//     . | . . | . .      heading, so four such questions give the next bump into it. A second
//     # + - - + . .      bump from the same side is a loop, which takes four bumps at most
//     . ^ . . # . .      (obstruction.ts).
//
// The guard is walked once, and each new tile is tried in this way (search.ts).
import { pointOf, type Grid } from "../../grid/grid";
import { IntList } from "../int-list";
import type { Answers } from "../puzzle";
import { linkCorners } from "./corners";
import { Forest } from "./forest";
import { placeOf } from "./frame";
import { findGuard } from "./rules";
import { Search } from "./search";
import { traceGuard } from "./trace";

/** A loop needs an obstacle on each side of it, with room for the guard in between. */
const LEAST_SIDE_OF_A_LOOP = 3;

/** The answers, and the loop-making tiles in the order first reached. */
export function surveyGuard(grid: Grid): { answers: Answers; loopTiles: Int32Array } {
  const loopTiles = new IntList();
  return { answers: solveGuard(grid, loopTiles), loopTiles: loopTiles.toArray() };
}

export function solveGuard(grid: Grid, loopTiles?: IntList): Answers {
  if (Math.min(grid.width, grid.height) < LEAST_SIDE_OF_A_LOOP) {
    return { part1: traceGuard(grid).touchedCount, part2: 0 };
  }
  const start = findGuard(grid);
  const { x, y } = pointOf(grid, start.tile);
  const links = linkCorners(grid, start.tile);
  const forest = new Forest(links, links.cells[placeOf(grid, start.heading, x, y)]);
  if (!forest.startLeaves) return { part1: traceGuard(grid).touchedCount, part2: null };

  const search = new Search(grid, forest, loopTiles);
  search.walkFrom(start);
  return { part1: search.visited, part2: search.loopCount };
}
