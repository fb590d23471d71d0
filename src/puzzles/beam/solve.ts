import type { Grid } from "../../grid/grid";
import type { Answers } from "../puzzle";
import { bottomEntry, entryCount, leftEntry, rightEntry, topEntry } from "./entries";
import { DARK } from "./solver/components";
import { Lighting } from "./solver/lighting";
import { buildNetwork, type Network } from "./solver/network";
import { entryPiece, NO_ARM } from "./solver/pieces";
import { planTour } from "./solver/tour";

export function solveBeam(grid: Grid): Answers {
  const network = buildNetwork(grid);
  const first = componentAt(network, leftEntry(grid, 0));
  let part1 = grid.width;
  let part2 = longestClearLine(network);
  countStops(
    network,
    (component, atMost) => atMost > part2 || component === first,
    (component, count) => {
      if (component === first) part1 = count;
      part2 = Math.max(part2, count);
    },
  );
  return { part1, part2 };
}

/** The tiles that each entry energizes, indexed as in entries.ts. */
export function countEntries(grid: Grid): Int32Array {
  const network = buildNetwork(grid);
  const byComponent = new Int32Array(network.components.count);
  countStops(
    network,
    () => true,
    (component, count) => (byComponent[component] = count),
  );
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

function countStops(
  network: Network,
  matters: (component: number, atMost: number) => boolean,
  report: (component: number, count: number) => void,
): void {
  const { cores, coresLit, spills, stops } = planTour(network);
  const lighting = new Lighting(network);
  for (let left = stops.length; left > 0;) {
    let group = 0;
    for (let index = 0; index < left; index++) group = Math.max(group, coresLit[stops[index]]);
    const coreTiles = lighting.setCores(cores.filter((_, bit) => group & (1 << bit)));
    let kept = 0;
    for (let index = 0; index < left; index++) {
      const stop = stops[index];
      if (coresLit[stop] !== group) stops[kept++] = stop;
      else if (matters(stop, coreTiles + spills[stop])) report(stop, lighting.moveSource(stop));
    }
    left = kept;
  }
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
