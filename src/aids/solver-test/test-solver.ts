// Test My Solver: judges a person's program on their input, and finds the same failure on a small grid.
import type { Grid } from "../../grid/grid";
import type { Part } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import { diagnose, type Diagnosis, type Observation } from "../mistakes/diagnose";
import type { AnswerPlace } from "./answer-places";
import { learn, type TestContext } from "./learn";
import { partNamedIn, PrintedNumbers } from "./printed-numbers";
import type { FileForm, Program, Run } from "./program";
import { hangsAgain, RealRun } from "./real-run";
import { reportOn, reportRefusal, type Findings, type PartReport } from "./report";
import {
  FailureSearch,
  hasEnded,
  hasFailed,
  isEndless,
  outcomeOf,
  type Failed,
  type Trial,
} from "./search";
import { fitted } from "./shapes";
import { isMeantForPart2 } from "./stray-number";
import { TrialGrids } from "./trial-grids";
import { Cancelled, isSmall, Trials } from "./trials";
import type { Puzzle } from "../../puzzles/puzzle";
import { inputRulesOf } from "../inputs";
import type { TestOptions } from "./options";
import type { Progress } from "./progress";

const FILE_FORMS: readonly FileForm[] = ["with a final newline", "without a final newline"];
/** Where nothing has been learned, an answer counts only among this many last numbers. */
const LAST_NUMBERS = 4;

/** One report for each part that the program prints, or a single one on why there is no verdict. */
export function testSolver(
  puzzle: Puzzle,
  input: Grid,
  program: Program,
  options: TestOptions = {},
): Promise<PartReport[]> {
  const likelyPart = partNamedIn(program.command);
  return new SolverTest(puzzle, input, program, { likelyPart, ...options }).run();
}

function lastNumbersOf(run: Run): number[] {
  return new PrintedNumbers(run).all("stdout").slice(-LAST_NUMBERS);
}

class SolverTest {
  private readonly context: TestContext;
  private readonly findings = new Map<FailureSearch, Findings>();
  private stage: Progress["stage"] = "learning";
  private current?: FailureSearch;
  private real?: RealRun;

  constructor(
    puzzle: Puzzle,
    input: Grid,
    program: Program,
    private readonly options: TestOptions,
  ) {
    const trials = new Trials(program, options, () => this.tellProgress());
    trials.shape = options.shape ?? "any";
    this.context = { puzzle, input, trials, grids: new TrialGrids(puzzle, input) };
  }

  async run(): Promise<PartReport[]> {
    const { context, options } = this;
    try {
      if (options.answer === undefined) this.real = new RealRun(context, () => this.tellProgress());
      const lesson = await learn(context, options);
      if (lesson.kind !== "answers") return [reportRefusal(context, options, lesson)];

      const searches = this.answersToTest(lesson.answers).map(
        (each) => new FailureSearch(context, each),
      );
      for (const search of searches)
        this.findings.set(search, {
          part: search.answer.part,
          isPartGuessed: search.answer.isGuess,
          usualEnding: lesson.answers.length === 1 ? search.answer.usualEnding : undefined,
        });
      this.tellProgress();
      await this.judgeInput(searches);
      if (lesson.answers.length === 0) {
        const settled = await this.settleUnlearned(searches[0], lesson.run);
        if (settled) return settled;
      }
      for (const [search, findings] of this.findings) await this.investigate(search, findings);
      return this.reports(false);
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      return this.findings.size > 0
        ? this.reports(true)
        : [reportRefusal(context, options, { kind: "cancelled" })];
    }
  }

  /** A part whose number is never printed has no place, and can still crash or hang. */
  private answersToTest(printed: readonly AnswerPlace[]): AnswerPlace[] {
    const part = this.options.part ?? this.partOfAnswer(printed);
    if (part === undefined && printed.length > 0) return [...printed];
    const unprinted = {
      part: part ?? this.options.likelyPart ?? 1,
      places: [],
      hits: 0,
      copes: false,
      isPlaceholder: false,
      isGuess: part === undefined,
      isFollowed: false,
      usualEnding: "finished",
    } as const;
    const answer = printed.find((each) => each.part === part) ?? unprinted;
    return [{ ...answer, isIncidental: false }];
  }

