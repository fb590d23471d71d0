// Every walk that the untouched map allows, as one forest.
//
// Beside each obstacle are four corners, one for each heading that can bump into it. Corners cut
// the lanes into stretches. Two stretches end at a corner, and one leads on from it:
//
//              #
//     PASS  →  +  →  the stretch that leads on
//              ↑
//             BUMP
//
// So the stretches form binary trees, whose roots leave the map or lie on a ring. A tour around
// the trees notes the time at which it enters and leaves each stretch. The walk from one stretch
// then passes another exactly if the first was entered while the tour was inside the second.
import type { Grid } from "../../grid/grid";
import { DOWN, LEFT, RIGHT, UP, reverse, turnRight, type Heading } from "../../grid/heading";
import { Scratch } from "../scratch";
import { laneCount } from "./frame";
import { obstaclesByColumn, obstaclesByRow, turnAround, type Obstacles } from "./obstacles";

export interface Forest {
  /**
   * Three regions of one array, as each further array slows a hot loop: for each place, the
   * stretch that leaves it; the corners; and the exits. A stretch is an index in the last two,
   * where it finds the time at which the tour enters it, followed by the time at which it leaves.
   */
  readonly cells: Int32Array;
  /** Walks from the stretches that were entered at this time or later never leave the map. */
  readonly ringTime: number;
}

// The cells of a corner. Until the tour has passed, the first three hold the cell that it goes to
// next. The last, in a tree on a ring, holds the stretch at which the ring was cut open.
const BUMP = 0;
const PASS = 1;
const END = 2;
const CUT = 3;
const CORNER_CELLS = 4;
const OBSTACLE_CELLS = 4 * CORNER_CELLS;

/** Higher than the index of any cell, so that a time cannot be taken for one. */
const FIRST_TIME = 1 << 29;

const cellSpace = new Scratch(Int32Array);
const laneSpace = new Scratch(Int32Array);

export function growForest(grid: Grid): Forest {
  const byRow = obstaclesByRow(grid);
  const byColumn = obstaclesByColumn(grid, byRow);
  const firstCorner = 4 * grid.tiles.length;
  const firstExit = firstCorner + byRow.count * OBSTACLE_CELLS;
  const cells = cellSpace.take(firstExit + 2 * (grid.width + 1 + grid.height + 1) + 1);

  let nextExit = linkFrame(cells, grid, UP, byRow, firstExit);
  nextExit = linkFrame(cells, grid, RIGHT, byColumn, nextExit);
  turnAround(grid, byRow);
  turnAround(grid, byColumn);
  nextExit = linkFrame(cells, grid, DOWN, byRow, nextExit);
  nextExit = linkFrame(cells, grid, LEFT, byColumn, nextExit);

  const ringTime = tourExits(cells, firstExit, nextExit);
  // A ring turns through every heading, so one corner of each obstacle is enough to find them all.
  for (let corner = firstCorner, time = ringTime; corner < firstExit; corner += OBSTACLE_CELLS) {
    if (cells[corner] < FIRST_TIME) time = tourRing(cells, findRing(cells, corner), time);
  }
  return { cells, ringTime };
}

/**
 * Zero if the walk from the stretch that was entered at `time` passes `stretch`, and otherwise all
 * ones. Masks can be combined without branches, which a processor could not predict here.
 */
export function missMask(cells: Int32Array, stretch: number, time: number): number {
  return ((time - cells[stretch]) | ~(time - cells[(stretch + 1) | 0])) >> 31;
}

/** Where the walk from `stretch`, which never leaves, goes on after the root of its tree. */
export function pastCut(cells: Int32Array, stretch: number): number {
  return cells[cornerOf(stretch) + CUT];
}

function cornerOf(cell: number): number {
  return cell & -CORNER_CELLS;
}

/**
 * Sweeps down the frame of `heading`, against the guard, keeping the stretch that lies ahead in
 * each lane. It fills in the frame's places, and leads the tour from each stretch to the corner at
 * which it starts. Returns the cell after the exits that it used.
 */
function linkFrame(
  cells: Int32Array,
  grid: Grid,
  heading: Heading,
  { count, places, numbers }: Obstacles,
  firstExit: number,
): number {
  const size = grid.tiles.length;
  const lanes = laneCount(grid, heading);
  // A spare lane takes the corners that lie off the map. Like those on obstacles, no walk meets them.
  const ahead = laneSpace.take(lanes + 1);
  const aheadOnMap = ahead.subarray(0, lanes);
  for (let lane = 0; lane <= lanes; lane++) {
    ahead[lane] = firstExit + lane;
    cells[firstExit + lane] = firstExit + lane + 1;
  }

  const cornersBelow = 4 * size + heading * CORNER_CELLS;
  const cornersBeside = 4 * size + turnRight(reverse(heading)) * CORNER_CELLS;
  for (let row = 0, rank = 0; row < size; row += lanes) {
    cells.set(aheadOnMap, heading * size + row);
    for (; rank < count && places[rank] - row < lanes; rank++) {
      const lane = places[rank] - row;
      const below = (cornersBelow + Math.imul(numbers[rank], OBSTACLE_CELLS)) | 0;
      const beside = (below - cornersBelow + cornersBeside) | 0;
      const leadsOn = ahead[lane + 1];
      cells[leadsOn] = beside;
      cells[beside | END] = leadsOn + 1;
      // The two new stretches are leaves, until a corner further down leads on to them.
      cells[below | BUMP] = below | PASS;
      cells[beside | PASS] = beside | END;
      ahead[lane] = below | BUMP;
      ahead[lane + 1] = beside | PASS;
    }
  }
  return firstExit + lanes + 1;
}

/** Tours all the trees that leave the map, one after another. Returns the time afterwards. */
function tourExits(cells: Int32Array, first: number, last: number): number {
  let time = FIRST_TIME;
  for (let cell = first; cell !== last;) {
    const next = cells[cell];
    cells[cell] = time++;
    cell = next;
  }
  cells[last] = time++;
  return time;
}

/** Cuts the ring open after the corner `root`, and tours that tree. Returns the time afterwards. */
function tourRing(cells: Int32Array, root: number, time: number): number {
  const cut = stretchAfter(cells, root);
  cells[cut] = cut + 1;
  for (let cell = root; cell !== root + END;) {
    const next = cells[cell];
    cells[cell] = time++;
    cells[cornerOf(cell) + CUT] = cut;
    cell = next;
  }
  cells[root + END] = time++;
  return time;
}

/** A corner on the ring that the walk from `corner` ends in, by Floyd's tortoise and hare. */
function findRing(cells: Int32Array, corner: number): number {
  let tortoise = corner;
  let hare = corner;
  do {
    tortoise = cornerAfter(cells, tortoise);
    hare = cornerAfter(cells, cornerAfter(cells, hare));
  } while (tortoise !== hare);
  return tortoise;
}

/** Known only until the tour has passed. */
function stretchAfter(cells: Int32Array, corner: number): number {
  return cells[corner + END] - 1;
}

function cornerAfter(cells: Int32Array, corner: number): number {
  return cornerOf(stretchAfter(cells, corner));
}
