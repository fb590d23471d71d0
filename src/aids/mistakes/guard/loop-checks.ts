// Wrong ways to decide whether an obstruction makes a loop. Each says "stopped" for a loop.
import { HEADINGS, OFF_GRID, turnRight, type Heading, type Pose } from "../../../grid/heading";
import { addIfNew } from "../add-if-new";
import { poseIndex } from "../positions";
import { OBSTACLE } from "../../../puzzles/guard/rules";
import type { LoopCheck, Moment, ObstructionTrial } from "./model";
import type { Walker, Watcher } from "./walker";

const TURNS_IN_A_RECTANGLE = 4;

/** A small number for each key, forgotten between trials without the cost of clearing it. */
class Memory {
  private readonly trials: Int32Array;
  private readonly values: Uint8Array;
  private trial = 1;

  constructor({ positions }: Walker) {
    this.trials = new Int32Array(positions.count * HEADINGS.length);
    this.values = new Uint8Array(this.trials.length);
  }

  forget(): void {
    this.trial++;
  }

  /** 0 for a key that is not set. */
  get(key: number): number {
    return this.trials[key] === this.trial ? this.values[key] : 0;
  }

  set(key: number, value: number): number {
    this.trials[key] = this.trial;
    return (this.values[key] = value);
  }
}

interface Repeat {
  /** What is remembered: the position with the heading, with only its axis, or alone. */
  readonly of: "pose" | "axis" | "tile" | "obstacle";
  /** A corner is a turn, or several without a step between. */
  readonly on: "moves" | "steps" | "turns" | "corners";
  /** Which occurrence is taken for a loop; by default, the second. */
  readonly times?: number;
  readonly keptBetweenTrials?: boolean;
}

export function repeat({ of, on, times = 2, keptBetweenTrials }: Repeat): LoopCheck {
  const headingMask = { pose: 3, axis: 1, tile: 0, obstacle: 0 }[of];
  return (walker) => {
    const memory = new Memory(walker);
    const note = (position: number, heading: Heading): boolean => {
      const key = poseIndex(walker.positions.keyOf(position), (heading & headingMask) as Heading);
      return memory.set(key, memory.get(key) + 1) >= times;
    };
    let lastTurn = OFF_GRID;
    const turned: Watcher["turned"] = (position, heading, obstacle) => {
      if (on === "corners" && position === lastTurn) return false;
      lastTurn = position;
      return of === "obstacle" ? obstacle >= 0 && note(obstacle, heading) : note(position, heading);
    };
    const stepped = on === "moves" || on === "steps" ? note : undefined;
    const watcher = { stepped, turned: on === "steps" ? undefined : turned };
    return ({ from, obstruction }) => {
      if (!keptBetweenTrials) memory.forget();
      lastTurn = OFF_GRID;
      return stepped?.(from.tile, from.heading)
        ? "stopped"
        : walker.walk(from, obstruction, watcher);
    };
  };
}

/** A check that can miss a loop but never invent one, so only the true loops need watching. */
function missingLoops(watch: (walker: Walker) => (trial: ObstructionTrial) => Watcher): LoopCheck {
  return (walker) => {
    const watcherFor = watch(walker);
    return (trial) => {
      const ending = walker.walk(trial.from, trial.obstruction);
      if (ending !== "endless") return ending;
      return walker.walk(trial.from, trial.obstruction, watcherFor(trial));
    };
  };
}

export const neverStops = missingLoops(() => () => ({}));

/** Sees every loop that has a step in it, and only a guard who never moves has none. */
export const onlyAfterSteps = missingLoops(() => () => ({ stepped: () => true }));

export const backAtStart = missingLoops(() => ({ from }) => ({
  stepped: (tile, heading) => tile === from.tile && heading === from.heading,
}));

export function sameAsLastHeading(on: "moves" | "steps"): LoopCheck {
  return missingLoops((walker) => {
    const memory = new Memory(walker);
    const note = (position: number, heading: Heading): boolean =>
      memory.get(position) === memory.set(position, heading + 1);
    return ({ from }) => {
      memory.forget();
      note(from.tile, from.heading);
      return { stepped: note, turned: on === "moves" ? note : undefined };
    };
  });
}

export function secondHitOnObstruction(from: "any side" | "same side"): LoopCheck {
  return (walker) => (trial) => {
    const sides = new Set<number>();
    const turned: Watcher["turned"] = (_, heading, obstacle) =>
      obstacle === trial.obstruction && !addIfNew(sides, from === "same side" ? heading : 0);
    return walker.walk(trial.from, trial.obstruction, { turned });
  };
}