  /** Whoever prints part 2 has had part 1 accepted, unless their number says otherwise. */
  private partOfAnswer(printed: readonly AnswerPlace[]): Part | undefined {
    const { answer } = this.options;
    if (answer === undefined) return undefined;
    const isPart1 = answer === rightAnswer(this.context.puzzle, this.context.input, 1);
    return (isPart1 ? printed : printed.filter((each) => !each.isIncidental).reverse()).at(0)?.part;
  }

  private async judgeInput(searches: readonly FailureSearch[]): Promise<void> {
    const { real, context, options } = this;
    const { puzzle, input } = context;
    const last = searches[searches.length - 1];
    let run: Run | undefined;
    let hangs = false;
    if (real) {
      this.stage = "waiting";
      real.isEnough = (stdout) => this.hasAnswered(last, stdout);
      hangs = await real.watchForHang(last);
      run = await real.ended;
    }
    for (const [search, findings] of this.findings) {
      const expected = rightAnswer(puzzle, input, search.answer.part);
      if (run) findings.real = search.judged(input, run);
      else if (expected !== null && options.answer !== undefined) {
        const failure = { kind: "wrong number", actual: options.answer } as const;
        findings.real = {
          grid: input,
          expected,
          failure: failure.actual === expected ? undefined : failure,
        };
      }
      if (findings.real && isEndless(findings.real) && !hangs) findings.doubt = "only slow";
      search.forget();
    }
    if (searches.length > 1) await this.weighParts(searches[0], last);
  }

  /** Takes back what the run on the input seems to say of one part, given the other. */
  private async weighParts(first: FailureSearch, second: FailureSearch): Promise<void> {
    const [one, two] = [first, second].map((each) => this.findings.get(each));
    if (!one || !two) return;
    const [failure1, failure2] = [one, two].map(({ real }) => real?.failure?.kind);
    if (second.answer.isIncidental) {
      if (failure1) this.findings.delete(second);
      else if (two.real && failure2 === "wrong number") {
        // Set first, so that a test that is cancelled meanwhile accuses nobody.
        two.doubt = "no part 2";
        if (await isMeantForPart2(this.context, second, two.real)) two.doubt = undefined;
      }
    } else if (first.answer.isIncidental && failure1) {
      this.findings.delete(first);
    } else if (failure1 && failure1 !== "wrong number" && failure1 === failure2) {
      // Many print both parts at the end, and whoever has written part 2 has had part 1 accepted.
      (second.answer.isPlaceholder ? two : one).doubt ??= "cut short";
    }
  }

  /** Whether whole lines at the start of the output settle the part, so that the rest can be spared. */
  private hasAnswered(search: FailureSearch, firstOutput: string): boolean {
    if (!search.answer.isFollowed) return false;
    const stdout = firstOutput.slice(0, firstOutput.lastIndexOf("\n") + 1);
    const soFar: Run = { ending: "stopped", exit: "", stdout, stderr: "", ms: 0, bytes: 0 };
    return hasEnded(search.judged(this.context.input, soFar));
  }

  /** A program that copes with no grid but its own input can still be right on that. */
  private async settleUnlearned(
    search: FailureSearch,
    sample: Run,
  ): Promise<PartReport[] | undefined> {
    const { context, options } = this;
    const run = await this.real?.ended;
    if (run && run.ending !== "finished") {
      // A crash on every grid may come from what the copy lacks.
      const isInDoubt = context.trials.program.copyWarning !== undefined;
      return isInDoubt
        ? [reportRefusal(context, options, { kind: "cannot start", run })]
        : undefined;
    }
    const numbers = run ? lastNumbersOf(run) : [];
    const reports = ([1, 2] as const).flatMap((part) => {
      const expected = rightAnswer(context.puzzle, context.input, part);
      if (expected === null || !numbers.includes(expected) || (options.part ?? part) !== part)
        return [];
      const real: Trial = { grid: context.input, expected, failure: undefined, run };
      return reportOn(context, options, { part, real });
    });
    this.findings.delete(search);
    return reports.length > 0
      ? reports
      : [reportRefusal(context, options, { kind: "no answer", run: run ?? sample })];
  }

