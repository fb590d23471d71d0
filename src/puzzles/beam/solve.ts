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
// 4. For the answers alone, an entry is skipped when a bound on its light is no more than the best.
//
// docs/algorithms.md has the whole method.
import type { Grid } from "../../grid/grid";
import type { Pose } from "../../grid/heading";
import { bitAt } from "../common/bits";
import type { Answers } from "../puzzle";
import { reuseSolvers, type Capacity } from "../common/reuse";
import {
  bottomEntry,
  entryAt,
  entryCount,
  entryIndexOf,
  leftEntry,
  rightEntry,
  topEntry,
} from "./entries";
import { createComponents } from "./solver/components";
import { createLighting } from "./solver/lighting";
import { DARK, NO_ARM } from "./solver/numbering";
import { createPieces, entryPiece } from "./solver/pieces";
import { regroup } from "./solver/regroup";
import { createTour } from "./solver/tour";

/** Enough, for each tile and each device, to turn every arm on and off once. */
const WALKS_BEFORE_REGROUPING = 4;

const solverFor = reuseSolvers(createSolver);

/** Both answers, by the fastest route. */
export function solveBeam(grid: Grid): Answers {
  const { solver, filledCount } = solverFor(grid);
  return solver.solve(grid, filledCount);
}

/** The tiles that each entry energizes, indexed as in entries.ts. */
export function countEntries(grid: Grid): Int32Array {
  const { solver, filledCount } = solverFor(grid);
  return solver.countEntries(grid, filledCount);
}

/**
 * 1 on each tile that a beam from `start` energizes, much sooner than a trace would tell. It gives
 * nothing for a beam that is no inward entry, or that meets no device; trace those.
 */
export function energizedTiles(grid: Grid, start: Pose): Uint8Array | undefined {
  const entry = entryIndexOf(grid, start);
  if (entryAt(grid, entry).tile !== start.tile) return undefined;
  const { solver, filledCount } = solverFor(grid);
  return solver.energizedTiles(grid, filledCount, entry);
}

interface Solver {
  readonly solve: (grid: Grid, deviceCount: number) => Answers;
  readonly countEntries: (grid: Grid, deviceCount: number) => Int32Array;
  readonly energizedTiles: (
    grid: Grid,
    deviceCount: number,
    entry: number,
  ) => Uint8Array | undefined;
}

function createSolver(capacity: Capacity, devices: Int32Array): Solver {
  const pieces = createPieces(capacity, devices);
  const components = createComponents(pieces);
  const { bounds, groups } = createTour(components);
  const { backdrop, reset, moveSource, tilesWalked } = createLighting(capacity, pieces, components);
  /** By component that an entry shines into: the tiles that it lights. */
  const sourceCounts = new Int32Array(bounds.length);

  const findComponents = (grid: Grid, deviceCount: number): number =>
    components.find(pieces.cut(grid, deviceCount), entryCount(grid));

  /** The component that `entry` shines into, or `DARK` on a line without devices. */
  const sourceOf = (entry: number): number => components.componentOf[entryPiece(pieces, entry)];

  /**
   * Fills in `sourceCounts`, and returns the highest. With `skipsWorse` it leaves out the sources
   * that cannot have the highest, other than that of part 1.
   */
  function countSources(grid: Grid, deviceCount: number, skipsWorse: boolean): number {
    const componentCount = findComponents(grid, deviceCount);
    const allowance = WALKS_BEFORE_REGROUPING * (grid.tiles.length + deviceCount);
    const part1Source = sourceOf(leftEntry(grid, 0));
    let best = 0;
    for (const { cores, sources, likeliest } of groups(grid, deviceCount, componentCount)) {
      const coreTiles = reset(grid, componentCount, cores);
      // A high count rules out many others, so the likeliest source goes first.
      for (let index = -1, limit = allowance; index < sources.length; index++) {
        const source = index < 0 ? likeliest : sources[index];
        if (skipsWorse && coreTiles + bounds[source] <= best && source !== part1Source) continue;
        sourceCounts[source] = moveSource(grid, source);
        bounds[source] = sourceCounts[source] - coreTiles;
        best = Math.max(best, sourceCounts[source]);
        if (tilesWalked() > limit) {
          regroup(components, cores, sources.subarray(index + 1));
          limit = tilesWalked() + allowance;
        }
      }
    }
    return best;
  }

  /** The length of the longest row or column without devices, or 0 if there is none. */
  function longestClearLine(grid: Grid): number {
    const anyClear = (first: number, last: number): boolean =>
      pieces.entryArms.subarray(first, last + 1).includes(NO_ARM);
    const { width, height } = grid;
    return Math.max(
      anyClear(topEntry(0), topEntry(width - 1)) ? height : 0,
      anyClear(rightEntry(grid, 0), rightEntry(grid, height - 1)) ? width : 0,
    );
  }

  /** A line without devices has no source, and its entries light just the line. */
  function countOf(entry: number, lineLength: number): number {
    const source = sourceOf(entry);
    return source === DARK ? lineLength : sourceCounts[source];
  }

  return {
    solve(grid, deviceCount) {
      const part2 = Math.max(countSources(grid, deviceCount, true), longestClearLine(grid));
      return { part1: countOf(leftEntry(grid, 0), grid.width), part2 };
    },

    countEntries(grid, deviceCount) {
      countSources(grid, deviceCount, false);
      const { width, height } = grid;
      const counts = new Int32Array(entryCount(grid));
      for (let x = 0; x < width; x++) {
        counts[topEntry(x)] = countOf(topEntry(x), height);
        counts[bottomEntry(grid, x)] = countOf(bottomEntry(grid, x), height);
      }
      for (let y = 0; y < height; y++) {
        counts[leftEntry(grid, y)] = countOf(leftEntry(grid, y), width);
        counts[rightEntry(grid, y)] = countOf(rightEntry(grid, y), width);
      }
      return counts;
    },

    energizedTiles(grid, deviceCount, entry) {
      const componentCount = findComponents(grid, deviceCount);
      if (sourceOf(entry) === DARK) return undefined;
      reset(grid, componentCount, [sourceOf(entry)]);
      const lit = new Uint8Array(grid.tiles.length);
      for (let tile = 0; tile < lit.length; tile++) lit[tile] = bitAt(backdrop, tile);
      return lit;
    },
  };
}
