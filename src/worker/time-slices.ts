/** Warm, all the work for one keystroke fits in a slice. Cold code takes several. */
const SLICE_MS = 10;

/** Runs work at once until a slice of time is spent, and then lets other events in first. */
export class TimeSlices {
  private spent = 0;
  private pause: Promise<void> | undefined;

  async run<Value>(work: () => Value): Promise<Value> {
    while (this.spent > SLICE_MS) await (this.pause ??= this.startPause());
    const start = performance.now();
    const value = work();
    this.spent += performance.now() - start;
    return value;
  }

  private async startPause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.spent = 0;
    this.pause = undefined;
  }
}
