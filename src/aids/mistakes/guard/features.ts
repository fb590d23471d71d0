// What is unusual about one right walk of the guard.
import { pointOf, tileOf, type Grid } from "../../../grid/grid";
import { HEADING_NAMES, HEADINGS, neighbour, OFF_GRID, reverse } from "../../../grid/heading";
import { counted } from "../../../grid/wording";
import { addIfNew } from "../add-if-new";
import type { Feature } from "../mistake";
import { placeOf } from "../../../puzzles/phrases";
import type { Probe } from "../../../puzzles/puzzle";
import { stepArrived, stepExits, stepHeading, stepTile, type Step } from "../../../puzzles/trace";
import { OBSTACLE } from "../../../puzzles/guard/rules";
import { surveyGuard } from "../../../puzzles/guard/solve";
import { traceGuard } from "../../../puzzles/guard/trace";

const TURNS_IN_A_RECTANGLE = 4;

interface Walk {
  readonly grid: Grid;
  readonly obstruction?: number;
  readonly steps: readonly Step[];
  /** The steps that repeat for ever; none where the guard leaves. */
  readonly loop: readonly Step[];
  /** The steps with no obstruction. */
  readonly route: readonly Step[];
}

const isTurn = (step: Step): boolean => stepExits(step) === 0;
const ahead = (grid: Grid, step: Step): number =>
  neighbour(grid, stepTile(step), stepHeading(step));
const place = (grid: Grid, step: Step): string => placeOf(grid, stepTile(step));
const arrivalsAt = (steps: readonly Step[], tile?: number): Step[] =>
  steps.filter((step) => stepArrived(step) && stepTile(step) === tile);
const hits = ({ grid, obstruction }: Walk, steps: readonly Step[]): Step[] =>
  steps.filter((step) => isTurn(step) && ahead(grid, step) === obstruction);

/** Each gives what follows "the guard" where the walk has that feature. The most unusual first. */
const FEATURES = {
  "walled in": ({ loop }) => loop.length > 0 && loop.every(isTurn) && "is walled in on all sides",
  paces: ({ loop }) =>
    new Set(loop.filter(isTurn).map(stepTile)).size === 2 && "paces to and fro along one line",
  "double turn": ({ grid, steps }) => {
    const second = steps.find(
      (step, index) => index > 0 && isTurn(step) && isTurn(steps[index - 1]),
    );
    return second !== undefined && [`turns twice on one tile, ${place(grid, second)}`, second];
  },
  "obstruction met from two sides": (walk) => {
    const second = hits(walk, walk.steps).at(1);
    return second !== undefined && ["meets it from more than one side", second];
  },
  "obstacle on the far side": ({ grid, steps, loop, obstruction }) => {
    const exit = steps[steps.length - 1];
    let farSide = stepTile(exit);
    for (
      let tile = farSide;
      tile !== OFF_GRID;
      tile = neighbour(grid, tile, reverse(stepHeading(exit)))
    ) {
      farSide = tile;
    }
    const isBlocked = farSide === obstruction || grid.tiles[farSide] === OBSTACLE;
    return (
      loop.length === 0 &&
      isBlocked && [
        `reaches the edge at ${place(grid, exit)}, opposite an obstacle on the far edge`,
        exit,
      ]
    );
  },
  "reached twice": ({ route, obstruction }) => {
    const { length } = arrivalsAt(route, obstruction);
    return (
      length > 1 && `already meets it on the first of the route's ${length} visits to that tile`
    );
  },
  "loop without the obstruction": (walk) =>
    walk.obstruction !== undefined &&
    walk.loop.length > 0 &&
    hits(walk, walk.loop).length === 0 &&
    "is sent where they never meet it again",
  "loop of many turns": ({ loop }) => {
    const turns = loop.filter(isTurn).length;
    return turns > TURNS_IN_A_RECTANGLE && `makes ${counted(turns, "turn")} in each lap`;
  },
  "back at the start": ({ grid, steps }) => {
    const back = arrivalsAt(steps, stepTile(steps[0])).at(0);
    return back !== undefined && [`comes back over the start, ${place(grid, back)}`, back];
  },
  "crosses own track": ({ grid, steps }) => {
    const tiles = new Set<number>();
    const again = steps.find((step) => !addIfNew(tiles, stepTile(step)) && stepArrived(step));
    return (
      again !== undefined && [`comes to ${place(grid, again)} again with another heading`, again]
    );
  },
  "loop over new ground": (walk) => {
    const { steps, loop, route } = walk;
    const [hit] = hits(walk, steps);
    const nextTurn = steps.slice(steps.indexOf(hit) + 1).find(isTurn);
    const isOld = route.slice(0, steps.indexOf(hit)).some((step) => step === nextTurn);
    return (
      loop.length > 0 &&
      steps.includes(hit) &&
      !isOld &&
      "turns onto a line with no earlier track in that direction"
    );
  },
  "obstacle on the edge": ({ grid, steps }) => {
    const isOnEdge = (tile: number): boolean =>
      HEADINGS.some((heading) => neighbour(grid, tile, heading) === OFF_GRID);
    const turn = steps.find((step) => isTurn(step) && isOnEdge(ahead(grid, step)));
    return (
      turn !== undefined && [
        `turns at an obstacle on the edge, ${placeOf(grid, ahead(grid, turn))}`,
        turn,
      ]
    );
  },
  leaves: ({ grid, steps, loop }) =>
    loop.length === 0 && `last stands on ${place(grid, steps[steps.length - 1])}`,
  "never back at the start": ({ grid, steps }) =>
    arrivalsAt(steps, stepTile(steps[0])).length === 0 &&
    `never comes back to the start, ${place(grid, steps[0])}`,
} satisfies Record<string, (walk: Walk) => string | [clause: string, at: Step] | false>;

export type GuardFeature = keyof typeof FEATURES;

export function guardFeatures(grid: Grid, probe?: Probe): Feature[] {
  const obstruction = probe && tileOf(grid, probe);
  const trace = traceGuard(grid, obstruction);
  const steps = [...trace.steps];
  const loop = steps.slice(trace.loopStart ?? steps.length);
  const walk = { grid, obstruction, steps, loop, route: [...traceGuard(grid).steps] };
  const subject =
    obstruction === undefined
      ? "The guard"
      : `With an obstruction at ${placeOf(grid, obstruction)}, the guard`;
  const fate =
    loop.length > 0
      ? "is held in a loop"
      : `leaves heading ${HEADING_NAMES[stepHeading(steps[steps.length - 1])]}`;
  return Object.entries(FEATURES).flatMap(([name, find], rank) => {
    const found = find(walk);
    if (!found) return [];
    const [clause, step] = typeof found === "string" ? [found] : found;
    return [{ name, rank, sentence: `${subject} ${clause}, and ${fate}.`, step }];
  });
}

/** Only a count of 0 says which tiles it lacks. */
export function missedObstructions(grid: Grid, given: number): Probe[] {
  return given === 0 ? Array.from(surveyGuard(grid).loopTiles, (tile) => pointOf(grid, tile)) : [];
}
