import { bitAt, wordsFor } from "../../bits";
import { Scratch } from "../../scratch";
import { paintBackdrop } from "./backdrop";
import type { Network } from "./network";
import { DARK, downArm, rightArm } from "./numbering";
import { stepFrom } from "./pieces";

const scratch = {
  holds: new Scratch(Int32Array),
  pending: new Scratch(Int32Array),
  backdrop: new Scratch(Int32Array),
  covers: new Scratch(Uint8Array),
};

const ON = 1;
const OFF = -1;
type Change = typeof ON | typeof OFF;

/**
 * The light of some cores, which stay on, and of one source, which moves. Components and tiles
 * count their reasons to be lit, so a move only touches those that it turns on or off.
 */
export class Lighting {
  /** The components that stay on. */
  cores: readonly number[] = [];
  /** The work done so far, in tiles walked. */
  steps = 0;
  /** A bit for each tile that the cores light. */
  readonly backdrop: Int32Array;
  private litTiles = 0;
  private source = DARK;
  /** By component: how many sources and lit arms light it. */
  private readonly holds: Int32Array;
  /** The components that have just turned on or off. */
  private readonly pending: Int32Array;
  /** By tile, outside the backdrop: how many lit arms cover it. */
  private readonly covers: Uint8Array;

  constructor(readonly network: Network) {
    const tileCount = network.grid.tiles.length;
    this.holds = scratch.holds.take(network.components.count);
    this.pending = scratch.pending.take(network.components.count);
    this.backdrop = scratch.backdrop.take(wordsFor(tileCount) + 1);
    this.covers = scratch.covers.take(tileCount);
  }

  /** Turns everything off, and then `cores` on. Returns the number of lit tiles. */
  setCores(cores: readonly number[]): number {
    const { network, holds, backdrop } = this;
    this.source = DARK;
    this.covers.fill(0, 0, network.grid.tiles.length);
    this.cores = cores;
    holds.fill(0, 0, network.components.count);
    backdrop.fill(0, 0, wordsFor(network.grid.tiles.length));
    for (const core of cores) this.spread(core, ON);
    return (this.litTiles = cores.length > 0 ? paintBackdrop(network, holds, backdrop) : 0);
  }

  /** Returns the number of lit tiles. */
  moveSource(component: number): number {
    // On before off, so that what both sources light is left alone.
    this.paint(this.spread(component, ON), ON);
    this.paint(this.spread(this.source, OFF), OFF);
    this.source = component;
    return this.litTiles;
  }

  /** Adds or drops a hold on `source`. Lists the components that this switches, and counts them. */
  private spread(source: number, change: Change): number {
    const { holds, pending } = this;
    const { links } = this.network.pieces;
    const { componentOf, members, starts } = this.network.components;
    const switchedAt = change === ON ? 1 : 0;
    if (source === DARK || (holds[source] += change) !== switchedAt) return 0;
    let count = 0;
    pending[count++] = source;
    for (let index = 0; index < count; index++) {
      const component = pending[index];
      for (let member = starts[component]; member < starts[component + 1]; member++) {
        const piece = members[member];
        for (let arm = rightArm(piece); arm <= downArm(piece); arm++) {
          const next = componentOf[links[arm]];
          if (next === component || next === DARK) continue;
          if ((holds[next] += change) === switchedAt) pending[count++] = next;
        }
      }
    }
    return count;
  }

  /** Walks the tiles of the first `count` components in `pending`. */
  private paint(count: number, change: Change): void {
    const { grid, pieces, components } = this.network;
    const { apexes, lengths } = pieces;
    const { members, starts } = components;
    for (let index = 0; index < count; index++) {
      const component = this.pending[index];
      this.steps += components.lengths[component];
      for (let member = starts[component]; member < starts[component + 1]; member++) {
        const piece = members[member];
        const right = lengths[rightArm(piece)];
        const down = lengths[downArm(piece)];
        if (right > 0) this.paintArm(apexes[piece], 1, right, change);
        if (down > 0) this.paintArm(apexes[piece], grid.width, down, change);
      }
    }
  }

  private paintArm(tile: number, step: number, length: number, change: Change): void {
    const { covers, backdrop } = this;
    const { grid } = this.network;
    const switchedAt = change === ON ? 1 : 0;
    let { litTiles } = this;
    for (; length > 0; length--) {
      if (bitAt(backdrop, tile) === 0) {
        const cover = covers[tile] + change;
        covers[tile] = cover;
        if (cover === switchedAt) litTiles += change;
      }
      step = stepFrom(grid, tile, step);
      tile += step;
    }
    this.litTiles = litTiles;
  }
}
