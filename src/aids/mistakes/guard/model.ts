// A guard solver as people write it: walk once, then try an obstruction on each tile of the route.
// Each decision that it takes is an option, which a mistake changes.
import { pointOf, type Grid } from "../../../grid/grid";
import {
  HEADINGS,
  neighbour,
  OFF_GRID,
  setOf,
  turnRight,
  type Heading,
  type HeadingSet,
  type Pose,
} from "../../../grid/heading";
import type { Attempt, Model } from "../mistake";
import { PositionSpace, RIGHT_POSITIONS, type PositionOptions } from "../positions";
import { underDepthLimit } from "../recursion";
import { findGuard, OBSTACLE } from "../../../puzzles/guard/rules";
import { NO_OBSTRUCTION, Walker, type Ending, type WalkOptions } from "./walker";
import { addIfNew } from "../add-if-new";

/** What it costs to keep one moment of the route, or to set up one trial, in steps. */
const MOMENT_COST = 30;

/** The guard at the start of the first walk, or after one of its steps or turns. */
export interface Moment extends Pose {
  readonly index: number;
  /** How many turns they have made. */
  readonly turns: number;
  readonly hasJustTurned: boolean;
}

export interface ObstructionTrial {
  readonly obstruction: number;
  /** When the first walk faces the obstruction; its start, for a tile that it never faces. */
  readonly moment: Moment;
  /** Where the guard sets out from. */
  readonly from: Pose;
}

export type LoopCheck = (
  walker: Walker,
  route: readonly Moment[],
) => (trial: ObstructionTrial) => Ending;

export interface GuardOptions extends WalkOptions, PositionOptions {
  /** Only the trials have the walking mistakes, as where part 1 has its own code. */
  readonly firstWalkIsRight: boolean;
  /** Few check it for a loop, since the puzzle promises that it ends. */
  readonly checksFirstWalk: boolean;
  /** Crashes on a first walk of more moves than this. */
  readonly depthLimit: number;
  readonly countsStart: "once" | "on return" | "again on return" | "never";
  /** The headings with which the guard can leave without their last tile being counted. */
  readonly losesLastTile: HeadingSet;
  /** The same for all tiles since their last turn. */
  readonly losesLastLine: HeadingSet;
  /** The headings with which their step off the map is counted. */
  readonly countsOutside: HeadingSet;
  readonly countsEachStep: boolean;
  /** What part 2 counts of the trials that loop. */
  readonly counts: "each tile once" | "every time" | "where the guard stands";

  /** "Each pose" tries a tile once more for each turn on it. */
  readonly tries: "each route tile" | "each move" | "each pose" | "each tile";
  readonly triesStart: "no" | "walking off it" | "turning on it";
  readonly triesOutside: boolean;
  readonly triesObstacles: boolean;
  readonly skipsAfterTurn: boolean;
  readonly skipsFirstMove: boolean;
  readonly skips?: "last tile" | "border" | "first step" | "first line" | "start's lines" | "all";

  readonly from: "start" | "mid-walk" | "first walk's end" | "last trial's end";
  /** What is put back as at the start, where a trial sets out from the end of another walk. */
  readonly resets: "tile" | "heading" | "nothing";
  /** Absent where every loop is seen. */
  readonly loopCheck?: LoopCheck;
  /** What comes of a loop that the check misses. A limit on steps turns it into a verdict. */
  readonly missedLoop: "hang" | "loop" | "no loop";
}

const RIGHT_OPTIONS: GuardOptions = {
  ...RIGHT_POSITIONS,
  stepsAfterTurn: false,
  wipesObstacles: false,
  startBlocks: false,
  solidFrom: "all sides",
  onlyLooksBeyond: false,
  crashesAtFarEdges: false,
  firstWalkIsRight: false,
  checksFirstWalk: false,
  depthLimit: Infinity,
  countsStart: "once",
  losesLastTile: 0,
  losesLastLine: 0,
  countsOutside: 0,
  countsEachStep: false,
  counts: "each tile once",
  tries: "each route tile",
  triesStart: "no",
  triesOutside: false,
  triesObstacles: false,
  skipsAfterTurn: false,
  skipsFirstMove: false,
  skips: undefined,
  from: "start",
  resets: "nothing",
  loopCheck: undefined,
  missedLoop: "hang",
};

export function guardModel(changes: Partial<GuardOptions>): Model {
  const options = { ...RIGHT_OPTIONS, ...changes };
  return (grid, part, budget) => {
    const walkerWith = (each: GuardOptions): Walker =>
      new Walker(new PositionSpace(grid, each, budget), each, budget);
    const walker = walkerWith(options);
    const firstWalker = options.firstWalkIsRight ? walkerWith(RIGHT_OPTIONS) : walker;
    const { route, ending } = walkRoute(firstWalker);
    if (ending === "crash") return { outcome: "crash" };
    const mayGoAstray = options.stepsAfterTurn || options.wrap !== "nothing";
    if (ending === "endless" && mayGoAstray && !options.checksFirstWalk) return { outcome: "hang" };
    const attempt =
      part === 1
        ? countVisited(firstWalker, route, options)
        : countLoops(walker, route, listTrials(firstWalker, route, options), options);
    return underDepthLimit(attempt, route.length, options.depthLimit);
  };
}

function walkRoute(walker: Walker): { route: Moment[]; ending: Ending } {
  const start = findGuard(walker.positions.grid);
  const route: Moment[] = [];
  let turns = 0;
  const add = (tile: number, heading: Heading, hasJustTurned: boolean): boolean => {
    walker.budget.spend(MOMENT_COST);
    turns += +hasJustTurned;
    route.push({ tile, heading, index: route.length, turns, hasJustTurned });
    return false;
  };
  add(start.tile, start.heading, false);
  const ending = walker.walk(start, NO_OBSTRUCTION, {
    stepped: (tile, heading) => add(tile, heading, false),
    turned: (tile, heading) => add(tile, heading, true),
  });
  return { route, ending };
}

