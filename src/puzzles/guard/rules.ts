import type { Grid } from "../../grid/grid";
import { DOWN, LEFT, RIGHT, UP, type Heading, type Pose } from "../../grid/heading";

export const OBSTACLE = 35; // "#"

/** The characters that stand for the guard, and the way that each faces. */
export const GUARD_HEADINGS: ReadonlyMap<string, Heading> = new Map([
  ["^", UP],
  [">", RIGHT],
  ["v", DOWN],
  ["V", DOWN],
  ["<", LEFT],
]);

/** In each byte of a word, a bit that is set in the code of every guard, and of no other tile. */
const GUARD_BITS = 0x10101010;
const TILES_AT_A_TIME = 8;

/** The reader has made sure that there is exactly one guard. */
export function findGuard({ tiles }: Grid): Pose {
  const words = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  let tile = 0;
  for (; tile + TILES_AT_A_TIME <= tiles.length; tile += TILES_AT_A_TIME) {
    if ((words.getInt32(tile, true) | words.getInt32(tile + 4, true)) & GUARD_BITS) break;
  }
  for (; tile < tiles.length; tile++) {
    const heading = GUARD_HEADINGS.get(String.fromCharCode(tiles[tile]));
    if (heading !== undefined) return { tile, heading };
  }
  throw new Error("The map has no guard.");
}
