// The ways in which programs number their tiles.
import type { Point } from "../grid/grid";
import type { Pair } from "./coordinate-list";

export interface Convention {
  readonly order: "x,y" | "row,column";
  readonly base: 0 | 1;
}

/** The likeliest first. */
export const CONVENTIONS: readonly Convention[] = [
  { order: "x,y", base: 0 },
  { order: "row,column", base: 0 },
  { order: "x,y", base: 1 },
  { order: "row,column", base: 1 },
];

/** Such as "row,column from 1". */
export function describeConvention({ order, base }: Convention): string {
  return `${order} from ${base}`;
}

export function pointFrom([first, second]: Pair, { order, base }: Convention): Point {
  const [x, y] = order === "x,y" ? [first, second] : [second, first];
  return { x: x - base, y: y - base };
}

/** Such as "(3, 4)". */
export function writePoint({ x, y }: Point, { order, base }: Convention): string {
  return order === "x,y" ? `(${x + base}, ${y + base})` : `(${y + base}, ${x + base})`;
}
