import { pointOf, type Grid } from "../../grid/grid";
import type { Pose } from "../../grid/heading";
import type { RightTiles } from "./right-tiles";
import { findDivergence } from "./divergence";
import type { Solution, View } from "../../puzzles/puzzle";
import { entryAt } from "../../puzzles/beam/entries";
import { beamAction } from "../../puzzles/beam/narration";

/** Each tie costs a whole run, and only contrived grids have many. */
const MOST_TIES = 32;
const MOST_TILES_IN_TIES = 4_000_000;

/** Part 1's beam or a fired one, or else the beam from each best entry. */
export function rightBeamTiles(grid: Grid, solution: Solution, view: View): RightTiles[] {
  const { part, probe } = view;
  if (part === 1 || probe) return [tilesOf(grid, solution, view)];
  const best: Pose[] = [];
  solution.candidates().scores?.forEach((score, index) => {
    if (score === solution.answers.part2) best.push(entryAt(grid, index));
  });
  const most = Math.min(MOST_TIES, Math.ceil(MOST_TILES_IN_TIES / grid.tiles.length));
  return best
    .slice(0, most)
    .map(({ tile, heading }) => ({ part, probe: { ...pointOf(grid, tile), heading } }))
    .map((view) => tilesOf(grid, solution, view));
}

function tilesOf(grid: Grid, solution: Solution, view: View): RightTiles {
  const { trace } = solution.scene(view);
  const run = { grid, trace, mover: "the beam", action: beamAction };
  return {
    view,
    trace,
    tiles: trace.touched,
    explain: (theirs) => [findDivergence(run, theirs)],
  };
}
