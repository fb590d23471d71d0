// Follows the beam of every entry in turn.
import type { Grid } from "../../grid/grid";
import type { Answers } from "../puzzle";
import { entryAt, entryCount } from "./entries";
import { traceBeam } from "./trace";

export function solveBeam(grid: Grid): Answers {
  const counts = countEntries(grid);
  return { part1: counts[counts.length - 1], part2: counts.reduce((a, b) => Math.max(a, b)) };
}

/** The tiles that each entry energizes, indexed as in entries.ts. */
export function countEntries(grid: Grid): Int32Array {
  return new Int32Array(entryCount(grid)).map(
    (_, index) => traceBeam(grid, entryAt(grid, index)).touchedCount,
  );
}
