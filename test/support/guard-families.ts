// Guard maps of about side × side tiles, each of which strains a solver in its own way.
import { EMPTY, tileOf, type Grid } from "../../src/grid/grid";
import { generateGuard } from "../../src/puzzles/guard/generate";
import { Patrol } from "../../src/puzzles/guard/patrol";
import { OBSTACLE } from "../../src/puzzles/guard/rules";
import { traceGuard } from "../../src/puzzles/guard/trace";
import { seededRandom } from "../../src/puzzles/random";

const USUAL_SHARE = 0.05;
const DENSE_SHARE = 0.8;
const LONG_PATROL_SHARE = 0.75;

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

/** A map on which the guard starts in the middle, walks the legs that `lay` lays, and leaves. */
function patrolled(side, seed, lay) {
  const grid = emptyMap(side, side);
  const start = { x: side >> 1, y: side >> 1 };
  const patrol = new Patrol(grid, start);
  lay(patrol);
  patrol.leave();
  grid.tiles[tileOf(grid, start)] = "^".charCodeAt(0);
  return scatter(grid, USUAL_SHARE, seed);
}

/** Legs that reach right across the map, until most of it is covered. */
function longPatrol(side, seed) {
  const random = seededRandom(seed);
  return patrolled(side, seed, (patrol) => {
    let deadEnds = 0;
    while (patrol.covered < LONG_PATROL_SHARE * side * side && deadEnds < 10 * side) {
      if (patrol.extend(random.between(side >> 1, side))) continue;
      patrol.retract(random.between(1, 4));
      deadEnds++;
    }
  });
}

/** Outward from the middle, leaving one tile between the coils. */
function spiral(side, seed) {
  return patrolled(side, seed, (patrol) => {
    for (let length = 2; length < side - 2; length += 2) {
      patrol.extend(length);
      patrol.extend(length);
    }
  });
}

/** The guard walks half of the line, and turns off it. */
function line(width, height, guard, seed) {
  const grid = emptyMap(width, height);
  grid.tiles[grid.tiles.length >> 1] = OBSTACLE;
  grid.tiles[0] = guard.charCodeAt(0);
  return scatter(grid, 2 * USUAL_SHARE, seed);
}

export const GUARD_FAMILIES: Record<string, (side: number, seed: number) => Grid> = {
  "real-like": (side, seed) => generateGuard(side, side, seed),
  "long patrol": longPatrol,
  spiral,
  dense: (side, seed) => scatter(generateGuard(side, side, seed), DENSE_SHARE, seed + 1),
  "one row": (side, seed) => line(side * side, 1, ">", seed),
  "one column": (side, seed) => line(1, side * side, "v", seed),
};
