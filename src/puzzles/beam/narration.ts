// What a beam does, in words.
import { EMPTY, type Grid } from "../../grid/grid";
import {
  HEADING_NAMES,
  HEADINGS,
  headingsIn,
  neighbour,
  OFF_GRID,
  setOf,
} from "../../grid/heading";
import { namesOf, placeOf, poseName } from "../phrases";
import {
  frontsAt,
  lengthOf,
  stepExits,
  stepHeading,
  stepPose,
  stepTile,
  type Step,
  type Trace,
} from "../trace";

/** What can happen to a beam in one step, from the least to the most worth telling. */
const EVENTS = ["cross", "pass", "reflect", "end", "split"] as const;
type BeamEvent = (typeof EVENTS)[number];

function actionOf({ tiles }: Grid, step: Step): Exclude<BeamEvent, "end"> {
  if (tiles[stepTile(step)] === EMPTY) return "cross";
  if (stepExits(step) === setOf(stepHeading(step))) return "pass";
  return headingsIn(stepExits(step)).length === 1 ? "reflect" : "split";
}

/** What happens in `step`, to follow "the beam". */
export function beamAction(grid: Grid, step: Step): string {
  const device = String.fromCharCode(grid.tiles[stepTile(step)]);
  const exits = namesOf(stepExits(step));
  switch (actionOf(grid, step)) {
    case "cross":
      return `goes on ${exits}`;
    case "pass":
      return `meets the pointy end of ${device} and goes on ${exits}`;
    case "reflect":
      return `meets the mirror ${device} and turns ${exits}`;
    case "split":
      return `meets the flat side of ${device} and splits ${exits}`;
  }
}

/** Tells of the tile that a beam has reached. Where several move at once, it is the one that does most. */
export function narrateBeam(grid: Grid, trace: Trace, moment: number): string {
  if (moment === lengthOf(trace))
    return "The run is over: each beam has left the grid, or follows an earlier one.";
  const fronts = frontsAt(trace, moment);
  const keyOf = (tile: number, heading: number): number => HEADINGS.length * tile + heading;
  const arrived = new Set(
    frontsAt(trace, moment + 1).map((step) => keyOf(stepTile(step), stepHeading(step))),
  );
  const eventOf = (step: Step): BeamEvent =>
    headingsIn(stepExits(step)).some((heading) =>
      arrived.has(keyOf(neighbour(grid, stepTile(step), heading), heading)),
    )
      ? actionOf(grid, step)
      : "end";
  const interest = fronts.map((step) => EVENTS.indexOf(eventOf(step)));
  const step = fronts[interest.indexOf(interest.reduce((a, b) => Math.max(a, b)))];
  const event = eventOf(step);

  const action = event === "end" ? ending(grid, step) : beamAction(grid, step);
  if (moment === 0) {
    const entry = `The beam enters ${poseName(grid, stepPose(step))}`;
    return event === "cross" ? `${entry}.` : `${entry}, where it ${action}.`;
  }
  if (fronts.length > 1 && event === "cross") return `The ${fronts.length} beams go straight on.`;
  const who = fronts.length === 1 ? "the beam" : `one of ${fronts.length} beams`;
  return `At ${placeOf(grid, stepTile(step))}, ${who} ${action}.`;
}

/** A beam ends off the grid, or where a beam has already gone the same way. */
function ending(grid: Grid, step: Step): string {
  const exits = headingsIn(stepExits(step));
  const leaves = exits.every((heading) => neighbour(grid, stepTile(step), heading) === OFF_GRID);
  const crosses = actionOf(grid, step) === "cross";
  if (crosses && leaves) return `leaves the grid heading ${HEADING_NAMES[exits[0]]}`;
  return `${beamAction(grid, step)}, ${leaves ? "off the grid" : "where a beam has gone before"}`;
}
