// Puts what is known of one part into words. Each sentence has a run behind it.
import { gridToText } from "../../grid/grid";
import { listed } from "../../grid/wording";
import { rightAnswer } from "../answer";
import { explainFailure } from "../mistakes/explain-failure";
import { questionOn } from "./candidates";
import type { FoundAnswers } from "./find-answers";
import { isEndless, outcomeOf, type Failed, type Trial } from "./judge";
import type { TestContext } from "./learn";
import type { FailingGrid, PartReport, SolverVerdict } from "./part-report";
import type { PartTest } from "./part-test";
import { printoutOf } from "./printout";
import { describeFailure } from "./program";
import type { Question } from "./question";

export type TestState = "running" | "cancelled" | "done";

const DOUBTS = {
  "only slow": "No small grid was seen to hang, so it may only be slow.",
  "hangs elsewhere":
    "It does not end on some small grids either, but on your input it may only be slow.",
  "other part": "It printed neither part there, so see the other one.",
};

const AFTER_ANSWER = {
  finished: undefined,
  crashed: "After its answer, your solver ends with an error.",
  stopped: "After its answer, your solver went on until it was stopped.",
};

type Report = Omit<PartReport, "runs">;

/** A part that has no test gets a question, or else a note beside the other part's verdict. */
export function reportOnAll(
  context: TestContext,
  tests: readonly PartTest[],
  found: FoundAnswers,
  state: TestState,
): Report[] {
  const { options } = context;
  const reports = tests.map((test) => reportOn(context, test, state));
  const question = state === "done" ? questionOn(found, options) : undefined;
  if (question) {
    if (tests.length > 0 && !tests[0].search.answer) return [{ ...reports[0], question }];
    return [...reports, reportQuestion(question)].sort((a, b) => (a.part ?? 0) - (b.part ?? 0));
  }
  if (tests.length !== 1 || options.part || options.answer !== undefined) return reports;
  const [[{ part, real }], [report]] = [tests, reports];
  const hasAnswered = real !== undefined && typeof outcomeOf(real) === "number";
  const notes = present(
    part !== null &&
      `Part ${3 - part} is not judged: no answer to it was found in what your solver prints.`,
    hasAnswered && AFTER_ANSWER[real.run?.ending ?? "finished"],
  );
  return [{ ...report, notes: [...report.notes, ...notes] }];
}

function reportQuestion(question: Question): Report {
  const part = question.parts.length === 1 ? question.parts[0] : null;
  const summary = `Cannot tell which number, if any, is the answer${part ? "" : " to which part"}.`;
  return {
    part,
    verdict: "cannot tell",
    status: "no failure found",
    summary,
    notes: [],
    mistakes: [],
    question,
  };
}

function reportOn(context: TestContext, test: PartTest, state: TestState): Report {
  const { puzzle, input, options } = context;
  const { part, real, example, failing, doubt, unsteady, hasNoSmallGrid } = test;
  const hasAnswer = rightAnswer(puzzle, input, test.search.part) !== null;
  const verdict = verdictOn(test);
  const noGrid = real?.failure
    ? "No small grid that is like your input failed in this way, of those tried."
    : "No edge case was found.";
  return {
    part,
    verdict,
    status: state === "cancelled" ? state : failing ? "found" : "no failure found",
    isWaiting: state === "running" && !real,
    summary: hasAnswer
      ? describeVerdict(test, verdict, state)
      : `Cannot tell. ${puzzle.explore(input).explainPart2()}`,
    notes: present(
      doubt && DOUBTS[doubt],
      unsteady && describeUnsteady(context, unsteady),
      hasNoSmallGrid && !test.search.hasSmallGrid && noGrid,
      options.answer !== undefined &&
        real?.failure &&
        !failing &&
        state !== "running" &&
        `Your solver was not seen to give ${options.answer}: leave out --answer to run it on your input.`,
      part === null && "No answer was found in what it prints, so which part fails is not known.",
    ),
    inputMs: real?.run?.ending === "stopped" ? undefined : real?.run?.ms,
    ...(real?.run && printoutOf(real.run)),
    example:
      example?.run && example.failure?.kind !== "no number"
        ? {
            isRight: !example.failure,
            summary: example.failure
              ? contrast("the example", part === null ? null : example.expected, example)
              : "Your solver is right on the example.",
            ...printoutOf(example.run),
          }
        : undefined,
    failing: failing && describeFailing(context, test, failing, state),
    mistakes: test.diagnosis?.mistakes ?? [],
  };
}

