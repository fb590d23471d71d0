// What a guard's trace says when it is counted up.
import { setOf, type HeadingSet } from "../../grid/heading";
import { stepExits, stepHeading, stepTile } from "../trace";

export interface Moves {
  readonly forward: number;
  readonly turns: number;
}

export function countMoves(steps: Int32Array): Moves {
  let turns = 0;
  for (let index = 0; index < steps.length; index++) turns += +(stepExits(steps[index]) === 0);
  return { forward: steps.length - turns, turns };
}

export interface Visit {
  /** How many steps forward the guard takes before first standing on the tile. */
  readonly firstStep: number;
  readonly faced: HeadingSet;
}

export function findVisit(steps: Int32Array, tile: number): Visit | undefined {
  let first = 0;
  let faced = 0;
  for (let index = steps.length - 1; index >= 0; index--) {
    if (stepTile(steps[index]) !== tile) continue;
    first = index;
    faced |= setOf(stepHeading(steps[index]));
  }
  if (faced === 0) return undefined;
  return { firstStep: countMoves(steps.subarray(0, first)).forward, faced };
}
