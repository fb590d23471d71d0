// One way to take a person's text. The readers offer several, and the fit decides between them.
import type { Point } from "../../../grid/grid";
import type { Convention } from "../conventions";

export const MARKED = 1;
/** The print cannot show whether this tile counts, as with a mirror among arrows. */
export const UNSHOWN = 2;

export interface Placed {
  /** By tile: `MARKED`, `UNSHOWN` or 0. */
  readonly marks: Uint8Array;
  /** As x and y from zero, each once. */
  readonly offGrid: readonly Point[];
}

export interface PrintReading {
  /** Absent for a printed grid. */
  readonly list?: {
    /** Present where labels such as `x` and `row` give it. */
    readonly order?: Convention["order"];
    /** Which of an entry's numbers is the first of its position. */
    readonly column: number;
  };
  /** Present on an unusual reading: it must spare more differences than this to be taken. */
  readonly handicap?: number;
  /** Sentences on what it takes and leaves out, other than whole lines. */
  readonly notes: readonly string[];
  /** Sets `used` to 1 for each line that it reads. */
  markLines(used: Uint8Array): void;
  place(convention: Convention): Placed;
}

/** The cause for which a text is refused. */
export class Unreadable extends Error {}

/** Deeper brackets than any set of positions has. */
export const MAX_DEPTH = 32;
