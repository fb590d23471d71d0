// Models of how people's solvers go wrong. docs/mistakes.md explains how they are used.
import type { Grid } from "../../grid/grid";
import type { Budget } from "./budget";
import type { Part, Probe } from "../../puzzles/puzzle";
import type { Step } from "../../puzzles/trace";

/** What a solver does with a grid. */
export type Outcome = number | "hang" | "crash";

export interface Attempt {
  readonly outcome: Outcome;
  /** Where the answer is a count of particular tiles: those, each as often as it was counted. */
  readonly tiles?: readonly number[];
  /** Where one entry or obstruction decided the outcome: that one. */
  readonly probe?: Probe;
  /** A solver with the same mistake may well do something else on this grid. */
  readonly isUncertain?: boolean;
}

/**
 * Behaves as some solver would. It is only asked about a part that has an answer. With `wanted`,
 * it may stop at any other number once it is sure not to give that one.
 */
export type Model = (grid: Grid, part: Part, budget: Budget, wanted?: number) => Attempt;

export interface Mistake<Options = object, FeatureName = string> {
  readonly id: string;
  readonly title: string;
  /** Two sentences: what goes wrong, and what to do instead. */
  readonly cause: string;
  /** The parts whose answer it can change. */
  readonly parts: readonly Part[];
  /** The rows of a tiny grid on which the first variant gets each of `parts` wrong. */
  readonly example: readonly string[];
  /** What the right run does at the place where this mistake leaves it. */
  readonly feature?: FeatureName;
  /** The options that it changes, for each common way to write it. */
  readonly variants: readonly Partial<Options>[];
  /** Tried only on a solver that can be run. On one number, each would add time and chance matches. */
  readonly rareVariants?: readonly Partial<Options>[];
}

/** Something that a right run does, and that solvers tend to get wrong. */
export interface Feature {
  readonly name: string;
  /** The lower, the more unusual. */
  readonly rank: number;
  /** Such as "The guard turns twice on one tile, (1, 2), and leaves heading down." */
  readonly sentence: string;
  /** Where it happens at one step of the run: that one. */
  readonly step?: Step;
}

export interface MistakeCatalogue<Options = object> {
  readonly mistakes: readonly Mistake<Options>[];
  /** Other right ways to write a solver, which change what a mistake does to the answer. */
  readonly styles: readonly Partial<Options>[];
  /** Half as many again as it takes to try every variant on a real input. */
  readonly stepsForAll: number;
  /** A solver that is right but for `changes`. */
  modelWith(changes: Partial<Options>): Model;
  /** The probes that any solver must have missed or got wrong, if its part 2 is `given`. */
  missedProbes(grid: Grid, given: number): Probe[];
  /** Those of the right run with `probe`, or of part 1's. */
  featuresOf(grid: Grid, probe?: Probe): Feature[];
  /** A sentence on what a wrong number does count, where that can be told. */
  recognize?(grid: Grid, part: Part, claim: number): string | undefined;
}
