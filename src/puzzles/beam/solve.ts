import type { Grid } from "../../grid/grid";
import type { Answers } from "../puzzle";
import { bottomEntry, entryCount, leftEntry, rightEntry, topEntry } from "./entries";
import { Lighting } from "./solver/lighting";
import { buildNetwork, type Network } from "./solver/network";
import { DARK, NO_ARM } from "./solver/numbering";
import { entryPiece } from "./solver/pieces";
import { legsOf, planTour } from "./solver/tour";

export function solveBeam(grid: Grid): Answers {
  const network = buildNetwork(grid);
  const first = componentAt(network, leftEntry(grid, 0));
  const tour = planTour(network);
  const lighting = new Lighting(network);
  let part1 = grid.width;
  let part2 = longestClearLine(network);
  for (const { cores, stops, favourite } of legsOf(network, tour)) {
    const coreTiles = lighting.setCores(cores);
    const consider = (stop: number): void => {
      if (coreTiles + tour.spills[stop] > part2) part2 = Math.max(part2, lighting.moveSource(stop));
    };
    if (stops.includes(first)) part1 = lighting.moveSource(first);
    consider(favourite);
    for (let index = 0; index < stops.length; index++) consider(stops[index]);
  }
  return { part1, part2 };
}

/** The tiles that each entry energizes, indexed as in entries.ts. */
export function countEntries(grid: Grid): Int32Array {
  const network = buildNetwork(grid);
  const lighting = new Lighting(network);
  const byComponent = new Int32Array(network.components.count);
  for (const { cores, stops } of legsOf(network, planTour(network))) {
    lighting.setCores(cores);
    for (const stop of stops) byComponent[stop] = lighting.moveSource(stop);
  }
  const counts = new Int32Array(entryCount(grid));
  const count = (entry: number, lineLength: number): void => {
    const component = componentAt(network, entry);
    counts[entry] = component === DARK ? lineLength : byComponent[component];
  };
  for (let x = 0; x < grid.width; x++) {
    count(topEntry(x), grid.height);
    count(bottomEntry(grid, x), grid.height);
  }
  for (let y = 0; y < grid.height; y++) {
    count(leftEntry(grid, y), grid.width);
    count(rightEntry(grid, y), grid.width);
  }
  return counts;
}

function componentAt({ pieces, components }: Network, entry: number): number {
  return components.componentOf[entryPiece(pieces, entry)];
}

function longestClearLine({ grid, pieces: { entryArms } }: Network): number {
  const clearColumn = entryArms.subarray(topEntry(0), rightEntry(grid, 0)).includes(NO_ARM);
  const clearRow = entryArms
    .subarray(rightEntry(grid, 0), rightEntry(grid, grid.height))
    .includes(NO_ARM);
  return Math.max(clearColumn ? grid.height : 0, clearRow ? grid.width : 0);
}
