// Shows a solver's test in the panel, beside its code.
import { basename, parse } from "node:path";
import * as vscode from "vscode";
import { isRefusal, type PartReport } from "../../../aids/solver-test/part-report";
import type { Question } from "../../../aids/solver-test/question";
import type { CardText } from "../../../webview/card";
import { notify } from "../../commands/messages";
import type { Actions } from "../../panel/presentation";
import type { Services } from "../../services";
import { canDebug } from "./debug";
import type { ConfirmedTest } from "./remembered";
import { mostTelling, resultCard, verdictOf } from "./result-card";
import { inputName } from "./setup";
import { crashLine } from "./crash-line";

/** What the card's buttons do. */
export interface Controls {
  readonly run: () => unknown;
  readonly cancel: () => unknown;
  readonly change: () => unknown;
  readonly debug: (report: PartReport) => unknown;
  readonly ask: (question: Question) => unknown;
  readonly forgetAnswers: () => unknown;
}

/** One run of one test, from its start to its result. */
export class ResultPanel {
  reports: readonly PartReport[] = [];
  /** How far the test has come, or why it has no report. */
  private summary = "Starting your solver…";
  private isRunning = true;
  /** The part that the person has turned to. */
  private chosen?: PartReport["part"];

  constructor(
    private readonly services: Services,
    private readonly test: ConfirmedTest,
    private readonly controls: Controls,
    /** The solver's time on the input in the test before. */
    private readonly earlierMs?: number,
  ) {
    this.refresh();
  }

  get inputMs(): number | undefined {
    return this.reports.find(({ verdict }) => verdict === "right")?.inputMs ?? this.earlierMs;
  }

  /** Two columns: the code, and the panel. Those of a test that is being worked on stay as they are. */
  async show(part = this.chosen): Promise<void> {
    const { panel } = this.services;
    const showsSolver = vscode.window.visibleTextEditors.some(
      ({ document }) => document.uri.fsPath === this.test.solver,
    );
    if (!(this.isShown && panel.isVisible && showsSolver)) {
      await this.showSolver();
      panel.open(vscode.ViewColumn.Two);
    }
    this.choose(part);
  }

  showProgress(summary: string, reports = this.reports): void {
    this.summary = `${summary}…`;
    this.reports = reports;
    this.refresh();
  }

  finish(reports: readonly PartReport[], refusal = ""): void {
    this.summary = refusal;
    this.reports = reports;
    this.isRunning = false;
    this.refresh();
  }

  /** For a person who has turned to something else meanwhile. */
  announce(): void {
    if (this.isShown && this.services.panel.isVisible) return;
    const verdicts = this.reports.map(verdictOf);
    const isRight = verdicts.length > 0 && verdicts.every(({ tone }) => tone === "right");
    const labels = verdicts.map(({ label }) => label).join(". ") || "No verdict";
    const remedy = { title: "Show Result", run: () => this.show() };
    notify(
      isRight ? "information" : "warning",
      `${basename(this.test.solver)}. ${labels}.`,
      remedy,
    );
  }

  private get isShown(): boolean {
    return this.services.panel.presenting === this.test.solver;
  }

  private choose(part: ResultPanel["chosen"]): void {
    this.chosen = part;
    this.present();
  }

  private refresh(): void {
    if (this.isShown) this.present();
  }

  private present(): void {
    const { services, test, reports } = this;
    const title = `${basename(test.solver)} on ${inputName(test)}`;
    if (reports.length === 0) {
      const text: CardText = { title, verdicts: [], summary: this.summary, causes: [], notes: [] };
      services.panel.present({ owner: test.solver, text, actions: this.actionsFor() });
      return;
    }
    const chosen = reports.findIndex(({ part }) => part === this.chosen);
    const index = chosen === -1 ? mostTelling(reports) : chosen;
    const { failing, part } = reports[index];
    const { text, view } = resultCard(title, reports, index, this.earlierMs);
    const { dir, name } = parse(test.solver);
    const file = vscode.Uri.joinPath(
      vscode.Uri.file(dir),
      `${name}-failing-part${part ?? ""}.grid`,
    );
    services.panel.present({
      owner: test.solver,
      text: this.isRunning ? { ...text, notes: [...text.notes, this.summary] } : text,
      grid: failing && { file, text: failing.text, view, keepsAnswer: failing.expected === null },
      actions: this.actionsFor(reports[index]),
      onVerdict: (other) => this.choose(reports[other].part),
    });
  }

  private actionsFor(report?: PartReport): Actions {
    const { controls, test } = this;
    const { failing, question, verdict } = report ?? {};
    const isSetupInDoubt = !report || isRefusal(report) || (verdict === "cannot tell" && !failing);
    const debug = report && failing && canDebug(test) && { Debug: () => controls.debug(report) };
    if (this.isRunning) return { ...debug, Cancel: controls.cancel };
    const line = crashLine(failing?.traceback ?? report?.traceback ?? "", basename(test.solver));
    return {
      ...(line && { [`Go to Line ${line}`]: () => this.showSolver(line) }),
      ...debug,
      ...(question && { "Choose the Answers": () => controls.ask(question) }),
      "Run Again": controls.run,
      ...(isSetupInDoubt && { "Change Command or Input": controls.change }),
      ...(test.answerPlaces && !question && { "Choose the Answers Again": controls.forgetAnswers }),
      ...(verdict === "right" && { "How to Make It Faster": () => this.openAdvice() }),
    };
  }

  private async showSolver(line?: number): Promise<void> {
    const selection = line ? new vscode.Range(line - 1, 0, line - 1, 0) : undefined;
    const options = { viewColumn: vscode.ViewColumn.One, preview: false, selection };
    // A solver that has been moved away is the test's to report.
    await vscode.window
      .showTextDocument(vscode.Uri.file(this.test.solver), options)
      .then(undefined, () => undefined);
  }

  private openAdvice(): Thenable<unknown> {
    const page = vscode.Uri.joinPath(this.services.extensionUri, "docs", "algorithms.md");
    return vscode.commands.executeCommand("markdown.showPreview", page);
  }
}
