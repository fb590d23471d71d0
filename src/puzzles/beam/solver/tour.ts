// Plans the order in which to count the entries, so that each differs little from the one before.
import { Scratch } from "../../scratch";
import { wordsFor } from "../../bits";
import type { Network } from "./network";
import { DARK, downArm, rightArm } from "./numbering";

/** A core is a component so long that a sweep of the whole grid lights it faster than a walk. */
export interface Tour {
  readonly cores: number[];
  /** By component: the cores that it lights, one bit each, but not those behind another core. */
  readonly coreSets: Int32Array;
  /** By component: it lights at most this many tiles that those cores do not. */
  readonly spills: Int32Array;
  /** By component: the length of the longest way on from it that passes no core. */
  readonly weights: Int32Array;
  /** By component: the next on the tour, which starts and ends at `DARK`. */
  readonly following: Int32Array;
}

/** The stops of a tour that light the same cores. A stop is a component that an entry shines into. */
export interface Leg {
  readonly cores: readonly number[];
  /** In the order of the tour. The next leg overwrites them. */
  readonly stops: Int32Array;
  /** The stop with the largest spill. */
  readonly favourite: number;
}

/** So that a set of cores is a small integer. Further long components are walked like the rest. */
const MOST_CORES = 30;

const scratch = {
  coreSets: new Scratch(Int32Array),
  spills: new Scratch(Int32Array),
  weights: new Scratch(Int32Array),
  following: new Scratch(Int32Array),
  stops: new Scratch(Int32Array),
};

/**
 * Hangs each component under the weightiest one that it lights. That makes a tree in which light
 * only grows on the way down from the root, and the tour goes through it depth first.
 */
export function planTour(network: Network): Tour {
  const { grid, devices } = network;
  const { count, lengths } = network.components;
  const tour: Tour = {
    cores: [],
    coreSets: scratch.coreSets.take(count).fill(0, 0, count),
    spills: scratch.spills.take(count).fill(0, 0, count),
    weights: scratch.weights.take(count).fill(0, 0, count),
    following: scratch.following.take(count),
  };
  const { cores, coreSets, following } = tour;
  const sweepCost = devices.count + wordsFor(grid.width) * grid.height;
  following[DARK] = DARK;
  for (let component = DARK + 1; component < count; component++) {
    let parent = DARK;
    if (lengths[component] > sweepCost && cores.length < MOST_CORES) {
      coreSets[component] = 1 << cores.length;
      cores.push(component);
    } else {
      parent = weigh(component, network, tour);
    }
    // A new leaf that goes straight after its parent keeps the list in depth-first order.
    following[component] = following[parent];
    following[parent] = component;
  }
  return tour;
}

/** Works out the figures of `component` from those that it lights, and returns the weightiest. */
function weigh(component: number, network: Network, tour: Tour): number {
  const { links } = network.pieces;
  const { componentOf, members, starts, lengths } = network.components;
  const { coreSets, spills, weights } = tour;
  let parent = DARK;
  let coreSet = 0;
  let spill = lengths[component];
  for (let member = starts[component]; member < starts[component + 1]; member++) {
    const piece = members[member];
    for (let arm = rightArm(piece); arm <= downArm(piece); arm++) {
      const next = componentOf[links[arm]];
      if (next === parent) continue;
      coreSet |= coreSets[next];
      spill = Math.min(spill + spills[next], network.grid.tiles.length);
      if (weights[next] > weights[parent]) parent = next;
    }
  }
  coreSets[component] = coreSet;
  spills[component] = spill;
  weights[component] = lengths[component] + weights[parent];
  return parent;
}

/** The leg without cores comes last, when a high count is known that few of its stops can beat. */
export function* legsOf({ components }: Network, tour: Tour): Generator<Leg> {
  const { coreSets, spills, following } = tour;
  const { count, entered } = components;
  const stops = scratch.stops.take(count);
  let coreSet = -1;
  for (let component = DARK + 1; component < count; component++) {
    if (entered[component] === 1) coreSet = Math.max(coreSet, coreSets[component]);
  }
  while (coreSet >= 0) {
    let nextSet = -1;
    let length = 0;
    let favourite = DARK;
    for (let stop = following[DARK]; stop !== DARK; stop = following[stop]) {
      if (entered[stop] === 0) continue;
      if (coreSets[stop] < coreSet) nextSet = Math.max(nextSet, coreSets[stop]);
      if (coreSets[stop] !== coreSet) continue;
      stops[length++] = stop;
      if (spills[stop] >= spills[favourite]) favourite = stop;
    }
    const cores = tour.cores.filter((_, bit) => (coreSet >> bit) & 1);
    yield { cores, stops: stops.subarray(0, length), favourite };
    coreSet = nextSet;
  }
}
