// Counts the light of every entry in close to linear time, by sharing what entries have in common.
//
//     . . . . .      . . b . .      One sweep cuts the paths of light into pieces that only run
//     . . | . \      a a b c c      right and down. Pieces a and c end on the flat sides of the
//     . . . . .      . . b . c      "|", so they light b, which runs through it. Pieces b and c
//     . . \ . /      . . b b c      meet at the "/", so each of them lights the other.
//
// 1. Pieces that all light each other merge into components (pieces.ts, components.ts).
// 2. The few very long components, the cores, are painted 32 tiles at a time (backdrop.ts).
// 3. The entries are put in an order in which each lights nearly what the last one did (tour.ts),
//    and only the difference is painted (lighting.ts).
// 4. For the answers alone, an entry is skipped when a bound on its light is no more than the best
//    (tour.ts, ceilings.ts).
//
// docs/algorithms.md has the whole method.
import type { Grid } from "../../grid/grid";
import type { Answers } from "../puzzle";
import { bottomEntry, entryCount, leftEntry, rightEntry, topEntry } from "./entries";
import { Ceilings } from "./solver/ceilings";
import { Lighting } from "./solver/lighting";
import { buildNetwork, type Network } from "./solver/network";
import { DARK, NO_ARM } from "./solver/numbering";
import { entryPiece } from "./solver/pieces";
import { visitStops } from "./solver/regroup";
import { legsOf, planTour } from "./solver/tour";

/** Both answers, by the fastest route. */
export function solveBeam(grid: Grid): Answers {
  const network = buildNetwork(grid);
  const tour = planTour(network);
  const { spills } = tour;
  const lighting = new Lighting(network);
  const firstStop = stopOf(network, leftEntry(grid, 0));
  // Part 1 is on no leg when the top row has no devices.
  let part1 = grid.width;
  let part2 = longestClearLine(network);
  for (const { cores, stops, favourite } of legsOf(network, tour)) {
    const coreTiles = lighting.setCores(cores);
    // Without cores, a ceiling would be no lower than the spill.
    const ceilings = cores.length > 0 ? new Ceilings(lighting) : undefined;
    const count = (stop: number): number => {
      const litTiles = lighting.moveSource(stop);
      part2 = Math.max(part2, litTiles);
      // With its spill exact, a stop is not counted a second time.
      spills[stop] = litTiles - coreTiles;
      return litTiles;
    };
    const consider = (stop: number): void => {
      const toBeat = part2 - coreTiles;
      if (spills[stop] > toBeat && (!ceilings || ceilings.of(stop) > toBeat)) count(stop);
    };
    if (stops.includes(firstStop)) part1 = count(firstStop);
    consider(favourite);
    visitStops(stops, lighting, consider);
  }
  return { part1, part2 };
}

/** The tiles that each entry energizes, indexed as in entries.ts. */
export function countEntries(grid: Grid): Int32Array {
  const network = buildNetwork(grid);
  const stopCounts = countStops(network);
  const counts = new Int32Array(entryCount(grid));
  const record = (entry: number, lineLength: number): void => {
    const stop = stopOf(network, entry);
    counts[entry] = stop === DARK ? lineLength : stopCounts[stop];
  };
  for (let x = 0; x < grid.width; x++) {
    record(topEntry(x), grid.height);
    record(bottomEntry(grid, x), grid.height);
  }
  for (let y = 0; y < grid.height; y++) {
    record(leftEntry(grid, y), grid.width);
    record(rightEntry(grid, y), grid.width);
  }
  return counts;
}

/** By component: the tiles that it lights, where it is a stop. */
function countStops(network: Network): Int32Array {
  const tour = planTour(network);
  const lighting = new Lighting(network);
  // The weights have done their job, and a thin grid has millions of them.
  const counts = tour.weights;
  for (const { cores, stops } of legsOf(network, tour)) {
    lighting.setCores(cores);
    visitStops(stops, lighting, (stop) => (counts[stop] = lighting.moveSource(stop)));
  }
  return counts;
}

/** The component that `entry` shines into, or `DARK` on a line without devices. */
function stopOf({ pieces, components }: Network, entry: number): number {
  return components.componentOf[entryPiece(pieces, entry)];
}

/** The length of the longest row or column without devices, or 0 if there is none. */
function longestClearLine({ grid, pieces: { entryArms } }: Network): number {
  const anyClear = (first: number, last: number): boolean =>
    entryArms.subarray(first, last + 1).includes(NO_ARM);
  const { width, height } = grid;
  return Math.max(
    anyClear(topEntry(0), topEntry(width - 1)) ? height : 0,
    anyClear(rightEntry(grid, 0), rightEntry(grid, height - 1)) ? width : 0,
  );
}
