import type { Grid } from "./grid";

/** Headings are numbered clockwise, so a right turn adds one. */
export type Heading = 0 | 1 | 2 | 3;
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const HEADINGS: readonly Heading[] = [UP, RIGHT, DOWN, LEFT];
export const HEADING_NAMES: readonly string[] = ["up", "right", "down", "left"];
export const HEADING_ARROWS: readonly string[] = ["↑", "→", "↓", "←"];
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

/** Any number of headings, one bit each. */
export type HeadingSet = number;
export const ALL_HEADINGS: HeadingSet = 0b1111;

export function setOf(heading: Heading): HeadingSet {
  return 1 << heading;
}

export function headingsIn(set: HeadingSet): Heading[] {
  return HEADINGS.filter((heading) => set & setOf(heading));
}

export function firstHeadingIn(set: HeadingSet): Heading {
  return (31 - Math.clz32(set & -set)) as Heading;
}

export function turnRight(heading: Heading): Heading {
  return ((heading + 1) & 3) as Heading;
}

export function reverse(heading: Heading): Heading {
  return (heading ^ 2) as Heading;
}

export const OFF_GRID = -1;

/** The tile one step along `heading`, or `OFF_GRID`. */
export function neighbour({ width, tiles }: Grid, tile: number, heading: Heading): number {
  switch (heading) {
    case UP:
      return tile < width ? OFF_GRID : tile - width;
    case RIGHT:
      return (tile + 1) % width === 0 ? OFF_GRID : tile + 1;
    case DOWN:
      return tile + width < tiles.length ? tile + width : OFF_GRID;
    case LEFT:
      return tile % width === 0 ? OFF_GRID : tile - 1;
  }
}

/** A tile together with the way that something on it is facing. */
export interface Pose {
  readonly tile: number;
  readonly heading: Heading;
}
