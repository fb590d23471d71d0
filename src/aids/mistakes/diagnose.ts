// Names the mistakes in a solver from what it does with grids of our choosing.
// docs/mistakes.md gives the method.
import { EMPTY, gridToText, type Grid } from "../../grid/grid";
import { Budget, BudgetSpent } from "./budget";
import { lazy } from "../../puzzles/common/memo";
import type { Mistake, Model, Outcome } from "./mistake";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import { Combinations, type Combination, type Expected, type Observation } from "./combinations";
import { exposingGrids } from "./predict";
import { sampleGrids } from "../inputs/sample-grids";
import { addIfNew } from "./add-if-new";
import { catalogueOf } from "./catalogues";

export type { Observation };

const STEPS = 400_000_000;
/** No new round of asking starts after this many. */
const MOST_ASKS = 26;
/** The last asks are kept for confirming. */
const MOST_ASKS_TO_TELL_APART = 16;
const MOST_UNANSWERED = 3;
const ASKS_AT_ONCE = 2;
const CONFIRMATIONS = 4;
/** A grid with more filled tiles than this is costly. */
const MOST_FILLED_TILES = 120;
/** How many grids are compared, once one is found that tells the rivals apart at all. */
const GRIDS_COMPARED = 24;
const SIDES = [12, 10, 14, 8];
const ROUNDS = 120;
/** For mistakes that need a long run. */
const LARGE_SIDES = [20, 32, 64, 100];
const LARGE_ROUNDS = 8;

/** Stepping by it through a list visits every item, in a scattered order. */
const LARGE_PRIME = 7919;

const isSmall = ({ width }: Grid): boolean => width < LARGE_SIDES[0];

export interface Solver {
  /** Runs the program on a fitted grid. Undefined where there is no usable result. */
  ask(grid: Grid): Promise<Outcome | undefined>;
  /** The grid as the program can fairly be given it, if it can. */
  fit(grid: Grid): Grid | undefined;
  /** How many traits `grid` has that the person's input lacks. The fewer, the sooner it is asked. */
  oddness?(grid: Grid): number;
}

export interface Diagnosis {
  readonly mistakes: readonly Pick<Mistake, "id" | "title" | "cause">[];
  /** Does what the solver does on every grid tried. */
  readonly model: Model;
}

/** Undefined unless a combination of known mistakes accounts for all that the solver does. */
export async function diagnose(
  puzzle: Puzzle,
  part: Part,
  observations: readonly Observation[],
  solver: Solver,
): Promise<Diagnosis | undefined> {
  try {
    return await new DiagnosisSearch(puzzle, part, observations, solver).conclude();
  } catch (error) {
    if (error instanceof BudgetSpent) return undefined;
    throw error;
  }
}

