import { EMPTY, pointOf, tileOf, type Grid } from "../../grid/grid";
import { HEADING_NAMES } from "../../grid/heading";
import { guardAction } from "../../puzzles/guard/narration";
import { OBSTACLE } from "../../puzzles/guard/rules";
import { traceGuard } from "../../puzzles/guard/trace";
import type { Part, Probe, Solution } from "../../puzzles/puzzle";
import { stepHeading, stepTile, type Trace } from "../../puzzles/trace";
import { findDivergence } from "./divergence";
import type { Explanation, PlaceNamer, RightSets, RightTiles } from "./right-tiles";

export const guardSets: RightSets = {
  runsOfSize: () => [],
  run,
  part2: (grid, solution) => [loopTiles(grid, solution)],
  // Off the walk an obstruction changes nothing. A right solver may try the start, and not count it.
  trials: (grid) =>
    [...new Set(traceGuard(grid).steps.map(stepTile))].map((tile) => pointOf(grid, tile)),
};

function run(grid: Grid, part: Part, probe?: Probe): RightTiles {
  const obstruction = probe && tileOf(grid, probe);
  const trace = traceGuard(grid, obstruction);
  return {
    view: probe ? { part, probe } : { part },
    trace,
    tiles: trace.touched,
    name: (place) =>
      `the walk with ${obstruction === undefined ? "no obstruction" : `an obstruction at ${place(obstruction)}`}`,
    explain: (theirs) => [
      findDivergence({ grid, trace, mover: "the guard", action: guardAction }, theirs),
    ],
  };
}

function loopTiles(grid: Grid, solution: Solution): RightTiles {
  const trace = traceGuard(grid);
  const tiles = new Uint8Array(grid.tiles.length);
  for (const tile of solution.candidates().tiles) tiles[tile] = 1;
  const explain: RightTiles["explain"] = ({ tiles: theirs, isUnfinished, place }) =>
    firstOfEachKind(trace, tiles, theirs)
      .filter((tile) => !isUnfinished || theirs[tile])
      .map((tile) =>
        tiles[tile] ? explainMissing(grid, tile, place) : explainExtra(grid, trace, tile, place),
      );
  return { view: { part: 2 }, trace, tiles, name: () => "the loop-making tiles", explain };
}

/** The first missing and the first extra tile, in the order of the walk; those off it come last. */
function firstOfEachKind({ steps }: Trace, right: Uint8Array, theirs: Uint8Array): number[] {
  const byKind = new Map<number, number>();
  const consider = (tile: number): void => {
    if (right[tile] !== theirs[tile] && !byKind.has(right[tile])) byKind.set(right[tile], tile);
  };
  for (const step of steps) consider(stepTile(step));
  for (let tile = 0; tile < right.length; tile++) consider(tile);
  return [...byKind.values()];
}

function explainMissing(grid: Grid, tile: number, place: PlaceNamer): Explanation {
  const { steps, loopStart = 0 } = traceGuard(grid, tile);
  const joins = place(stepTile(steps[loopStart]));
  return {
    tile,
    probe: pointOf(grid, tile),
    sentence: `You lack ${place(tile)}: with an obstruction there, the guard comes to ${joins} and then repeats the same moves for ever.`,
  };
}

function explainExtra(grid: Grid, walk: Trace, tile: number, place: PlaceNamer): Explanation {
  const opening = `You have ${place(tile)}, but`;
  if (grid.tiles[tile] !== EMPTY) {
    const taken = grid.tiles[tile] === OBSTACLE ? "an obstacle is already" : "the guard starts";
    return { tile, sentence: `${opening} ${taken} there, so no obstruction may be added.` };
  }
  const probe = pointOf(grid, tile);
  const meeting = walk.steps.find((step) => stepTile(step) === tile);
  if (meeting === undefined) {
    return { tile, probe, sentence: `${opening} the guard never meets an obstruction there.` };
  }
  const { steps } = traceGuard(grid, tile);
  const exit = place(stepTile(steps[steps.length - 1]));
  const heading = HEADING_NAMES[stepHeading(meeting)];
  const sentence = `${opening} the guard first meets an obstruction there heading ${heading}, and goes on to leave the map from ${exit}.`;
  return { tile, probe, sentence };
}
