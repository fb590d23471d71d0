import { batch, effect, signal } from "@preact/signals";

type Job<Value> = () => Promise<Value>;

/**
 * A value that is worked out again whenever the signals read by `plan` change.
 * One job runs at a time, and a result is dropped if a newer job is waiting.
 */
export class Query<Value> {
  /** The latest result. It is undefined before the first, and while `plan` gives no job. */
  readonly result = signal<Value>();
  readonly busy = signal(false);
  readonly failure = signal<string>();
  private readonly stopPlanning: () => void;
  private wanted: Job<Value> | undefined;
  private running = false;

  /** A job starts once it has been the wanted one for `restMs`. */
  constructor(plan: () => Job<Value> | undefined, restMs = 0) {
    this.stopPlanning = effect(() => {
      this.wanted = plan();
      this.busy.value = this.wanted !== undefined;
      if (!this.wanted) this.result.value = undefined;
      const timer = restMs > 0 ? setTimeout(() => void this.run(), restMs) : void this.run();
      return () => clearTimeout(timer);
    });
  }

  dispose(): void {
    this.stopPlanning();
    this.wanted = undefined;
  }

  private async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    // Lets the change that asked for this job finish first, and any made along with it.
    await Promise.resolve();
    while (this.wanted) {
      const job = this.wanted;
      const [outcome] = await Promise.allSettled([(async () => job())()]);
      if (job === this.wanted) this.publish(outcome);
    }
    this.running = false;
  }

  private publish(outcome: PromiseSettledResult<Value>): void {
    this.wanted = undefined;
    batch(() => {
      this.busy.value = false;
      this.result.value = outcome.status === "fulfilled" ? outcome.value : undefined;
      this.failure.value = outcome.status === "rejected" ? String(outcome.reason) : undefined;
    });
  }
}
