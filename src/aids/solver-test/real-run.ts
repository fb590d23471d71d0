// The run on the person's own input. Brute force takes minutes, so time alone never condemns it.
import type { Part } from "../../puzzles/puzzle";
import { isEndless } from "./judge";
import type { TestContext } from "./learn";
import { FLOOD_BYTES, type Run, type RunState } from "./program";
import { FailureSearch } from "./search";

/** After this, with no sign of a hang, the verdict is "cannot tell". */
const MOST_MS = 30 * 60_000;
/** A run that takes no longer is cheap to wait for, and to repeat. */
export const QUICK_MS = 5000;
/**
 * A program that gets through the example may get through the input too, whatever it does elsewhere.
 * Only part 2 takes minutes for that.
 */
const WAIT_AFTER_HANG_MS = { hangsOnExample: 15_000, 1: 30_000, 2: 120_000 };

export class RealRun {
  readonly ended: Promise<Run>;
  /** Undefined as soon as the run has turned out not to be quick. */
  readonly ifQuick: Promise<Run | undefined>;
  hasEnded = false;
  hasPrinted = false;
  elapsedMs = 0;
  /** Says from the output so far that the rest is not needed. */
  isEnough: (state: RunState) => boolean = () => false;
  private limitMs: number;
  private repeated?: Promise<Run>;

  constructor(
    private readonly context: TestContext,
    onWaiting: () => void,
  ) {
    const { input, trials, options } = context;
    this.limitMs = options.timeoutMs ?? MOST_MS;
    let giveUp: (run: undefined) => void;
    const slow = new Promise<undefined>((resolve) => (giveUp = resolve));
    trials.busyCores++;
    const shouldStop = (state: RunState): boolean => {
      this.elapsedMs = state.ms;
      this.hasPrinted = state.bytes > 0;
      // Until a small grid has ended, the limit allows for a build. A flood is no build.
      const startMs = state.bytes > FLOOD_BYTES ? 0 : trials.limitMs();
      if (state.ms > QUICK_MS + startMs) giveUp(undefined);
      onWaiting();
      return this.shouldStop(state);
    };
    this.ended = trials.start({ grid: input, shouldStop }).finally(() => {
      this.hasEnded = true;
      trials.busyCores--;
    });
    this.ifQuick = Promise.race([this.ended, slow]);
    // A test that ends early never asks for the result.
    this.ifQuick.catch(() => undefined);
  }

  /** Once more, alone and in a fresh copy. */
  again(): Promise<Run> {
    const { input, trials } = this.context;
    const shouldStop = (state: RunState): boolean => this.shouldStop(state);
    const start = (): Promise<Run> => trials.start({ grid: input, inFreshCopy: true, shouldStop });
    return (this.repeated ??= trials.idle().then(start));
  }

  /** Searches small grids while the run goes on, and says whether one hangs. That shortens the wait. */
  async watchForHang(part: Part): Promise<boolean> {
    const mayStillHang = (): boolean => !this.hasEnded || this.elapsedMs > this.limitMs;
    const search = new FailureSearch(this.context, part);
    const hang = await search.findHang(mayStillHang);
    if (!hang || !mayStillHang() || !isEndless(await search.repeat(hang, "with care")))
      return false;
    if (this.hasEnded || this.context.options.timeoutMs !== undefined) return true;

    const example = await search.attempt(this.context.grids.example);
    const allowedMs = WAIT_AFTER_HANG_MS[example && !isEndless(example) ? part : "hangsOnExample"];
    this.limitMs = Math.min(this.limitMs, allowedMs);
    return true;
  }

  private shouldStop(state: RunState): boolean {
    return state.ms > this.limitMs || this.isEnough(state);
  }
}
