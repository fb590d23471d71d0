// What a test of a program comes to, as plain data and in words.
import { gridToText, type Grid } from "../../grid/grid";
import { counted, listed } from "../../grid/wording";
import type { Part } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import type { Diagnosis } from "../mistakes/diagnose";
import { explainFailure } from "../mistakes/explain-failure";
import type { TestContext } from "./learn";
import { describeFailure, detailOf, type Failure, type FileForm, type Run } from "./program";
import { isEndless, outcomeOf, SMALL_SIDE, type Failed, type Trial } from "./search";
import type { TestOptions } from "./options";
import type { FailingGrid, PartReport, SolverVerdict } from "./part-report";

export type { FailingGrid, PartReport };

/** What is known of one part so far. */
export interface Findings {
  readonly part: Part;
  readonly isPartGuessed?: boolean;
  /** Of a program that prints this part alone. */
  readonly usualEnding?: Run["ending"];
  real?: Trial;
  /** Why a failure on the input may be no fault of this part. */
  doubt?: "only slow" | "hangs elsewhere" | "cut short" | "no part 2";
  example?: Trial;
  failing?: Failed;
  /** A form of file in which the program gets the failing grid right. */
  betterForm?: FileForm;
  diagnosis?: Diagnosis;
  isCancelled?: boolean;
}

const REFUSALS = {
  "cannot start":
    "Your solver cannot start: it fails in the same way on every grid, and with none. Check the command, its folder, and the modules that it needs.",
  "ignores the grid":
    "Your solver ignores the grid: it prints the same whatever stands in the input's place. It may read another file, use an absolute path, or download its input.",
  "no answer":
    "Cannot tell: none of the numbers that your solver prints follows either part's answer. Print the answer as a whole number.",
  cancelled: "Cancelled before anything was known.",
};

/** What follows a right part 1 may be a mere assertion or prompt, so it gets no verdict. */
const UNFINISHED = {
  finished: undefined,
  crashed: "After that it crashes, on every small grid, so nothing is known of part 2.",
  stopped: "After that it hangs, on every small grid, so nothing is known of part 2.",
};

const NEEDS_LONG_RUN =
  "No small grid failed like this, so look for what only a long run or a large grid reaches: a limit on recursion or steps, or a fixed size.";

export function reportRefusal(
  { trials }: TestContext,
  { part }: TestOptions,
  { kind, run }: { readonly kind: keyof typeof REFUSALS; readonly run?: Run },
): PartReport {
  return {
    part: part ?? null,
    verdict: "cannot tell",
    status: kind === "no answer" ? "no failure found" : kind,
    summary: sentences(REFUSALS[kind], kind !== "cancelled" && trials.program.copyWarning),
    detail: run && detailOf(run),
    notes: [],
    mistakes: [],
    runs: trials.count,
  };
}

export { isRefusal } from "./part-report";

export function reportOn(
  context: TestContext,
  options: TestOptions,
  findings: Findings,
): PartReport {
  const { part, real, example, failing, diagnosis, isCancelled } = findings;
  const verdict = verdictOn(findings);
  const foundNoEdgeCase = verdict === "right" && options.edgeCases && !failing && !isCancelled;
  return {
    part,
    verdict,
    status: isCancelled ? "cancelled" : failing ? "found" : "no failure found",
    summary: sentences(
      describeVerdict(context, findings, verdict),
      findings.isPartGuessed &&
        failing &&
        'It is right on no grid, so which part it solves is a guess; a label such as "Part 1:" settles that.',
      verdict === "right" &&
        part === 1 &&
        !options.part &&
        UNFINISHED[findings.usualEnding ?? "finished"],
      foundNoEdgeCase && `No edge case was found in ${counted(context.trials.count, "run")}.`,
      isCancelled && failing && "Cancelled, so the grid may shrink further.",
    ),
    notes: [],
    inputMs: real?.run?.ms,
    detail: real?.run && detailOf(real.run),
    example: example?.run && {
      isRight: !example.failure,
      summary: example.failure
        ? contrast("the example", example.expected, example.failure)
        : "Your solver is right on the example.",
      detail: detailOf(example.run),
    },
    failing: failing && describeFailing(context, options, findings, failing),
    mistakes: diagnosis?.mistakes ?? [],
    runs: context.trials.count,
  };
}

