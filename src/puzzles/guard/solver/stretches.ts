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
// So the stretches form binary trees, whose roots leave the map or lie on a cycle. The links are
// laid for a tour around those trees: into a stretch, around all that leads to it, and out again.
import type { Grid } from "../../../grid/grid";
import { DOWN, HEADINGS, reverse, turnRight, type Heading, type Pose } from "../../../grid/heading";
import type { Capacity } from "../../common/reuse";
import { guardOn, OBSTACLE } from "../rules";
import { BUMP, CORNER_CELLS, END, OBSTACLE_CELLS, PASS, type Exits } from "./forest";
import { isVertical, laneCount } from "./frame";

export interface Stretches {
  /** Laid out as forest.ts describes. */
  readonly cells: Int32Array;
  /** Fills in the cells for `grid`, and finds the guard on the way. */
  readonly link: (grid: Grid, filledCount: number) => { start: Pose; exits: Exits };
}

export function createStretches(
  { tiles, filledTiles, lines }: Capacity,
  filled: Int32Array,
): Stretches {
  const cells = new Int32Array(4 * tiles + OBSTACLE_CELLS * filledTiles + 3 * (lines + 2));
  // The obstacles in the reading order of a frame whose lanes are columns, and then of one whose
  // lanes are rows: the position of each within the frame, and a number that is the same in all.
  const positions = new Int32Array(2 * filledTiles);
  const numbers = new Int32Array(2 * filledTiles);
  const nextRanks = new Int32Array(lines);

  function link(grid: Grid, filledCount: number): { start: Pose; exits: Exits } {
    let guardTile = 0;
    let count = 0;
    for (let index = 0; index < filledCount; index++) {
      if (grid.tiles[filled[index]] === OBSTACLE) positions[count++] = filled[index];
      else guardTile = filled[index];
    }
    sortByColumn(grid, count);

    const first = firstCorner(grid) + count * OBSTACLE_CELLS;
    // A spare lane in each frame takes the corners that lie off the map. No walk meets those.
    const end = first + 2 * (grid.width + 1) + 2 * (grid.height + 1);
    const spareRow = end + 1;
    let exit = first;
    for (const heading of HEADINGS) {
      for (let lane = 0, lanes = laneCount(grid, heading); lane <= lanes; lane++, exit++) {
        cells[spareRow + lane] = exit;
        cells[exit] = exit + 1;
      }
      const firstRank = isVertical(heading) ? 0 : count;
      if (heading >= DOWN) turnAround(grid, firstRank, firstRank + count);
      linkFrame(grid, heading, firstRank, firstRank + count, spareRow);
    }
    return { start: guardOn(grid, guardTile), exits: { first, end } };
  }

  /** Lists the obstacles a second time, in the frame that heads right, by a counting sort. */
  function sortByColumn({ width, height }: Grid, count: number): void {
    nextRanks.fill(0, 0, width);
    for (let number = 0; number < count; number++) nextRanks[positions[number] % width]++;
    for (let x = 0, rank = 2 * count; x < width; x++) nextRanks[x] = rank -= nextRanks[x];
    for (let number = 0; number < count; number++) {
      const y = (positions[number] / width) | 0;
      const x = positions[number] - y * width;
      const rank = nextRanks[x]++;
      positions[rank] = (width - 1 - x) * height + y;
      numbers[number] = numbers[rank] = number;
    }
  }

  /** Moves a list into the frame of the opposite heading, which is its own read backwards. */
  function turnAround(grid: Grid, firstRank: number, endRank: number): void {
    const last = grid.tiles.length - 1;
    numbers.subarray(firstRank, endRank).reverse();
    positions.subarray(firstRank, endRank).reverse();
    for (let rank = firstRank; rank < endRank; rank++) positions[rank] = last - positions[rank];
  }

  /**
   * Sweeps down the frame of `heading`, against the guard, keeping in `spareRow` the stretch that
   * lies ahead in each lane. Each obstacle starts two: one below it, and one to its right, whose
   * corner leads on to what lay ahead there.
   */
  function linkFrame(
    grid: Grid,
    heading: Heading,
    rank: number,
    endRank: number,
    spareRow: number,
  ): void {
    const size = grid.tiles.length;
    const lanes = laneCount(grid, heading);
    const cornersBelow = firstCorner(grid) + heading * CORNER_CELLS;
    const cornersBeside = firstCorner(grid) + turnRight(reverse(heading)) * CORNER_CELLS;
    for (let row = 0; row < size; row += lanes) {
      cells.copyWithin(heading * size + row, spareRow, spareRow + lanes);
      for (; rank < endRank && positions[rank] < row + lanes; rank++) {
        const ahead = (spareRow + positions[rank] - row) | 0;
        const offset = Math.imul(numbers[rank], OBSTACLE_CELLS);
        const below = (cornersBelow + offset) | 0;
        const beside = (cornersBeside + offset) | 0;
        const leadsOn = cells[ahead + 1];
        cells[leadsOn] = beside;
        cells[beside | END] = leadsOn + 1;
        // The two new stretches are leaves, until a corner further down leads on to them.
        cells[below | BUMP] = below | PASS;
        cells[beside | PASS] = beside | END;
        cells[ahead] = below | BUMP;
        cells[ahead + 1] = beside | PASS;
      }
    }
  }

  return { cells, link };
}

function firstCorner({ tiles }: Grid): number {
  return 4 * tiles.length;
}
