// A beam solver as people write it: fire once for part 1, and from each entry for part 2.
// Each decision that it takes is an option, which a mistake changes.
import { pointOf, type Grid } from "../../../grid/grid";
import type { Pose } from "../../../grid/heading";
import type { Attempt, Model, Outcome } from "../mistake";
import { PositionSpace, RIGHT_POSITIONS, type PositionOptions } from "../positions";
import { DEPTH_DOUBT, underDepthLimit } from "../recursion";
import { PART_1_ENTRY } from "../../../puzzles/beam/entries";
import { exitsOf } from "../../../puzzles/beam/rules";
import { BeamSimulator, tablesFor, type SimulatorOptions } from "./simulator";
import { RIGHT_ENTRIES, type ChooseEntries } from "./wrong-entries";

export interface BeamOptions extends SimulatorOptions, PositionOptions {
  readonly firstEntry: Pose;
  readonly entries: ChooseEntries;
}

const RIGHT_OPTIONS: BeamOptions = {
  ...RIGHT_POSITIONS,
  mirrors: exitsOf,
  splitters: exitsOf,
  ignoresEntryTile: false,
  ignoresExitTile: "never",
  forgets: "nothing",
  checksOn: "all tiles",
  keyedSets: "lit",
  keeps: "nothing",
  countsVisits: false,
  countsEntryTile: true,
  countsExits: false,
  countsSource: false,
  breadthFirst: false,
  firstHalves: 0,
  depthLimit: Infinity,
  lengthLimit: Infinity,
  patience: Infinity,
  firstEntry: PART_1_ENTRY,
  entries: RIGHT_ENTRIES,
};

/** These options only ever lose tiles, so a run without them gives an upper bound. */
const WITHOUT_LOSSES: Partial<BeamOptions> = {
  forgets: "nothing",
  keyedSets: "lit",
  countsEntryTile: true,
  breadthFirst: false,
  lengthLimit: Infinity,
  patience: Infinity,
};

export function beamModel(changes: Partial<BeamOptions>): Model {
  const { depthLimit } = { ...RIGHT_OPTIONS, ...changes };
  const options = { ...RIGHT_OPTIONS, ...changes, depthLimit: depthLimit * DEPTH_DOUBT };
  const boundOptions = { ...options, ...WITHOUT_LOSSES };
  const [tables, boundTables] = [tablesFor(options), tablesFor(boundOptions)];
  const hasBounds =
    options.keeps === "nothing" && depthLimit === Infinity && options.checksOn !== "no tiles";

  return (grid, part, budget, wanted) => {
    const positions = new PositionSpace(grid, options, budget);
    const simulator = new BeamSimulator(positions, options, tables, budget);
    let attempt: Attempt;
    if (part === 1) {
      const outcome = simulator.fire(options.firstEntry);
      const tiles = simulator.lit.map((position) => positions.tileAt(position));
      attempt = typeof outcome === "number" ? { outcome, tiles } : { outcome };
    } else {
      const bound = hasBounds
        ? upperBounds(new BeamSimulator(positions, boundOptions, boundTables, budget))
        : () => Infinity;
      attempt = fireEach(simulator, grid, options.entries(grid), bound, wanted);
    }
    return underDepthLimit(attempt, simulator.longest, depthLimit);
  };
}

function fireEach(
  simulator: BeamSimulator,
  grid: Grid,
  entries: Iterable<Pose>,
  bound: (entry: Pose) => number,
  wanted?: number,
): Attempt {
  let best: Attempt & { outcome: number } = { outcome: 0 };
  for (const entry of entries) {
    if (best.outcome > (wanted ?? Infinity)) break;
    if (bound(entry) < Math.max(best.outcome + 1, wanted ?? 0)) continue;
    const outcome = simulator.fire(entry);
    const probe = { ...pointOf(grid, entry.tile), heading: entry.heading };
    if (typeof outcome !== "number") return { outcome, probe };
    if (outcome > best.outcome) best = { outcome, probe };
  }
  return best;
}

/**
 * The beams that light much all light nearly the same tiles. So one of them is kept as a base, and
 * any other lights at most those tiles and what it adds to them, which is quick to count.
 */
function upperBounds(simulator: BeamSimulator): (entry: Pose) => number {
  const countOf = (outcome: Outcome): number => (typeof outcome === "number" ? outcome : Infinity);
  let base = 0;
  return (entry) => {
    const added = countOf(simulator.fire(entry));
    return added > base ? (base = countOf(simulator.fireAsBase(entry))) : base + added;
  };
}
