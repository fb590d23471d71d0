// Test My Solver: judges a person's program on their input, and finds the same failure on a small grid.
import type { Grid } from "../../grid/grid";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import { TrialGrids } from "../inputs/trial-grids";
import { questionOn } from "./candidates";
import { findAnswers, PARTS, type FoundAnswers } from "./find-answers";
import { isEndless, valuesSoFar, type Trial } from "./judge";
import { learn, type TestContext } from "./learn";
import type { TestOptions } from "./options";
import type { PartReport } from "./part-report";
import { PartTest } from "./part-test";
import type { Program, Run } from "./program";
import { QUICK_MS, RealRun } from "./real-run";
import { refusalFor, reportRefusal, type Refusal } from "./refusals";
import { reportOnAll, type TestState } from "./report";
import type { Sample } from "./series";
import { Cancelled, Trials, Unsteady } from "./trials";

/** One report for each part that the program may print, or one on why there is no verdict. */
export async function testSolver(
  puzzle: Puzzle,
  input: Grid,
  program: Program,
  options: TestOptions = {},
): Promise<PartReport[]> {
  const first = new SolverTest({ puzzle, input, options }, program, false);
  const reports = await first.run().catch((error: unknown) => {
    if (!(error instanceof Unsteady)) throw error;
    // Its runs may share something, such as a scratch file.
    return new SolverTest({ puzzle, input, options }, program, true, first.runs).run();
  });
  return reports.map((report) => ({
    ...report,
    notes: report.notes.concat(program.changeWarning ?? []),
  }));
}

class SolverTest {
  private readonly context: TestContext;
  private samples: Sample[] = [];
  private found: FoundAnswers = { byPart: new Map(), others: [] };
  private tests: PartTest[] = [];
  private current?: PartTest;
  private real?: RealRun;
  /** What the last reports were made from. */
  private told?: unknown[];

  constructor(
    given: Pick<TestContext, "puzzle" | "input" | "options">,
    program: Program,
    isCareful: boolean,
    public runs = 0,
  ) {
    const trials = new Trials(program, given.options, isCareful, () => {
      this.runs++;
      this.tellProgress();
    });
    this.context = { ...given, trials, grids: new TrialGrids(given.puzzle, given.input) };
  }

  async run(): Promise<PartReport[]> {
    try {
      const refusal = await this.test();
      return refusal ? this.refuse(refusal) : this.reports("done");
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      return this.tests.length > 0 ? this.reports("cancelled") : this.refuse("cancelled");
    } finally {
      await this.context.trials.close();
    }
  }

  private async test(): Promise<Refusal | undefined> {
    const { context } = this;
    const { options, trials } = context;
    if (!trials.isCareful) this.startRealRun();
    this.learnFrom(await learn(context));
    const real = this.startRealRun();
    const { byPart, others } = this.found;
    const numbers = byPart.size > 0 ? [...byPart.values()] : others;
    if (!trials.isCareful && numbers.some((each) => each.changesByItself)) throw new Unsteady();

    // The input may still show what the small grids did not, but that is not worth minutes.
    if (trials.isCareful || ![...byPart.values()].some((each) => each.changesWithGrid))
      this.learnFromInput(await (trials.isCareful ? real?.ended : real?.ifQuick));
    // A program that prints only on the input is not a silent one.
    if (real?.hasPrinted && this.samples.every(({ run }) => run.bytes === 0))
      this.learnFromInput(await real.ended);
    const refusal = await refusalFor(context, this.samples, this.found);
    if (refusal) return refusal;
    const canOnlyAsk =
      this.found.byPart.size === 0 && this.samples.every(({ run }) => run.ending === "finished");
    if (canOnlyAsk && questionOn(this.found, options)) return undefined;

    await this.chooseTests();
    const hangs = real !== undefined && (await this.lookAhead(real));
    const run = await real?.ended;
    this.learnFromInput(run);
    await this.chooseTests();
    if (this.found.byPart.size === 0 && run?.ending === "crashed" && trials.program.copyWarning)
      return "fails in the copy";
    if (!this.tests[0].search.answer && (!run || run.ending === "finished")) {
      this.tests = [];
      return questionOn(this.found, options) ? undefined : "no answer";
    }

    await this.judgeInput(run, hangs);
    for (const test of this.tests) {
      this.current = test;
      await test.investigate(real);
    }
    return undefined;
  }

  private startRealRun(): RealRun | undefined {
    if (this.context.options.answer !== undefined) return undefined;
    return (this.real ??= new RealRun(this.context, () => this.tellProgress()));
  }

  private learnFrom(samples: Sample[]): void {
    this.samples = samples;
    this.found = findAnswers(samples, this.context.options);
  }

  private learnFromInput(run: Run | undefined): void {
    const { puzzle, input } = this.context;
    if (!run || this.samples.some((sample) => sample.run === run)) return;
    this.learnFrom([
      ...this.samples,
      { grid: input, run, role: "your input", answers: puzzle.answer(input) },
    ]);
  }

