// The run on the person's own input. Brute force takes minutes, so time alone never condemns it.
import type { TestContext } from "./learn";
import type { Run } from "./program";
import { hasEnded, isEndless, type FailureSearch } from "./search";

/** After this, with no sign of a hang, the verdict is "cannot tell". */
const MOST_MS = 30 * 60_000;
/** A small grid that hangs is tried again with this many times the time. */
const PATIENCE = 3;
/** A grid between the small ones and the input, to see how the program's time grows. */
const MIDDLE_SIDE = 32;
/** The slowest ways to solve either puzzle take time in proportion to this power of the tiles. */
const GROWTH_EXPONENT = 2.25;
/**
 * A program that gets through the example may get through the input too, whatever it does elsewhere.
 * Only part 2 takes minutes for that.
 */
const LEAST_WAIT_MS = { hangsOnExample: 15_000, 1: 30_000, 2: 120_000 };

export class RealRun {
  readonly ended: Promise<Run>;
  hasEnded = false;
  elapsedMs = 0;
  /** Says from the start of the output that the rest is not needed. */
  isEnough: (firstOutput: string) => boolean = () => false;
  private limitMs: number;

  constructor(
    private readonly context: TestContext,
    onWaiting: () => void,
  ) {
    const { input, trials } = context;
    this.limitMs = trials.settings.timeoutMs ?? MOST_MS;
    trials.busyCores++;
    this.ended = trials
      .start({
        grid: input,
        shouldStop: (state) => {
          this.elapsedMs = state.ms;
          onWaiting();
          return state.ms > this.limitMs || this.isEnough(state.firstOutput());
        },
      })
      .finally(() => {
        this.hasEnded = true;
        trials.busyCores--;
      });
    // A test that ends early never asks for the result.
    this.ended.catch(() => undefined);
  }

  /**
   * Searches small grids while the run goes on. If one of them hangs, the run gets only as long as
   * the program's own pace suggests, and the result says that there is such a grid.
   */
  async watchForHang(search: FailureSearch): Promise<boolean> {
    const { grids, input, trials } = this.context;
    const mayStillHang = (): boolean => !this.hasEnded || this.elapsedMs > this.limitMs;
    if (!(await search.findHang(mayStillHang))) return false;
    if (!mayStillHang() || !(await hangsAgain(search, this.context))) return false;
    if (this.hasEnded) return true;

    const middle = grids.busy(Math.min(MIDDLE_SIDE, input.width), search.answer.part);
    const trial = middle && (await search.attempt(middle));
    const example = await search.attempt(grids.example);
    let allowedMs = LEAST_WAIT_MS[hasEnded(example) ? search.answer.part : "hangsOnExample"];
    if (middle && trial?.run && !isEndless(trial)) {
      const workMs = Math.max(0, trial.run.ms - (trials.paceMs ?? 0));
      allowedMs += workMs * (input.tiles.length / middle.tiles.length) ** GROWTH_EXPONENT;
    }
    this.limitMs = Math.min(this.limitMs, allowedMs);
    return true;
  }
}

/** Whether the search's smallest grid hangs when given more time, too. */
export async function hangsAgain(search: FailureSearch, { trials }: TestContext): Promise<boolean> {
  const grid = search.smallest?.grid;
  const trial = grid && search.judged(grid, await trials.runAfresh(grid, { patience: PATIENCE }));
  return trial !== undefined && isEndless(trial);
}
