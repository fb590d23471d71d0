// The tiles that a scene is about, as text to paste into a program.
import { pointOf, type Grid } from "../../grid/grid";
import type { Scene, View } from "../../puzzles/puzzle";

/** A longer text would hold up every extension on its way to the clipboard. */
export const MOST_TILES_COPIED = 500_000;

/** Part 2's own tiles where it counts tiles and nothing is pinned; otherwise the run's. */
export function listsPicked({ part, probe }: View, ranked: boolean): boolean {
  return part === 2 && !probe && !ranked;
}

/** One "x,y" a line, from zero, in reading order. */
export function tileList(grid: Grid, { trace, picked }: Scene, ofPicked: boolean): string {
  const tiles = ofPicked ? Array.from(picked.toSorted()) : [];
  if (!ofPicked) trace.touched.forEach((touched, tile) => touched && tiles.push(tile));
  return tiles
    .map((tile) => pointOf(grid, tile))
    .map(({ x, y }) => `${x},${y}\n`)
    .join("");
}
