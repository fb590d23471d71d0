import { EMPTY, pointOf, type Grid } from "../../grid/grid";
import type { ProbeOffer } from "../puzzle";
import { OBSTACLE } from "./rules";

export function refuseObstruction({ tiles }: Grid, tile: number): string | undefined {
  if (tiles[tile] === EMPTY) return undefined;
  const reason =
    tiles[tile] === OBSTACLE
      ? "This tile already holds an obstacle."
      : "The guard starts on this tile.";
  return `${reason} Choose an empty tile for the obstruction.`;
}

export function obstructionsAt(grid: Grid, tile: number): ProbeOffer[] {
  if (refuseObstruction(grid, tile) !== undefined) return [];
  return [{ title: "Try obstruction here", probe: pointOf(grid, tile) }];
}
