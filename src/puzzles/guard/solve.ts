// Both answers in time linear in the size of the map.
//
// From any tile and heading there is one way on, so all the walks that a map allows join up like
// streams into a forest (forest.ts). The forest is numbered once, so that "does the walk from here
// pass there?" takes two comparisons.
//
//     . # . . . . .      An obstruction O turns the guard onto a walk that the forest already
//     . + - - + O .      knows. Only four of the forest's stretches run through O, one for each
//     . | . . | . .      heading, so four such questions give the next bump into it. A second
//     # + - - + . .      bump from the same side is a loop, which takes four bumps at most
//     . ^ . . # . .      (obstruction.ts).
//
// The guard is walked once, and each new tile is tried in this way (search.ts).
import { pointOf, type Grid } from "../../grid/grid";
import type { Answers } from "../puzzle";
import { linkCorners } from "./corners";
import { Forest } from "./forest";
import { placeOf } from "./frame";
import { findGuard } from "./rules";
import { Search } from "./search";
import { traceGuard } from "./trace";

/** A loop needs an obstacle on each side of it, with room for the guard in between. */
const LEAST_SIDE_OF_A_LOOP = 3;

export function solveGuard(grid: Grid): Answers {
  const { visited, loopTiles } = survey(grid);
  return { part1: visited ?? traceGuard(grid).touchedCount, part2: loopTiles?.length ?? null };
}

/** The loop-making tiles in the order first reached, or null if the guard never leaves. */
export function findLoopTiles(grid: Grid): Int32Array | null {
  return survey(grid).loopTiles?.slice() ?? null;
}

interface Survey {
  /** Absent where no tile had to be tried, so that the guard was not walked. */
  readonly visited?: number;
  /** In scratch space. Null if the guard never leaves. */
  readonly loopTiles: Int32Array | null;
}

function survey(grid: Grid): Survey {
  if (Math.min(grid.width, grid.height) < LEAST_SIDE_OF_A_LOOP) {
    return { loopTiles: new Int32Array(0) };
  }
  const start = findGuard(grid);
  const links = linkCorners(grid);
  const { x, y } = pointOf(grid, start.tile);
  const forest = new Forest(links, links.cells[placeOf(grid, start.heading, x, y)]);
  if (!forest.startLeaves) return { loopTiles: null };

  const search = new Search(grid, forest);
  search.walkFrom(start);
  return { visited: search.visited, loopTiles: search.loopTiles.subarray(0, search.loopCount) };
}