  private async chooseTests(): Promise<void> {
    const { context, found } = this;
    const { puzzle, input, options } = context;
    let parts: (Part | null)[] = options.part
      ? [options.part]
      : PARTS.filter((part) => found.byPart.has(part));
    // Whoever prints part 2 has had part 1 accepted, unless their number says otherwise.
    if (options.answer !== undefined)
      parts =
        options.answer === rightAnswer(puzzle, input, 1) ? parts.slice(0, 1) : parts.slice(-1);
    this.tests = (parts.length > 0 ? parts : [null]).map(
      (part) => this.tests.find((test) => test.part === part) ?? new PartTest(context, part),
    );
    for (const test of this.tests) test.search.answer = found.byPart.get(test.search.part);
    for (const test of this.tests) await test.tryExample();
  }

  /** Uses the wait for the input, and says whether some small grid hangs. */
  private async lookAhead(real: RealRun): Promise<boolean> {
    const { options } = this.context;
    const tests = this.tests.toReversed();
    const answers = tests.map(({ search }) => search.answer);
    const isRestNeeded = !options.part && this.samples.some(({ run }) => run.ending !== "stopped");
    // The other part cannot be judged before a reply, so a slow run does not hold the question up.
    const willAsk = questionOn(this.found, options) !== undefined;
    real.isEnough = (state) =>
      (!isRestNeeded || (willAsk && state.ms > QUICK_MS)) &&
      answers.every((answer) => valuesSoFar(state, answer).length > 0);
    for (const thoroughly of [false, true]) {
      for (const test of tests) await test.lookAhead(real, thoroughly);
    }
    return real.watchForHang(options.part ?? (tests[0].part === 1 ? 1 : 2));
  }

  private async judgeInput(run: Run | undefined, hangs: boolean): Promise<void> {
    const { puzzle, input, options } = this.context;
    const reals = this.tests.map(({ search }): Trial | undefined => {
      if (run) return search.judged(input, run);
      const [expected, actual = NaN] = [rightAnswer(puzzle, input, search.part), options.answer];
      const failure = actual === expected ? undefined : ({ kind: "wrong number", actual } as const);
      return expected === null ? undefined : { grid: input, expected, failure };
    });
    for (const [index, test] of this.tests.entries())
      if (this.real) await test.confirmIfQuick(reals[index], this.real);

    const hasNeither =
      reals.filter((real) => real?.failure && real.failure.kind !== "wrong number").length > 1;
    for (const [index, test] of this.tests.entries()) {
      const real = reals[index];
      if (real && isEndless(real) && !hangs) test.judgeInput(real, "only slow");
      else
        test.judgeInput(
          real,
          hasNeither && test.part !== this.partThatStops() ? "other part" : undefined,
        );
    }
  }

  /** Of a run that prints neither part. Many print both at the end, and part 2 is the newer code. */
  private partThatStops(): Part {
    const [one, two] = PARTS.map((part) => this.found.byPart.get(part));
    const printsAsItGoes = one?.sightings.some(({ grid }) => !two?.on(grid));
    const isUnwritten =
      two &&
      !two.changesWithGrid &&
      two.sightings.some(({ answers, value }) => answers.part2 !== value);
    return printsAsItGoes === true || isUnwritten ? 1 : 2;
  }

  private refuse(refusal: Refusal): PartReport[] {
    const shown =
      refusal === "cancelled"
        ? undefined
        : (this.samples.find(({ role }) => role === "your input") ?? this.samples[0]);
    return [{ ...reportRefusal(this.context, refusal, shown?.run), runs: this.runs }];
  }

  private reports(state: TestState): PartReport[] {
    const reports = reportOnAll(this.context, this.tests, this.found, state);
    return reports.map((report) => ({ ...report, runs: this.runs }));
  }

  private tellProgress(): void {
    const { real, current, tests, context } = this;
    if (!context.options.onProgress) return;
    const known = tests.flatMap(({ part, example, failing, real, isShrinking }) => [
      part,
      example?.run,
      failing,
      real,
      isShrinking,
    ]);
    const isNews =
      known.length !== this.told?.length || known.some((each, at) => each !== this.told?.[at]);
    this.told = known;
    const grid = current?.failing?.grid;
    const isWaiting = real?.hasEnded === false;
    context.options.onProgress({
      stage:
        tests.length === 0 ? "learning" : isWaiting ? "waiting" : (current?.stage ?? "searching"),
      runs: this.runs,
      parts: tests.map(({ part }) => part),
      inputSeconds: isWaiting ? Math.floor(real.elapsedMs / 1000) : undefined,
      size: grid && { width: grid.width, height: grid.height },
      reports: isNews ? this.reports("running") : undefined,
    });
  }
}