function countVisited({ positions }: Walker, route: Moment[], options: GuardOptions): Attempt {
  const { countsStart, losesLastTile, losesLastLine, countsOutside, countsEachStep } = options;
  const last = route[route.length - 1];
  const exit = setOf(last.heading);
  const isLost = ({ index, turns }: Moment): boolean =>
    (losesLastLine & exit) !== 0 && index > 0 && turns === last.turns;
  let visits = route.filter((each) => !each.hasJustTurned && !isLost(each)).map(({ tile }) => tile);
  if (losesLastTile & exit) visits.pop();
  if (countsStart === "never") visits = visits.filter((visit) => visit !== route[0].tile);
  else if (countsStart !== "once") visits.shift();
  if (!countsEachStep) visits = firstOfEach(visits, (visit) => positions.keyOf(visit));
  const tiles = visits.map((position) => positions.tileAt(position));
  if (countsStart === "again on return") tiles.unshift(route[0].tile);
  if (countsOutside & exit) tiles.push(OFF_GRID);
  return { outcome: tiles.length, tiles };
}

function listTrials(walker: Walker, route: Moment[], options: GuardOptions): ObstructionTrial[] {
  const { tries, triesStart, triesOutside, triesObstacles, skipsAfterTurn, from } = options;
  const { grid } = walker.positions;
  const [start] = route;
  // The walk up to the first meeting is the same in every trial, so it is left out where it can be.
  const skipsLeadIn =
    from === "start" &&
    tries === "each route tile" &&
    !skipsAfterTurn &&
    !options.loopCheck &&
    !options.stepsAfterTurn &&
    !options.firstWalkIsRight;
  const trialAt = (moment: Moment, obstruction: number): ObstructionTrial => {
    walker.budget.spend(MOMENT_COST);
    return { obstruction, moment, from: from === "mid-walk" || skipsLeadIn ? moment : start };
  };
  const tileToTry = ({ tile, heading }: Moment): number =>
    tries === "each pose" ? walker.positions.tileAt(tile) : walker.tileAhead(tile, heading);
  let trials =
    tries === "each tile"
      ? Array.from(grid.tiles, (_, tile) => trialAt(start, tile))
      : route
          .slice(+options.skipsFirstMove)
          .filter(({ hasJustTurned }) => !(skipsAfterTurn && hasJustTurned))
          .map((moment) => trialAt(moment, tileToTry(moment)));
  if (tries === "each route tile") trials = firstOfEach(trials, (trial) => trial.obstruction);

  const isSkipped = skipped(grid, route, options);
  trials = trials.filter(({ obstruction }) => {
    if (obstruction < 0) return triesOutside;
    if (obstruction === start.tile) return triesStart === "walking off it";
    return (triesObstacles || grid.tiles[obstruction] !== OBSTACLE) && !isSkipped(obstruction);
  });
  if (triesStart !== "no" && from !== "mid-walk" && tries !== "each pose") {
    const heading = triesStart === "turning on it" ? turnRight(start.heading) : start.heading;
    trials.push({ ...trialAt(start, start.tile), from: { tile: start.tile, heading } });
  }
  return trials;
}

function skipped(grid: Grid, route: Moment[], { skips }: GuardOptions): (tile: number) => boolean {
  const start = pointOf(grid, route[0].tile);
  const among = (moments: Moment[]) => (tile: number) => moments.some((each) => each.tile === tile);
  switch (skips) {
    case undefined:
    case "all":
      return () => skips === "all";
    case "last tile":
      return among(route.slice(-1));
    case "first step":
      return among(route.slice(1, 2));
    case "first line":
      return among(route.filter(({ turns }) => turns === 0));
    case "border":
      return (tile) => HEADINGS.some((heading) => neighbour(grid, tile, heading) === OFF_GRID);
    case "start's lines":
      return (tile) => pointOf(grid, tile).x === start.x || pointOf(grid, tile).y === start.y;
  }
}

function countLoops(
  walker: Walker,
  route: Moment[],
  trials: ObstructionTrial[],
  options: GuardOptions,
): Attempt {
  const { loopCheck, from, resets, counts } = options;
  const missedLoop = loopCheck ? options.missedLoop : "loop";
  const check = loopCheck?.(walker, route) ?? ((each) => walker.walk(each.from, each.obstruction));
  const [start] = route;
  let end: Pose = from === "first walk's end" ? route[route.length - 1] : start;
  const found: number[] = [];
  for (let trial of trials) {
    if (from === "first walk's end" || from === "last trial's end") {
      const { tile } = resets === "tile" ? start : end;
      const { heading } = resets === "heading" ? start : end;
      trial = { ...trial, from: { tile, heading } };
    }
    const ending = check(trial);
    if (from === "last trial's end") end = walker.end;
    if (ending === "crash" || (ending === "endless" && missedLoop === "hang")) {
      const { grid } = walker.positions;
      const probe = trial.obstruction < 0 ? undefined : pointOf(grid, trial.obstruction);
      return { outcome: ending === "crash" ? "crash" : "hang", probe };
    }
    if (ending === "stopped" || (ending === "endless" && missedLoop === "loop")) {
      const tile = counts === "where the guard stands" ? trial.moment.tile : trial.obstruction;
      found.push(tile < 0 ? OFF_GRID : walker.positions.tileAt(tile));
    }
  }
  const tiles = counts === "every time" ? found : [...new Set(found)];
  return { outcome: tiles.length, tiles };
}

function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[] {
  const keys = new Set<number>();
  return items.filter((item) => addIfNew(keys, keyOf(item)));
}
