// Shows one run of a test in the Testing view: items, their states and messages, and output.
import * as vscode from "vscode";
import { isRefusal, type PartReport } from "../../../aids/solver-test/report";
import { describeProgress } from "../../../aids/solver-test/progress";
import type { Progress } from "../../../aids/solver-test/progress";
import { printableLines } from "../../../aids/solver-test/program";
import type { Part } from "../../../puzzles/puzzle";
import { canDebug } from "./debug";
import { asLabel, inputName } from "./setup";
import type { TestResult } from "./test-process";
import type { ConfirmedTest } from "./remembered";

export const DEBUGGABLE = new vscode.TestTag("debuggable");

/** What each part holds, in this order. */
const CASES = { example: "The example", input: "Your input", failing: "Failing grid" };

export const idOfPart = (part: Part | null): string => `Part ${part ?? "?"}`;

/** The failing grid's sentences, with the mistakes that explain it. */
export function explanationOf({ failing, mistakes }: PartReport): string[] {
  if (!failing) return [];
  const causes = mistakes.map(({ title, cause }) => `${title}. ${cause}`);
  return [failing.summary, failing.explanation?.sentence ?? [], causes].flat();
}

export class TestResults {
  private hasParts = false;

  /** With `reveals`, the view opens on the test, and unfolds it as soon as its parts are known. */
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
    if (this.hasParts || progress.parts.length === 0) return;
    this.hasParts = true;
    const inputs = progress.parts.map((part) => this.caseOf(part, "input"));
    for (const input of inputs) this.run.started(input);
    this.reveal(inputs[inputs.length - 1]);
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
    else run.errored(root, this.tell(root, reports[0].summary, reports[0].detail));
    run.end();
  }

  private showPart(report: PartReport): vscode.TestItem {
    const { run } = this;
    const { part, verdict, summary, detail, example, failing } = report;
    const parent = this.child(this.root, idOfPart(part), idOfPart(part));
    parent.description = verdict;

    if (example) {
      const item = this.caseOf(part, "example");
      const isHarmless = !example.isRight && verdict === "right";
      item.description = isHarmless ? "wrong, which does not affect your input" : undefined;
      if (example.isRight) run.passed(item);
      else if (isHarmless) run.skipped(item);
      else run.failed(item, this.tell(item, example.summary, example.detail));
    } else parent.children.delete("example");

    const input = this.caseOf(part, "input");
    const message = this.tell(input, `${parent.label}: ${summary}`, detail);
    if (verdict === "right") run.passed(input);
    else if (verdict === "cannot tell") run.errored(input, message);
    else run.failed(input, message);

    if (failing) {
      const rows = failing.text.trimEnd().split("\n");
      const item = this.caseOf(part, "failing");
      item.description = `${rows[0].length} × ${rows.length}`;
      item.tags = canDebug(this.test) ? [DEBUGGABLE] : [];
      const text = [...explanationOf(report), "", ...rows].join("\n");
      run.failed(item, this.tell(item, text, failing.detail));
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

  /** Writes to the output, and gives the same as a message: a string, so that it stays text. */
  private tell(item: vscode.TestItem, sentences: string, printed = ""): vscode.TestMessage {
    const text = forTerminal(
      printed === "" ? sentences : `${sentences}\n\nIt printed:\n${printed}`,
    );
    this.run.appendOutput(text, undefined, item);
    return new vscode.TestMessage(text.trimEnd());
  }

  private reveal(item: vscode.TestItem): void {
    if (this.reveals) void vscode.commands.executeCommand("vscode.revealTestInExplorer", item);
  }
}

function forTerminal(text: string): string {
  return `${printableLines(text).join("\r\n")}\r\n\r\n`;
}
