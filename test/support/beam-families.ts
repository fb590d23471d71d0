// Kinds of beam grid that strain a solver in different ways. Each has about side × side tiles.
import { EMPTY, gridFromRows, type Grid } from "../../src/grid/grid";
import { DEVICES, generateBeam, REAL_DENSITY } from "../../src/puzzles/beam/generate";
import { scatter } from "../../src/puzzles/common/scatter";
import {
  FALLING_MIRROR,
  HORIZONTAL_SPLITTER,
  RISING_MIRROR,
  VERTICAL_SPLITTER,
} from "../../src/puzzles/beam/rules";
import { seededRandom } from "../../src/puzzles/common/random";

const CHAMBERS = 4;

const scattered = (density, devices) => (side, seed) =>
  scatter(side, side, density, devices, seededRandom(seed));

/** No beam crosses a whole column of "|", so each chamber has a large cycle of its own. */
function chambers(side, seed) {
  const grid = generateBeam(side, side, seed);
  for (let wall = 1; wall < CHAMBERS; wall++) {
    const x = Math.floor((wall * side) / CHAMBERS);
    for (let y = 0; y < side; y++) grid.tiles[y * side + x] = VERTICAL_SPLITTER;
  }
  return grid;
}

/** A staircase of splitters, each lighting the next, that every row and column runs into. */
function chain(side, seed) {
  const random = seededRandom(seed);
  const tiles = new Uint8Array(side * side).fill(EMPTY);
  for (let x = 0, y = 0; x < side && y < side; y += random.between(1, 2)) {
    tiles[y * side + x] = HORIZONTAL_SPLITTER;
    x += random.between(1, 2);
    if (x < side) tiles[y * side + x] = VERTICAL_SPLITTER;
  }
  return { width: side, height: side, tiles };
}

export const repeated = (pattern, width, height) =>
  Array.from({ length: height }, (_, y) =>
    pattern[y % pattern.length].repeat(Math.ceil(width / pattern[0].length)).slice(0, width),
  );

/** Its light runs in lattices that overlap but never mix, so its entries have to be regrouped. */
export function lattice(side) {
  return gridFromRows(repeated(["/.-", "...", ".\\|", "...", ".\\\\", "\\./"], side, side));
}

export const BEAM_FAMILIES: Record<string, (side: number, seed: number) => Grid> = {
  "real-like": (side, seed) => generateBeam(side, side, seed),
  sparse: scattered(REAL_DENSITY / 10, DEVICES),
  dense: scattered(0.9, DEVICES),
  "mirrors only": scattered(REAL_DENSITY, [RISING_MIRROR, FALLING_MIRROR]),
  "splitters only": scattered(REAL_DENSITY, [VERTICAL_SPLITTER, HORIZONTAL_SPLITTER]),
  chambers,
  chain,
  "one row": (side, seed) => generateBeam(side * side, 1, seed),
  "one column": (side, seed) => generateBeam(1, side * side, seed),
};