function verdictOn({ real, doubt, unsteady }: PartTest): SolverVerdict {
  if (!real || doubt || unsteady?.[0].grid === real.grid) return "cannot tell";
  const { failure, expected } = real;
  if (!failure) return "right";
  if (failure.kind === "wrong number") return failure.actual > expected ? "too high" : "too low";
  if (isEndless(real)) return "timeout";
  return failure.kind === "crash" ? "crash" : "cannot tell";
}

function describeVerdict(
  { real, unsteady }: PartTest,
  verdict: SolverVerdict,
  state: TestState,
): string {
  if (!real && state === "running") return "Waiting for your solver to answer on your input.";
  if (!real) return "Cancelled before there was a verdict on your input.";
  if (unsteady?.[0].grid === real.grid)
    return "Cannot tell: your solver's result changes from run to run.";
  if (!real.run) return `${String(outcomeOf(real))} is ${verdict}.`;
  if (verdict === "right") return `Your solver is right on your input: it gives ${real.expected}.`;
  const does = `solver ${describeTrial(real, " on your input")}`;
  if (verdict === "cannot tell") return `Cannot tell: your ${does}.`;
  return real.failure?.kind === "wrong number"
    ? `Your ${does}, which is ${verdict}.`
    : `Your ${does}.`;
}

function describeUnsteady(
  { input }: TestContext,
  [first, second]: readonly [Trial, Trial],
): string {
  const where = first.grid === input ? "your input" : "one small grid";
  return `On ${where} it ${describeTrial(first)} in one run and ${describeTrial(second)} in the next, with nothing running beside it.`;
}

function describeFailing(
  { puzzle, input, grids, trials, options }: TestContext,
  { part, real, betterForm, diagnosis, search, isShrinking }: PartTest,
  failed: Failed,
  state: TestState,
): FailingGrid {
  const { grid, failure, run } = failed;
  // A far smaller grid with the same answer has it by chance, and gives nothing away.
  const spoils =
    !options.reveal &&
    grid.tiles.length * 2 > input.tiles.length &&
    failed.expected === rightAnswer(puzzle, input, search.part);
  const expected = spoils || part === null ? null : failed.expected;
  const isEdgeCase = real !== undefined && !real.failure;
  const differences = isEdgeCase ? [...new Set(grids.differences(grid, search.part))] : [];
  const outcome = outcomeOf(failed);
  const isExplained = expected !== null && !betterForm && outcome !== undefined;
  return {
    puzzle: puzzle.id,
    text: gridToText(grid),
    expected,
    failure,
    isEdgeCase,
    isShrinking: isShrinking && state === "running",
    summary: contrast(`this ${grid.width} × ${grid.height} grid`, expected, failed),
    notes: present(
      isEdgeCase && "This is an edge case, which does not affect your input.",
      differences.length > 0 && `Unlike in your input, ${listed(differences)}.`,
      (!real || (isEndless(real) && !isEndless(failed))) &&
        "It is not known whether your input fails in the same way.",
      spoils && "Its answer is your input's, and so is hidden.",
      typeof trials.shape === "object" && "It is padded to the size that your solver needs.",
      betterForm &&
        `It no longer fails once the file is plain UTF-8 with LF line ends, ${betterForm}, so the fault lies in how it reads the file.`,
      state === "cancelled" && isShrinking && "Cancelled, so the grid may shrink further.",
    ),
    explanation: isExplained
      ? explainFailure(puzzle, grid, search.part, outcome, diagnosis)
      : undefined,
    ...(run && printoutOf(run)),
  };
}

function contrast(where: string, expected: number | null, trial: Trial): string {
  const right = expected === null ? "" : ` the answer is ${expected}, but`;
  return `On ${where}${right} your solver ${describeTrial(trial)}.`;
}

/** To follow "your solver". */
function describeTrial({ failure, expected, run }: Trial, where = ""): string {
  if (failure?.kind === "timeout")
    return `gives no answer${where} in ${Math.max(1, Math.round((run?.ms ?? 0) / 1000))} s`;
  return describeFailure(failure ?? { kind: "wrong number", actual: expected }) + where;
}

function present(...sentences: (string | false | undefined)[]): string[] {
  return sentences.filter((each) => typeof each === "string");
}
