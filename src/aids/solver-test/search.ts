// Finds a small grid on which a program fails in a given way, for one part.
import type { Grid } from "../../grid/grid";
import type { Part } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import { inputRulesOf } from "../inputs";
import type { Model, Outcome } from "../mistakes/mistake";
import { exposingGrids, modelsGiving, predict } from "../mistakes/predict";
import { hasFailed, isEndless, judge, mannerOf, outcomeOf, type Failed, type Trial } from "./judge";
import type { TestContext } from "./learn";
import type { Run } from "./program";
import type { Series } from "./series";
import { shrink } from "./shrink";

/** The largest grid that a person can follow by hand. */
const SMALL_SIDE = 12;
const FIRST_SIDES = [7, 8, 8, 9, 10, 10];
const LATER_SIDES = [8, 10, 12, 12];
const LATER_ROUNDS = 30;
const HANG_ROUNDS = 10;
/** For faults that need long runs or coordinates of two digits. */
const LARGE_SIDES = [16, 16, 16, 20, 20, 24, 24, 32, 32, 48];
const UNUSUAL_GRIDS = 100;
/** A small grid that hangs is tried again with this many times the time. */
const HANG_PATIENCE = 3;
/** A small grid gets so many times as long to crash as the input took. */
const CRASH_PATIENCE = 2;

type Wanted = (failed: Failed) => boolean;

export class FailureSearch {
  /** The smallest so far, which is what a cancelled search hands in. */
  smallest?: Failed & { readonly unpadded: Grid };
  /** Ends every search at once. */
  goesOn = (): boolean => true;

  constructor(
    private readonly context: TestContext,
    readonly part: Part,
    public answer?: Series,
  ) {}

  get hasSmallGrid(): boolean {
    return this.smallest !== undefined && canBeFollowed(this.smallest.unpadded);
  }

  judged(grid: Grid, run: Run): Trial | undefined {
    const expected = rightAnswer(this.context.puzzle, grid, this.part);
    if (expected === null) return undefined;
    return { grid, expected, failure: judge(run, this.answer, expected), run };
  }

  async attempt(unpadded: Grid): Promise<Trial | undefined> {
    const grid = this.context.trials.fit(unpadded);
    return grid && this.judged(grid, await this.context.trials.run(grid));
  }

  /** With care, a hang gets more time, and any other failure a fresh copy. */
  async repeat(failed: Failed, how?: "with care"): Promise<Trial> {
    const { trials } = this.context;
    const { grid, expected } = failed;
    const care = isEndless(failed) ? { patience: HANG_PATIENCE } : { inFreshCopy: true };
    const leastMs = failed.failure.kind === "crash" ? CRASH_PATIENCE * (failed.run?.ms ?? 0) : 0;
    const run = await trials.runAgain(grid, { leastMs, ...(how && care) });
    return { grid, expected, failure: judge(run, this.answer, expected), run };
  }

  /** Any failure, on grids that are like the input. */
  findAny(thoroughly: boolean): Promise<Failed | undefined> {
    const grids = thoroughly ? this.busyGrids(LATER_SIDES, HANG_ROUNDS) : this.firstGrids();
    return this.find(grids, ({ failure }) => failure.kind !== "no number");
  }

  findHang(goesOn: () => boolean): Promise<Failed | undefined> {
    const grids = chain(this.firstGrids(), this.busyGrids(LATER_SIDES, HANG_ROUNDS));
    const inTime = this.context.trials.timer();
    return this.find(grids, isEndless, () => goesOn() && inTime());
  }

  /** Tries grids like the input and ever larger, until one fails as it does. */
  async findLike(real: Failed): Promise<Failed | undefined> {
    const isSame = likeOf(real);
    const outcome = outcomeOf(real);
    const models = (): Model[] =>
      outcome === undefined ? [] : modelsGiving(this.context.puzzle, this.part, real.grid, outcome);
    return (
      (await this.findCrashAfterHang(real)) ??
      (await this.find(this.firstGrids(), isSame)) ??
      (await this.findPredicted(real, models())) ??
      (await this.find(this.busyGrids(LATER_SIDES, LATER_ROUNDS), isSame)) ??
      (await this.find(this.busyGrids(LARGE_SIDES), isSame))
    );
  }

  /** Tries small grids on which the `models` fail as the program does in `failed`. */
  findPredicted(failed: Failed, models: readonly Model[]): Promise<Failed | undefined> {
    const { puzzle, grids } = this.context;
    const { part } = this;
    const sideOf = (given: Outcome | undefined, expected: number | null): unknown =>
      typeof given === "number" ? Math.sign(given - (expected ?? given)) : given;
    const errsAlike = (model: Model) => (grid: Grid) =>
      sideOf(predict(model, grid, part)?.outcome, rightAnswer(puzzle, grid, part)) ===
      sideOf(outcomeOf(failed), failed.expected);
    function* predicted(): Generator<Grid | undefined> {
      for (const side of LATER_SIDES)
        for (const model of models) yield grids.chosen(side, part, errsAlike(model));
    }
    return this.find(chain(this.knownGrids(), predicted()), likeOf(failed));
  }

