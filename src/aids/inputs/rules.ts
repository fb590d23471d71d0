import type { Grid } from "../../grid/grid";
import type { Random } from "../../puzzles/common/random";
import type { Part } from "../../puzzles/puzzle";

/** What a solver that was written for a puzzle's real inputs may take for granted. */
export interface InputRules {
  /** The rows of the puzzle's own example. */
  readonly example: readonly string[];
  /** Why a solver written for real inputs need not cope with `grid`, such as "it has no guard". */
  whyInvalid(grid: Grid): string | undefined;
  /**
   * What a solver could trip over in `grid`, in a few words, once for each place. A grid shows the
   * bug that costs a person their answer only if it has no trait that their input lacks.
   */
  traits(grid: Grid, part: Part): string[];
  /** How many rows, columns or edges hold nothing. Some solvers take the size from what they hold. */
  bareLines(grid: Grid): number;
  /** A grid with its tiles scattered at random. It may be invalid. */
  scatter(width: number, height: number, random: Random): Grid;
}

/** The names whose condition holds. */
export function traitsIf(conditions: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}
