import * as vscode from "vscode";
import { commandLink, COMMANDS } from "../command-ids";
import type { Documents } from "../documents";
import type { GridDocument, LiveGrid } from "../grid-document";
import { describeProblem } from "../text";

interface Status {
  readonly icon: string;
  readonly text: string;
  readonly tooltip: string | vscode.MarkdownString;
  readonly command?: string;
}

const SPINNER = "loading~spin";
const SOLVING: Status = {
  icon: SPINNER,
  text: "Solving",
  tooltip: "Energize Grid is solving this grid.",
};
/** Just left of the cursor position. */
const PRIORITY = 101;

/** Shows both answers of the active grid, or why there are none. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "answers",
    vscode.StatusBarAlignment.Right,
    PRIORITY,
  );
  private readonly subscriptions: vscode.Disposable;
  private status: Status | undefined;
  private revision = 0;

  constructor(private readonly documents: Documents) {
    this.item.name = "Energize Grid";
    this.subscriptions = vscode.Disposable.from(
      documents.onDidChangeActive(() => void this.update()),
      documents.onDidChange(({ document, change }) => {
        if (change === "content" && (document === documents.active || !document.inView))
          void this.update();
        if (change === "busy") this.show(this.status);
      }),
      this.item,
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async update(): Promise<void> {
    const revision = ++this.revision;
    const document = this.documents.active;
    if (!document?.showsAnswers) {
      this.show(undefined);
      return;
    }
    const { grid } = document;
    if (!grid) {
      this.show(statusWithoutGrid(document));
      return;
    }

    const solved = solvedStatus(document, grid);
    if (document.busy) this.show(SOLVING);
    const status = await solved;
    if (status && revision === this.revision) this.show(status);
  }

  private show(status: Status | undefined): void {
    this.status = status;
    if (!status) {
      this.item.hide();
      return;
    }
    this.item.text = `$(${this.documents.active?.busy ? SPINNER : status.icon}) ${status.text}`;
    this.item.tooltip = status.tooltip;
    this.item.command = status.command ?? COMMANDS.showPanel;
    this.item.show();
  }
}

function statusWithoutGrid({ state, block }: GridDocument): Status | undefined {
  if (state.status === "reading") return SOLVING;
  if (state.status === "failed") {
    const tooltip = `${state.message} Click to start it again.`;
    return { icon: "error", text: "Solver stopped", tooltip };
  }
  if (block?.status === "broken") {
    const tooltip = describeProblem(block.problems[0]);
    return { icon: "warning", text: "Broken grid", tooltip, command: "editor.action.marker.next" };
  }
  if (state.status !== "ready" || state.outline.blocks.length === 0) return undefined;
  const tooltip = "Put the cursor in a grid, or click to choose one.";
  return { icon: "zap", text: "Choose a grid", tooltip };
}

async function solvedStatus(
  { choices, oneOfSeveral }: GridDocument,
  grid: LiveGrid,
): Promise<Status | undefined> {
  const { puzzle, width, height, span, block, ask } = grid;
  const answers = await ask("answers", block);
  if (!answers) return undefined;
  const view = choices.highlighted ? choices.view : undefined;
  const explanation =
    answers.part2 === null || view?.part === 2 ? await ask("explainPart2", block) : "";
  const probed = view?.probe && (await ask("summarize", block, view));
  // An edit while those were under way has made the answers old.
  if (explanation === undefined || (view?.probe && !probed)) return undefined;

  const part2 = answers.part2 ?? "none";
  const place = oneOfSeveral ? `, at line ${span.start.line + 1}` : "";
  const tooltip = new vscode.MarkdownString(
    [
      `**${puzzle.title}** (${puzzle.origin}), ${width} × ${height}${place}`,
      `Part 1, ${puzzle.words.parts[1].toLowerCase()}: **${answers.part1}**`,
      `Part 2, ${puzzle.words.parts[2].toLowerCase()}: **${part2}**`,
      explanation,
      probed?.caption ?? "",
      `${commandLink("Open panel", COMMANDS.showPanel)} · ${commandLink("Copy answer", COMMANDS.copyAnswer)}`,
    ].join("\n\n"),
  );
  tooltip.isTrusted = { enabledCommands: [COMMANDS.showPanel, COMMANDS.copyAnswer] };
  const asides = [choices.lines && "selection", probed?.outcome].filter(Boolean).join(", ");
  const text = `${puzzle.title} ${answers.part1} / ${part2}${asides && ` (${asides})`}`;
  return { icon: "zap", text, tooltip };
}
