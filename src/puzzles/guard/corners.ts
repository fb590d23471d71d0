// Every walk that the untouched map allows, as a linked structure.
//
// Beside each obstacle are four corners, one for each heading that can bump into it. Corners cut
// the lanes into stretches. Two stretches end at a corner, and one leads on from it:
//
//              #
//     PASS  →  +  →  the stretch that leads on
//              ↑
//             BUMP
//
// So the stretches form binary trees, whose roots leave the map or lie on a ring. The links are
// laid for a tour around those trees: into a stretch, around all that leads to it, and out again.
import type { Grid } from "../../grid/grid";
import { DOWN, LEFT, reverse, RIGHT, turnRight, UP, type Heading } from "../../grid/heading";
import { Scratch } from "../scratch";
import { laneCount } from "./frame";
import { obstaclesByColumn, obstaclesByRow, turnAround, type Obstacles } from "./obstacles";

/**
 * Three regions of one array, as each further array slows a hot loop. The first holds, for each
 * place, the stretch that leaves it. Then come the corners, and then an exit for each lane.
 * A stretch is the index of a cell in one of those two: the tour enters the stretch at that cell,
 * and comes out at the next. Each such cell holds the cell that the tour goes to from there.
 */
export interface Links {
  readonly cells: Int32Array;
  readonly firstExit: number;
  /** The cell at which the tour comes out of the last exit. */
  readonly lastCell: number;
}

// The cells of a corner.
const BUMP = 0;
const PASS = 1;
export const END = 2;
/** Keeps corners aligned, and is free for the tour to use. */
export const SPARE = 3;
const CORNER_CELLS = 4;
const OBSTACLE_CELLS = 4 * CORNER_CELLS;

const cellSpace = new Scratch(Int32Array);
const laneSpace = new Scratch(Int32Array);

export function linkCorners(grid: Grid, guardTile: number): Links {
  const byRow = obstaclesByRow(grid, guardTile);
  const byColumn = obstaclesByColumn(grid, byRow);
  const firstExit = firstCorner(grid) + byRow.count * OBSTACLE_CELLS;
  const lastCell = firstExit + 2 * (grid.width + 1) + 2 * (grid.height + 1);
  const cells = cellSpace.take(lastCell + 1);
  for (let exit = firstExit; exit < lastCell; exit++) cells[exit] = exit + 1;

  let nextExit = linkFrame(cells, grid, UP, byRow, firstExit);
  nextExit = linkFrame(cells, grid, RIGHT, byColumn, nextExit);
  turnAround(grid, byRow);
  turnAround(grid, byColumn);
  nextExit = linkFrame(cells, grid, DOWN, byRow, nextExit);
  linkFrame(cells, grid, LEFT, byColumn, nextExit);
  return { cells, firstExit, lastCell };
}

function firstCorner({ tiles }: Grid): number {
  return 4 * tiles.length;
}

export function cornerOf(cell: number): number {
  return cell & -CORNER_CELLS;
}

/** The stretch that leads on from `corner`, for as long as the tour has not passed. */
export function stretchAfter(cells: Int32Array, corner: number): number {
  return cells[corner + END] - 1;
}

/**
 * Sweeps down the frame of `heading`, against the guard, keeping the stretch that lies ahead in
 * each lane. Each obstacle starts two: one below it, and one to its right, whose corner leads on
 * to what lay ahead there. Returns the cell after the exits that it has used.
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
  // A spare lane takes the corners that lie off the map. No walk meets those, or any on obstacles.
  const ahead = laneSpace.take(lanes + 1);
  const aheadOnMap = ahead.subarray(0, lanes);
  for (let lane = 0; lane <= lanes; lane++) ahead[lane] = firstExit + lane;

  const cornersBelow = firstCorner(grid) + heading * CORNER_CELLS;
  const cornersBeside = firstCorner(grid) + turnRight(reverse(heading)) * CORNER_CELLS;
  for (let row = 0, rank = 0; row < size; row += lanes) {
    cells.set(aheadOnMap, heading * size + row);
    for (; rank < count && places[rank] - row < lanes; rank++) {
      const lane = places[rank] - row;
      const offset = Math.imul(numbers[rank], OBSTACLE_CELLS);
      const below = (cornersBelow + offset) | 0;
      const beside = (cornersBeside + offset) | 0;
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
