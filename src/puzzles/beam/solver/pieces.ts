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
import { exitsOf, FALLING_MIRROR } from "../rules";
import type { FilledTiles } from "../../filled-tiles";
import { downArm, NO_ARM, OUTSIDE, pieceOf, rightArm } from "./numbering";

export interface Pieces {
  count: number;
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

export function cutPieces(grid: Grid, devices: FilledTiles): Pieces {
  const { width, height } = grid;
  const most = 1 + devices.count + Math.min(devices.count, width) + Math.min(devices.count, height);
  const pieces: Pieces = {
    count: OUTSIDE + 1,
    apexes: scratch.apexes.take(most),
    lengths: scratch.lengths.take(2 * most),
    links: scratch.links.take(2 * most),
    entryArms: scratch.entryArms.take(entryCount(grid)).fill(NO_ARM, 0, entryCount(grid)),
    armsRight: scratch.armsRight.take(devices.count),
    armsBelow: scratch.armsBelow.take(devices.count),
  };
  for (let device = 0; device < devices.count;) device = crossRow(grid, devices, device, pieces);
  for (let x = 0; x < width; x++) {
    const arm = pieces.entryArms[bottomEntry(grid, x)];
    if (arm !== NO_ARM) end(pieces, arm, x + height - 1, OUTSIDE);
  }
  return pieces;
}

/**
 * Takes in the row that `device` is the first of, and returns the first device of a later row.
 * Between rows, each bottom entry holds the arm that is on its way down that column.
 */
function crossRow(grid: Grid, { places }: FilledTiles, device: number, pieces: Pieces): number {
  const { width, tiles } = grid;
  const { entryArms, armsRight, armsBelow } = pieces;
  const y = (places[device] / width) | 0;
  const rowStart = y * width;
  let across = start(pieces, rightArm(pieces.count++), rowStart, y, OUTSIDE);
  entryArms[leftEntry(grid, y)] = across;
  for (let tile = places[device]; tile < rowStart + width; tile = places[++device]) {
    const x = tile - rowStart;
    const diagonal = x + y;
    const column = bottomEntry(grid, x);
    let down = entryArms[column];
    if (down === NO_ARM) {
      down = entryArms[topEntry(x)] = start(pieces, downArm(pieces.count++), x, x, OUTSIDE);
    }
    // What a device does to the beam from the left settles what it does to every other.
    const exits = exitsOf(tiles[tile], RIGHT);
    if (exits === setOf(DOWN)) {
      const turning = across;
      across = down;
      down = turning;
    } else if (exits === setOf(UP)) {
      end(pieces, across, diagonal, pieceOf(down));
      end(pieces, down, diagonal, pieceOf(across));
      across = start(pieces, rightArm(pieces.count), tile, diagonal, OUTSIDE);
      down = downArm(pieces.count++);
      pieces.lengths[down] = pieces.lengths[across];
    } else if (exits === setOf(RIGHT)) {
      end(pieces, down, diagonal, pieceOf(across));
      down = start(pieces, downArm(pieces.count++), tile, diagonal, pieceOf(across));
    } else {
      end(pieces, across, diagonal, pieceOf(down));
      across = start(pieces, rightArm(pieces.count++), tile, diagonal, pieceOf(down));
    }
    armsRight[device] = across;
    armsBelow[device] = entryArms[column] = down;
  }
  end(pieces, across, width - 1 + y, OUTSIDE);
  entryArms[rightEntry(grid, y)] = across;
  return device;
}

/** Starts a piece with only `arm`. Light that comes back along it goes on to the piece `behind`. */
function start(
  pieces: Pieces,
  arm: number,
  apex: number,
  diagonal: number,
  behind: number,
): number {
  const { apexes, lengths, links } = pieces;
  apexes[pieceOf(arm)] = apex;
  lengths[arm] = 1 - diagonal;
  lengths[arm ^ 1] = 0;
  links[arm ^ 1] = behind;
  return arm;
}

/** Every step of an arm adds one to its diagonal, x + y, so the two ends give its length. */
function end({ lengths, links }: Pieces, arm: number, diagonal: number, link: number): void {
  lengths[arm] += diagonal;
  links[arm] = link;
}

/** An arm's step is 1 to go right and the width to go down. A "\" on `tile` swaps the two. */
export function stepFrom({ width, tiles }: Grid, tile: number, step: number): number {
  return tiles[tile] === FALLING_MIRROR ? width + 1 - step : step;
}

/** The piece whose light is that of `entry`, or `OUTSIDE` on a line without devices. */
export function entryPiece({ entryArms, lengths, links }: Pieces, entry: number): number {
  const piece = pieceOf(entryArms[entry]);
  if (piece === OUTSIDE) return OUTSIDE;
  if (lengths[rightArm(piece)] + lengths[downArm(piece)] !== 1) return piece;
  // A piece of one tile adds nothing to the piece that it lights. Thin grids have millions.
  return links[rightArm(piece)] || links[downArm(piece)] || piece;
}
