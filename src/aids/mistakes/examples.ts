// Tiny grids on which a person can see which of several mistakes is theirs.
import { gridFromRows, gridToText, type Grid } from "../../grid/grid";
import type { Mistake, Model, Outcome } from "./mistake";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import { predict } from "./predict";
import { sampleGrids } from "../inputs/sample-grids";

const SIDES = [4, 5, 6, 8, 12];
const ROUNDS = 80;

export interface Example {
  readonly text: string;
  readonly right: number;
  readonly mistaken: Outcome;
}

/** A mistake, with those of its variants that the person may have written. */
export interface Possibility {
  readonly mistake: Mistake;
  readonly models: readonly Model[];
}

/**
 * For each possibility, a grid that all of its variants get wrong in the same way, and the other
 * possibilities do not. Where there is no such grid, it is the one that comes closest.
 */
export function findExamples(
  puzzle: Puzzle,
  part: Part,
  possibilities: readonly Possibility[],
): (Example | undefined)[] {
  const best = possibilities.map((): { example?: Example; flaws: number } => ({ flaws: Infinity }));
  for (const grid of gridsToTry(puzzle, possibilities)) {
    if (best.every(({ flaws }) => flaws === 0)) break;
    const right = rightAnswer(puzzle, grid, part) ?? 0;
    const outcomes = possibilities.map(({ models }) =>
      models.map((model) => predict(model, grid, part)?.outcome),
    );
    outcomes.forEach((own, index) => {
      const [mistaken] = own;
      if (mistaken === undefined || mistaken === right) return;
      const alike = outcomes.filter((other) => other !== own && other.includes(mistaken)).length;
      const unlike = own.filter((outcome) => outcome !== mistaken).length;
      const unexposed = own.filter((outcome) => outcome === right).length;
      // An example that clears a guilty solver is the worst.
      const flaws = unexposed * outcomes.length + unlike + alike;
      if (flaws < best[index].flaws)
        best[index] = { flaws, example: { text: gridToText(grid), right, mistaken } };
    });
  }
  return best.map(({ example }) => example);
}

function* gridsToTry(puzzle: Puzzle, possibilities: readonly Possibility[]): Generator<Grid> {
  const examples = possibilities.map(({ mistake }) => gridFromRows(mistake.example));
  yield* examples.sort((a, b) => a.tiles.length - b.tiles.length);
  yield* sampleGrids(puzzle, SIDES, ROUNDS);
}
