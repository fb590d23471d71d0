import { pointOf, tileOf, type Grid } from "../../grid/grid";
import { reverse, STEP_X, STEP_Y, turnRight, type Heading, type Pose } from "../../grid/heading";
import type { IntList } from "../int-list";
import { Scratch } from "../scratch";
import type { Forest } from "./forest";
import { laneCount, placeOf, stepsToEdge } from "./frame";
import { glance, makesLoop } from "./obstruction";
import { OBSTACLE } from "./rules";

const VISITED = 0;

const markSpace = new Scratch(Uint8Array);
const suspectSpace = new Scratch(Int32Array);

/** Walks a guard who is known to leave, and tries an obstruction on each tile that is new. */
export class Search {
  visited = 1;
  loopCount = 0;
  /** The tiles of the latest leg that make a loop, and the complements of those that may. */
  private readonly suspects: Int32Array;
  private suspectCount = 0;
  /** The tiles of the map, with `VISITED` on those that the guard has been on. */
  private readonly marks: Uint8Array;

  constructor(
    private readonly grid: Grid,
    private readonly forest: Forest,
    private readonly loopTiles?: IntList,
  ) {
    this.suspects = suspectSpace.take(Math.max(grid.width, grid.height));
    this.marks = markSpace.take(grid.tiles.length);
    this.marks.set(grid.tiles);
  }

  walkFrom(start: Pose): void {
    let { x, y } = pointOf(this.grid, start.tile);
    this.marks[start.tile] = VISITED;
    for (let heading = start.heading; ; heading = turnRight(heading)) {
      const toEdge = stepsToEdge(this.grid, heading, x, y);
      const steps = this.walkLeg(x, y, heading, toEdge);
      this.settleSuspects(heading);
      if (steps === toEdge) return;
      x += Math.imul(STEP_X[heading], steps);
      y += Math.imul(STEP_Y[heading], steps);
    }
  }

  /** Lists the suspects on the way to an obstacle or the edge, and returns the number of steps. */
  private walkLeg(x: number, y: number, heading: Heading, toEdge: number): number {
    const { grid, marks, suspects } = this;
    const { cells } = this.forest;
    const stride = STEP_X[heading] + STEP_Y[heading] * grid.width;
    const lanes = laneCount(grid, heading);
    let tile = tileOf(grid, { x, y });
    // The tile's places in the frames of the guard's heading and of the three others.
    let ahead = placeOf(grid, heading, x, y);
    let right = placeOf(grid, turnRight(heading), x, y);
    let back = placeOf(grid, reverse(heading), x, y);
    let left = placeOf(grid, turnRight(reverse(heading)), x, y);
    let { visited } = this;
    let suspectCount = 0;
    // The stretch that the guard would take on turning right here.
    let turnOff = cells[right];
    let steps = 0;
    for (; steps < toEdge; steps++) {
      // `| 0` spares the engine its overflow checks.
      tile = (tile + stride) | 0;
      ahead = (ahead - lanes) | 0;
      right = (right - 1) | 0;
      back = (back + lanes) | 0;
      left = (left + 1) | 0;
      const mark = marks[tile];
      if (mark === OBSTACLE) break;
      const isNew = (VISITED - mark) >>> 31;
      marks[tile] = VISITED;
      const time = cells[turnOff];
      turnOff = cells[right];
      const verdict = glance(cells, time, cells[ahead], turnOff, cells[back], cells[left]);
      suspects[suspectCount] = tile ^ (verdict >> 31);
      suspectCount = (suspectCount + (isNew & verdict)) | 0;
      visited = (visited + isNew) | 0;
    }
    this.visited = visited;
    this.suspectCount = suspectCount;
    return steps;
  }

  /** Counts the loop-making tiles among the suspects of a leg in `heading`. */
  private settleSuspects(heading: Heading): void {
    const { grid, forest, suspects, suspectCount, loopTiles } = this;
    let { loopCount } = this;
    for (let index = 0; index < suspectCount; index++) {
      const isSure = suspects[index] >= 0;
      const tile = isSure ? suspects[index] : ~suspects[index];
      if (isSure || makesLoop(grid, forest, pointOf(grid, tile), heading)) {
        loopCount++;
        loopTiles?.push(tile);
      }
    }
    this.loopCount = loopCount;
  }
}
