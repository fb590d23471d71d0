// Lists and counts the tiles in which a person's result differs from the right one.
import { pointOf, type Grid } from "../grid/grid";
import { counted } from "../grid/wording";
import { IntList } from "../puzzles/common/int-list";
import { stepTile, type Trace } from "../puzzles/trace";
import type { Differences } from "../puzzles/comparison";

/** Such as "2 missing tiles", for each kind of difference that there is. */
export function countDifferences(differences: Differences): string[] {
  return (["missing", "extra"] as const)
    .filter((kind) => differences[kind].length > 0)
    .map((kind) => counted(differences[kind].length, `${kind} tile`));
}

export function tilesWhere({ tiles }: Grid, test: (tile: number) => boolean): Int32Array {
  const found = new IntList();
  for (let tile = 0; tile < tiles.length; tile++) if (test(tile)) found.push(tile);
  return found.toArray();
}

/** The focus, then the tiles on the run in its order, then the others from the focus outwards. */
export function earliestFirst(
  grid: Grid,
  { steps }: Trace,
  test: (tile: number) => boolean,
  focus = 0,
): Int32Array {
  const tiles = tilesWhere(grid, test);
  if (tiles.length < 2) return tiles;
  const centre = pointOf(grid, focus);
  const ranks = new Int32Array(grid.tiles.length);
  for (const tile of tiles) {
    const { x, y } = pointOf(grid, tile);
    ranks[tile] = steps.length + Math.abs(x - centre.x) + Math.abs(y - centre.y);
  }
  for (let index = steps.length - 1; index >= 0; index--) ranks[stepTile(steps[index])] = index;
  ranks[focus] = -1;
  return tiles.sort((a, b) => ranks[a] - ranks[b]);
}
