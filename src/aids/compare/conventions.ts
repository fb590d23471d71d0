// The ways in which programs number their tiles.
import type { Point } from "../../grid/grid";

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

export function pointFrom(first: number, second: number, { order, base }: Convention): Point {
  return order === "x,y"
    ? { x: first - base, y: second - base }
    : { x: second - base, y: first - base };
}

/** Such as "(3, 4)". */
export function writePoint({ x, y }: Point, { order, base }: Convention): string {
  return order === "x,y" ? `(${x + base}, ${y + base})` : `(${y + base}, ${x + base})`;
}
