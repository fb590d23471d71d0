// Plans the order in which to count the entries, so that each differs little from the one before.
//
// A core is a component so long that a sweep of the whole grid lights it faster than a walk. Every
// other component hangs under the one that it lights with the longest way on. That makes a tree in
// which light only grows on the way down from the root, and the tour goes through it depth first.
import type { Grid } from "../../../grid/grid";
import { wordsFor } from "../../common/bits";
import type { Components } from "./components";
import { DARK } from "./numbering";

/** The sources that light the same cores. A source is a component that an entry shines into. */
export interface SourceGroup {
  readonly cores: readonly number[];
  /** In the order of the tour. The next group overwrites them. */
  readonly sources: Int32Array;
  /** The source with the highest bound. */
  readonly likeliest: number;
}

export interface Tour {
  /** By component: it lights at most this many tiles that the cores of its group do not. */
  readonly bounds: Int32Array;
  /** The group without cores comes last, when a high count is known that few of it can beat. */
  readonly groups: (
    grid: Grid,
    deviceCount: number,
    componentCount: number,
  ) => Iterable<SourceGroup>;
}

/** So that a set of cores is a small integer. Further long components are walked like the rest. */
const MOST_CORES = 30;

export function createTour({ successors, successorStarts, lengths, entered }: Components): Tour {
  const bounds = new Int32Array(lengths.length);
  /** By component: the cores that it lights, one bit each, but not those behind another core. */
  const coreSets = new Int32Array(lengths.length);
  /** By component: the length of the longest way on from it that passes no core. */
  const depths = new Int32Array(lengths.length);
  /** By component: the next on the tour, which starts and ends at `DARK`. */
  const following = new Int32Array(lengths.length);
  /** The sources that have been in no group yet, and those of the latest group. */
  const waiting = new Int32Array(lengths.length);
  const sources = new Int32Array(lengths.length);

  function* groups(
    grid: Grid,
    deviceCount: number,
    componentCount: number,
  ): Generator<SourceGroup> {
    const sweepCost = deviceCount + wordsFor(grid.width) * grid.height;
    const cores = plan(componentCount, sweepCost, grid.tiles.length);
    for (let waitingCount = listSources(); waitingCount > 0;) {
      const group = takeGroup(waitingCount, cores);
      waitingCount -= group.sources.length;
      yield group;
    }
  }

  /** Fills in the arrays by component, and returns the cores. */
  function plan(componentCount: number, sweepCost: number, tileCount: number): number[] {
    const cores: number[] = [];
    following[DARK] = DARK;
    for (let component = DARK + 1; component < componentCount; component++) {
      let parent = DARK;
      if (lengths[component] > sweepCost && cores.length < MOST_CORES) {
        coreSets[component] = 1 << cores.length;
        bounds[component] = depths[component] = 0;
        cores.push(component);
      } else {
        parent = measure(component, tileCount);
      }
      // A new leaf that goes straight after its parent keeps the list in depth-first order.
      following[component] = following[parent];
      following[parent] = component;
    }
    return cores;
  }

  /** Works out the figures of `component` from those that it lights, and returns the deepest. */
  function measure(component: number, tileCount: number): number {
    let parent = DARK;
    let coreSet = 0;
    let bound = lengths[component];
    for (let edge = successorStarts[component]; edge < successorStarts[component + 1]; edge++) {
      const next = successors[edge];
      coreSet |= coreSets[next];
      bound = Math.min(bound + bounds[next], tileCount);
      if (depths[next] > depths[parent]) parent = next;
    }
    coreSets[component] = coreSet;
    bounds[component] = bound;
    depths[component] = lengths[component] + depths[parent];
    return parent;
  }

  /** Goes along the tour, and returns how many components it has put in `waiting`. */
  function listSources(): number {
    let count = 0;
    for (let component = following[DARK]; component !== DARK; component = following[component]) {
      waiting[count] = component;
      count += entered[component];
    }
    return count;
  }

  /** Moves the sources with the highest core set out of `waiting`. */
  function takeGroup(waitingCount: number, allCores: readonly number[]): SourceGroup {
    let coreSet = 0;
    for (let index = 0; index < waitingCount; index++) {
      coreSet = Math.max(coreSet, coreSets[waiting[index]]);
    }
    let taken = 0;
    let likeliest = DARK;
    for (let index = 0; index < waitingCount; index++) {
      const source = waiting[index];
      if (coreSets[source] === coreSet) {
        sources[taken++] = source;
        if (bounds[source] >= bounds[likeliest]) likeliest = source;
      } else {
        waiting[index - taken] = source;
      }
    }
    const cores = allCores.filter((_, bit) => (coreSet >> bit) & 1);
    return { cores, sources: sources.subarray(0, taken), likeliest };
  }

  return { bounds, groups };
}
