// The light of some components that stay on, and of one source, which moves. Components and tiles
// count their reasons to be lit, so a move only touches those that it turns on or off.
import type { Grid } from "../../../grid/grid";
import { bitAt, wordsFor } from "../../common/bits";
import type { Capacity } from "../../common/reuse";
import { FALLING_MIRROR } from "../rules";
import { createBackdrop } from "./backdrop";
import type { Components } from "./components";
import { DARK, downArm, isDownArm, pieceOf, rightArm } from "./numbering";
import type { Pieces } from "./pieces";

export interface Lighting {
  /** A bit for each tile that the components that stay on light. */
  readonly backdrop: Int32Array;
  /** Turns everything off, and then `fixed` on. Returns the number of lit tiles. */
  readonly reset: (grid: Grid, componentCount: number, fixed: readonly number[]) => number;
  /** Returns the number of lit tiles. */
  readonly moveSource: (grid: Grid, component: number) => number;
  /** The work done since `reset`. */
  readonly tilesWalked: () => number;
}

/** On or off. */
type OnOrOff = 1 | -1;

export function createLighting(
  capacity: Capacity,
  pieces: Pieces,
  components: Components,
): Lighting {
  const { origins, armLengths } = pieces;
  const { members, starts, successors, successorStarts, lengths } = components;
  /** By component: how many sources and lit components light it. */
  const refCounts = new Int32Array(lengths.length);
  /** The components that have just turned on or off. */
  const switched = new Int32Array(lengths.length);
  /** By tile, outside the backdrop: how many lit arms cover it. */
  const covers = new Uint8Array(capacity.tiles);
  const { bits: backdrop, paint } = createBackdrop(capacity, pieces, components, refCounts);
  let source = DARK;
  let litTiles = 0;
  let tilesWalked = 0;

  function reset(grid: Grid, componentCount: number, fixed: readonly number[]): number {
    source = DARK;
    tilesWalked = 0;
    covers.fill(0, 0, grid.tiles.length);
    backdrop.fill(0, 0, wordsFor(grid.tiles.length));
    refCounts.fill(0, 0, componentCount);
    for (const component of fixed) spread(component, 1);
    litTiles = fixed.length > 0 ? paint(grid) : 0;
    return litTiles;
  }

  function moveSource(grid: Grid, component: number): number {
    // On before off, so that what both sources light is left alone.
    litTiles += walkSwitched(grid, spread(component, 1), 1);
    litTiles -= walkSwitched(grid, spread(source, -1), -1);
    source = component;
    return litTiles;
  }

  /** Adds or drops a reference to `first`. Lists the components that switch, and counts them. */
  function spread(first: number, change: OnOrOff): number {
    const switchedAt = change > 0 ? 1 : 0;
    if (first === DARK || (refCounts[first] += change) !== switchedAt) return 0;
    let count = 0;
    switched[count++] = first;
    for (let index = 0; index < count; index++) {
      const component = switched[index];
      for (let edge = successorStarts[component]; edge < successorStarts[component + 1]; edge++) {
        const next = successors[edge];
        if ((refCounts[next] += change) === switchedAt) switched[count++] = next;
      }
    }
    return count;
  }

  /** Walks the first `count` components that `spread` listed, and counts the tiles that switch. */
  function walkSwitched(grid: Grid, count: number, change: OnOrOff): number {
    let tileCount = 0;
    for (let index = 0; index < count; index++) {
      const component = switched[index];
      tilesWalked += lengths[component];
      for (let member = starts[component]; member < starts[component + 1]; member++) {
        const piece = members[member];
        for (let arm = rightArm(piece); arm <= downArm(piece); arm++) {
          if (armLengths[arm] > 0) tileCount += walkArm(grid, arm, change);
        }
      }
    }
    return tileCount;
  }

  function walkArm({ width, tiles }: Grid, arm: number, change: OnOrOff): number {
    const switchedAt = change > 0 ? 1 : 0;
    let tile = origins[pieceOf(arm)];
    let step = isDownArm(arm) ? width : 1;
    let tileCount = 0;
    for (let left = armLengths[arm]; left > 0; left--) {
      if (bitAt(backdrop, tile) === 0 && (covers[tile] += change) === switchedAt) tileCount++;
      // The step is 1 to go right and the width to go down. A "\" swaps the two.
      if (tiles[tile] === FALLING_MIRROR) step = width + 1 - step;
      tile += step;
    }
    return tileCount;
  }

  return { backdrop, reset, moveSource, tilesWalked: () => tilesWalked };
}
