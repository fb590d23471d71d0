import { EMPTY, type Grid } from "../../grid/grid";
import { bytesOtherThan, lowestBit, WORD_BITS } from "./bits";

/**
 * Writes to `list` the tiles that are not empty, in reading order, and then one past the grid's
 * last, which stops a loop over a row. Returns how many are not empty. It packs 32 tiles into a
 * word at a time, so that an empty one costs no branch.
 */
export function listFilledTiles({ tiles }: Grid, list: Int32Array): number {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  let count = 0;
  let tile = 0;
  for (; tile + WORD_BITS <= tiles.length; tile += WORD_BITS) {
    let bits =
      bytesOtherThan(EMPTY, view, tile) |
      (bytesOtherThan(EMPTY, view, tile + 8) << 8) |
      (bytesOtherThan(EMPTY, view, tile + 16) << 16) |
      (bytesOtherThan(EMPTY, view, tile + 24) << 24);
    for (; bits !== 0; bits &= bits - 1) list[count++] = tile + lowestBit(bits);
  }
  for (; tile < tiles.length; tile++) {
    if (tiles[tile] !== EMPTY) list[count++] = tile;
  }
  list[count] = tiles.length;
  return count;
}
