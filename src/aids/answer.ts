import type { Grid } from "../grid/grid";
import type { Part, Puzzle } from "../puzzles/puzzle";

/** Null where the puzzle leaves it undefined. */
export function rightAnswer(puzzle: Puzzle, grid: Grid, part: Part): number | null {
  return puzzle.answer(grid)[`part${part}`];
}
