// A finding in a few sentences, shown above its grid or alone. It is plain data, and all of it is text.
import type { View } from "../puzzles/puzzle";

export type Tone = "right" | "wrong" | "unsure" | "waiting";

export interface Card extends CardText {
  /** The buttons' titles, the likeliest first. */
  readonly actions: readonly string[];
  /** The address of its grid, if it has one. */
  readonly gridUri?: string;
}

export interface CardText {
  /** Whose result it is, such as a file's name. */
  readonly title: string;
  /** One for each part. The rest of the card is about the chosen one. */
  readonly verdicts: readonly Verdict[];
  readonly summary: string;
  /** On the grid that is shown. */
  readonly numbers?: readonly {
    readonly label: string;
    readonly value: string;
    readonly tone: Tone;
  }[];
  readonly causes: readonly { readonly title: string; readonly cause: string }[];
  readonly notes: readonly string[];
  /** A few lines that the program printed. */
  readonly output?: string;
  readonly parting?: Parting;
  /** What the person may check their program against, where no mistake has been named. */
  readonly reference?: "checklist" | "cycle";
}

export interface Verdict {
  /** Such as "Part 2: too low". */
  readonly label: string;
  readonly tone: Tone;
  readonly isChosen: boolean;
}

/** Where a mistaken run leaves the right one. */
export interface Parting {
  readonly view: View;
  readonly sentence: string;
  readonly tile?: number;
  readonly moment?: number;
  readonly missing?: readonly number[];
  readonly extra?: readonly number[];
}

export function numbersOf(right: number, whose: string, theirs: string): CardText["numbers"] {
  return [
    { label: "On this grid the answer is", value: String(right), tone: "right" },
    { label: whose, value: theirs, tone: "wrong" },
  ];
}
