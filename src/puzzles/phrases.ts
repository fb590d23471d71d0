// The few ways in which every puzzle words its numbers and places.
import { pointOf, type Grid } from "../grid/grid";
import { HEADING_NAMES, headingsIn, type HeadingSet } from "../grid/heading";
import { listed } from "../grid/wording";
import type { Fact } from "./puzzle";

/** "(x, y)", from zero. */
export function placeOf(grid: Grid, tile: number): string {
  const { x, y } = pointOf(grid, tile);
  return `(${x}, ${y})`;
}

export function namesOf(headings: HeadingSet): string {
  return listed(headingsIn(headings).map((heading) => HEADING_NAMES[heading]));
}

export function sizeFact({ width, height }: Grid): Fact {
  return { label: "Size", value: `${width} × ${height}` };
}

export function shareFact(label: string, count: number, { tiles }: Grid): Fact {
  return { label, value: `${count} (${((100 * count) / tiles.length).toFixed(1)}%)` };
}
