// What the models of mistakes do with a grid.
import { gridFromRows, type Grid } from "../../grid/grid";
import { Budget } from "./budget";
import type { Attempt, Mistake, MistakeCatalogue, Model, Outcome } from "./mistake";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { catalogueOf } from "./catalogues";

/** About twice what the costliest model needs on a real input. */
const STEPS_PER_MODEL = 50_000_000;
/** A small grid gets less, since some combinations of mistakes take exponential time. */
const STEPS_PER_TILE = 4000;

/** What one way of writing one mistake does with a grid. */
export interface Prediction {
  readonly mistake: Mistake;
  readonly model: Model;
  /** Undefined where it would take too long. */
  readonly attempt?: Attempt;
}

/** Undefined where it would take too long. */
export function predict(
  model: Model,
  grid: Grid,
  part: Part,
  budget = new Budget(STEPS_PER_MODEL),
  wanted?: number,
): Attempt | undefined {
  const steps = Math.min(STEPS_PER_MODEL, STEPS_PER_TILE * grid.tiles.length);
  return budget.within(steps, (share) => model(grid, part, share, wanted));
}

/**
 * Tries each mistake alone. However large the grid, this takes about as long as on a real input.
 * Only a number that is `wanted` is sure to be exact.
 */
export function predictEach(
  catalogue: MistakeCatalogue,
  part: Part,
  grid: Grid,
  wanted: number,
): Prediction[] {
  const budget = new Budget(catalogue.stepsForAll);
  return mistakesOf(catalogue.mistakes, part).flatMap((mistake) =>
    mistake.variants.map((variant) => {
      const model = catalogue.modelWith(variant);
      return { mistake, model, attempt: predict(model, grid, part, budget, wanted) };
    }),
  );
}

/** The models with one mistake that give `outcome` on `grid`. */
export function modelsGiving(puzzle: Puzzle, part: Part, grid: Grid, outcome: Outcome): Model[] {
  return predictEach(
    catalogueOf(puzzle),
    part,
    grid,
    typeof outcome === "number" ? outcome : Infinity,
  )
    .filter(({ attempt }) => attempt?.outcome === outcome)
    .map(({ model }) => model);
}

/** Small grids that between them show every known mistake, the smallest first. */
export function exposingGrids(puzzle: Puzzle, part: Part): Grid[] {
  const examples = mistakesOf(catalogueOf(puzzle).mistakes, part).map(({ example }) => example);
  return [...new Map(examples.map((rows) => [rows.join(), rows])).values()]
    .map(gridFromRows)
    .sort((a, b) => a.tiles.length - b.tiles.length);
}

export function mistakesOf(mistakes: readonly Mistake[], part: Part): Mistake[] {
  return mistakes.filter(({ parts }) => parts.includes(part));
}
