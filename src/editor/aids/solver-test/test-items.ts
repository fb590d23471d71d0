// Shows one run of a test in the Testing view: items, their states and messages, and output.
import { basename } from "node:path";
import * as vscode from "vscode";
import { isRefusal, type PartReport, type Printout } from "../../../aids/solver-test/part-report";
import { describeProgress, type Progress } from "../../../aids/solver-test/progress";
import { printableLines } from "../../../aids/solver-test/program";
import type { Part } from "../../../puzzles/puzzle";
import { canDebug } from "./debug";
import { asLabel, inputName } from "./setup";
import type { TestResult } from "./test-process";
import type { ConfirmedTest } from "./remembered";
import { crashLine } from "./crash-line";
import { mostTelling } from "./result-card";

export const DEBUGGABLE = new vscode.TestTag("debuggable");

/** What each part holds, in this order. */
const CASES = { example: "The example", input: "Your input", failing: "Failing grid" };

const idOfPart = (part: Part | null): string => `Part ${part ?? "?"}`;

/** The part that `item` is, or lies in. */
export function partOf(item: vscode.TestItem | undefined): Part | undefined {
  return (
    item && (([1, 2] as const).find((part) => item.id === idOfPart(part)) ?? partOf(item.parent))
  );
}

/** The failing grid with both numbers, and the mistakes that explain it. */
function explanationOf({ failing, mistakes }: PartReport): string[] {
  if (!failing) return [];
  const causes = mistakes.map(({ title, cause }) => `${title}. ${cause}`);
  const parting = failing.explanation?.tile === undefined ? [] : failing.explanation.sentence;
  return [failing.summary, "", failing.text, failing.notes, parting, causes].flat();
}

export class TestItems {
  private readonly started = new Set<Part | null>();

  /** With `reveals`, the view opens on the test, and at the end unfolds the part that failed. */
  constructor(
    private readonly controller: vscode.TestController,
    private readonly run: vscode.TestRun,
    private readonly root: vscode.TestItem,
    private readonly test: ConfirmedTest,
    private readonly reveals: boolean,
  ) {
    run.started(root);
    run.appendOutput(forTerminal(test.command));
    this.reveal(root);
  }

  showProgress(progress: Progress): void {
    this.root.description = describeProgress(progress);
    for (const part of progress.parts.filter((each) => !this.started.has(each))) {
      this.started.add(part);
      this.run.started(this.caseOf(part, "input"));
    }
  }

  finish(result: TestResult): void {
    const { run, root } = this;
    const reports = "reports" in result ? result.reports : [];
    const parts = reports.filter((report) => !isRefusal(report));
    root.description = asLabel(`on ${inputName(this.test)}`);
    root.children.replace(parts.map((report) => this.showPart(report)));
    // An item shows the gravest state of all that it holds, and "skipped" is the least grave.
    if (parts.length > 0 || reports.at(0)?.status === "cancelled") run.skipped(root);
    else if ("refusal" in result) run.errored(root, this.tell(root, result.refusal));
    else
      run.errored(
        root,
        this.tell(root, [reports[0].summary, ...reports[0].notes].join(" "), reports[0]),
      );
    run.end();
    const shown = parts.at(mostTelling(parts));
    // To reveal an item that its tree lacks as yet, VS Code would take the focus from the person.
    if (shown && shown.verdict !== "right") this.reveal(this.caseOf(shown.part, "input"));
  }

  private showPart(report: PartReport): vscode.TestItem {
    const { run } = this;
    const { part, verdict, summary, notes, example, failing } = report;
    const parent = this.child(this.root, idOfPart(part), idOfPart(part));
    parent.description = verdict;

    if (example) {
      const item = this.caseOf(part, "example");
      const isHarmless = !example.isRight && verdict === "right";
      item.description = isHarmless ? "wrong, which does not affect your input" : undefined;
      if (example.isRight) run.passed(item);
      else if (isHarmless) run.skipped(item);
      else run.failed(item, this.tell(item, example.summary, example));
    } else parent.children.delete("example");

    const input = this.caseOf(part, "input");
    const sentences = [`${parent.label}: ${summary}`, ...notes, ...explanationOf(report)];
    const message = this.tell(input, sentences.join("\n"), report);
    if (verdict === "right") run.passed(input);
    else if (verdict === "cannot tell") run.errored(input, message);
    else run.failed(input, message);

    if (failing) {
      const rows = failing.text.trimEnd().split("\n");
      const item = this.caseOf(part, "failing");
      item.description = `${rows[0].length} × ${rows.length}`;
      item.tags = canDebug(this.test) ? [DEBUGGABLE] : [];
      run.failed(item, this.messageOf(explanationOf(report).join("\n"), failing));
    } else parent.children.delete("failing");
    return parent;
  }

  private caseOf(part: Part | null, id: keyof typeof CASES): vscode.TestItem {
    const item = this.child(this.child(this.root, idOfPart(part), idOfPart(part)), id, CASES[id]);
    item.sortText = String(Object.keys(CASES).indexOf(id));
    return item;
  }

  /** An item that is there already is kept, and so stays unfolded. */
  private child({ children }: vscode.TestItem, id: string, label: string): vscode.TestItem {
    const item = children.get(id) ?? this.controller.createTestItem(id, label);
    children.add(item);
    return item;
  }

  /** Writes to the output, and gives the same as a message. */
  private tell(item: vscode.TestItem, sentences: string, printout?: Printout): vscode.TestMessage {
    const message = this.messageOf(sentences, printout);
    this.run.appendOutput(forTerminal(message.message as string), undefined, item);
    return message;
  }

  /** A string, so that it stays text. That of a crash stands on the line of the person's file. */
  private messageOf(sentences: string, printout: Printout = {}): vscode.TestMessage {
    const { exception, detail, traceback = "" } = printout;
    const paragraphs = [
      exception,
      sentences.trimEnd(),
      detail !== exception && detail && `It printed:\n${detail}`,
    ];
    const lines = printableLines(paragraphs.filter(Boolean).join("\n\n"));
    const message = new vscode.TestMessage(lines.join("\n"));
    const line = crashLine(traceback, basename(this.test.solver));
    if (line && this.root.uri)
      message.location = new vscode.Location(this.root.uri, new vscode.Position(line - 1, 0));
    return message;
  }

  private reveal(item: vscode.TestItem): void {
    if (this.reveals) void vscode.commands.executeCommand("vscode.revealTestInExplorer", item);
  }
}

function forTerminal(text: string): string {
  return `${printableLines(text).join("\r\n")}\r\n\r\n`;
}
