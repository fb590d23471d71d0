// Promises alone never let another event in, so a chain of calls would hold the thread to its end.

/** Warm, all the work for one keystroke fits in a slice. Cold code takes several. */
const SLICE_MS = 10;

/** One for the thread, however many clients work on it. */
let sliceStart: number | undefined;

/** Resolves at once until a slice of time is spent, and then lets other events in first. */
export async function giveWay(): Promise<void> {
  while (timeSpent() > SLICE_MS) await new Promise((resolve) => setTimeout(resolve));
}

function timeSpent(): number {
  if (sliceStart === undefined) {
    sliceStart = performance.now();
    setTimeout(() => (sliceStart = undefined));
  }
  return performance.now() - sliceStart;
}
