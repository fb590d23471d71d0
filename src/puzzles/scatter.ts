import { EMPTY, type Grid } from "../grid/grid";
import type { Random } from "./random";

const LEAST_DENSITY = 0.08;
const MOST_DENSITY = 0.45;

/** A grid with some of `codes` on a random share of its tiles. */
export function scatterTiles(width: number, height: number, codes: number[], random: Random): Grid {
  const density = LEAST_DENSITY + random.fraction() * (MOST_DENSITY - LEAST_DENSITY);
  const tiles = Uint8Array.from({ length: width * height }, () =>
    random.fraction() < density ? codes[random.between(0, codes.length - 1)] : EMPTY,
  );
  return { width, height, tiles };
}
