// Finds a small grid on which a program fails in a given way, for one part.
import type { Grid } from "../../grid/grid";
import type { Outcome } from "../mistakes/mistake";
import { rightAnswer } from "../answer";
import { exposingGrids, modelsGiving, predict } from "../mistakes/predict";
import type { AnswerPlace } from "./answer-places";
import { judge } from "./judge";
import type { TestContext } from "./learn";
import { crashSignature, type Failure, type Run } from "./program";
import { shrink } from "./shrink";
import { takeWhile } from "./trials";
import { inputRulesOf } from "../inputs";

/** The largest grid that a person can follow by hand. */
export const SMALL_SIDE = 12;
const FIRST_SIDES = [7, 8, 8, 9, 10, 10];
const LATER_SIDES = [8, 10, 12, 12];
const LATER_ROUNDS = 30;
const HANG_ROUNDS = 10;
/** For faults that need long runs or coordinates of two digits. */
const LARGE_SIDES = [16, 16, 16, 20, 20, 24, 24, 32, 32, 48];
const UNUSUAL_GRIDS = 100;
/** A small grid gets so many times as long to crash as the input took. */
const CRASH_PATIENCE = 2;
/** A grid that is small already is shrunk for less long. */
const MOST_SHRINK_MS = { small: 3000, large: 20_000 };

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

export function hasFailed(trial: Trial | undefined): trial is Failed {
  return trial?.failure !== undefined;
}

export function isEndless({ failure }: Trial): boolean {
  return failure?.kind === "timeout" || failure?.kind === "too much output";
}

