import type { Grid } from "../../grid/grid";
import { seededRandom, type Random } from "../common/random";
import { scatter } from "../common/scatter";
import { PART_1_ENTRY } from "./entries";
import { FALLING_MIRROR, HORIZONTAL_SPLITTER, RISING_MIRROR, VERTICAL_SPLITTER } from "./rules";
import { traceBeam } from "./trace";

export const DEVICES = [RISING_MIRROR, FALLING_MIRROR, VERTICAL_SPLITTER, HORIZONTAL_SPLITTER];

/** The share of a real input's tiles that hold a device. */
export const REAL_DENSITY = 0.1;

const CORNER_SIDE = 128;
const CORNER_ATTEMPTS = 32;
const WELL_LIT = 1 / 3;

/** A grid like a real input: evenly scattered devices, most of which the first beam reaches. */
export function generateBeam(width: number, height: number, seed: number): Grid {
  const random = seededRandom(seed);
  const grid = scatter(width, height, REAL_DENSITY, DEVICES, random);
  const corner = litCorner(Math.min(width, CORNER_SIDE), Math.min(height, CORNER_SIDE), random);
  for (let y = 0; y < corner.height; y++) {
    grid.tiles.set(corner.tiles.subarray(y * corner.width, (y + 1) * corner.width), y * width);
  }
  return grid;
}

/** Left to chance, the first beam often leaves at once. A tiny or thin grid may allow no better. */
function litCorner(width: number, height: number, random: Random): Grid {
  for (let attempt = 1; ; attempt++) {
    const corner = scatter(width, height, REAL_DENSITY, DEVICES, random);
    corner.tiles[PART_1_ENTRY.tile] = FALLING_MIRROR;
    const litShare = traceBeam(corner, PART_1_ENTRY).touchedCount / corner.tiles.length;
    if (litShare >= WELL_LIT || attempt === CORNER_ATTEMPTS) return corner;
  }
}
