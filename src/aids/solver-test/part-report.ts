// What a test of a program comes to. It is plain data, and crosses processes as JSON.
// No sentence in it holds any text that the program printed.
import type { Part, PuzzleId } from "../../puzzles/puzzle";
import type { Diagnosis } from "../mistakes/diagnose";
import type { FailureExplanation } from "../mistakes/explain-failure";
import type { Failure } from "./program";
import type { Question } from "./question";

export type SolverVerdict = "right" | "too high" | "too low" | "crash" | "timeout" | "cannot tell";

/** What the program said in one run. It is not safe to print as it is. */
export interface Printout {
  /** The last few lines. */
  readonly detail?: string;
  /** Of a crash: the one line that names the exception. */
  readonly exception?: string;
  /** Of a crash: the end of standard error, with the person's own paths, to look for their line in. */
  readonly traceback?: string;
}

export interface FailingGrid extends Printout {
  readonly puzzle: PuzzleId;
  readonly text: string;
  /** Null where the part is not known, or where it would give away the input's answer. */
  readonly expected: number | null;
  readonly failure: Failure;
  /** One sentence, such as "On this 6 × 6 grid the answer is 2, but your solver gives 3." */
  readonly summary: string;
  readonly notes: readonly string[];
  /** Whether the program is right on the person's input in spite of it. */
  readonly isEdgeCase: boolean;
  /** A later report may have a smaller one, or name the mistake. */
  readonly isShrinking?: boolean;
  readonly explanation?: FailureExplanation;
}

export interface ExampleResult extends Printout {
  readonly isRight: boolean;
  readonly summary: string;
}

/** Its printout is that of the run on the person's input. */
export interface PartReport extends Printout {
  /** Null where it is not known which part the program prints. */
  readonly part: Part | null;
  /** About the person's input. */
  readonly verdict: SolverVerdict;
  readonly status: "found" | "no failure found" | "cancelled" | "cannot start" | "ignores the grid";
  /** The run on the input goes on. The verdict is "cannot tell", and `failing` may be withdrawn. */
  readonly isWaiting?: boolean;
  /** The verdict in one sentence. */
  readonly summary: string;
  readonly notes: readonly string[];
  /** How long the program took on the input. */
  readonly inputMs?: number;
  readonly example?: ExampleResult;
  readonly failing?: FailingGrid;
  readonly mistakes: Diagnosis["mistakes"];
  /** At most one report of a test has it. A reply goes into the next test's `answerPlaces`. */
  readonly question?: Question;
  readonly runs: number;
}

/** Whether the report is on why there is no verdict, and not on a part. */
export function isRefusal({ part, status, inputMs, example }: PartReport): boolean {
  if (part === null) return inputMs === undefined && example === undefined;
  return status === "cannot start" || status === "ignores the grid";
}
