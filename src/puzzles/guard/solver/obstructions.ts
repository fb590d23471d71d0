// Walks a guard who is known to leave, and tries an obstruction on each tile that is new.
// A leg of the walk is a straight run, up to an obstacle or the edge.
import { EMPTY, pointOf, tileOf, type Grid } from "../../../grid/grid";
import {
  HEADINGS,
  LEFT,
  reverse,
  setOf,
  STEP_X,
  STEP_Y,
  turnRight,
  UP,
  type Heading,
  type Pose,
} from "../../../grid/heading";
import type { IntList } from "../../common/int-list";
import type { Answers } from "../../puzzle";
import type { Capacity } from "../../common/reuse";
import { OBSTACLE, stepsToEdge, strideOf } from "../rules";
import { leaves, passSign, type Forest } from "./forest";
import { laneCount, positionOf } from "./frame";

/** Adds the loop-making tiles to `loopTiles`, if there is one, in the order first reached. */
export type TryObstructions = (grid: Grid, start: Pose, loopTiles?: IntList) => Answers;

/** The marks of visited tiles. Each is also the number of loops that its tile adds. */
const NO_LOOP = 0;
const LOOP = 1;

export function createObstructionTrials(
  capacity: Capacity,
  cells: Int32Array,
  { timeOf, timePastCut }: Forest,
): TryObstructions {
  /** The tiles of the map, with a verdict in place of each empty one that has been visited. */
  const marks = new Uint8Array(capacity.tiles);
  /** The tiles of the latest leg that the quick test left open. */
  const undecided = new Int32Array(capacity.lines);
  /** The positions of the obstruction that `makesLoop` is trying, by heading. */
  const positions = new Int32Array(HEADINGS.length);
  let undecidedCount = 0;
  let visited = 0;
  let loopCount = 0;

  function tryObstructions(grid: Grid, start: Pose, loopTiles?: IntList): Answers {
    marks.set(grid.tiles);
    visited = 1;
    loopCount = 0;
    let { x, y } = pointOf(grid, start.tile);
    for (let heading = start.heading; ; heading = turnRight(heading)) {
      const toEdge = stepsToEdge(grid, { x, y }, heading);
      const steps = walkLeg(grid, x, y, heading, toEdge);
      settleUndecided(grid, heading);
      if (loopTiles)
        collectLoops(tileOf(grid, { x, y }), strideOf(grid, heading), steps, loopTiles);
      if (steps === toEdge) return { part1: visited, part2: loopCount };
      x += Math.imul(STEP_X[heading], steps);
      y += Math.imul(STEP_Y[heading], steps);
    }
  }

  /**
   * Returns the number of steps. Turned aside by an obstruction, the guard mostly either leaves
   * the map or comes straight back to the same side of it. One quick test tells which. A walk that
   * meets another side or ends in a cycle stays undecided.
   */
  function walkLeg(grid: Grid, x: number, y: number, heading: Heading, toEdge: number): number {
    const lanes = laneCount(grid, heading) | 0;
    const stride = strideOf(grid, heading);
    let tile = tileOf(grid, { x, y }) | 0;
    // The tile's positions in the frames of the guard's heading and of the three others.
    let ahead = positionOf(grid, heading, x, y);
    let right = positionOf(grid, turnRight(heading), x, y);
    let back = positionOf(grid, reverse(heading), x, y);
    let left = positionOf(grid, turnRight(reverse(heading)), x, y);
    // Along a lane, the tour comes out of one stretch after another, and enters none in between.
    // So the time out of the first serves for the whole leg.
    const aheadOut = cells[cells[ahead] + 1];
    const backOut = cells[cells[back] + 1];
    let rightIn = cells[cells[right]];
    let newTiles = 0;
    let newLoops = 0;
    let count = 0;
    let steps = 0;
    for (; steps < toEdge; steps++) {
      // `| 0` spares the engine its overflow checks.
      tile = (tile + stride) | 0;
      ahead = (ahead - lanes) | 0;
      right = (right - 1) | 0;
      back = (back + lanes) | 0;
      left = (left + 1) | 0;
      // An obstruction on this tile turns the guard to the right on the one before.
      const time = rightIn;
      const rightward = cells[right];
      rightIn = cells[rightward];
      if (marks[tile] !== EMPTY) {
        if (marks[tile] === OBSTACLE) break;
        continue;
      }
      const leftward = cells[left];
      const meetsOtherSide =
        passSign(time, rightIn, cells[(rightward + 1) | 0]) |
        passSign(time, cells[cells[back]], backOut) |
        passSign(time, cells[leftward], cells[(leftward + 1) | 0]);
      const comesBack = passSign(time, cells[cells[ahead]], aheadOut) >>> 31;
      marks[tile] = comesBack;
      newTiles = (newTiles + 1) | 0;
      if (meetsOtherSide >= 0 && leaves(time)) newLoops = (newLoops + comesBack) | 0;
      else undecided[count++] = tile;
    }
    visited += newTiles;
    loopCount += newLoops;
    undecidedCount = count;
    return steps;
  }

  function settleUndecided(grid: Grid, heading: Heading): void {
    for (let index = 0; index < undecidedCount; index++) {
      const tile = undecided[index];
      marks[tile] = makesLoop(grid, tile, heading) ? LOOP : NO_LOOP;
      loopCount += marks[tile];
    }
  }

  function collectLoops(tile: number, stride: number, steps: number, loopTiles: IntList): void {
    for (; steps > 0; steps--) {
      tile += stride;
      if (marks[tile] !== LOOP) continue;
      loopTiles.push(tile);
      // A later leg may cross the tile.
      marks[tile] = NO_LOOP;
    }
  }

  /**
   * Whether an obstruction on `tile`, first met in `heading`, holds the guard in a loop. They go
   * from bump to bump until they leave, fall into a cycle, or meet one of its four sides again.
   */
  function makesLoop(grid: Grid, tile: number, heading: Heading): boolean {
    // Unlike `pointOf`, this keeps to integers.
    const y = (tile / grid.width) | 0;
    const x = tile - y * grid.width;
    for (let each: Heading = UP; each <= LEFT; each++) {
      positions[each] = positionOf(grid, each as Heading, x, y);
    }
    let bumped = 0;
    let bump: Heading | undefined = heading;
    while (bump !== undefined && !(bumped & setOf(bump))) {
      bumped |= setOf(bump);
      // Having turned, the guard stands to the right of the obstruction in their new frame.
      const stretch: number = cells[positions[turnRight(bump)] + 1];
      const time = timeOf(stretch);
      bump = nextBump(time);
      if (bump === undefined) {
        if (leaves(time)) return false;
        bump = nextBump(timePastCut(stretch));
      }
    }
    return true;
  }

  /** Of the obstruction's stretches that the walk from `time` passes, the first was entered last. */
  function nextBump(time: number): Heading | undefined {
    let bump: Heading | undefined;
    let latest = 0;
    for (let heading: Heading = UP; heading <= LEFT; heading++) {
      const stretch = cells[positions[heading]];
      if (passSign(time, cells[stretch], cells[stretch + 1]) >= 0) continue;
      if (bump !== undefined && cells[stretch] < latest) continue;
      bump = heading as Heading;
      latest = cells[stretch];
    }
    return bump;
  }

  return tryObstructions;
}
