// A grid in few bytes, for a channel that is slow. Most tiles are empty, so each byte stands for
// a gap of empty tiles (high four bits) and the tile that follows it (low four).
import { ASCII_CODES, EMPTY, type Grid, type Size } from "./grid";

export interface PackedGrid extends Size {
  /** The character codes that the low four bits stand for. No puzzle has more than sixteen. */
  readonly alphabet: readonly number[];
  /** Fills its whole buffer, because a message carries the buffer and not the view. */
  readonly bytes: Uint8Array;
}

const GAP_SHIFT = 4;
const NIBBLE = 15;

export function packGrid({ width, height, tiles }: Grid): PackedGrid {
  const alphabet: number[] = [];
  const letters = new Int8Array(ASCII_CODES).fill(-1);
  const bytes = new Uint8Array(tiles.length);
  let length = 0;
  let gap = 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    const code = tiles[tile];
    if (code === EMPTY && gap < NIBBLE) {
      gap++;
      continue;
    }
    if (letters[code] === -1) letters[code] = alphabet.push(code) - 1;
    bytes[length++] = (gap << GAP_SHIFT) | letters[code];
    gap = 0;
  }
  return { width, height, alphabet, bytes: bytes.slice(0, length) };
}

export function unpackGrid({ width, height, alphabet, bytes }: PackedGrid): Grid {
  const tiles = new Uint8Array(width * height).fill(EMPTY);
  for (let index = 0, tile = 0; index < bytes.length; index++) {
    tile += bytes[index] >> GAP_SHIFT;
    tiles[tile++] = alphabet[bytes[index] & NIBBLE];
  }
  return { width, height, tiles };
}
