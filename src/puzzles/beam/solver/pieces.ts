// Cuts every path that light can take into pieces, in one sweep from the top left.
//
// A piece starts at one tile, its origin, and has two arms: one sets off to the right and one down.
// An arm runs through empty tiles and pointy ends, and turns at "\", so it only ever goes right
// or down. It ends at "/", at a flat side or at the border, and links to the piece that it lights.
// Only a piece that starts at "/" has two real arms; any other has one arm of length 0.
import type { Grid } from "../../../grid/grid";
import { DOWN, RIGHT, setOf, UP } from "../../../grid/heading";
import type { Capacity } from "../../common/reuse";
import { bottomEntry, entryCount, leftEntry, rightEntry, topEntry } from "../entries";
import { exitsOf } from "../rules";
import { downArm, NO_ARM, OUTSIDE, pieceOf, rightArm } from "./numbering";

export interface Pieces {
  /** The tile of each mirror and splitter in reading order, and then one past the grid's last. */
  readonly devices: Int32Array;
  /** By device: the arm on its right, and the arm below it. */
  readonly armsRight: Int32Array;
  readonly armsBelow: Int32Array;
  /** By piece. */
  readonly origins: Int32Array;
  /** By arm: its tiles, the first and the last included. */
  readonly armLengths: Int32Array;
  /** By arm: the piece that is lit from its end. */
  readonly links: Int32Array;
  /** By entry: the arm that it shines into, or `NO_ARM` on a line without devices. */
  readonly entryArms: Int32Array;
  /** Fills in the arrays for `grid`, and returns the number of pieces. */
  readonly cut: (grid: Grid, deviceCount: number) => number;
}

export function createPieces({ filledTiles, lines }: Capacity, devices: Int32Array): Pieces {
  const mostPieces = 1 + filledTiles + Math.min(2 * filledTiles, lines);
  const armsRight = new Int32Array(filledTiles);
  const armsBelow = new Int32Array(filledTiles);
  const origins = new Int32Array(mostPieces);
  const armLengths = new Int32Array(2 * mostPieces);
  const links = new Int32Array(2 * mostPieces);
  const entryArms = new Int32Array(2 * lines);
  const pieces = { devices, armsRight, armsBelow, origins, armLengths, links, entryArms, cut };
  let pieceCount = 0;

  function cut(grid: Grid, deviceCount: number): number {
    entryArms.fill(NO_ARM, 0, entryCount(grid));
    pieceCount = OUTSIDE + 1;
    for (let device = 0; device < deviceCount;) device = crossRow(grid, device);
    for (let x = 0; x < grid.width; x++) {
      const arm = entryArms[bottomEntry(grid, x)];
      if (arm !== NO_ARM) end(pieces, arm, x + grid.height - 1, OUTSIDE);
    }
    return pieceCount;
  }

  /**
   * Takes in the row that `device` is the first of, and returns the first device of a later row.
   * Between rows, each bottom entry holds the arm that is on its way down that column.
   */
  function crossRow(grid: Grid, device: number): number {
    const { width, tiles } = grid;
    const y = (devices[device] / width) | 0;
    const rowStart = y * width;
    const firstColumn = bottomEntry(grid, 0);
    let piece = pieceCount;
    let across = start(pieces, rightArm(piece++), rowStart, y, OUTSIDE);
    entryArms[leftEntry(grid, y)] = across;
    for (let tile = devices[device]; tile < rowStart + width; tile = devices[++device]) {
      const x = tile - rowStart;
      const diagonal = x + y;
      let down = entryArms[firstColumn - x];
      if (down === NO_ARM)
        down = entryArms[topEntry(x)] = start(pieces, downArm(piece++), x, x, OUTSIDE);
      // What a device does to the beam from the left settles what it does to every other.
      const exits = exitsOf(tiles[tile], RIGHT);
      if (exits === setOf(DOWN)) {
        const turning = across;
        across = down;
        down = turning;
      } else if (exits === setOf(UP)) {
        end(pieces, across, diagonal, pieceOf(down));
        end(pieces, down, diagonal, pieceOf(across));
        across = start(pieces, rightArm(piece), tile, diagonal, OUTSIDE);
        down = downArm(piece++);
        armLengths[down] = armLengths[across];
      } else if (exits === setOf(RIGHT)) {
        end(pieces, down, diagonal, pieceOf(across));
        down = start(pieces, downArm(piece++), tile, diagonal, pieceOf(across));
      } else {
        end(pieces, across, diagonal, pieceOf(down));
        across = start(pieces, rightArm(piece++), tile, diagonal, pieceOf(down));
      }
      armsRight[device] = across;
      armsBelow[device] = entryArms[firstColumn - x] = down;
    }
    end(pieces, across, width - 1 + y, OUTSIDE);
    entryArms[rightEntry(grid, y)] = across;
    pieceCount = piece;
    return device;
  }

  return pieces;
}

/** Starts a piece with only `arm`. Light that comes back along it goes on to the piece `behind`. */
function start(
  { origins, armLengths, links }: Pieces,
  arm: number,
  origin: number,
  diagonal: number,
  behind: number,
): number {
  origins[pieceOf(arm)] = origin;
  armLengths[arm] = 1 - diagonal;
  armLengths[arm ^ 1] = 0;
  links[arm ^ 1] = behind;
  return arm;
}

/** Every step of an arm adds one to its diagonal, x + y, so the two ends give its length. */
function end({ armLengths, links }: Pieces, arm: number, diagonal: number, link: number): void {
  armLengths[arm] += diagonal;
  links[arm] = link;
}

/** The piece whose light is that of `entry`, or `OUTSIDE` on a line without devices. */
export function entryPiece({ entryArms, armLengths, links }: Pieces, entry: number): number {
  const piece = pieceOf(entryArms[entry]);
  if (piece === OUTSIDE) return OUTSIDE;
  if (armLengths[rightArm(piece)] + armLengths[downArm(piece)] !== 1) return piece;
  // A piece of one tile adds nothing to the piece that it lights. Thin grids have millions.
  return links[rightArm(piece)] || links[downArm(piece)] || piece;
}
