// The few ways in which every puzzle words its numbers and places.
import { pointOf, type Grid } from "../grid/grid";
import { HEADING_NAMES, headingsIn, type HeadingSet } from "../grid/heading";
import type { Fact } from "./puzzle";

/** "1 tile", "2 tiles". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} and ${items.slice(-1).join("")}`;
}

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
