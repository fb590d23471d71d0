// The inward entries of a grid, numbered clockwise from the top left corner's downward one.
import { pointOf, type Grid } from "../../grid/grid";
import { DOWN, LEFT, RIGHT, UP, type Pose } from "../../grid/heading";

export const PART_1_ENTRY: Pose = { tile: 0, heading: RIGHT };

export function entryCount({ width, height }: Grid): number {
  return 2 * (width + height);
}

export function entryAt({ width, height }: Grid, index: number): Pose {
  if (index < width) return { tile: index, heading: DOWN };
  const alongRight = index - width;
  if (alongRight < height) return { tile: alongRight * width + width - 1, heading: LEFT };
  const alongBottom = alongRight - height;
  if (alongBottom < width) return { tile: width * height - 1 - alongBottom, heading: UP };
  const alongLeft = alongBottom - width;
  return { tile: (height - 1 - alongLeft) * width, heading: RIGHT };
}

export function entryIndexOf(grid: Grid, { tile, heading }: Pose): number {
  const { x, y } = pointOf(grid, tile);
  switch (heading) {
    case DOWN:
      return topEntry(x);
    case LEFT:
      return rightEntry(grid, y);
    case UP:
      return bottomEntry(grid, x);
    case RIGHT:
      return leftEntry(grid, y);
  }
}

export function topEntry(x: number): number {
  return x;
}

export function rightEntry({ width }: Grid, y: number): number {
  return width + y;
}

export function bottomEntry({ width, height }: Grid, x: number): number {
  return 2 * width + height - 1 - x;
}

export function leftEntry({ width, height }: Grid, y: number): number {
  return 2 * (width + height) - 1 - y;
}
