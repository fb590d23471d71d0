import type { Grid } from "../../grid/grid";
import { seededRandom } from "../../puzzles/common/random";
import type { Puzzle } from "../../puzzles/puzzle";
import { inputRulesOf } from "./index";

/** Valid squares from `rounds` draws for each of `sides`, and the same ones every time. */
export function* sampleGrids(
  puzzle: Puzzle,
  sides: readonly number[],
  rounds: number,
): Generator<Grid> {
  const rules = inputRulesOf(puzzle);
  const random = seededRandom(rounds);
  for (const side of sides) {
    for (let round = 0; round < rounds; round++) {
      // Scattered grids are crowded, and generated ones have long runs.
      const grid =
        round % 2 === 0 ? puzzle.generate(side, side, round) : rules.scatter(side, side, random);
      if (!rules.whyInvalid(grid)) yield grid;
    }
  }
}
