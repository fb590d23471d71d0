// Plans the order in which to count the entries, so that each differs little from the one before.
import { Scratch } from "../../scratch";
import { wordsFor } from "./bits";
import { DARK } from "./components";
import type { Network } from "./network";
import { downArm, rightArm } from "./pieces";

/** Any number of cores, one bit each. */
export type CoreSet = number;
const MOST_CORES = 30;

export interface Tour {
  /** The components that are so long that a sweep of the grid lights them faster than a walk. */
  readonly cores: readonly number[];
  /** By component: the cores that it lights, leaving out those behind another core. */
  readonly coresLit: Int32Array;
  /** By component: it lights at most this many tiles that those cores do not. */
  readonly spills: Int32Array;
  /** The components that entries shine into, in the order to count them. */
  readonly stops: Int32Array;
}

const scratch = {
  coresLit: new Scratch(Int32Array),
  spills: new Scratch(Int32Array),
  weights: new Scratch(Int32Array),
  following: new Scratch(Int32Array),
};

/**
 * Each component hangs under the one it lights that leads on to the longest path, its weight.
 * That makes a tree, and the tour goes through it depth first.
 */
export function planTour(network: Network): Tour {
  const { grid, devices, pieces, components } = network;
  const { count, componentOf, members, starts } = components;
  const { links } = pieces;
  const coreLength = devices.count + wordsFor(grid.width) * grid.height;
  const cores: number[] = [];
  const coresLit = scratch.coresLit.take(count);
  const spills = scratch.spills.take(count);
  const weights = scratch.weights.take(count);
  const following = scratch.following.take(count);
  coresLit[DARK] = spills[DARK] = weights[DARK] = 0;
  following[DARK] = DARK;

  for (let component = DARK + 1; component < count; component++) {
    const length = lengthOf(network, component);
    let parent = DARK;
    coresLit[component] = spills[component] = weights[component] = 0;
    if (length > coreLength && cores.length < MOST_CORES) {
      coresLit[component] = 1 << cores.length;
      cores.push(component);
    } else {
      let lit = 0;
      let spill = length;
      for (let member = starts[component]; member < starts[component + 1]; member++) {
        const first = componentOf[links[rightArm(members[member])]];
        const second = componentOf[links[downArm(members[member])]];
        lit |= coresLit[first] | coresLit[second];
        spill = Math.min(spill + spills[first] + spills[second], grid.tiles.length);
        if (weights[first] > weights[parent]) parent = first;
        if (weights[second] > weights[parent]) parent = second;
      }
      coresLit[component] = lit;
      spills[component] = spill;
      weights[component] = length + weights[parent];
    }
    // A new leaf that goes straight after its parent keeps the list in depth-first order.
    following[component] = following[parent];
    following[parent] = component;
  }
  return { cores, coresLit, spills, stops: listStops(network, following, weights) };
}

function lengthOf({ pieces, components }: Network, component: number): number {
  const { lengths } = pieces;
  const { members, starts } = components;
  let length = 0;
  for (let member = starts[component]; member < starts[component + 1]; member++) {
    length += lengths[rightArm(members[member])] + lengths[downArm(members[member])];
  }
  return length;
}

function listStops({ components }: Network, following: Int32Array, stops: Int32Array): Int32Array {
  const { entered } = components;
  let count = 0;
  for (let component = following[DARK]; component !== DARK; component = following[component]) {
    stops[count] = component;
    count += entered[component];
  }
  return stops.subarray(0, count);
}
