import { pointOf, tileOf, type Grid } from "../../grid/grid";
import { reverse, STEP_X, STEP_Y, turnRight, type Heading, type Pose } from "../../grid/heading";
import { Scratch } from "../scratch";
import type { Forest } from "./forest";
import { laneCount, placeOf } from "./frame";
import { makesLoop } from "./obstruction";
import { OBSTACLE } from "./rules";

const VISITED = 0;

const markSpace = new Scratch(Uint8Array);
const loopSpace = new Scratch(Int32Array);

/** Walks a guard who is known to leave, and tries an obstruction on each tile that is new. */
export class Search {
  visited = 1;
  loopCount = 0;
  /** Scratch space, of which the first `loopCount` tiles count. */
  readonly loopTiles: Int32Array;
  /** The tiles of the map, with `VISITED` on those that the guard has been on. */
  private readonly marks: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly forest: Forest,
  ) {
    this.loopTiles = loopSpace.take(grid.tiles.length);
    this.marks = markSpace.take(grid.tiles.length);
    this.marks.set(grid.tiles);
  }

  walkFrom(start: Pose): void {
    let { x, y } = pointOf(this.grid, start.tile);
    this.marks[start.tile] = VISITED;
    for (let heading = start.heading; ; heading = turnRight(heading)) {
      const toEdge = [y, this.grid.width - 1 - x, this.grid.height - 1 - y, x][heading];
      const steps = this.walkLeg(x, y, heading, toEdge);
      if (steps === toEdge) return;
      x += STEP_X[heading] * steps;
      y += STEP_Y[heading] * steps;
    }
  }

  /** Goes straight ahead to an obstacle or the edge, and returns the number of steps. */
  private walkLeg(x: number, y: number, heading: Heading, toEdge: number): number {
    const { grid, forest, marks, loopTiles } = this;
    const stride = STEP_X[heading] + STEP_Y[heading] * grid.width;
    const lanes = laneCount(grid, heading);
    let tile = tileOf(grid, { x, y });
    let ahead = placeOf(grid, heading, x, y);
    let right = placeOf(grid, turnRight(heading), x, y);
    let back = placeOf(grid, reverse(heading), x, y);
    let left = placeOf(grid, turnRight(reverse(heading)), x, y);
    let { visited, loopCount } = this;
    let steps = 0;
    for (; steps < toEdge; steps++) {
      tile = (tile + stride) | 0;
      ahead = (ahead - lanes) | 0;
      right = (right - 1) | 0;
      back = (back + lanes) | 0;
      left = (left + 1) | 0;
      const mark = marks[tile];
      if (mark === OBSTACLE) break;
      if (mark === VISITED) continue;
      marks[tile] = VISITED;
      visited++;
      loopTiles[loopCount] = tile;
      loopCount += makesLoop(forest, ahead, right, back, left);
    }
    this.visited = visited;
    this.loopCount = loopCount;
    return steps;
  }
}
