import { pointOf, tileOf, type Grid } from "../../grid/grid";
import { HEADING_NAMES } from "../../grid/heading";
import { entryAt, entryCount, PART_1_ENTRY } from "../../puzzles/beam/entries";
import { beamAction } from "../../puzzles/beam/narration";
import { traceBeam } from "../../puzzles/beam/trace";
import type { Part, Probe, Solution } from "../../puzzles/puzzle";
import { findDivergence } from "./divergence";
import type { RightSets, RightTiles } from "./right-tiles";

/** Each tie costs a whole run, and only contrived grids have many. */
const MOST_TIES = 32;
const MOST_TILES_IN_TIES = 4_000_000;

export const beamSets: RightSets = {
  run,
  trials: entries,
  part2: (grid, solution) => runsOfSize(grid, solution, solution.answers.part2 ?? 0),
  runsOfSize,
};

function runsOfSize(grid: Grid, solution: Solution, size: number): RightTiles[] {
  const { scores } = solution.candidates();
  return entries(grid)
    .filter((_, index) => scores?.[index] === size)
    .slice(0, Math.min(MOST_TIES, Math.ceil(MOST_TILES_IN_TIES / grid.tiles.length)))
    .map((probe) => run(grid, 2, probe));
}

function entries(grid: Grid): Probe[] {
  return Array.from({ length: entryCount(grid) }, (_, index) => {
    const { tile, heading } = entryAt(grid, index);
    return { ...pointOf(grid, tile), heading };
  });
}

function run(grid: Grid, part: Part, probe?: Probe): RightTiles {
  const tile = probe ? tileOf(grid, probe) : PART_1_ENTRY.tile;
  const heading = probe?.heading ?? PART_1_ENTRY.heading;
  const trace = traceBeam(grid, { tile, heading });
  return {
    // Without a probe, part 2 would show the best entry's beam.
    view: probe || part === 2 ? { part, probe: { ...pointOf(grid, tile), heading } } : { part },
    trace,
    tiles: trace.touched,
    name: (place) => `the beam that enters ${place(tile)} heading ${HEADING_NAMES[heading]}`,
    explain: (theirs) => [
      findDivergence({ grid, trace, mover: "the beam", action: beamAction }, theirs),
    ],
  };
}
