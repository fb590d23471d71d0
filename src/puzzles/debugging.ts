// What a puzzle gives the debugging aids in src/debugging.
import type { Grid } from "../grid/grid";
import type { Budget } from "./budget";
import type { Part, Probe, Solution, View } from "./puzzle";
import type { Random } from "./random";

/** What a solver does with a grid. */
export type Outcome = number | "hang" | "crash";

export interface Attempt {
  readonly outcome: Outcome;
  /** Where the answer is a count of particular tiles: those, each as often as it was counted. */
  readonly tiles?: readonly number[];
}

/** Behaves as some solver would. It is only asked about a part that has an answer. */
export type Model = (grid: Grid, part: Part, budget: Budget) => Attempt;

export interface Mistake {
  readonly id: string;
  readonly title: string;
  /** Two sentences: what goes wrong, and what to do instead. */
  readonly cause: string;
  /** The parts whose answer it can change. */
  readonly parts: readonly Part[];
  /** The rows of a tiny grid on which the first model gets each of `parts` wrong. */
  readonly example: readonly string[];
  /** One for each common way to write the mistake. */
  readonly models: readonly Model[];
}

/** A sentence about one tile, and what to show with it. */
export interface Finding {
  readonly tile: number;
  readonly sentence: string;
  readonly probe?: Probe;
}

/** Writes a tile's place in the way that the person does. */
export type PlaceNamer = (tile: number) => string;

/** A set of tiles that a right solver may come to. */
export interface Target {
  /** The view that shows it. */
  readonly view: View;
  /** 1 on each tile of the set. */
  readonly tiles: Uint8Array;
  /** Where `theirs`, which differs from `tiles`, first parts from it; then what else is worth a look. */
  explain(theirs: Uint8Array, place: PlaceNamer): Finding[];
}

export interface Debugging {
  /** The stepping model with no mistake in it. */
  readonly rightModel: Model;
  readonly mistakes: readonly Mistake[];
  /** Usually one; several where the puzzle allows a tie. */
  targets(grid: Grid, solution: Solution, part: Part): Target[];
  /** Why a solver written for real inputs need not cope with `grid`, such as "it has no guard". */
  whyUnfair(grid: Grid): string | undefined;
  /** A grid with its tiles scattered at random. It may be unfair. */
  scatter(width: number, height: number, random: Random): Grid;
}
