import { bitAt } from "../../bits";
import { Scratch } from "../../scratch";
import type { Lighting } from "./lighting";
import { DARK, downArm, isDownArm, rightArm } from "./numbering";
import { stepFrom } from "./pieces";

const UNKNOWN = -1;
/** Spares the call stack. Beyond it, the ceiling is the whole grid. */
const DEEPEST = 200;

const scratch = new Scratch(Int32Array);

/**
 * The most tiles that a component can add to the light of one set of cores. It is far closer than
 * the spill, since it leaves out the tiles that they light, and costs one walk for all who ask.
 */
export class Ceilings {
  private readonly known: Int32Array;

  constructor(private readonly lighting: Lighting) {
    const { count } = lighting.network.components;
    this.known = scratch.take(count).fill(UNKNOWN, 0, count);
    for (const component of [DARK, ...lighting.cores]) this.known[component] = 0;
  }

  of(component: number, depth = 0): number {
    const { known } = this;
    if (known[component] !== UNKNOWN) return known[component];
    const { grid, pieces, components } = this.lighting.network;
    if (depth === DEEPEST) return grid.tiles.length;

    const { componentOf, members, starts } = components;
    let ceiling = 0;
    for (let member = starts[component]; member < starts[component + 1]; member++) {
      let counted = component;
      for (let arm = rightArm(members[member]); arm <= downArm(members[member]); arm++) {
        ceiling += this.unlitTiles(members[member], arm);
        const next = componentOf[pieces.links[arm]];
        if (next !== component && next !== counted) ceiling += this.of((counted = next), depth + 1);
      }
    }
    return (known[component] = Math.min(ceiling, grid.tiles.length));
  }

  private unlitTiles(piece: number, arm: number): number {
    const { network, backdrop } = this.lighting;
    const { grid, pieces } = network;
    let tile = pieces.apexes[piece];
    let step = isDownArm(arm) ? grid.width : 1;
    let unlit = 0;
    for (let left = pieces.lengths[arm]; left > 0; left--) {
      unlit += 1 - bitAt(backdrop, tile);
      step = stepFrom(grid, tile, step);
      tile += step;
    }
    return unlit;
  }
}
