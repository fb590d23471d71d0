import { pointOf, type Grid } from "../../grid/grid";
import type { Answers } from "../puzzle";
import { growForest } from "./forest";
import { placeOf } from "./frame";
import { findGuard } from "./rules";
import { Search } from "./search";
import { traceGuard } from "./trace";

export function solveGuard(grid: Grid): Answers {
  const search = searchMap(grid);
  if (search === null) return { part1: traceGuard(grid).touchedCount, part2: null };
  return { part1: search.visited, part2: search.loopCount };
}

/** The loop-making tiles in the order first reached, or null if the guard never leaves. */
export function findLoopTiles(grid: Grid): Int32Array | null {
  const search = searchMap(grid);
  return search && search.loopTiles.slice(0, search.loopCount);
}

function searchMap(grid: Grid): Search | null {
  const start = findGuard(grid);
  const forest = growForest(grid);
  const { x, y } = pointOf(grid, start.tile);
  if (forest.cells[forest.cells[placeOf(grid, start.heading, x, y)]] >= forest.ringTime)
    return null;
  const search = new Search(grid, forest);
  search.walkFrom(start);
  return search;
}
