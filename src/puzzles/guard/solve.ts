import type { Grid } from "../../grid/grid";
import { neighbour, OFF_GRID, turnRight, type Pose } from "../../grid/heading";
import type { Answers } from "../puzzle";
import { stepHeading, stepTile, type Trace } from "../trace";
import { OBSTACLE } from "./rules";
import { traceGuard } from "./trace";

export function solveGuard(grid: Grid): Answers {
  const trace = traceGuard(grid);
  return { part1: trace.touchedCount, part2: loopTilesAlong(grid, trace)?.length ?? null };
}

/** The loop-making tiles in the order first reached, or null if the guard never leaves. */
export function findLoopTiles(grid: Grid): Int32Array | null {
  return loopTilesAlong(grid, traceGuard(grid));
}

function loopTilesAlong(grid: Grid, { steps, loopStart }: Trace): Int32Array | null {
  if (loopStart !== undefined) return null;
  const tried = new Set([stepTile(steps[0])]);
  const turnedFor = new Int32Array(grid.tiles.length * 4).fill(OFF_GRID);
  const loops = (obstruction: number, { tile, heading }: Pose): boolean => {
    while (true) {
      const ahead = neighbour(grid, tile, heading);
      if (ahead === OFF_GRID) return false;
      if (ahead === obstruction || grid.tiles[ahead] === OBSTACLE) {
        if (turnedFor[tile * 4 + heading] === obstruction) return true;
        turnedFor[tile * 4 + heading] = obstruction;
        heading = turnRight(heading);
      } else tile = ahead;
    }
  };
  return steps
    .filter((step, index) => {
      if (tried.has(stepTile(step))) return false;
      tried.add(stepTile(step));
      return loops(stepTile(step), {
        tile: stepTile(steps[index - 1]),
        heading: stepHeading(step),
      });
    })
    .map(stepTile);
}
