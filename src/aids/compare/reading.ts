// One way to take a person's print or variable. The readers offer several, the likeliest first, and
// the fit with the right tiles decides between them.
import type { Grid, Point } from "../../grid/grid";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import type { Convention } from "./conventions";

export const MARKED = 1;
/** The picture cannot show whether this tile counts, as with a mirror among arrows. */
export const UNSHOWN = 2;

export interface Placed {
  /** By tile: `MARKED`, `UNSHOWN` or 0. */
  readonly marks: Uint8Array;
  /** As x and y from zero, each once. */
  readonly offGrid: readonly Point[];
}

export interface Reading {
  readonly form: "positions" | "flat indices" | "picture";
  /** Those by which it may be placed. Absent where the form says where each tile is. */
  readonly conventions?: readonly Convention[];
  /** Present where labels such as `x` and `row` give it. */
  readonly order?: Convention["order"];
  /** Sentences on what it takes and leaves out. */
  readonly notes: readonly string[];
  place(convention: Convention): Placed;
}

export interface ReadingContext {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  /** The part whose answer the tiles make up; 1 for any single run. */
  readonly part: Part;
}

/** The cause for which a print or a value is refused. */
export class Unreadable extends Error {}
