// Repairs a tour that keeps going back and forth between sources with little light in common.
// That happens on repeating patterns, whose light runs in lattices that overlap but never mix.
import { seededRandom } from "../../common/random";
import type { Components } from "./components";
import { DARK } from "./numbering";

/**
 * Sorts `sources` by MinHash. Every component draws a number, a longer one
 * tending to draw lower, and keeps the lowest among all that it lights. The more light two sources
 * share, the likelier they keep the same number.
 */
export function regroup(
  { successors, successorStarts, lengths }: Components,
  cores: readonly number[],
  sources: Int32Array,
): void {
  const last = sources.reduce((highest, source) => Math.max(highest, source), DARK);
  const random = seededRandom(sources.length);
  const minHashes = new Float32Array(last + 1).fill(1);
  for (let component = DARK + 1; component <= last; component++) {
    if (cores.includes(component)) continue;
    let lowest = random.fraction() / lengths[component];
    for (let edge = successorStarts[component]; edge < successorStarts[component + 1]; edge++) {
      lowest = Math.min(lowest, minHashes[successors[edge]]);
    }
    minHashes[component] = lowest;
  }
  sources.sort((a, b) => minHashes[a] - minHashes[b]);
}
