import { pointOf, type Grid } from "../../grid/grid";
import { HEADING_NAMES, HEADINGS, neighbour, OFF_GRID, reverse } from "../../grid/heading";
import type { Heading } from "../../grid/heading";
import type { ProbeOffer } from "../puzzle";

/** The headings by which a beam from outside can come onto `tile`. */
export function inwardHeadings(grid: Grid, tile: number): Heading[] {
  return HEADINGS.filter((heading) => neighbour(grid, tile, reverse(heading)) === OFF_GRID);
}

/** An edge tile offers the puzzle's own entries; any other tile, every heading. */
export function beamsAt(grid: Grid, tile: number): ProbeOffer[] {
  const inward = inwardHeadings(grid, tile);
  return (inward.length > 0 ? inward : HEADINGS).map((heading) => ({
    title: `Fire beam ${HEADING_NAMES[heading]}`,
    probe: { ...pointOf(grid, tile), heading },
  }));
}
