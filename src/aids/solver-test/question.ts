// What to ask a person whose program's output does not show which number is which part.
import type { Part } from "../../puzzles/puzzle";
import type { NumberPlace } from "./printed-numbers";

/** The person's replies. Plain data, to be stored and handed back as it is. */
export type AnswerPlaces = Partial<Record<Part, NumberPlace | "not printed">>;

export interface Question {
  /** Those to ask about, in order. Each gets a candidate's place or "not printed". */
  readonly parts: readonly Part[];
  /** What the program was run on to print `lines`. */
  readonly printedOn: "your input" | "the example" | "a small grid";
  /** A few lines of its output, in order and safe to print. */
  readonly lines: readonly string[];
  readonly candidates: readonly Candidate[];
}

export interface Candidate {
  readonly value: number;
  /** An index into the question's `lines`. */
  readonly line: number;
  /** Where its digits start and end in that line. */
  readonly columns: readonly [number, number];
  readonly place: NumberPlace;
}
