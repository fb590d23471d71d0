import type { Grid } from "../../grid/grid";
import type { InputRules } from "./rules";
import type { Random } from "../../puzzles/common/random";
import { scatterTiles } from "../../puzzles/common/scatter";
import { OBSTACLE } from "../../puzzles/guard/rules";
import { traceGuard } from "../../puzzles/guard/trace";
import { bareEdges, guardTraits } from "./guard-traits";

const EXAMPLE = [
  "....#.....",
  ".........#",
  "..........",
  "..#.......",
  ".......#..",
  "..........",
  ".#..^.....",
  "........#.",
  "#.........",
  "......#...",
];

const GUARD_FACING_UP = 94; // "^"

function whyInvalid(grid: Grid): string | undefined {
  if (!grid.tiles.includes(GUARD_FACING_UP)) return "the guard does not start facing up";
  return traceGuard(grid).loopStart === undefined ? undefined : "the guard never leaves";
}

function scatter(width: number, height: number, random: Random): Grid {
  const grid = scatterTiles(width, height, [OBSTACLE], random);
  grid.tiles[random.between(0, grid.tiles.length - 1)] = GUARD_FACING_UP;
  return grid;
}

export const guardInputs: InputRules = {
  example: EXAMPLE,
  traits: guardTraits,
  bareLines: bareEdges,
  whyInvalid,
  scatter,
};
