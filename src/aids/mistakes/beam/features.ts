// What is unusual about one right run of a beam.
import { EMPTY, pointOf, tileOf, type Grid } from "../../../grid/grid";
import { HEADING_NAMES, headingsIn, neighbour, OFF_GRID, setOf } from "../../../grid/heading";
import { counted } from "../../../grid/wording";
import type { Feature } from "../mistake";
import { namesOf, placeOf } from "../../../puzzles/phrases";
import { poseIndex } from "../positions";
import type { Part, Probe } from "../../../puzzles/puzzle";
import { arrivals, stepExits, stepHeading, stepTile, type Step } from "../../../puzzles/trace";
import { entryAt, PART_1_ENTRY } from "../../../puzzles/beam/entries";
import { countEntries } from "../../../puzzles/beam/solve";
import { traceBeam } from "../../../puzzles/beam/trace";
import { MIRRORS, SPLITTERS } from "./simulator";

interface Visit {
  readonly step: Step;
  readonly code: number;
  readonly isFirst: boolean;
  readonly isDeflected: boolean;
  readonly isOnTheWayOut: boolean;
  /** The headings with which any beam comes onto the tile. */
  readonly arrivals: number;
  readonly isInCycle: boolean;
  /** Such as "/ at (1, 2)". */
  readonly device: string;
  readonly place: string;
}

const deflection = ({ step, device }: Visit): string =>
  `meets ${device} heading ${HEADING_NAMES[stepHeading(step)]} and goes ${namesOf(stepExits(step))}`;
const isShared = (visit: Visit): boolean => visit.arrivals !== setOf(stepHeading(visit.step));

/** Each gives what follows "it" at a visit that has that feature. The most unusual first. */
const FEATURES = {
  "device on the entry": (visit) =>
    visit.isFirst && visit.isDeflected && `is turned on its very first tile, by ${visit.device}`,
  cycle: ({ isInCycle, place }) => isInCycle && `goes round and round through ${place}`,
  "device met twice": (visit) =>
    visit.code !== EMPTY &&
    isShared(visit) &&
    `meets ${visit.device} heading ${namesOf(visit.arrivals)}`,
  crossing: (visit) =>
    isShared(visit) && `lights ${visit.place} heading ${namesOf(visit.arrivals)}`,
  "splitter end on": ({ code, isDeflected, device }) =>
    SPLITTERS.includes(code) && !isDeflected && `passes end on through ${device}`,
  "device on the way out": (visit) =>
    visit.isDeflected && visit.isOnTheWayOut && `${deflection(visit)}, just before the edge`,
  split: (visit) => SPLITTERS.includes(visit.code) && visit.isDeflected && deflection(visit),
  mirror: (visit) => MIRRORS.includes(visit.code) && deflection(visit),
  leaves: (visit) =>
    visit.isOnTheWayOut &&
    !visit.isDeflected &&
    `leaves from ${visit.place} heading ${HEADING_NAMES[stepHeading(visit.step)]}`,
} satisfies Record<string, (visit: Visit) => string | false>;

export type BeamFeature = keyof typeof FEATURES;

export function beamFeatures(grid: Grid, probe?: Probe): Feature[] {
  const entry =
    probe?.heading === undefined
      ? PART_1_ENTRY
      : { tile: tileOf(grid, probe), heading: probe.heading };
  const { steps, strokes, touchedCount } = traceBeam(grid, entry);
  const cycleStep = findCycle(grid, steps);
  const visits = Array.from(steps, (step, index): Visit => {
    const [tile, heading] = [stepTile(step), stepHeading(step)];
    const place = placeOf(grid, tile);
    return {
      step,
      code: grid.tiles[tile],
      isFirst: index === 0,
      isDeflected: stepExits(step) !== setOf(heading),
      isOnTheWayOut: neighbour(grid, tile, heading) === OFF_GRID,
      arrivals: arrivals(strokes[tile]),
      isInCycle: step === cycleStep,
      device: `${String.fromCharCode(grid.tiles[tile])} at ${place}`,
      place,
    };
  });
  const subject = probe ? `The beam entering ${nameOf(grid, probe)}` : "The beam";
  return Object.entries(FEATURES).flatMap(([name, find], rank) => {
    const visit = visits.find(find);
    if (!visit) return [];
    const sentence = `${subject} energizes ${counted(touchedCount, "tile")}: it ${find(visit)}.`;
    // A tile that is met twice shows that only on the later visit.
    const { step } = visits.findLast((each) => find(each) === find(visit)) ?? visit;
    return [{ name, rank, sentence, step }];
  });
}

/** A step that the light comes back to with the same heading, by way of that same step. */
function findCycle(grid: Grid, steps: Int32Array): Step | undefined {
  const byPose = new Map(
    Array.from(steps, (step) => [poseIndex(stepTile(step), stepHeading(step)), step]),
  );
  const onward = (step: Step): Step[] =>
    headingsIn(stepExits(step)).flatMap(
      (heading) => byPose.get(poseIndex(neighbour(grid, stepTile(step), heading), heading)) ?? [],
    );
  // Light can only join a cycle at a splitter.
  return steps.find((step) => {
    if (!SPLITTERS.includes(grid.tiles[stepTile(step)])) return false;
    const reached = new Set(onward(step));
    for (const each of reached) for (const next of onward(each)) reached.add(next);
    return reached.has(step);
  });
}

function entryProbes(grid: Grid, accept: (count: number, most: number) => boolean): Probe[] {
  const counts = countEntries(grid);
  const most = counts.reduce((a, b) => Math.max(a, b));
  return [...counts.keys()]
    .filter((index) => accept(counts[index], most))
    .map((index) => entryAt(grid, index))
    .map(({ tile, heading }) => ({ ...pointOf(grid, tile), heading }));
}

/** A number that is too low falls short on every best entry. */
export function missedEntries(grid: Grid, given: number): Probe[] {
  return entryProbes(grid, (count, most) => count === most && given < most);
}

export function recognizeEntry(grid: Grid, part: Part, claim: number): string | undefined {
  const probes = part === 2 ? entryProbes(grid, (count) => count === claim) : [];
  if (probes.length === 0) return undefined;
  const others = probes.length > 1 ? ` (and ${probes.length - 1} more)` : "";
  return `It is what the beam entering ${nameOf(grid, probes[0])}${others} energizes, so your program may be missing a better entry.`;
}

function nameOf(grid: Grid, probe: Probe): string {
  return `${placeOf(grid, tileOf(grid, probe))} heading ${HEADING_NAMES[probe.heading ?? PART_1_ENTRY.heading]}`;
}
