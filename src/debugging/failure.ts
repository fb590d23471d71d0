// What one run of a person's solver comes to.
import { withoutTerminalCodes } from "./plain-text";

export type RunOutcome =
  | { readonly kind: "finished"; readonly output: string }
  /** `detail` is the end of what the solver said, and is not safe to print as it is. */
  | { readonly kind: "crash"; readonly detail: string }
  | { readonly kind: "cannot start"; readonly detail: string }
  | { readonly kind: "timeout" | "too much output" }
  | { readonly kind: "cancelled" };

export type RunSolver = (gridText: string) => Promise<RunOutcome>;

export type Failure =
  | { readonly kind: "wrong number"; readonly actual: number }
  | { readonly kind: "crash" | "no number"; readonly detail: string }
  | { readonly kind: "timeout" | "too much output" };

/** Digits that are neither the end of a word nor part of a fraction, such as a running time. */
const INTEGER = /(?<!\w|\d\.)-?\d+(?=\.0(?!\d)|(?!\.?\d))/g;
const DETAIL_LENGTH = 1000;

/** `which` counts from 1 for the first, or from -1 for the last. */
export function judgeOutput(output: string, expected: number, which = -1): Failure | undefined {
  const text = withoutTerminalCodes(output);
  const digits = text.match(INTEGER)?.at(which > 0 ? which - 1 : which);
  if (digits === undefined) return { kind: "no number", detail: detailOf(text) };
  const actual = Number(digits);
  return actual === expected ? undefined : { kind: "wrong number", actual };
}

/** Python names an error last and Node names it first, so a long text keeps both ends. */
export function detailOf(text: string): string {
  const plain = withoutTerminalCodes(text).trim();
  if (plain.length <= DETAIL_LENGTH) return plain;
  return `${plain.slice(0, DETAIL_LENGTH / 2)}\n…\n${plain.slice(-DETAIL_LENGTH / 2)}`;
}

/** To follow "your solver", such as "gives 5". */
export function describeFailure(failure: Failure): string {
  switch (failure.kind) {
    case "wrong number":
      return `gives ${failure.actual}`;
    case "crash":
      return "crashes";
    case "no number":
      return "prints no answer";
    case "timeout":
      return "runs out of time";
    case "too much output":
      return "prints too much";
  }
}
