// Cuts every path that light can take into pieces, in one sweep from the top left.
//
// A piece starts at one tile, its apex, and has two arms: one sets off to the right and one down.
// An arm runs through empty tiles and pointy ends, and turns at "\", so it only ever goes right
// or down. It ends at "/", at a flat side or at the border, and links to the piece that it lights.
// Only a piece that starts at "/" has two real arms; any other has one arm of length 0.
import type { Grid } from "../../../grid/grid";
import { DOWN, RIGHT, setOf, UP } from "../../../grid/heading";
import { Scratch } from "../../scratch";
import { bottomEntry, entryCount, leftEntry, rightEntry, topEntry } from "../entries";
import { exitsOf } from "../rules";
import type { Devices } from "./devices";

/** The piece that stands for everything off the grid. Its right arm stands for a clear line. */
export const OUTSIDE = 0;
export const NO_ARM = 0;

export function rightArm(piece: number): number {
  return piece << 1;
}

export function downArm(piece: number): number {
  return (piece << 1) | 1;
}

export function pieceOf(arm: number): number {
  return arm >> 1;
}

export interface Pieces {
  readonly count: number;
  /** By piece. */
  readonly apexes: Int32Array;
  /** By arm: its tiles, the first and the last included. */
  readonly lengths: Int32Array;
  /** By arm: the piece that is lit from its end. */
  readonly links: Int32Array;
  /** By entry: the arm that it shines into, or `NO_ARM` on a line without devices. */
  readonly entryArms: Int32Array;
  /** By device: the arm on its right, and the arm below it. */
  readonly armsRight: Int32Array;
  readonly armsBelow: Int32Array;
}

const scratch = {
  apexes: new Scratch(Int32Array),
  lengths: new Scratch(Int32Array),
  links: new Scratch(Int32Array),
  entryArms: new Scratch(Int32Array),
  armsRight: new Scratch(Int32Array),
  armsBelow: new Scratch(Int32Array),
};

// What a device does to a beam heading right tells which device it is.
const TURNS_DOWN = setOf(DOWN);
const TURNS_UP = setOf(UP);
const SPLITS = setOf(UP) | setOf(DOWN);

export function cutPieces(grid: Grid, devices: Devices): Pieces {
  const sweep = new Sweep(grid, devices);
  for (let y = 0, device = 0; device < devices.count; y++) {
    if (devices.places[device] < (y + 1) * grid.width) device = sweep.crossRow(y, device);
  }
  sweep.reachBottom();
  return sweep;
}

class Sweep implements Pieces {
  count = 0;
  readonly apexes: Int32Array;
  readonly lengths: Int32Array;
  readonly links: Int32Array;
  /** Until the sweep ends, a bottom entry holds the arm that is on its way down that column. */
  readonly entryArms: Int32Array;
  readonly armsRight: Int32Array;
  readonly armsBelow: Int32Array;

  constructor(
    private readonly grid: Grid,
    private readonly devices: Devices,
  ) {
    const { count } = devices;
    const mostPieces = 1 + count + Math.min(count, grid.width) + Math.min(count, grid.height);
    this.apexes = scratch.apexes.take(mostPieces);
    this.lengths = scratch.lengths.take(2 * mostPieces);
    this.links = scratch.links.take(2 * mostPieces);
    this.entryArms = scratch.entryArms.take(entryCount(grid)).fill(NO_ARM, 0, entryCount(grid));
    this.armsRight = scratch.armsRight.take(count);
    this.armsBelow = scratch.armsBelow.take(count);
    this.start(0, 0, 0, OUTSIDE);
  }

  /** Takes in the devices of row `y`, from `device` on, and returns the first of a later row. */
  crossRow(y: number, device: number): number {
    const { grid, entryArms, armsRight, armsBelow } = this;
    const { width, tiles } = grid;
    const { places } = this.devices;
    const rowStart = y * width;
    let across = (entryArms[leftEntry(grid, y)] = this.startRight(rowStart, y, OUTSIDE));
    for (let tile = places[device]; tile < rowStart + width; tile = places[++device]) {
      const x = tile - rowStart;
      const column = bottomEntry(grid, x);
      let down = entryArms[column];
      if (down === NO_ARM) down = entryArms[topEntry(x)] = this.startDown(x, x, OUTSIDE);

      const exits = exitsOf(tiles[tile], RIGHT);
      if (exits === TURNS_DOWN) {
        const turning = across;
        across = down;
        down = turning;
      } else if (exits === TURNS_UP) {
        this.end(across, x + y, pieceOf(down));
        this.end(down, x + y, pieceOf(across));
        const piece = this.start(tile, 1 - x - y, 1 - x - y, OUTSIDE);
        across = rightArm(piece);
        down = downArm(piece);
      } else if (exits === SPLITS) {
        this.end(across, x + y, pieceOf(down));
        across = this.startRight(tile, x + y, pieceOf(down));
      } else {
        this.end(down, x + y, pieceOf(across));
        down = this.startDown(tile, x + y, pieceOf(across));
      }
      armsRight[device] = across;
      armsBelow[device] = entryArms[column] = down;
    }
    this.end(across, width - 1 + y, OUTSIDE);
    entryArms[rightEntry(grid, y)] = across;
    return device;
  }

  reachBottom(): void {
    const { grid, entryArms } = this;
    for (let x = 0; x < grid.width; x++) {
      const arm = entryArms[bottomEntry(grid, x)];
      if (arm !== NO_ARM) this.end(arm, x + grid.height - 1, OUTSIDE);
    }
  }

  private startRight(tile: number, diagonal: number, behind: number): number {
    return rightArm(this.start(tile, 1 - diagonal, 0, behind));
  }

  private startDown(tile: number, diagonal: number, behind: number): number {
    return downArm(this.start(tile, 0, 1 - diagonal, behind));
  }

  private start(apex: number, rightLength: number, downLength: number, link: number): number {
    const piece = this.count++;
    this.apexes[piece] = apex;
    this.lengths[rightArm(piece)] = rightLength;
    this.lengths[downArm(piece)] = downLength;
    this.links[rightArm(piece)] = this.links[downArm(piece)] = link;
    return piece;
  }

  /** Each step of an arm adds one to x + y, its diagonal, so a length is a difference of two. */
  private end(arm: number, diagonal: number, link: number): void {
    this.lengths[arm] += diagonal;
    this.links[arm] = link;
  }
}

/** The piece whose light is that of `entry`, or `OUTSIDE` on a line without devices. */
export function entryPiece({ entryArms, lengths, links }: Pieces, entry: number): number {
  const piece = pieceOf(entryArms[entry]);
  if (lengths[rightArm(piece)] + lengths[downArm(piece)] !== 1) return piece;
  // A piece of one tile adds nothing to the piece that it lights. Thin grids have millions.
  return links[rightArm(piece)] || links[downArm(piece)] || piece;
}
