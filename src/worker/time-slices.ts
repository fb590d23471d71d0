/** Warm, all the work for one keystroke fits in a slice. Cold code takes several. */
const SLICE_MS = 10;

/** Runs work at once until a slice of time is spent, and then lets other events in first. */
export class TimeSlices {
  private spent = 0;

  async run<Value>(work: () => Value): Promise<Value> {
    if (this.spent > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      this.spent = 0;
    }
    const start = performance.now();
    const value = work();
    this.spent += performance.now() - start;
    return value;
  }
}
