// Runs a program on a few grids with known answers, to learn how it reads and what it prints.
import { pointOf, type Grid } from "../../grid/grid";
import type { Puzzle } from "../../puzzles/puzzle";
import { inputRulesOf } from "../inputs";
import type { TrialGrids } from "../inputs/trial-grids";
import { ENOUGH_POINTS, findAnswers, PARTS, pointsOf } from "./find-answers";
import type { TestOptions } from "./options";
import type { Run } from "./program";
import { isRight, seriesIn, type Sample } from "./series";
import { fitted, withMargin, type FixedSize } from "./shapes";
import type { Trials } from "./trials";

const CALM_SIDES = [7, 9];
const BUSY_SIDES = [10, 11, 12];
const MOST_MS_ON_EASY_GRIDS = 4000;
const MARGIN = 2;
/** A first run that takes longer may be compiling or hanging; a run without a grid tells which. */
const SLOW_START_MS = 5000;

export interface TestContext {
  readonly puzzle: Puzzle;
  readonly input: Grid;
  readonly options: TestOptions;
  readonly grids: TrialGrids;
  readonly trials: Trials;
}

/** One grid is in the samples twice. Sets `trials.shape` and `trials.skipsBuild` to suit the program. */
export async function learn(context: TestContext): Promise<Sample[]> {
  const { input, grids, trials } = context;
  const known = [
    ...CALM_SIDES.map((side) => grids.calm(side)),
    grids.example,
    ...BUSY_SIDES.map((side) => grids.busy(side, 2) ?? grids.unusual(side, side)),
  ];
  let withoutGrid: Promise<unknown> | undefined;
  const first = await trials.run(trials.fit(known[0]) ?? input, {
    onWaiting: (ms) => {
      if (ms > SLOW_START_MS && !trials.isCareful)
        withoutGrid ??= trials.runAgain(undefined).catch(() => undefined);
    },
  });
  if (trials.paceMs === undefined) {
    const both = await sample(context, [known[0], grids.example]);
    if (both.every(({ run }) => run.ending === "stopped")) return both;
  }
  trials.skipsBuild = await readsGridWhenRun(context, first);

  let samples = await sample(context, known);
  const suspect = samples.find((each) => isFinished(each) && !printsAnAnswer(each)) ?? samples[0];
  if (suspect.run.ending !== "stopped")
    samples.push({ ...suspect, run: await trials.runAgain(suspect.grid) });
  if (isInDoubt(samples, context)) {
    samples.push(...(await sample(context, grids.easy(), trials.timer(MOST_MS_ON_EASY_GRIDS))));
  }
  for (const shape of trials.shape === "any" ? paddings(context) : []) {
    const padded =
      rightAnswersIn(samples, context) === 0 && (await tryShape(context, shape, known, samples));
    if (!padded) break;
    samples = padded;
  }
  return samples;
}

async function sample(
  { puzzle, input, grids, trials }: TestContext,
  known: readonly Grid[],
  goesOn?: () => boolean,
): Promise<Sample[]> {
  const samples: Sample[] = [];
  const add = async ([index, unpadded]: [number, Grid]): Promise<undefined> => {
    const grid = trials.fit(unpadded) ?? input;
    const role =
      grid === input ? "your input" : grid === grids.example ? "the example" : "a small grid";
    samples[index] = { grid, role, answers: puzzle.answer(grid), run: await trials.run(grid) };
  };
  await trials.first(known.entries(), add, goesOn);
  return samples;
}

/** Whether more grids may show that a number is an answer, or that it was right only by chance. */
function isInDoubt(samples: readonly Sample[], { options }: TestContext): boolean {
  const { byPart, others } = findAnswers(samples, options);
  const isUnsure = PARTS.some((part) => {
    const answer = byPart.get(part);
    if (answer) return !answer.isLabelled(part) && pointsOf(answer, part) < 2 * ENOUGH_POINTS;
    return others.some((each) => each.changesWithGrid && pointsOf(each, part) > -CALM_SIDES.length);
  });
  return isUnsure || byPart.size === 0;
}

/** A right 0 says nothing of how it reads the grid. */
function rightAnswersIn(samples: readonly Sample[], { options }: TestContext): number {
  return [...findAnswers(samples, options).byPart].flatMap(([part, { sightings }]) =>
    sightings.filter((each) => isRight(each, part) && each.value !== 0),
  ).length;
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
  shape: FixedSize,
  known: readonly Grid[],
  before: readonly Sample[],
): Promise<Sample[] | undefined> {
  const { puzzle, grids, trials } = context;
  const pad = (unpadded: readonly Grid[]): Grid[] =>
    unpadded
      .flatMap((grid) => fitted(grid, shape) ?? [])
      .filter((grid) => !inputRulesOf(puzzle).whyInvalid(grid));
  // Brute force is slow at this size, so one grid has to show that the others are worth a try.
  const finishes = before.some(isFinished);
  const [grid] = pad(finishes ? [grids.example, ...known] : known).concat(context.input);
  const run = await trials.runAgain(grid, {
    patience: finishes ? trials.limitMs() / trials.limitMs(grid) : 1,
  });
  const probe: Sample = { grid, run, role: "a small grid", answers: puzzle.answer(grid) };
  const finishesOnlyNow = isFinished(probe) && !finishes;
  if (!finishesOnlyNow && !printsAnAnswer(probe)) return undefined;

  const padded = await sample(context, pad(known));
  const beats = (others: readonly Sample[]): boolean =>
    rightAnswersIn(padded, context) > rightAnswersIn(others, context) + 1;
  // Padding also hides a fault at the edge, but so does a narrow margin.
  const widened = known.map((each) => withMargin(each, MARGIN));
  const isNeeded = finishesOnlyNow || (beats(before) && beats(await sample(context, widened)));
  if (!isNeeded || padded.length === 0) return undefined;
  trials.shape = shape;
  return padded;
}

/** Whether a build that was made with one grid in place gives another grid its own answer. */
async function readsGridWhenRun(
  { puzzle, grids, trials }: TestContext,
  first: Run,
): Promise<boolean> {
  const grid = trials.fit(grids.example);
  if (!trials.program.hasBuildStep || first.ending !== "finished" || !grid) return false;
  const run = await trials.runAgain(grid, { skipBuild: true });
  const known = { role: "the example", answers: puzzle.answer(grid) } as const;
  const samples = [
    { ...known, grid: { ...grid }, run: first },
    { ...known, grid, run },
    { ...known, grid, run: await trials.run(grid) },
  ];
  return run.skippedBuild === true && seriesIn(samples).some((each) => each.changesWithGrid);
}

function isFinished({ run }: Sample): boolean {
  return run.ending === "finished";
}

/** What a hang prints may hold any number. */
function printsAnAnswer(sample: Sample): boolean {
  const all = sample.run.ending === "stopped" ? [] : seriesIn([sample]);
  return all.some(({ sightings: [only] }) => PARTS.some((part) => isRight(only, part)));
}
