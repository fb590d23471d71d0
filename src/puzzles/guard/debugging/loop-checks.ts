// Wrong ways to decide whether an obstruction makes a loop.
import { HEADINGS, turnRight, type Heading, type Pose } from "../../../grid/heading";
import type { LoopCheck, Route } from "./model";
import { poseIndex, UNWATCHED, type Ending, type Walker, type Watcher } from "./walker";

/** For a solver that walks on until its own check fires or the guard leaves. */
function verdictOf(ending: Ending): boolean | "hang" {
  return ending === "endless" ? "hang" : ending === "stopped";
}

/** One number for each tile, forgotten between trials without the cost of clearing it. */
class TileMemory {
  private readonly trials: Int32Array;
  private readonly values: Uint8Array;
  private trial = 0;

  constructor({ grid }: Walker) {
    this.trials = new Int32Array(grid.tiles.length);
    this.values = new Uint8Array(grid.tiles.length);
  }

  forget(): void {
    this.trial++;
  }

  /** Stores `value`, and tells whether the tile held it already. */
  repeats(tile: number, value = 0): boolean {
    if (this.trials[tile] === this.trial && this.values[tile] === value) return true;
    this.trials[tile] = this.trial;
    this.values[tile] = value;
    return false;
  }
}

export function secondVisitToTile(walker: Walker): LoopCheck {
  const memory = new TileMemory(walker);
  const stepped = (tile: number): boolean => memory.repeats(tile);
  return ({ from, obstruction }) => {
    memory.forget();
    stepped(from.tile);
    return verdictOf(walker.walk(from, obstruction, { stepped }));
  };
}

export function secondTurnOnTile(walker: Walker): LoopCheck {
  const memory = new TileMemory(walker);
  const turned = (tile: number): boolean => memory.repeats(tile);
  return ({ from, obstruction }) => {
    memory.forget();
    return verdictOf(walker.walk(from, obstruction, { turned }));
  };
}

/** A check that can miss a loop but never invent one, so only the true loops need watching. */
function missingLoops(walker: Walker, watch: (from: Pose) => Watcher): LoopCheck {
  return ({ from, obstruction }) =>
    walker.walk(from, obstruction, UNWATCHED) === "endless" &&
    verdictOf(walker.walk(from, obstruction, watch(from)));
}

export function sameAsLastHeading(noted: "always" | "on steps"): (walker: Walker) => LoopCheck {
  return (walker) => {
    const memory = new TileMemory(walker);
    const note = (tile: number, heading: Heading): boolean => memory.repeats(tile, heading);
    return missingLoops(walker, (from) => {
      memory.forget();
      note(from.tile, from.heading);
      return { stepped: note, turned: noted === "always" ? note : undefined };
    });
  };
}

/** Sees every loop that has a step in it, and only a guard who never moves has none. */
export function onlyAfterSteps(walker: Walker): LoopCheck {
  return missingLoops(walker, () => ({ stepped: () => true }));
}

export function backAtStart(walker: Walker): LoopCheck {
  return missingLoops(walker, (from) => ({
    stepped: (tile, heading) => tile === from.tile && heading === from.heading,
  }));
}

/** Gives up after many steps, and takes that for no loop. */
export function backAtStartOrGiveUp(walker: Walker): LoopCheck {
  const check = backAtStart(walker);
  return (trial) => check(trial) === true;
}

/** For trials that start from each move of the route. */
export function oldTrackToTheRight(walker: Walker, { moves }: Route): LoopCheck {
  // By pose, counting from 1: the first move to start or end in it. 0 where none does.
  const firstMoves = new Int32Array(walker.grid.tiles.length * HEADINGS.length);
  moves.forEach(({ from, to }, index) => {
    firstMoves[poseIndex(from.tile, from.heading)] ||= index + 1;
    firstMoves[poseIndex(to, from.heading)] ||= index + 1;
  });

  return ({ from, obstruction }) => {
    const now = firstMoves[poseIndex(obstruction, from.heading)];
    const heading = turnRight(from.heading);
    const isOld = (tile: number): boolean => {
      const move = firstMoves[poseIndex(tile, heading)];
      return move > 0 && move < now;
    };
    let found = isOld(from.tile);
    const stepped = (tile: number): boolean => (found ||= isOld(tile));
    walker.walk({ tile: from.tile, heading }, obstruction, { stepped, turned: () => true });
    return found;
  };
}