class DiagnosisSearch {
  private readonly combinations: Combinations;
  private readonly observed: Observation[] = [];
  /** Only the combinations that fit all the others are tried on these. */
  private readonly costly: Observation[] = [];
  private readonly smallGrids = lazy(() => [
    ...this.prepare(sampleGrids(this.puzzle, SIDES, ROUNDS)),
    ...this.prepare(exposingGrids(this.puzzle, this.part).filter(isSmall)),
  ]);
  private readonly largeGrids = lazy(() => [
    ...this.prepare(exposingGrids(this.puzzle, this.part).filter((grid) => !isSmall(grid))),
    ...this.prepare(sampleGrids(this.puzzle, LARGE_SIDES, LARGE_ROUNDS)),
  ]);
  private readonly asked = new Set<Grid>();
  private unanswered = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly part: Part,
    observations: readonly Observation[],
    private readonly solver: Solver,
  ) {
    this.combinations = new Combinations(catalogueOf(puzzle), part, new Budget(STEPS));
    this.record([...observations].sort((a, b) => b.grid.tiles.length - a.grid.tiles.length));
  }

  async conclude(): Promise<Diagnosis | undefined> {
    const { combinations } = this;
    while (this.asked.size < MOST_ASKS && this.unanswered < MOST_UNANSWERED) {
      const rivals = combinations.simplest(this.observed);
      if (rivals.length === 0) return undefined;

      if (await this.tellApart(rivals, this.smallGrids)) continue;
      const survivors = this.fittingCostlyGrids(rivals);
      if (survivors.length === 0 || (await this.tellApart(survivors, this.largeGrids))) continue;

      const [best] = survivors;
      const shared = best.mistakes.filter((mistake) =>
        survivors.every(({ mistakes }) => mistakes.includes(mistake)),
      );
      const checks = this.checksOf(best, shared);
      if (checks.length === 0) return undefined;
      if (await this.confirm(best, checks)) {
        const mistakes = shared.map(({ id, title, cause }) => ({ id, title, cause }));
        return { mistakes, model: best.model };
      }
    }
    return undefined;
  }

  /** One for each set of mistakes. */
  private fittingCostlyGrids(rivals: readonly Combination[]): Combination[] {
    const byName = new Map<string, Combination>();
    for (const rival of rivals) {
      if (byName.has(rival.name)) continue;
      if (this.combinations.fits(rival, this.costly)) byName.set(rival.name, rival);
      else this.combinations.ruledOut.add(rival);
    }
    return [...byName.values()];
  }

  /** Asks about the grid that parts the most rivals with different mistakes, if any does. */
  private async tellApart(rivals: readonly Combination[], grids: () => Grid[]): Promise<boolean> {
    const pairs = rivals.flatMap((one, index) =>
      rivals.slice(0, index).flatMap((other) => (one.name === other.name ? [] : [[one, other]])),
    );
    if (pairs.length === 0 || this.asked.size >= MOST_ASKS_TO_TELL_APART) return false;
    let best: Grid | undefined;
    let mostParted = 0;
    for (const [index, grid] of grids().entries()) {
      if (best && index >= GRIDS_COMPARED) break;
      if (this.asked.has(grid)) continue;
      const outcomeOf = (rival: Combination): Expected => this.combinations.outcomeOf(rival, grid);
      const parted = pairs.filter(([one, other]) => outcomeOf(one) !== outcomeOf(other)).length;
      if (parted > mostParted) [best, mostParted] = [grid, parted];
    }
    if (best) await this.ask([best]);
    return best !== undefined;
  }

  /** Fresh grids that put `best` to the test, some for each of `mistakes`; or else none. */
  private checksOf(best: Combination, mistakes: readonly Mistake[]): Grid[] {
    const { combinations, puzzle, part } = this;
    const outcomeOn = (grid: Grid): Expected => combinations.outcomeOf(best, grid);
    const checks: Grid[] = [];
    const add = (count: number, grids: Iterable<Grid>, accept: (grid: Grid) => boolean): Grid[] => {
      const first = checks.length;
      for (const grid of grids) {
        if (checks.length === first + count) break;
        if (this.asked.has(grid) || checks.includes(grid)) continue;
        const isKnown = outcomeOn(grid) !== "unknown" && outcomeOn(grid) !== "uncertain";
        if (isKnown && accept(grid)) checks.push(grid);
      }
      return checks.slice(first);
    };

    const count = Math.ceil(CONFIRMATIONS / mistakes.length);
    for (const mistake of mistakes) {
      const rest = combinations.without(best, mistake);
      const shows = (grid: Grid): boolean =>
        outcomeOn(grid) !== combinations.outcomeOf(rest, grid) &&
        outcomeOn(grid) !== rightAnswer(puzzle, grid, part);
      const showing = add(count, this.allGrids(), shows);
      if (showing.length === 0) return [];

      // Many faults are off by one, or hang or crash. Only the grids on which they do so differ.
      const effect = (grid: Grid): number =>
        Number(outcomeOn(grid)) - Number(combinations.outcomeOf(rest, grid));
      if (showing.some((grid) => Math.abs(effect(grid)) > 1)) continue;
      const isNumber = (grid: Grid): boolean => typeof outcomeOn(grid) === "number";
      if (showing.every(isNumber)) {
        add(count, this.variedGrids(), (grid) => !shows(grid));
        add(count, this.variedGrids(), shows);
      } else if (add(count, this.variedGrids(), isNumber).length === 0) {
        return [];
      }
    }
    return checks;
  }

  private async confirm(best: Combination, checks: readonly Grid[]): Promise<boolean> {
    for (let first = 0; first < checks.length; first += ASKS_AT_ONCE) {
      const grids = checks.slice(first, first + ASKS_AT_ONCE);
      const results = await this.ask(grids);
      if (results.length < grids.length || !this.combinations.fits(best, results)) return false;
    }
    return true;
  }

  private async ask(grids: readonly Grid[]): Promise<Observation[]> {
    for (const grid of grids) this.asked.add(grid);
    const outcomes = await Promise.all(grids.map((grid) => this.solver.ask(grid)));
    const results = outcomes.flatMap((outcome, index) =>
      outcome === undefined ? [] : [{ grid: grids[index], outcome }],
    );
    this.unanswered += grids.length - results.length;
    this.record(results);
    return results;
  }

  /** The last one recorded is the first one tried. */
  private record(observations: readonly Observation[]): void {
    for (const observation of observations) {
      const filled = observation.grid.tiles.filter((code) => code !== EMPTY).length;
      (filled > MOST_FILLED_TILES ? this.costly : this.observed).unshift(observation);
    }
  }

  private *allGrids(): Generator<Grid> {
    yield* this.smallGrids();
    yield* this.largeGrids();
  }

  /** From all over the half that is more like the person's input. */
  private variedGrids(): Grid[] {
    const grids = this.smallGrids().slice(0, this.smallGrids().length / 2);
    return grids.map((_, index) => grids[(index * LARGE_PRIME) % grids.length]);
  }

  /** A program may mishandle what its input never has, so grids like that input come first. */
  private prepare(grids: Iterable<Grid>): Grid[] {
    const { solver } = this;
    const texts = new Set(this.observed.map(({ grid }) => gridToText(grid)));
    return [...grids]
      .flatMap((grid) => solver.fit(grid) ?? [])
      .filter((grid) => addIfNew(texts, gridToText(grid)))
      .map((grid) => ({ grid, oddness: solver.oddness?.(grid) ?? 0 }))
      .sort((a, b) => a.oddness - b.oddness)
      .map(({ grid }) => grid);
  }
}
