import type { Grid } from "../grid/grid";
import { filledTiles, withFewerLines, withFewerTiles, type GridShape } from "./shapes";

type Accept = (smaller: Grid) => Promise<boolean>;
type Cuts = (grid: Grid) => Iterable<Grid>;

/**
 * Takes rows, columns and tiles away from `grid` for as long as `accept` lets it: large stretches
 * first, and in the end single ones, until it refuses every one of those.
 */
export async function shrink(grid: Grid, shape: GridShape, accept: Accept): Promise<void> {
  let before: Grid;
  do {
    before = grid;
    for (const length of halvings(Math.max(grid.width, grid.height))) {
      grid = await sweep(grid, (current) => withFewerLines(current, length, shape), accept);
    }
    for (const count of halvings(filledTiles(grid).length)) {
      grid = await sweep(grid, (current) => withFewerTiles(current, count), accept);
    }
  } while (grid !== before);
}

/** Half of `size`, a quarter, and so on down to 1. */
function* halvings(size: number): Generator<number> {
  do {
    size = Math.max(1, Math.ceil(size / 2));
    yield size;
  } while (size > 1);
}

/** Goes through the cuts once: after one is accepted, it carries on from the same place. */
async function sweep(grid: Grid, cuts: Cuts, accept: Accept, skipped = 0): Promise<Grid> {
  let index = 0;
  for (const smaller of cuts(grid)) {
    if (index >= skipped && (await accept(smaller))) return sweep(smaller, cuts, accept, index);
    index++;
  }
  return grid;
}
