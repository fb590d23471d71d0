// Telling probes apart, and moving among the ones that part 2 is about.
import { contains, pointOf, tileOf, type Grid } from "../../grid/grid";
import type { Heading } from "../../grid/heading";
import type { Candidates, Probe } from "../../puzzles/puzzle";
import type { Session } from "./session";

export function sameProbe(a: Probe | undefined, b: Probe | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y && a?.heading === b?.heading;
}

export function candidateProbe(grid: Grid, { tiles, headings }: Candidates, index: number): Probe {
  const point = pointOf(grid, tiles[index]);
  return headings ? { ...point, heading: headings[index] as Heading } : point;
}

/** The index of the candidate that `tile` and `heading` name, or -1. */
function findCandidate(candidates: Candidates, tile: number, heading?: Heading): number {
  const { tiles, headings } = candidates;
  let index = tiles.indexOf(tile);
  while (index !== -1 && headings?.[index] !== heading) index = tiles.indexOf(tile, index + 1);
  return index;
}

/** Where `probe` stands in the overview's order, from zero; -1 if it is no candidate. */
export function placeInOrder({ grid, overview }: Session, probe: Probe | undefined): number {
  const solved = overview.result.value;
  if (!solved || !probe || !contains(grid, probe)) return -1;
  return solved.order.indexOf(findCandidate(solved.candidates, tileOf(grid, probe), probe.heading));
}
