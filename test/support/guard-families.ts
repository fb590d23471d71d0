// Guard maps of about side × side tiles, each of which strains a solver in its own way.
import { EMPTY, tileOf, type Grid } from "../../src/grid/grid";
import { generateGuard, generatePatrol } from "../../src/puzzles/guard/generate";
import { Patrol } from "../../src/puzzles/guard/patrol";
import { OBSTACLE } from "../../src/puzzles/guard/rules";
import { traceGuard } from "../../src/puzzles/guard/trace";
import { seededRandom } from "../../src/puzzles/common/random";

/** Of the half of a map that the guard does not walk, which makes the usual density. */
const USUAL_SHARE = 0.1;
const DENSE_SHARE = 0.8;
/** About as much as a random walk can cover before it has hemmed itself in. */
const LONG_PATROL_SHARE = 0.52;

const emptyMap = (width, height) => ({
  width,
  height,
  tiles: new Uint8Array(width * height).fill(EMPTY),
});

/** Puts obstacles on a `share` of the tiles that are off the guard's walk. */
function scatter(grid, share, seed) {
  const random = seededRandom(seed);
  const { touched } = traceGuard(grid);
  for (let tile = 0; tile < touched.length; tile++) {
    if (!touched[tile] && random.fraction() < share) grid.tiles[tile] = OBSTACLE;
  }
  return grid;
}

/** Outward from the middle, leaving one tile between the coils. */
function spiral(side, seed) {
  const grid = emptyMap(side, side);
  const start = { x: side >> 1, y: side >> 1 };
  const patrol = new Patrol(grid, start);
  for (let length = 2; length < side - 2; length += 2) {
    patrol.extend(length);
    patrol.extend(length);
  }
  patrol.leave();
  grid.tiles[tileOf(grid, start)] = "^".charCodeAt(0);
  return scatter(grid, USUAL_SHARE, seed);
}

/** The guard walks half of the line, and turns off it. */
function line(width, height, guard, seed) {
  const grid = emptyMap(width, height);
  grid.tiles[grid.tiles.length >> 1] = OBSTACLE;
  grid.tiles[0] = guard.charCodeAt(0);
  return scatter(grid, USUAL_SHARE, seed);
}

export const GUARD_FAMILIES: Record<string, (side: number, seed: number) => Grid> = {
  "real-like": (side, seed) => generateGuard(side, side, seed),
  "long patrol": (side, seed) => generatePatrol(side, side, LONG_PATROL_SHARE, seed),
  spiral,
  dense: (side, seed) => scatter(generateGuard(side, side, seed), DENSE_SHARE, seed + 1),
  "one row": (side, seed) => line(side * side, 1, ">", seed),
  "one column": (side, seed) => line(1, side * side, "v", seed),
};
