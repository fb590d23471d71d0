import type { Grid } from "../../grid/grid";
import { filledTiles, withFewerLines, withFewerTiles, withoutEmptyLines } from "./shapes";

/** The first of `candidates` that still shows the failure. */
type Choose = (candidates: Iterable<Grid>) => Promise<Grid | undefined>;

/**
 * Takes rows, columns and tiles away from `grid` for as long as `choose` finds a way: large
 * stretches first, and in the end single ones.
 */
export async function shrink(grid: Grid, keepsSquare: boolean, choose: Choose): Promise<void> {
  const cutWhilePossible = async (cuts: () => Iterable<Grid>): Promise<void> => {
    for (let smaller; (smaller = await choose(cuts()));) grid = smaller;
  };
  let before: Grid;
  do {
    before = grid;
    for (const length of halvings(Math.max(grid.width, grid.height))) {
      await cutWhilePossible(() => withFewerLines(grid, length, keepsSquare));
    }
    for (const count of halvings(filledTiles(grid).length)) {
      await cutWhilePossible(() => withFewerTiles(grid, count));
      await cutWhilePossible(() => withoutEmptyLines(grid, keepsSquare));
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
