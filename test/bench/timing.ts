// All times are in milliseconds. Contenders take turns for several rounds, and each keeps the best
// of its rounds' medians, so that a busy spell on the machine counts against none of them.
import { createRequire } from "node:module";
import { Bench } from "tinybench";
import type * as Library from "../../src/library";
import { builtPath } from "./files";
import { checkAnswers, type Input } from "./inputs";

export const ROUNDS = 3;
const ROUND = { time: 200, iterations: 3, warmupTime: 100, warmupIterations: 1, throws: true };

/** One round of the built library's `solve(text)`, warm. */
export function timeSolve(input: Input): number {
  const { solve }: typeof Library = createRequire(__filename)(builtPath("library.js"));
  const bench = new Bench(ROUND);
  bench.add(input.name, () => checkAnswers(input, solve(input.text)), { async: false });
  const [{ result }] = bench.runSync();
  if (result.state !== "completed") throw new Error(`Timing "${input.name}" did not complete.`);
  return result.latency.p50;
}

/** The time of `solve(text)` on each of `inputs`. */
export function timeSolves(inputs: readonly Input[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => inputs.map(timeSolve));
  return inputs.map((_, index) => Math.min(...rounds.map((round) => round[index])));
}

export function timeOnce(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
