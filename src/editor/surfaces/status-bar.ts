import { effect, signal } from "@preact/signals-core";
import * as vscode from "vscode";
import type { Answers, View } from "../../puzzles/puzzle";
import { follow, delay } from "../../worker/outdated";
import type { Documents } from "../documents";
import type { EditorGrid, GridDocument } from "../grid-document";
import { settings } from "../settings";
import { commandLink, COMMANDS, describeProblem } from "../text";

interface Status {
  readonly icon: string;
  readonly text: string;
  readonly tooltip: string | vscode.MarkdownString;
  readonly command?: string;
  /** Whose answers these are. */
  readonly grid?: EditorGrid;
}

/** What takes a trace to find out, and so follows the answers. */
interface Details {
  readonly explanation?: string;
  readonly caption?: string;
  readonly outcome?: string;
}

const SPINNER = "loading~spin";
const SOLVING: Status = {
  icon: SPINNER,
  text: "Solving",
  tooltip: "Energize Grid is solving this grid.",
};
const DRAFT = "The answers will show when this grid is finished. Click to take it as it stands.";
/** Just left of the cursor position. */
const PRIORITY = 101;

/** Shows both answers of the active grid, or why there are none. */
export function showStatus({ active }: Documents): vscode.Disposable {
  const status = signal<Status>();
  const item = vscode.window.createStatusBarItem(
    "answers",
    vscode.StatusBarAlignment.Right,
    PRIORITY,
  );
  item.name = "Energize Grid";

  const stopFollowing = follow(
    async (run) => {
      const document = active.value;
      const grid = document?.grid.value;
      if (!grid || grid.hides(1)) {
        const other = document && !grid ? statusWithoutGrid(document) : undefined;
        await delay(run);
        return other;
      }
      const { analysis, choices } = grid.document;
      const view = choices.value.highlighted ? grid.state.view : undefined;
      const answersOnly = analysis.answersOnly.value || grid.hides(2);
      const isAnother = status.peek()?.grid !== grid;
      if (isAnother && analysis.inWorker.peek()) status.value = SOLVING;

      const answers = await grid.answers();
      if (isAnother && !run.aborted) status.value = solvedStatus(grid, answers, {});
      const details = answersOnly ? {} : await detailsOf(grid, answers, view, run);
      return solvedStatus(grid, answers, details);
    },
    (latest) => (status.value = latest),
  );

  const stopDrawing = effect(() => {
    if (!status.value) {
      item.hide();
      return;
    }
    const { icon, text, tooltip, command = COMMANDS.showPanel } = status.value;
    const analysis = active.value?.analysis;
    item.text = `$(${analysis?.inWorker.value && analysis.busy.value ? SPINNER : icon}) ${text}`;
    item.tooltip = tooltip;
    item.command = command;
    item.show();
  });
  return vscode.Disposable.from({ dispose: stopFollowing }, { dispose: stopDrawing }, item);
}

function statusWithoutGrid(document: GridDocument): Status | undefined {
  const [state, problem] = [document.state.value, document.problem.value];
  const expectsAnswers =
    settings.solveAutomatically.value ||
    document.choices.value.grids.some(({ revealed }) => revealed);
  if (!document.recognised.value || !expectsAnswers) return undefined;
  if (state.status === "reading") return SOLVING;
  if (state.status === "failed") {
    const tooltip = `${state.message} Click to start it again.`;
    return { icon: "error", text: "Solver stopped", tooltip };
  }
  if (document.draft.value !== undefined) return { icon: "edit", text: "Draft", tooltip: DRAFT };
  if (problem) {
    const tooltip = describeProblem(problem);
    // The command behind a click offers the ways to read it.
    if (problem.alternatives) return { icon: "question", text: "Unclear grid", tooltip };
    return { icon: "warning", text: "Broken grid", tooltip, command: "editor.action.marker.next" };
  }
  if (!document.oneOfSeveral.value) return undefined;
  const tooltip = "Put the cursor in a grid, or click to choose one.";
  return { icon: "zap", text: "Choose a grid", tooltip };
}

async function detailsOf(
  grid: EditorGrid,
  { part2 }: Answers,
  view: View | undefined,
  run: AbortSignal,
): Promise<Details> {
  const explains = part2 === null || view?.part === 2;
  return {
    explanation: explains ? await grid.askWith(run, "explainPart2") : undefined,
    ...(view?.probe && (await grid.askWith(run, "summarize", view))),
  };
}

function solvedStatus(
  grid: EditorGrid,
  answers: Answers,
  { explanation = "", caption = "", outcome }: Details,
): Status {
  const { document, puzzle, width, height, span } = grid;
  const part2 = grid.hides(2) ? "?" : (answers.part2 ?? "none");
  const line = document.oneOfSeveral.value ? `line ${span.start.line + 1}` : "";
  const place = line && `, at ${line}`;
  const tooltip = new vscode.MarkdownString(
    [
      `**${puzzle.title}** (${puzzle.origin}), ${width} × ${height}${place}`,
      `Part 1, ${puzzle.words.parts[1].toLowerCase()}: **${answers.part1}**`,
      `Part 2, ${puzzle.words.parts[2].toLowerCase()}: **${part2}**`,
      explanation,
      caption,
      `${commandLink("Open panel", COMMANDS.showPanel)} · ${commandLink("Copy answer", COMMANDS.copyAnswer)}`,
    ].join("\n\n"),
  );
  tooltip.isTrusted = { enabledCommands: [COMMANDS.showPanel, COMMANDS.copyAnswer] };
  const { selection } = document.choices.value;
  const asides = [selection ? "selection" : line, outcome].filter(Boolean).join(", ");
  const text = `${puzzle.title} ${answers.part1} / ${part2}${asides && ` (${asides})`}`;
  return { icon: "zap", text, tooltip, grid };
}
