// Lists of the beams to try in part 2, most of them wrong.
import { contains, tileOf, type Grid, type Point, type Size } from "../../../grid/grid";
import { DOWN, HEADINGS, LEFT, RIGHT, UP, type Heading, type Pose } from "../../../grid/heading";

export type ChooseEntries = (grid: Grid) => Iterable<Pose>;

interface Entry extends Point {
  readonly heading: Heading;
}

/** Gives what is tried in place of a right entry, if anything. */
type Replacement = (entry: Entry, size: Size) => Entry | false;

/**
 * The entries of each edge, which is named by the heading that it is entered with. One loop goes
 * through the edges of each group in `loops` together. Entries that end up off the grid are dropped.
 */
export function entriesWith(
  replace: Replacement,
  loops: readonly (readonly Heading[])[] = [
    [DOWN, UP],
    [RIGHT, LEFT],
  ],
): ChooseEntries {
  return function* (grid) {
    for (const headings of loops) {
      const isRow = headings[0] === DOWN || headings[0] === UP;
      for (let index = 0; index < (isRow ? grid.width : grid.height); index++) {
        for (const heading of headings) {
          const x = isRow ? index : heading === RIGHT ? 0 : grid.width - 1;
          const y = isRow ? (heading === DOWN ? 0 : grid.height - 1) : index;
          const entry = replace({ x, y, heading }, grid);
          if (entry && contains(grid, entry))
            yield { tile: tileOf(grid, entry), heading: entry.heading };
        }
      }
    }
  };
}

export const RIGHT_ENTRIES = entriesWith((entry) => entry);

export function onEdges(edges: readonly Heading[], replace: Replacement): ChooseEntries {
  return entriesWith((entry, size) =>
    edges.includes(entry.heading) ? replace(entry, size) : entry,
  );
}

export function isCorner({ x, y }: Point, { width, height }: Size): boolean {
  return (x === 0 || x === width - 1) && (y === 0 || y === height - 1);
}

/** How far along its edge an entry is, from the start and from the end. */
export function placeOnEdge({ x, y, heading }: Entry, size: Size): [number, number] {
  return heading === DOWN || heading === UP ? [x, size.width - 1 - x] : [y, size.height - 1 - y];
}

const withEveryHeading = (tiles: readonly number[]): Pose[] =>
  tiles.flatMap((tile) => HEADINGS.map((heading) => ({ tile, heading })));

export function* everyTile({ tiles }: Grid): Generator<Pose> {
  for (const tile of tiles.keys()) yield* withEveryHeading([tile]);
}

export const everyHeading: ChooseEntries = (grid) =>
  withEveryHeading(Array.from(RIGHT_ENTRIES(grid), ({ tile }) => tile));
