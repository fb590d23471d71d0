// Each heading has a frame: the map, turned so that the heading points up. One piece of code then
// serves all four headings. A frame's columns are its lanes, and a place is a tile's index among
// the four frames, laid one after another, row by row. So within a frame, the place ahead is
// `place - lanes`, and the place to the right is `place + 1`.
import type { Grid } from "../../grid/grid";
import { DOWN, LEFT, RIGHT, UP, type Heading } from "../../grid/heading";

export function laneCount({ width, height }: Grid, heading: Heading): number {
  return heading === UP || heading === DOWN ? width : height;
}

export function placeOf({ width, height }: Grid, heading: Heading, x: number, y: number): number {
  const frame = heading * width * height;
  switch (heading) {
    case UP:
      return frame + y * width + x;
    case RIGHT:
      return frame + (width - 1 - x) * height + y;
    case DOWN:
      return frame + (height - 1 - y) * width + (width - 1 - x);
    case LEFT:
      return frame + x * height + (height - 1 - y);
  }
}

export function stepsToEdge(
  { width, height }: Grid,
  heading: Heading,
  x: number,
  y: number,
): number {
  return [y, width - 1 - x, height - 1 - y, x][heading];
}