  /** Looks for any failure on any valid grid. */
  findEdgeCase(): Promise<Failed | undefined> {
    const { puzzle, grids } = this.context;
    const unusual = Array.from({ length: UNUSUAL_GRIDS }, () => grids.unusual(2, 8));
    return this.find(
      chain(exposingGrids(puzzle, this.part), unusual, this.firstGrids()),
      () => true,
    );
  }

  /**
   * Towards the smallest right answer, and then the fewest tiles. A grid with a trait that the input
   * lacks could show another bug than the person's, so none may be gained. It may become bare only
   * at the end, and only while the program stays off by as much.
   */
  async shrink(isEdgeCase: boolean): Promise<void> {
    const { puzzle, input, grids, trials } = this.context;
    const answerOn = (grid: Grid): number => rightAnswer(puzzle, grid, this.part) ?? NaN;
    const isNumber = this.smallest?.failure.kind === "wrong number";
    // The answer, and what decides part 2, have no bearing on a crash or a hang.
    const [part, rank] = isNumber ? [this.part, answerOn] : [1 as const, () => 0];
    const keepsSquare = !isEdgeCase && input.width === input.height;

    for (const mayGetBare of [false, true]) {
      const { smallest } = this;
      if (!smallest) return;
      let inTime = trials.timer();
      const isAlike = (grid: Grid): boolean =>
        mayGetBare ? grids.differences(grid, part).length === 0 : grids.isAlike(grid, part);
      const isFair = (grid: Grid): boolean =>
        !inputRulesOf(puzzle).whyInvalid(grid) && (isEdgeCase || isAlike(grid));
      const isSame = (failed: Failed): boolean =>
        likeOf(smallest)(failed) && (!mayGetBare || errorOf(failed) === errorOf(smallest));
      await shrink(
        smallest.unpadded,
        { keepsSquare, rank, isFair, changed: (grid) => grids.changed(grid) },
        async (candidates) => {
          if (!(await this.find(candidates, isSame, inTime))) return undefined;
          // Each hang takes its whole time limit, but a small grid has only so much to lose.
          if (this.hasSmallGrid) inTime = trials.timer();
          return this.smallest?.unpadded;
        },
      );
    }
  }

  /** An endless loop may end in a crash once memory is full, long after a small grid is stopped. */
  private async findCrashAfterHang(real: Failed): Promise<Failed | undefined> {
    const { trials } = this.context;
    if (real.failure.kind !== "crash" || !real.run || real.run.ms < trials.limitMs())
      return undefined;
    if (await this.findHang(() => true)) await this.shrink(false);
    const hang = this.smallest;
    const trial = hang && (await this.repeat({ ...hang, failure: real.failure, run: real.run }));
    const isSame = hang && hasFailed(trial) && likeOf(real)(trial);
    this.smallest = isSame ? { ...trial, unpadded: hang.unpadded } : undefined;
    return this.smallest;
  }

  private async find(
    grids: Iterable<Grid | undefined>,
    isWanted: Wanted,
    inTime = this.context.trials.timer(),
  ): Promise<Failed | undefined> {
    const test = async (unpadded: Grid | undefined): Promise<FailureSearch["smallest"]> => {
      const trial = unpadded && (await this.attempt(unpadded));
      return unpadded && hasFailed(trial) && isWanted(trial) ? { ...trial, unpadded } : undefined;
    };
    const found = await this.context.trials.first(grids, test, () => this.goesOn() && inTime());
    if (found) this.smallest = found;
    return found;
  }

  /** Those that have been run already, and so cost nothing. */
  private knownGrids(): Grid[] {
    const { grids, trials } = this.context;
    return [...grids.built, ...Array.from(trials.history.values(), ({ grid }) => grid)]
      .filter((grid) => canBeFollowed(grid) && grids.isAlike(grid, this.part))
      .sort((a, b) => a.tiles.length - b.tiles.length);
  }

  private firstGrids(): Iterable<Grid | undefined> {
    return chain(this.knownGrids(), this.busyGrids(FIRST_SIDES));
  }

  private *busyGrids(sides: readonly number[], rounds = 1): Generator<Grid | undefined> {
    for (let round = 0; round < rounds; round++)
      for (const side of sides) yield this.context.grids.busy(side, this.part);
  }
}

export function likeOf(model: Failed): Wanted {
  return (failed) => mannerOf(failed) === mannerOf(model);
}

function canBeFollowed({ width, height }: Grid): boolean {
  return Math.max(width, height) <= SMALL_SIDE;
}

function errorOf({ failure, expected }: Failed): number {
  return failure.kind === "wrong number" ? failure.actual - expected : 0;
}

function* chain<Item>(...lists: Iterable<Item>[]): Generator<Item> {
  for (const list of lists) yield* list;
}
