import type { Grid } from "../../grid/grid";
import { filledTiles, withFewerLines, withFewerTiles, withoutEmptyLines } from "./shapes";

const CHANGES_DRAWN = 600;
const CHANGES_TRIED = 24;

export interface ShrinkRules {
  readonly keepsSquare: boolean;
  /** What matters more than size. It never rises. */
  readonly rank: (grid: Grid) => number;
  readonly isFair: (grid: Grid) => boolean;
  /** With a tile or two changed at random. */
  readonly changed: (grid: Grid) => Grid;
}

/** The first of `candidates` that still shows the failure. */
type Choose = (candidates: Iterable<Grid>) => Promise<Grid | undefined>;

/**
 * Takes rows, columns and tiles away from `grid` for as long as `choose` finds a way: large
 * stretches first, and in the end single ones. Where that is stuck, a changed tile may lower the rank.
 */
export async function shrink(
  grid: Grid,
  { keepsSquare, rank, isFair, changed }: ShrinkRules,
  choose: Choose,
): Promise<void> {
  function* allowed(candidates: Iterable<Grid>): Generator<Grid> {
    const most = rank(grid);
    for (const each of candidates) if (isFair(each) && rank(each) <= most) yield each;
  }
  const cutWhilePossible = async (cuts: () => Iterable<Grid>): Promise<void> => {
    for (let smaller; (smaller = await choose(allowed(cuts())));) grid = smaller;
  };
  function* lowerRanked(): Generator<Grid> {
    const least = rank(grid);
    for (
      let [drawn, tried] = [0, 0];
      drawn < CHANGES_DRAWN && tried < CHANGES_TRIED && least > 1;
      drawn++
    ) {
      const next = changed(grid);
      if (!isFair(next) || rank(next) >= least) continue;
      tried++;
      yield next;
    }
  }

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
    if (grid === before) await cutWhilePossible(lowerRanked);
  } while (grid !== before);
}

/** Half of `size`, a quarter, and so on down to 1. */
function* halvings(size: number): Generator<number> {
  do {
    size = Math.max(1, Math.ceil(size / 2));
    yield size;
  } while (size > 1);
}
