import { pointOf, tileOf, type Grid } from "../../grid/grid";
import { reverse, STEP_X, STEP_Y, turnRight, type Heading, type Pose } from "../../grid/heading";
import { Scratch } from "../scratch";
import { leaveMask, missMask, type Forest } from "./forest";
import { laneCount, placeOf, stepsToEdge } from "./frame";
import { makesLoop } from "./obstruction";
import { OBSTACLE } from "./rules";

const VISITED = 0;

const markSpace = new Scratch(Uint8Array);
const loopSpace = new Scratch(Int32Array);

/** Walks a guard who is known to leave, and tries an obstruction on each tile that is new. */
export class Search {
  visited = 1;
  loopCount = 0;
  /** Scratch space, whose first `loopCount` items are the loop-making tiles. */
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
      const toEdge = stepsToEdge(this.grid, heading, x, y);
      const settled = this.loopCount;
      const steps = this.walkLeg(x, y, heading, toEdge);
      this.settleDoubts(settled, heading);
      if (steps === toEdge) return;
      x += Math.imul(STEP_X[heading], steps);
      y += Math.imul(STEP_Y[heading], steps);
    }
  }

  /**
   * Goes straight ahead to an obstacle or the edge, and returns the number of steps. Turned by an
   * obstruction, the guard nearly always either leaves or comes back to the same side of it, and
   * masks tell which. Any other tile is doubtful, and goes on the list as its complement.
   */
  private walkLeg(x: number, y: number, heading: Heading, toEdge: number): number {
    const { grid, marks, loopTiles } = this;
    const { cells } = this.forest;
    const stride = STEP_X[heading] + STEP_Y[heading] * grid.width;
    const lanes = laneCount(grid, heading);
    let tile = tileOf(grid, { x, y });
    // The tile's places in the frames of the guard's heading and of the three others.
    let ahead = placeOf(grid, heading, x, y);
    let right = placeOf(grid, turnRight(heading), x, y);
    let back = placeOf(grid, reverse(heading), x, y);
    let left = placeOf(grid, turnRight(reverse(heading)), x, y);
    let { visited, loopCount } = this;
    // Stands for the walk of a guard who turns right on the current tile.
    let turned = cells[cells[right]];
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
      const sure =
        missMask(cells, cells[right], turned) &
        missMask(cells, cells[back], turned) &
        missMask(cells, cells[left], turned) &
        leaveMask(turned);
      const leaves = sure & missMask(cells, cells[ahead], turned);
      turned = cells[cells[right]];
      loopTiles[loopCount] = tile ^ ~sure;
      loopCount = (loopCount + (isNew & ~leaves)) | 0;
      visited = (visited + isNew) | 0;
    }
    this.visited = visited;
    this.loopCount = loopCount;
    return steps;
  }

  /** Of the doubtful tiles from index `first` on, keeps those that do make a loop. */
  private settleDoubts(first: number, heading: Heading): void {
    const { grid, forest, loopTiles, loopCount } = this;
    let kept = first;
    for (let index = first; index < loopCount; index++) {
      const item = loopTiles[index];
      if (item >= 0) loopTiles[kept++] = item;
      else if (makesLoop(grid, forest, pointOf(grid, ~item), heading)) loopTiles[kept++] = ~item;
    }
    this.loopCount = kept;
  }
}
