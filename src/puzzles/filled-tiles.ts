import { EMPTY, type Grid } from "../grid/grid";
import { Scratch } from "./scratch";
import { bytesOtherThan, lowestBit, WORD_BITS } from "./bits";

/** The tiles that are not empty, in reading order. The list holds until the next is made. */
export interface FilledTiles {
  readonly count: number;
  /** The tile of each, and then one past the grid's last, which stops a loop over a row. */
  readonly places: Int32Array;
}

const placesScratch = new Scratch(Int32Array);

/** Packs 32 tiles into a word at a time, so that the empty ones cost no branch. */
export function findFilledTiles({ tiles }: Grid): FilledTiles {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  const places = placesScratch.take(tiles.length + 1);
  let count = 0;
  let tile = 0;
  for (; tile + WORD_BITS <= tiles.length; tile += WORD_BITS) {
    let bits =
      bytesOtherThan(EMPTY, view, tile) |
      (bytesOtherThan(EMPTY, view, tile + 8) << 8) |
      (bytesOtherThan(EMPTY, view, tile + 16) << 16) |
      (bytesOtherThan(EMPTY, view, tile + 24) << 24);
    for (; bits !== 0; bits &= bits - 1) places[count++] = tile + lowestBit(bits);
  }
  for (; tile < tiles.length; tile++) {
    if (tiles[tile] !== EMPTY) places[count++] = tile;
  }
  places[count] = tiles.length;
  return { count, places };
}
