import { EMPTY, pointOf, type Grid } from "../../grid/grid";
import { HEADING_NAMES } from "../../grid/heading";
import { traitsIf } from "./rules";
import type { Part } from "../../puzzles/puzzle";
import { entryAt, PART_1_ENTRY } from "../../puzzles/beam/entries";
import { countEntries } from "../../puzzles/beam/solve";

export function emptyLines(grid: Grid): number {
  const filled = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] !== EMPTY);
  const points = filled.map((tile) => pointOf(grid, tile));
  const [columns, rows] = [new Set(points.map(({ x }) => x)), new Set(points.map(({ y }) => y))];
  return grid.width - columns.size + grid.height - rows.size;
}

export function beamTraits(grid: Grid, part: Part): string[] {
  return [
    `the first tile is ${String.fromCharCode(grid.tiles[PART_1_ENTRY.tile])}`,
    ...(part === 2 ? bestEntryTraits(grid) : []),
  ];
}

/** A solver that gets some entries wrong shows it only where one of those is the best. */
function bestEntryTraits(grid: Grid): string[] {
  const counts = countEntries(grid);
  const most = counts.reduce((a, b) => Math.max(a, b));
  const best = [...counts.keys()].filter((index) => counts[index] === most);
  return best.flatMap((index) => {
    const { tile, heading } = entryAt(grid, index);
    const { x, y } = pointOf(grid, tile);
    return [
      `a best beam enters heading ${HEADING_NAMES[heading]}`,
      ...traitsIf({
        "a best beam enters at a corner":
          [0, grid.width - 1].includes(x) && [0, grid.height - 1].includes(y),
        "a best beam enters on a mirror or a splitter": grid.tiles[tile] !== EMPTY,
      }),
    ];
  });
}