function verdictOn({ real, doubt }: Findings): SolverVerdict {
  if (!real || doubt) return "cannot tell";
  const { failure, expected } = real;
  if (!failure) return "right";
  if (failure.kind === "wrong number") return failure.actual > expected ? "too high" : "too low";
  if (isEndless(real)) return "timeout";
  return failure.kind === "crash" ? "crash" : "cannot tell";
}

function describeVerdict(
  { puzzle, input }: TestContext,
  findings: Findings,
  verdict: SolverVerdict,
): string {
  const { part, real, doubt } = findings;
  if (rightAnswer(puzzle, input, part) === null)
    return `Cannot tell. ${puzzle.explore(input).explainPart2()}`;
  if (!real) return "Cancelled before your solver had answered on your input.";
  if (doubt === "only slow" || doubt === "hangs elsewhere") {
    const seconds = Math.round((real.run?.ms ?? 0) / 1000);
    const evidence =
      doubt === "only slow"
        ? "It hangs on no small grid, so it may only be slow."
        : "It hangs on some small grids, and may do so there too, or only be slow.";
    return `Cannot tell: your solver gave no answer on your input in ${seconds} s. ${evidence}`;
  }
  const { failure, expected } = real;
  if (!failure) return `Your solver is right on your input: it gives ${expected}.`;
  if (doubt === "cut short")
    return `Cannot tell: your solver ${describeFailure(failure)} on your input, with neither part printed. See part ${part === 1 ? 2 : 1}.`;
  if (doubt === "no part 2")
    return `Cannot tell whether the last number that your solver prints is meant for part 2. If so, it is wrong; a label such as "Part 2:" settles that.`;
  if (failure.kind === "wrong number")
    return `Your solver gives ${failure.actual} on your input, which is ${verdict}.`;
  const prefix = verdict === "cannot tell" ? "Cannot tell: your" : "Your";
  return `${prefix} solver ${describeFailure(failure)} on your input.`;
}

function describeFailing(
  { puzzle, grids, trials }: TestContext,
  { reveal }: TestOptions,
  { part, real, betterForm, diagnosis, isCancelled }: Findings,
  failed: Failed,
): FailingGrid {
  const { grid, failure, run } = failed;
  const spoils = !reveal && failed.expected === real?.expected && isAsLarge(grid, real.grid);
  const expected = spoils ? null : failed.expected;
  const isEdgeCase = real?.failure === undefined;
  const differences = isEdgeCase ? grids.differences(grid, part) : [];
  const outcome = outcomeOf(failed);
  const isExplained = !spoils && !betterForm && outcome !== undefined;
  return {
    puzzle: puzzle.id,
    text: gridToText(grid),
    notes: [],
    expected,
    failure,
    isEdgeCase,
    summary: sentences(
      isEdgeCase && "An edge case, which does not affect your input.",
      contrast(`this ${grid.width} × ${grid.height} grid`, expected, failure),
      typeof trials.shape === "object"
        ? "It is padded to the size that your solver needs."
        : Math.max(grid.width, grid.height) > SMALL_SIDE && !isCancelled && NEEDS_LONG_RUN,
      differences.length > 0 && `Unlike in your input, ${listed([...new Set(differences)])}.`,
      betterForm &&
        `It is right once the file is plain UTF-8 with LF line ends, ${betterForm}, so the fault lies in how it reads the file.`,
    ),
    explanation: isExplained ? explainFailure(puzzle, grid, part, outcome, diagnosis) : undefined,
    detail: run ? detailOf(run) : "",
  };
}

/** A far smaller grid with the same answer has it by chance, and gives nothing away. */
function isAsLarge(grid: Grid, input: Grid): boolean {
  return grid.tiles.length * 2 > input.tiles.length;
}

function contrast(where: string, expected: number | null, failure: Failure): string {
  const right = expected === null ? "is your input's, and so hidden" : `is ${expected}`;
  return `On ${where} the answer ${right}, but your solver ${describeFailure(failure)}.`;
}

function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}