export function hasEnded(trial: Trial | undefined): boolean {
  return trial !== undefined && !isEndless(trial);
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

export class FailureSearch {
  /** The smallest so far, which is what a cancelled search hands in. */
  smallest?: Failed;
  /** The same before it was padded for the program. */
  private unpadded?: Grid;

  constructor(
    private readonly context: TestContext,
    readonly answer: AnswerPlace,
  ) {}

  judged(grid: Grid, run: Run): Trial | undefined {
    const expected = rightAnswer(this.context.puzzle, grid, this.answer.part);
    if (expected === null) return undefined;
    return { grid, expected, failure: judge(run, this.answer, expected), run };
  }

  async attempt(unpadded: Grid): Promise<Trial | undefined> {
    const grid = this.context.trials.fit(unpadded);
    return grid && this.judged(grid, await this.context.trials.run(grid));
  }

  /** Tries grids like the input and ever larger, then the input itself, and shrinks the first that fails as it does. */
  async findLike(real: Failed): Promise<void> {
    if (await this.findCrashAfterHang(real)) return;
    const isSame = (failed: Failed): boolean => mannerOf(failed) === mannerOf(real);
    const isFound =
      (await this.find(this.firstGrids(), isSame)) ||
      (await this.find(this.predictedGrids(real), isSame)) ||
      (await this.find(this.laterGrids(LATER_ROUNDS), isSame)) ||
      (await this.find(this.busyGrids(LARGE_SIDES), isSame));
    if (!isFound) [this.smallest, this.unpadded] = [real, real.grid];
    await this.shrink();
  }

  /** Looks for a hang for as long as `goesOn`. */
  findHang(goesOn: () => boolean): Promise<boolean> {
    const grids = [this.firstGrids(), this.laterGrids(HANG_ROUNDS)];
    return this.find(chain(grids), isEndless, goesOn);
  }

  /** Looks for any failure on any valid grid. */
  async findEdgeCase(): Promise<void> {
    const { puzzle, grids } = this.context;
    const unusual = Array.from({ length: UNUSUAL_GRIDS }, () => grids.unusual(2, 8));
    const all = [exposingGrids(puzzle, this.answer.part), unusual, this.firstGrids()];
    if (await this.find(chain(all), () => true)) await this.shrink({ keepsTraits: false });
  }

  async shrink({ keepsTraits } = { keepsTraits: true }): Promise<void> {
    const { puzzle, input, grids, trials } = this.context;
    const { smallest, unpadded } = this;
    if (!smallest || !unpadded) return;
    const isFair = (grid: Grid): boolean =>
      keepsTraits ? grids.isAlike(grid, this.answer.part) : !inputRulesOf(puzzle).whyInvalid(grid);
    const started = { small: Infinity, large: trials.spentMs };
    const goesOn = (): boolean => {
      const { width, height } = this.unpadded ?? unpadded;
      const size = Math.max(width, height) <= SMALL_SIDE ? "small" : "large";
      started[size] = Math.min(started[size], trials.spentMs);
      return trials.spentMs - started[size] <= MOST_SHRINK_MS[size];
    };
    const keepsSquare = keepsTraits && input.width === input.height;
    await shrink(unpadded, keepsSquare, async (candidates) => {
      const isSame = (failed: Failed): boolean => mannerOf(failed) === mannerOf(smallest);
      return (await this.find(filter(candidates, isFair), isSame, goesOn))
        ? this.unpadded
        : undefined;
    });
  }

  forget(): void {
    this.smallest = this.unpadded = undefined;
  }

  /** An endless loop may end in a crash once memory is full, long after a small grid is stopped. */
  private async findCrashAfterHang(real: Failed): Promise<boolean> {
    const { trials } = this.context;
    if (real.failure.kind !== "crash" || !real.run || !trials.isLong(real.run)) return false;
    if (await this.findHang(trials.timer())) await this.shrink();
    const grid = this.smallest?.grid;
    const leastMs = real.run.ms * CRASH_PATIENCE;
    const trial = grid && this.judged(grid, await trials.runAfresh(grid, { leastMs }));
    if (hasFailed(trial) && mannerOf(trial) === mannerOf(real)) this.smallest = trial;
    else this.forget();
    return this.smallest !== undefined;
  }

  private async find(
    grids: Iterable<Grid>,
    isWanted: (failed: Failed) => boolean,
    goesOn = this.context.trials.timer(),
  ): Promise<boolean> {
    const found = await this.context.trials.first(takeWhile(grids, goesOn), async (grid) => {
      const trial = await this.attempt(grid);
      return hasFailed(trial) && isWanted(trial) ? { trial, grid } : undefined;
    });
    if (found) [this.smallest, this.unpadded] = [found.trial, found.grid];
    return found !== undefined;
  }

  /** First those that have been run already, which cost nothing. */
  private *firstGrids(): Generator<Grid> {
    const { grids } = this.context;
    const known = grids.built.filter(
      (grid) => grid.width <= SMALL_SIDE && grids.isAlike(grid, this.answer.part),
    );
    yield* known.sort((a, b) => a.tiles.length - b.tiles.length);
    yield* this.busyGrids(FIRST_SIDES);
  }

  private *laterGrids(rounds: number): Generator<Grid> {
    for (let round = 0; round < rounds; round++) yield* this.busyGrids(LATER_SIDES);
  }

  /** Where a known mistake does what the program did on the input, grids on which it does so again. */
  private *predictedGrids(real: Failed): Generator<Grid> {
    const { puzzle, grids } = this.context;
    const { part } = this.answer;
    const outcome = outcomeOf(real);
    if (outcome === undefined) return;
    const sideOf = (given: Outcome | undefined, expected: number | null): unknown =>
      typeof given === "number" ? Math.sign(given - (expected ?? given)) : given;
    const models = modelsGiving(puzzle, part, real.grid, outcome);
    for (const side of LATER_SIDES) {
      for (const model of models) {
        const errsAlike = (grid: Grid): boolean =>
          sideOf(predict(model, grid, part)?.outcome, rightAnswer(puzzle, grid, part)) ===
          sideOf(outcome, real.expected);
        const grid = grids.chosen(side, part, errsAlike);
        if (grid) yield grid;
      }
    }
  }

  private *busyGrids(sides: readonly number[]): Generator<Grid> {
    for (const side of sides) {
      const grid = this.context.grids.busy(side, this.answer.part);
      if (grid) yield grid;
    }
  }
}

function* chain<Item>(lists: readonly Iterable<Item>[]): Generator<Item> {
  for (const list of lists) yield* list;
}

function* filter<Item>(items: Iterable<Item>, keeps: (item: Item) => boolean): Generator<Item> {
  for (const item of items) if (keeps(item)) yield item;
}
