// The one way of moving that every model of a guard solver shares. It goes a straight line at a
// time, and visits the tiles on it only for a watcher that asks for them.
import { EMPTY } from "../../../grid/grid";
import {
  ALL_HEADINGS,
  HEADINGS,
  OFF_GRID,
  setOf,
  turnRight,
  type Heading,
  type Pose,
} from "../../../grid/heading";
import type { Budget } from "../budget";
import { FAR_EDGES, poseIndex, type PositionSpace } from "../positions";
import { OBSTACLE } from "../../../puzzles/guard/rules";

export const NO_OBSTRUCTION = -2;

/** A loop check may need several laps to fill its memory and to notice. */
const LAPS_WHEN_WATCHED = 4;
/** What a turn costs, in steps. */
const TURN_COST = 6;

export interface WalkOptions {
  /** Steps straight after each turn, whatever is there. */
  readonly stepsAfterTurn: boolean;
  /** Marks the map as it goes, and so wipes out an obstacle that it steps on. */
  readonly wipesObstacles: boolean;
  /** Turns at the start tile as at an obstacle. */
  readonly startBlocks: boolean;
  /** From which sides the obstruction stops the guard once they have met it. */
  readonly solidFrom: "all sides" | "first side" | "no side";
  /** Sees what `wrap` puts beyond an edge, but leaves rather than step there. */
  readonly onlyLooksBeyond: boolean;
  readonly crashesAtFarEdges: boolean;
}

/** Follows a walk, and stops it by returning true. */
export interface Watcher {
  /** The guard has just come onto `position`. */
  readonly stepped?: (position: number, heading: Heading) => boolean;
  /** The guard has just turned to `heading`, away from the tile `obstacle`. */
  readonly turned?: (position: number, heading: Heading, obstacle: number) => boolean;
}

export type Ending = "leaves" | "stopped" | "endless" | "crash";

export class Walker {
  /** Where the latest walk ended. */
  readonly end: { tile: number; heading: Heading } = { tile: 0, heading: 0 };
  /** By pose: one more than the steps that the bare map allows from it; 0 until measured. */
  private readonly reaches: Int32Array;

  constructor(
    readonly positions: PositionSpace,
    private readonly options: WalkOptions,
    readonly budget: Budget,
  ) {
    this.reaches = new Int32Array(positions.grid.tiles.length * HEADINGS.length);
  }

  /** The tile ahead. Each place outside the map has a number of its own, below `NO_OBSTRUCTION`. */
  tileAhead(position: number, heading: Heading): number {
    const ahead = this.positions.next(position, heading);
    if (ahead !== OFF_GRID) return this.positions.tileAt(ahead);
    return NO_OBSTRUCTION - 1 - poseIndex(position, heading);
  }

  walk(from: Pose, obstruction: number, { stepped, turned }: Watcher = {}): Ending {
    const { positions, options, end } = this;
    const laps = stepped || turned ? LAPS_WHEN_WATCHED : 1;
    let repeats = new RepeatFinder(laps);
    let { tile: position, heading } = from;
    let solidSides = ALL_HEADINGS;
    let wiped: Set<number> | undefined;
    while (true) {
      const solid = solidSides & setOf(heading) ? obstruction : NO_OBSTRUCTION;
      const steps = this.clearSteps(positions.tileAt(position), heading, solid);
      const stride = positions.strides[heading];
      this.budget.spend(TURN_COST + (stepped ? steps : 0));
      end.heading = heading;
      for (let step = 1; stepped && step <= steps; step++) {
        end.tile = position + step * stride;
        if (stepped(end.tile, heading)) return "stopped";
      }
      end.tile = position += steps * stride;

      const ahead = this.tileAhead(position, heading);
      const changesMap =
        ahead === solid && solidSides === ALL_HEADINGS && options.solidFrom !== "all sides";
      if (changesMap) {
        solidSides = options.solidFrom === "first side" ? setOf(heading) : 0;
        repeats = new RepeatFinder(laps);
      }
      if (this.isBlocked(ahead, solid) && !wiped?.has(ahead)) {
        end.heading = heading = turnRight(heading);
        if (turned?.(position, heading, ahead)) return "stopped";
        if (!changesMap && repeats.isEndlessAfter(poseIndex(position, heading))) return "endless";
        if (!options.stepsAfterTurn) continue;
      }

      // Over an edge or a wiped obstacle, or on from a turn without a look.
      position = positions[options.onlyLooksBeyond ? "inside" : "next"](position, heading);
      if (position === OFF_GRID) {
        return options.crashesAtFarEdges && setOf(heading) & FAR_EDGES ? "crash" : "leaves";
      }
      if (stepped?.(position, heading)) return "stopped";
      if (options.wipesObstacles && this.isBlocked(position, solid) && !wiped?.has(position)) {
        wiped = new Set(wiped).add(position);
        repeats = new RepeatFinder(laps);
      }
    }
  }

  private isBlocked(tile: number, obstruction: number): boolean {
    return tile === obstruction || (tile >= 0 && this.isObstacle(tile));
  }

  private isObstacle(tile: number): boolean {
    const code = this.positions.grid.tiles[tile];
    return this.options.startBlocks ? code !== EMPTY : code === OBSTACLE;
  }

  /** How far the guard gets before an obstacle, the obstruction or an edge. */
  private clearSteps(tile: number, heading: Heading, obstruction: number): number {
    const { positions } = this;
    const pose = poseIndex(tile, heading);
    if (this.reaches[pose] === 0) {
      let ahead = tile;
      do {
        ahead = positions.inside(ahead, heading);
        this.reaches[pose]++;
      } while (ahead !== OFF_GRID && !this.isObstacle(ahead));
      this.budget.spend(this.reaches[pose]);
    }
    const reach = this.reaches[pose];
    const distance = (obstruction - tile) / positions.strides[heading];
    return (distance > 0 && distance < reach && Number.isInteger(distance) ? distance : reach) - 1;
  }
}

/** Brent's cycle detection: it keeps one pose, and replaces it at ever longer intervals. */
class RepeatFinder {
  private kept = -1;
  private laps = 0;
  private turns = 0;
  private nextChange = 1;

  constructor(private readonly lapsNeeded: number) {}

  isEndlessAfter(pose: number): boolean {
    if (pose === this.kept) return ++this.laps === this.lapsNeeded;
    if (this.laps === 0 && ++this.turns === this.nextChange) {
      this.kept = pose;
      this.nextChange *= 2;
    }
    return false;
  }
}