  private async investigate(search: FailureSearch, findings: Findings): Promise<void> {
    const { real, doubt } = findings;
    findings.example = await search.attempt(this.context.grids.example);
    if (!real || doubt || real.failure?.kind === "no number") return;
    // Only a mistake that explains both ties a hang on some small grid to the input.
    if (isEndless(real) && hasEnded(findings.example) && this.options.timeoutMs === undefined)
      findings.doubt = "hangs elsewhere";
    this.current = search;
    this.stage = "searching";
    if (hasFailed(real)) await search.findLike(real);
    else if (this.options.edgeCases) await search.findEdgeCase();

    const { smallest } = search;
    if (!smallest) return;
    if (isEndless(smallest) && !(await hangsAgain(search, this.context))) {
      if (hasFailed(real)) findings.doubt = "only slow";
      search.forget();
      return;
    }
    this.stage = "explaining";
    findings.betterForm = await this.findBetterForm(search, smallest);
    if (!findings.betterForm) findings.diagnosis = await this.diagnose(search, real);
    if (findings.diagnosis) findings.doubt = undefined;
  }

  /** The bug may lie in reading the file and not in solving the grid. */
  private findBetterForm(search: FailureSearch, failed: Failed): Promise<FileForm | undefined> {
    const { trials } = this.context;
    return trials.first(isEndless(failed) ? [] : FILE_FORMS, async (form) => {
      const run = await trials.runAfresh(failed.grid, { form });
      // A part that has never been printed has no place yet.
      const isRight =
        search.answer.places.length > 0
          ? !hasFailed(search.judged(failed.grid, run))
          : run.ending === "finished" && lastNumbersOf(run).includes(failed.expected);
      return isRight ? form : undefined;
    });
  }

  private async diagnose(search: FailureSearch, real: Trial): Promise<Diagnosis | undefined> {
    const { puzzle, input, trials } = this.context;
    const { part } = search.answer;
    const observe = (trial: Trial | undefined): Observation[] => {
      // On a larger grid, a program that runs out of time may only be slow.
      const isUnsure = trial !== real && trial && isEndless(trial) && !isSmall(trial.grid);
      const outcome = trial && !isUnsure ? outcomeOf(trial) : undefined;
      return trial && outcome !== undefined ? [{ grid: trial.grid, outcome }] : [];
    };
    const past = [...trials.history.values()].filter(
      ({ grid }) => trials.fit(grid)?.width === grid.width,
    );
    const judged = await Promise.all(
      past.map(async ({ grid, run }) => search.judged(grid, await run)),
    );
    return diagnose(puzzle, part, [real, ...judged].flatMap(observe), {
      ask: async (grid) => observe(await search.attempt(grid)).at(0)?.outcome,
      oddness: (grid) => this.context.grids.differences(grid, part).length,
      fit: (grid) => {
        const square = input.width === input.height ? fitted(grid, "square") : grid;
        const padded = square && trials.fit(square);
        return padded && !inputRulesOf(puzzle).whyInvalid(padded) ? padded : undefined;
      },
    });
  }

  private reports(isCancelled: boolean): PartReport[] {
    return Array.from(this.findings, ([search, findings]) => {
      // Until the input is judged, a grid that fails may have nothing to do with it.
      const failing = findings.real && search.smallest;
      return reportOn(this.context, this.options, { ...findings, failing, isCancelled });
    });
  }

  private tellProgress(): void {
    const { stage, real, current } = this;
    const grid = current?.smallest?.grid;
    this.options.onProgress?.({
      stage,
      runs: this.context.trials.count,
      parts: Array.from(this.findings.values(), ({ part }) => part),
      inputSeconds: real?.hasEnded === false ? Math.floor(real.elapsedMs / 1000) : undefined,
      size: grid && { width: grid.width, height: grid.height },
    });
  }
}
