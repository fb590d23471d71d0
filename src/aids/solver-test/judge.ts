// Reads one part's answer from a run, and says how it fails.
import type { AnswerPlace } from "./answer-places";
import { hasWords, partNamedBy, PrintedNumbers, type NumberPlace } from "./printed-numbers";
import { failureOf, MAX_OUTPUT_BYTES, type Failure, type Run } from "./program";

/** Undefined where `run` gives the `expected` answer. */
export function judge(run: Run, answer: AnswerPlace, expected: number): Failure | undefined {
  const printed = new PrintedNumbers(run);
  const isWhole = run.ending === "finished" || run.ending === answer.usualEnding;
  const valuesAt = (places: readonly NumberPlace[]): number[] =>
    places.flatMap((place) => printed.at(place) ?? []);
  // A run that was cut short has lost its end, and what it printed last may be a running count.
  const places = answer.places.filter(({ index }) => isWhole || index >= 0);
  const isNamed = ({ label }: NumberPlace): boolean => partNamedBy(label) === answer.part;
  const mayBeDone = isWhole || answer.isFollowed || run.ending === "crashed";
  if (valuesAt(places.filter((each) => mayBeDone || isNamed(each))).includes(expected))
    return undefined;

  // Words are the surest guide. Without them, a place is lost when the middle of the output is.
  const worded = answer.places.filter(({ label }) => hasWords(label));
  const isLost = run.bytes > MAX_OUTPUT_BYTES && answer.isFollowed;
  const values = isWhole
    ? valuesAt(worded.length > 0 || isLost ? worded : places)
    : valuesAt(places.filter(isNamed));
  values.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  return values.length > 0 ? { kind: "wrong number", actual: values[0] } : failureOf(run);
}
