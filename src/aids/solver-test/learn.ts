// Learns from a few grids with known answers how a program reads and what it prints.
import { pointOf, type Grid } from "../../grid/grid";
import { sampleGrids } from "../inputs/sample-grids";
import { findAnswers, type AnswerPlace } from "./answer-places";
import type { OutputHints } from "./choose-answers";
import { PrintedNumbers } from "./printed-numbers";
import { crashSignature, type Run } from "./program";
import type { Sample } from "./series";
import { fitted, withMargin, type FixedSize } from "./shapes";
import type { TrialGrids } from "./trial-grids";
import type { Trials } from "./trials";
import type { Puzzle } from "../../puzzles/puzzle";

const CALM_SIDES = [7, 9];
const BUSY_SIDES = [10, 11, 12];
const VARIED_SIDES = [8, 9];
const VARIED_ROUNDS = 5;
const MARGIN = 2;
/** A first run that takes longer may be compiling or hanging; a run without a grid tells which. */
const SLOW_START_MS = 5000;

export type Lesson =
  | { readonly kind: "answers"; readonly answers: readonly AnswerPlace[]; readonly run: Run }
  /** The program does the same with any grid and with none. */
  | { readonly kind: "cannot start" | "ignores the grid"; readonly run: Run };

export interface TestContext {
  readonly puzzle: Puzzle;
  readonly input: Grid;
  readonly grids: TrialGrids;
  readonly trials: Trials;
}

/** Sets `trials.shape` and `trials.skipsBuild` to suit the program. */
export async function learn(context: TestContext, hints: OutputHints): Promise<Lesson> {
  const { puzzle, input, grids, trials } = context;
  const known = [
    ...CALM_SIDES.map((side) => grids.calm(side)),
    grids.example,
    ...BUSY_SIDES.map((side) => grids.busy(side, 2) ?? grids.unusual(side, side)),
  ];

  let withoutGrid: Promise<Run> | undefined;
  const runWithoutGrid = (): Promise<Run> => (withoutGrid ??= trials.runAfresh(undefined));
  const first = await trials.run(trials.fit(known[0]) ?? input, {
    onWaiting: (ms) => void (ms > SLOW_START_MS && runWithoutGrid().catch(() => undefined)),
  });
  trials.skipsBuild = await readsGridWhenRun(context, first);

  const isAlike = (run: Run): boolean => behaviourOf(run) === behaviourOf(first);
  const [second] = await sample(context, [grids.example]);
  const isInert = isAlike(second.run) && isAlike(await runWithoutGrid());
  if (isInert && first.ending === "stopped") return { kind: "answers", answers: [], run: first };

  let samples = await sample(context, known);
  if (!isInert && samples.every(({ run }) => run.ending === "crashed")) {
    // The cause may be a trait of the input, which those grids share.
    const varied = await sample(context, [...sampleGrids(puzzle, VARIED_SIDES, VARIED_ROUNDS)]);
    const all = [...samples, ...varied];
    if (varied.some(isFinished) && findAnswers(all, hints).length > 0) samples = all;
  }
  for (const shape of trials.shape === "any" ? paddings(context) : []) {
    const padded =
      !isUnderstood(samples, hints) && (await tryShape(context, hints, shape, known, samples));
    if (!padded) break;
    samples = padded;
  }
  if (isInert && samples.every(({ run }) => isAlike(run))) {
    return { kind: first.ending === "finished" ? "ignores the grid" : "cannot start", run: first };
  }
  return { kind: "answers", answers: findAnswers(samples, hints), run: samples[0].run };
}

async function sample(context: TestContext, known: readonly Grid[]): Promise<Sample[]> {
  const { puzzle, input, grids, trials } = context;
  const given = known.map((grid) => trials.fit(grid) ?? input);
  await trials.first(given, (grid) => trials.run(grid).then(() => undefined));
  return Promise.all(
    given.map(async (grid) => ({
      puzzle,
      grid,
      run: await trials.run(grid),
      answers: puzzle.answer(grid),
      isExample: grid === grids.example,
    })),
  );
}

function isUnderstood(samples: readonly Sample[], hints: OutputHints): boolean {
  const answers = findAnswers(samples, hints);
  const areHandled = answers.every(({ copes, isIncidental }) => copes || isIncidental);
  return samples.some(isFinished) && answers.length > 0 && areHandled;
}

/** For a program that has the input's size written into it, and perhaps its start as well. */
function paddings({ puzzle, input }: TestContext): FixedSize[] {
  const size = { width: input.width, height: input.height };
  const isStart = (code: number): boolean =>
    puzzle.exactlyOne?.characters.includes(String.fromCharCode(code)) === true;
  const tile = input.tiles.findIndex(isStart);
  if (tile < 0) return [size];
  return [size, { ...size, start: { ...pointOf(input, tile), code: input.tiles[tile] } }];
}

/** Pads the grids to `shape` from now on, if the program does better on those than `before`. */
async function tryShape(
  context: TestContext,
  hints: OutputHints,
  shape: FixedSize,
  known: readonly Grid[],
  before: readonly Sample[],
): Promise<Sample[] | undefined> {
  const { grids, trials, input } = context;
  const pad = (grid: Grid): Grid => fitted(grid, shape) ?? input;
  const hitsIn = (samples: readonly Sample[]): number =>
    findAnswers(samples, hints).reduce((sum, { hits }) => sum + hits, 0);
  // Brute force is slow at this size, so one grid has to show that the others are worth a try.
  const [probe] = await sample(context, [pad(before.some(isFinished) ? grids.example : known[0])]);
  const finishesOnlyNow = isFinished(probe) && !before.some(isFinished);
  if (!finishesOnlyNow && !printsAnAnswer(probe)) return undefined;

  const padded = await sample(context, known.map(pad));
  const beats = (others: readonly Sample[]): boolean => hitsIn(padded) > hitsIn(others) + 1;
  // Padding also hides a fault at the edge, but so does a narrow margin.
  const widened = known.map((grid) => withMargin(grid, MARGIN));
  const isNeeded = finishesOnlyNow || (beats(before) && beats(await sample(context, widened)));
  if (!isNeeded) return undefined;
  trials.shape = shape;
  return padded;
}

/** Whether a build that was made with one grid in place treats another as a fresh build does. */
async function readsGridWhenRun({ grids, trials }: TestContext, first: Run): Promise<boolean> {
  const grid = trials.fit(grids.example);
  if (!trials.program.hasBuildStep || first.ending !== "finished" || !grid) return false;
  const run = await trials.runAfresh(grid, { skipBuild: true });
  const [before, unbuilt, built] = [first, run, await trials.run(grid)].map(behaviourOf);
  return run.skippedBuild === true && unbuilt === built && unbuilt !== before;
}

function isFinished({ run }: Sample): boolean {
  return run.ending === "finished";
}

/** What a hang prints may hold any number. */
function printsAnAnswer({ run, answers }: Sample): boolean {
  const printed = run.ending === "stopped" ? [] : new PrintedNumbers(run).all("stdout");
  return printed.some((each) => each === answers.part1 || each === answers.part2);
}

/** All that a run shows, less what changes by itself, such as times and addresses. */
function behaviourOf(run: Run): string {
  const words = (run.stdout + run.stderr).replace(/0x\w+|\d+/g, "");
  const printed = new PrintedNumbers(run);
  return JSON.stringify([
    printed.all("stdout"),
    run.ending === "crashed" ? [crashSignature(run), words] : [run.ending, printed.all("stderr")],
  ]);
}
