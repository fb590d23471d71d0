// The one way of moving that every model of a guard solver shares. It goes a straight leg at a
// time, and visits the tiles of a leg only for a watcher that asks for them.
import type { Grid } from "../../../grid/grid";
import { HEADINGS, neighbour, OFF_GRID, STEP_X, STEP_Y, turnRight } from "../../../grid/heading";
import type { Heading, Pose } from "../../../grid/heading";
import type { Budget } from "../../budget";
import { OBSTACLE } from "../rules";

export const NO_OBSTRUCTION = -2;

/** A loop check may need one lap to fill its memory and another to notice. */
const LAPS_BEFORE_ENDLESS = 2;
/** What a turn costs, in steps. */
const TURN_COST = 4;

/** Ways of moving that break the rules. */
export interface Gait {
  /** Steps straight after each turn, whatever is there. */
  readonly stepsBlindlyAfterTurn?: boolean;
  /** The obstruction stops the guard only from the side on which they first meet it. */
  readonly obstructionIsOneSided?: boolean;
}

/** Follows a walk, and stops it by returning true. */
export interface Watcher {
  /** The guard has just come onto `tile`. */
  readonly stepped?: (tile: number, heading: Heading) => boolean;
  /** The guard has just turned on `tile`. */
  readonly turned?: (tile: number, heading: Heading) => boolean;
}

export const UNWATCHED: Watcher = {};

export type Ending = "leaves" | "stopped" | "endless";

export function poseIndex(tile: number, heading: Heading): number {
  return tile * HEADINGS.length + heading;
}

export class Walker {
  /** By pose: one more than the steps that the bare map allows from it; 0 until measured. */
  private readonly reaches: Int32Array;
  private readonly strides: number[];

  constructor(
    readonly grid: Grid,
    private readonly gait: Gait,
    private readonly budget: Budget,
  ) {
    this.reaches = new Int32Array(grid.tiles.length * HEADINGS.length);
    this.strides = HEADINGS.map((heading) => STEP_Y[heading] * grid.width + STEP_X[heading]);
  }

  walk({ tile, heading }: Pose, obstruction: number, { stepped, turned }: Watcher): Ending {
    const repeats = new RepeatFinder();
    let solidSide: Heading | undefined;
    while (true) {
      const stride = this.strides[heading];
      const clear = this.clearSteps(tile, heading);
      const distance = (obstruction - tile) / stride;
      const solid = obstruction !== NO_OBSTRUCTION && (solidSide ?? heading) === heading;
      const bumps = solid && distance > 0 && distance <= clear && Number.isInteger(distance);
      if (bumps && this.gait.obstructionIsOneSided) solidSide = heading;

      const steps = bumps ? distance - 1 : clear;
      this.budget.spend(TURN_COST + (stepped ? steps : 0));
      for (let step = 1; stepped && step <= steps; step++) {
        if (stepped(tile + step * stride, heading)) return "stopped";
      }
      tile += steps * stride;

      if (neighbour(this.grid, tile, heading) === OFF_GRID) return "leaves";
      heading = turnRight(heading);
      if (turned?.(tile, heading)) return "stopped";
      if (repeats.isEndlessAfter(poseIndex(tile, heading))) return "endless";

      if (this.gait.stepsBlindlyAfterTurn) {
        tile = neighbour(this.grid, tile, heading);
        if (tile === OFF_GRID) return "leaves";
        if (stepped?.(tile, heading)) return "stopped";
      }
    }
  }

  private clearSteps(tile: number, heading: Heading): number {
    const pose = poseIndex(tile, heading);
    if (this.reaches[pose] === 0) {
      let reach = 0;
      do {
        tile = neighbour(this.grid, tile, heading);
        reach++;
      } while (tile !== OFF_GRID && this.grid.tiles[tile] !== OBSTACLE);
      this.budget.spend(reach);
      this.reaches[pose] = reach;
    }
    return this.reaches[pose] - 1;
  }
}

/** Brent's cycle detection: it keeps one pose, and replaces it at ever longer intervals. */
class RepeatFinder {
  private kept = -1;
  private laps = 0;
  private turns = 0;
  private nextChange = 1;

  isEndlessAfter(pose: number): boolean {
    if (pose === this.kept) return ++this.laps === LAPS_BEFORE_ENDLESS;
    if (this.laps === 0 && ++this.turns === this.nextChange) {
      this.kept = pose;
      this.nextChange *= 2;
    }
    return false;
  }
}
