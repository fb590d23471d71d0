// What a puzzle gives the debugging aids in src/debugging.
import type { Grid } from "../grid/grid";
import type { MistakeCatalogue } from "./mistake";
import type { Part, Puzzle } from "./puzzle";
import type { Random } from "./random";
import type { TileComparer } from "./right-tiles";

export interface Debugging extends MistakeCatalogue, TileComparer {
  /** The rows of the puzzle's own example. */
  readonly example: readonly string[];
  /** Words with which people print part 2's answer, such as "loops". */
  readonly part2Words: RegExp;
  /** Why a solver written for real inputs need not cope with `grid`, such as "it has no guard". */
  whyInvalid(grid: Grid): string | undefined;
  /**
   * What a solver could trip over in `grid`, in a few words, once for each place. A grid shows the
   * bug that costs a person their answer only if it has no trait that their input lacks.
   */
  traits(grid: Grid, part: Part): string[];
  /** A grid with its tiles scattered at random. It may be invalid. */
  scatter(width: number, height: number, random: Random): Grid;
}

export interface DebuggablePuzzle extends Puzzle {
  readonly debugging: Debugging;
}

/** The names whose condition holds. */
export function traitsIf(conditions: Readonly<Record<string, boolean>>): string[] {
  return Object.keys(conditions).filter((name) => conditions[name]);
}
