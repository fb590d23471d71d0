// How long a thread goes without answering. The clock also counts time in which it had no core.
import { readFileSync } from "node:fs";

export interface Pauses {
  /** The longest, by the clock. */
  longest: number;
  /** The most processor time that the thread used in any one. Only Linux tells; NaN elsewhere. */
  busiest: number;
}

const TICK_MS = 1;

function threadMilliseconds(): number {
  if (process.platform !== "linux") return NaN;
  return parseInt(readFileSync("/proc/thread-self/schedstat", "utf8")) / 1e6;
}

/** Starts watching this thread, until the function that it returns is called. */
export function watchPauses(): () => Pauses {
  const pauses = { longest: 0, busiest: 0 };
  let last = { clock: performance.now(), thread: threadMilliseconds() };
  const timer = setInterval(() => {
    const now = { clock: performance.now(), thread: threadMilliseconds() };
    pauses.longest = Math.max(pauses.longest, now.clock - last.clock);
    pauses.busiest = Math.max(pauses.busiest, now.thread - last.thread);
    last = now;
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    return pauses;
  };
}
