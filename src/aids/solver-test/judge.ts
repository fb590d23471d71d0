// Reads one part's answer from a run, and says how it fails.
import type { Grid } from "../../grid/grid";
import type { Outcome } from "../mistakes/mistake";
import { hasWords, type NumberPlace } from "./printed-numbers";
import { crashSignature } from "./printout";
import { FLOOD_BYTES, neverEnds, type Failure, type Run, type RunState } from "./program";
import type { Series } from "./series";

/** One run, judged. */
export interface Trial {
  /** As the program got it. */
  readonly grid: Grid;
  readonly expected: number;
  readonly failure: Failure | undefined;
  /** Absent where the person gave the number. */
  readonly run?: Run;
}

export interface Failed extends Trial {
  readonly failure: Failure;
}

/** Undefined where `run` gives the `expected` answer. A part that is never printed has no series. */
export function judge(run: Run, answer: Series | undefined, expected: number): Failure | undefined {
  const { ending, bytes } = run;
  // A test runner fails whenever it prints the answer.
  const isWhole = ending === "finished" || (ending === "crashed" && answer?.hasFinished === false);
  const places = answer?.places ?? [];
  const values = isWhole ? valuesAt(run, places) : valuesSoFar(run, answer);
  const beforeCrash = ending === "crashed" ? valuesAt(run, places) : [];
  if ([...values, ...beforeCrash].includes(expected)) return undefined;

  values.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  if (values.length > 0) return { kind: "wrong number", actual: values[0] };
  if (ending !== "stopped") return { kind: ending === "crashed" ? "crash" : "no number" };
  return { kind: bytes > FLOOD_BYTES ? "too much output" : "timeout" };
}

/** Of a run that has not finished, whose last number may be any other, such as a running count. */
export function valuesSoFar(run: RunState, answer: Series | undefined): number[] {
  const isSure = ({ label, index }: NumberPlace): boolean => label !== undefined && index >= 0;
  return valuesAt(run, answer?.places.filter(isSure) ?? []);
}

/** Words are the surest guide, where there are any. */
function valuesAt({ numbers }: RunState, places: readonly NumberPlace[]): number[] {
  const worded = places.filter(hasWords);
  return (worded.length > 0 ? worded : places).flatMap(
    (place) => numbers[place.stream].at(place)?.readings ?? [],
  );
}

export function hasFailed(trial: Trial | undefined): trial is Failed {
  return trial?.failure !== undefined;
}

export function isEndless({ failure }: Trial): boolean {
  return failure !== undefined && neverEnds(failure);
}

/** What the program did, in the terms of the models of mistakes. */
export function outcomeOf(trial: Trial): Outcome | undefined {
  const { failure, expected } = trial;
  if (!failure) return expected;
  if (failure.kind === "wrong number") return failure.actual;
  if (isEndless(trial)) return "hang";
  return failure.kind === "crash" ? "crash" : undefined;
}

/** Equal for two failures of one kind, in one direction. */
export function mannerOf(failed: Failed): string {
  const { failure, expected, run } = failed;
  if (failure.kind === "wrong number") return failure.actual > expected ? "too high" : "too low";
  if (isEndless(failed)) return "endless";
  return run && failure.kind === "crash" ? crashSignature(run) : failure.kind;
}