/** Takes a walk that lasts `limit` moves for a loop. */
export function longerThan(limit: number, counting: "moves" | "steps"): LoopCheck {
  return (walker) => (trial) => {
    let count = 0;
    const stepped = (): boolean => ++count >= limit;
    const turned = counting === "moves" ? stepped : undefined;
    const ending = walker.walk(trial.from, trial.obstruction, { stepped, turned });
    return ending === "endless" ? "stopped" : ending;
  };
}

/** Sees a loop only if a position and heading repeat within `limit` moves. */
export function givesUpAfter(limit: number): LoopCheck {
  return (walker) => {
    const memory = new Memory(walker);
    return ({ from, obstruction }) => {
      let moves = 0;
      const moved = (position: number, heading: Heading): boolean => {
        const key = poseIndex(position, heading);
        return moves++ > limit || memory.get(key) === memory.set(key, 1);
      };
      memory.forget();
      moved(from.tile, from.heading);
      const ending = walker.walk(from, obstruction, { stepped: moved, turned: moved });
      return moves > limit + 1 ? "leaves" : ending;
    };
  };
}

/** For trials that start at the obstruction. */
export const backAfterFourTurns: LoopCheck = (walker) => (trial) => {
  const turns: number[] = [];
  const turned = (position: number, heading: Heading): boolean =>
    turns.push(poseIndex(position, heading)) > TURNS_IN_A_RECTANGLE;
  walker.walk(trial.from, trial.obstruction, { turned });
  return turns[0] === turns.at(TURNS_IN_A_RECTANGLE) ? "stopped" : "leaves";
};

/** Which moments of the first walk count as an old track, for a trial made at `now`. */
type Tracks = (moment: Moment, now: Moment) => boolean;

export const SO_FAR: Tracks = (moment, now) => moment.index < now.index;
export const WHOLE_ROUTE: Tracks = () => true;
export const THREE_TURNS_BACK: Tracks = (moment, now) =>
  moment.turns === now.turns - (TURNS_IN_A_RECTANGLE - 1);

function trackFinder(
  { positions }: Walker,
  route: readonly Moment[],
  tracks: Tracks,
): (pose: Pose, trial: ObstructionTrial) => boolean {
  // By pose, one more than its index in the route.
  const numbers = new Int32Array(positions.count * HEADINGS.length);
  for (const { tile, heading, index } of route) numbers[poseIndex(tile, heading)] = index + 1;
  return ({ tile, heading }, { moment }) => {
    const number = numbers[poseIndex(tile, heading)];
    return number > 0 && tracks(route[number - 1], moment);
  };
}

/** Misses a loop that never touches the first walk. */
export function onlyJoinsTrack(tracks: Tracks): LoopCheck {
  return (walker, route) => {
    const isTrack = trackFinder(walker, route, tracks);
    return (trial) => {
      const joins = (tile: number, heading: Heading): boolean => isTrack({ tile, heading }, trial);
      return walker.walk(trial.from, trial.obstruction, { stepped: joins, turned: joins });
    };
  };
}

/** Walks the trial out, but with the first walk's moves already in its set. */
export function joinsTrack(tracks: Tracks): LoopCheck {
  return (walker, route) => {
    const check = onlyJoinsTrack(tracks)(walker, route);
    return (trial) => {
      const ending = check(trial);
      return ending === "endless" ? "stopped" : ending;
    };
  };
}

/** Takes any return to the tile that the trial set out from for a loop, and nothing else. */
export const backOnFirstTile: LoopCheck = (walker) => (trial) =>
  walker.walk(trial.from, trial.obstruction, { stepped: (tile) => tile === trial.from.tile });

export function trackToTheRight(
  tracks: Tracks,
  reach: "own tile" | "to a wall" | "through walls",
): LoopCheck {
  return (walker, route) => {
    const { positions, budget } = walker;
    const isTrack = trackFinder(walker, route, tracks);
    return (trial) => {
      const heading = turnRight(trial.moment.heading);
      for (let { tile } = trial.moment; tile !== OFF_GRID; tile = positions.inside(tile, heading)) {
        budget.spend(1);
        if (reach === "to a wall" && positions.grid.tiles[tile] === OBSTACLE) break;
        if (isTrack({ tile, heading }, trial)) return "stopped";
        if (reach === "own tile") break;
      }
      return "leaves";
    };
  };
}
