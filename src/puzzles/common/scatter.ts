import { EMPTY, type Grid } from "../../grid/grid";
import type { Random } from "./random";

const LEAST_DENSITY = 0.08;
const MOST_DENSITY = 0.45;

/** A grid in which each tile holds one of `codes` with the chance `density`. */
export function scatter(
  width: number,
  height: number,
  density: number,
  codes: readonly number[],
  random: Random,
): Grid {
  const tiles = new Uint8Array(width * height).fill(EMPTY);
  // Drawing the gap to the next filled tile takes one draw for each of those, not for every tile.
  const logOfEmpty = Math.log(1 - density);
  const gap = (): number => Math.floor(Math.log(1 - random.fraction()) / logOfEmpty);
  for (let tile = gap(); tile < tiles.length; tile += 1 + gap()) {
    tiles[tile] = codes[Math.floor(random.fraction() * codes.length)];
  }
  return { width, height, tiles };
}

/** A grid with some of `codes` on a random share of its tiles. */
export function scatterTiles(width: number, height: number, codes: number[], random: Random): Grid {
  const density = LEAST_DENSITY + random.fraction() * (MOST_DENSITY - LEAST_DENSITY);
  return scatter(width, height, density, codes, random);
}
