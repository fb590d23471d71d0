// The words on the card of a test's result.
import type { FailingGrid, PartReport, SolverVerdict } from "../../../aids/solver-test/part-report";
import { describeFailure, neverEnds, printableLines } from "../../../aids/solver-test/program";
import { puzzleById } from "../../../puzzles";
import { findCycle } from "../../../puzzles/cycle";
import { gridFromText } from "../../../grid/grid";
import type { Part, View } from "../../../puzzles/puzzle";
import { numbersOf, type CardText, type Tone, type Verdict } from "../../../webview/card";
import { partingOf } from "../parting";

const VERDICTS: Record<SolverVerdict, readonly [string, Tone]> = {
  right: ["right", "right"],
  "too high": ["too high", "wrong"],
  "too low": ["too low", "wrong"],
  crash: ["crashes", "wrong"],
  timeout: ["does not end", "wrong"],
  "cannot tell": ["cannot tell", "unsure"],
};

/** The one to show first: a failure that has a grid, then any other trouble. */
export function mostTelling(reports: readonly PartReport[]): number {
  const withGrid = reports.findIndex(({ failing }) => failing);
  const troubled = reports.findIndex(({ verdict }) => verdict !== "right");
  return withGrid === -1 ? Math.max(0, troubled) : withGrid;
}

export function verdictOf({ part, verdict, isWaiting }: PartReport): Omit<Verdict, "isChosen"> {
  const [words, tone] = isWaiting ? (["still running", "waiting"] as const) : VERDICTS[verdict];
  return { label: part === null ? "No verdict" : `Part ${part}: ${words}`, tone };
}

export interface ResultCard {
  readonly text: CardText;
  /** The run to draw on the failing grid. */
  readonly view: View;
}

/** `earlierMs` is what the program took on the input in the test before. */
export function resultCard(
  title: string,
  reports: readonly PartReport[],
  chosen: number,
  earlierMs?: number,
): ResultCard {
  const report = reports[chosen];
  const { part, failing, mistakes, question } = report;
  const printed = question?.lines.join("\n") ?? outputOf(report);
  const { view, note, ...onGrid } = failing
    ? aboutGrid(failing, part ?? 1, mistakes.length > 0)
    : {};
  const text = {
    title,
    verdicts: reports.map((each) => ({ ...verdictOf(each), isChosen: each === report })),
    summary: report.summary,
    causes: mistakes.map(({ title, cause }) => ({ title, cause })),
    notes: [note ?? [], failing?.notes ?? [], timeOf(report, earlierMs), report.notes].flat(),
    output: printed ? printableLines(printed).join("\n") : undefined,
    ...onGrid,
  };
  return { text, view: view ?? { part: part ?? 1 } };
}

/** Its own words matter where it crashed, or where we could make nothing of them. */
function outputOf({
  failing,
  exception,
  detail,
  verdict,
  isWaiting,
}: PartReport): string | undefined {
  if (failing) return failing.exception;
  if (verdict === "crash") return exception ?? detail;
  return verdict === "cannot tell" && !isWaiting ? detail : undefined;
}

function timeOf({ verdict, inputMs }: PartReport, earlierMs: number | undefined): string[] {
  if (verdict !== "right" || inputMs === undefined) return [];
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 0)} s`;
  const before = earlierMs === undefined ? "" : `, and ${seconds(earlierMs)} in the test before`;
  return [`The whole command took ${seconds(inputMs)} on your input${before}.`];
}

type AboutGrid = Pick<CardText, "numbers" | "parting" | "reference"> & {
  readonly view?: View;
  readonly note?: string;
};

/** Without a name for the mistake, it suggests none, and gives what a right solver finds. */
function aboutGrid(failing: FailingGrid, part: Part, isNamed: boolean): AboutGrid {
  const { expected, failure, explanation } = failing;
  const value = failure.kind === "wrong number" ? String(failure.actual) : describeFailure(failure);
  if (expected === null)
    return { numbers: [{ label: "On this grid yours", value, tone: "wrong" }] };
  const numbers = numbersOf(expected, "Yours", value);
  const parting = explanation && partingOf(puzzleById(failing.puzzle), explanation);
  const cycling = neverEnds(failure) ? viewWithCycle(failing, part, parting?.view) : undefined;
  if (isNamed) return { numbers, parting, view: parting?.view, reference: cycling && "cycle" };

  const view = parting?.view ?? cycling;
  if (cycling) {
    const note =
      "On the grid below it does not end. A right solver follows the marked loop only once.";
    return { numbers, parting, view, reference: "cycle", note };
  }
  if (failure.kind === "crash") return { numbers, parting, view };
  const note = [
    `Run your solver on the grid below, and check it against the ${part === 2 ? "list" : "picture"}.`,
    ...(parting ? ["Its number shows that it misses the run that is marked."] : []),
  ].join(" ");
  return { numbers, parting, view, reference: part === 2 ? "checklist" : undefined, note };
}

/** A run of the part that ends, though it holds a cycle. */
function viewWithCycle(failing: FailingGrid, part: Part, only?: View): View | undefined {
  const grid = gridFromText(failing.text);
  const solution = puzzleById(failing.puzzle).explore(grid);
  const views =
    part === 1 ? [{ part }] : solution.checklist().map(({ probe }) => ({ part, probe }));
  return (only ? [only] : views).find((view) => {
    const { trace } = solution.scene(view);
    return trace.loopStart === undefined && findCycle(grid, trace);
  });
}
