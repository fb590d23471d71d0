// Test My Solver in the Testing view: one item for each solver whose command has been confirmed.
import { basename } from "node:path";
import * as vscode from "vscode";
import type { PartReport } from "../../../aids/solver-test/part-report";
import { isWithin } from "../../../aids/solver-test/node/paths";
import type { SolverCommand } from "../index";
import type { Services } from "../../services";
import { Refusal, runCommand } from "../../commands/messages";
import { debugOn } from "./debug";
import { openSampleSolver } from "./playground";
import { rememberedTests, rememberTests, setupOf, type ConfirmedTest } from "./remembered";
import { DEBUGGABLE, partOf, TestItems } from "./test-items";
import { asLabel, askForCommand, testForActiveTab } from "./setup";
import { followTerminals } from "./terminal";
import { testInProcess } from "./test-process";
import { describeProgress } from "../../../aids/solver-test/progress";
import type { Question } from "../../../aids/solver-test/question";
import { askForAnswers } from "./ask-answers";
import { ResultPanel, type Controls } from "./result-panel";

interface TestingView {
  readonly controller: vscode.TestController;
  readonly profile: vscode.TestRunProfile;
}

export class SolverTests implements vscode.Disposable {
  readonly commands: Record<SolverCommand, (item?: vscode.TestItem) => unknown>;
  /** By solver: what its latest run found, and a way to stop the one under way. */
  private readonly results = new Map<string, ResultPanel>();
  private readonly running = new Map<string, vscode.CancellationTokenSource>();
  private readonly terminals = followTerminals();
  /** Made on first need: with it comes the Testing icon, which most windows have no use for. */
  private view?: TestingView;

  constructor(
    private readonly services: Services,
    context: vscode.ExtensionContext,
  ) {
    this.commands = {
      "energizeGrid.findFailingGrid": () => this.testActiveTab(),
      "energizeGrid.openSampleSolver": () => openSampleSolver(context),
      "energizeGrid.changeSolverCommand": (item) => this.changeCommand(this.testOf(item)),
      "energizeGrid.showResult": (item) => this.showResult(item),
      "energizeGrid.forgetSolver": (item) => this.forget(this.testOf(item)),
    };
    for (const test of this.tests) this.itemFor(test);
  }

  dispose(): void {
    for (const run of this.running.values()) run.cancel();
    this.terminals.dispose();
    this.view?.controller.dispose();
  }

  private get tests(): readonly ConfirmedTest[] {
    return rememberedTests(this.services.memory);
  }

  private testOf(item: vscode.TestItem | undefined): ConfirmedTest {
    if (item?.parent) return this.testOf(item.parent);
    const test = this.tests.find(({ solver }) => solver === item?.id);
    if (!test) throw new Refusal("Run Test My Solver first.");
    return test;
  }

  private async testActiveTab(): Promise<void> {
    assertTrusted();
    await this.start(await testForActiveTab(this.services, this.tests));
  }

  private async changeCommand(test: ConfirmedTest): Promise<void> {
    assertTrusted();
    await this.start(await askForCommand(test));
  }

  private async forget({ solver }: ConfirmedTest): Promise<void> {
    this.running.get(solver)?.cancel();
    this.results.delete(solver);
    this.view?.controller.items.delete(solver);
    await rememberTests(
      this.services.memory,
      this.tests.filter((test) => test.solver !== solver),
    );
  }

  private async start(test: ConfirmedTest): Promise<void> {
    const others = this.tests.filter(({ solver }) => solver !== test.solver);
    await rememberTests(this.services.memory, [test, ...others]);
    // As the Testing view does before the runs that it starts.
    await vscode.workspace.saveAll();
    void runCommand(() => this.run(test, "command"));
  }

  private itemFor(test: ConfirmedTest): vscode.TestItem {
    const { controller } = (this.view ??= this.createView());
    const label = asLabel(basename(test.solver));
    const item =
      controller.items.get(test.solver) ??
      controller.createTestItem(test.solver, label, vscode.Uri.file(test.solver));
    controller.items.add(item);
    return item;
  }

  private createView(): TestingView {
    const controller = vscode.tests.createTestController("energizeGrid", "Energize Grid");
    const { Run, Debug } = vscode.TestRunProfileKind;
    const profile = controller.createRunProfile(
      "Test My Solver",
      Run,
      (request, token) => this.onRun(request, token),
      true,
      undefined,
      true,
    );
    controller.createRunProfile(
      "Debug on the Failing Grid",
      Debug,
      (request) => runCommand(() => this.onDebug(request)),
      true,
      DEBUGGABLE,
    );
    return { controller, profile };
  }

  /** Whichever item is asked for, its whole test runs, so that the person's input is always judged. */
  private async onRun(
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const chosen = (): Set<ConfirmedTest> =>
      new Set(request.include?.map((item) => this.testOf(item)) ?? this.tests);
    if (!request.continuous) {
      return runCommand(async () => {
        for (const test of chosen())
          if (!token.isCancellationRequested) await this.run(test, "view");
      });
    }
    const saving = vscode.workspace.onDidSaveTextDocument(({ uri }) =>
      runCommand(async () => {
        for (const test of chosen())
          if (isWithin(test.folder, uri.fsPath)) await this.run(test, "save");
      }),
    );
    token.onCancellationRequested(() => void saving.dispose());
  }

  /** A run that follows a save opens nothing and asks nothing. */
  private async run(test: ConfirmedTest, startedBy: "command" | "view" | "save"): Promise<void> {
    assertTrusted();
    const root = this.itemFor(test);
    const { controller, profile } = (this.view ??= this.createView());
    const run = controller.createTestRun(
      new vscode.TestRunRequest([root], undefined, profile, startedBy === "save"),
    );
    const cancellation = new vscode.CancellationTokenSource();
    this.running.get(test.solver)?.cancel();
    this.running.set(test.solver, cancellation);
    run.token.onCancellationRequested(() => cancellation.cancel());
    const isLatest = (): boolean => this.running.get(test.solver) === cancellation;

    const items = new TestItems(controller, run, root, test, startedBy === "command");
    const earlierMs = this.results.get(test.solver)?.inputMs;
    const panel = new ResultPanel(this.services, test, this.controlsFor(test), earlierMs);
    this.results.set(test.solver, panel);
    if (startedBy !== "save") await panel.show();

    const request = { setup: setupOf(test), options: { answerPlaces: test.answerPlaces } };
    const result = await testInProcess(request, cancellation.token, (progress) => {
      if (!isLatest()) return;
      items.showProgress(progress);
      panel.showProgress(describeProgress(progress), progress.reports);
    });
    if (!isLatest()) {
      run.end();
      return;
    }
    this.running.delete(test.solver);
    items.finish(result);
    void vscode.commands.executeCommand("setContext", "energizeGrid.hasTested", true);
    if ("refusal" in result) panel.finish([], result.refusal);
    else panel.finish(result.reports);
    if (startedBy === "save") return;
    panel.announce();
    const question = panel.reports.find((report) => report.question)?.question;
    if (question) await this.ask(test, question);
  }

  private controlsFor(test: ConfirmedTest): Controls {
    return {
      run: () => this.start(test),
      cancel: () => this.running.get(test.solver)?.cancel(),
      change: () => this.changeCommand(test),
      debug: (report) => this.debug(test, report),
      ask: (question) => this.ask(test, question),
      forgetAnswers: () => this.start({ ...test, answerPlaces: undefined }),
    };
  }

  private async ask(test: ConfirmedTest, question: Question): Promise<void> {
    const replies = await askForAnswers(question);
    await this.start({ ...test, answerPlaces: { ...test.answerPlaces, ...replies } });
  }

  private async showResult(item: vscode.TestItem | undefined): Promise<void> {
    const panel = this.results.get(this.testOf(item).solver);
    if (!panel) throw new Refusal("Run the test first.");
    await panel.show(partOf(item));
  }

  private async onDebug(request: vscode.TestRunRequest): Promise<void> {
    const item = request.include?.at(0);
    const test = item ? this.testOf(item) : this.tests[0];
    const failed = this.results.get(test.solver)?.reports.filter(({ failing }) => failing) ?? [];
    await this.debug(test, failed.find(({ part }) => part === partOf(item)) ?? failed.at(0));
  }

  private async debug(test: ConfirmedTest, report: PartReport | undefined): Promise<void> {
    assertTrusted();
    if (!report?.failing) throw new Refusal("There is no failing grid. Run the test first.");
    await this.results.get(test.solver)?.show(report.part);
    await debugOn(test, report.failing.text);
  }
}

function assertTrusted(): void {
  if (vscode.workspace.isTrusted) return;
  throw new Refusal("This runs your solver, so it needs a trusted workspace.", {
    title: "Manage Workspace Trust",
    run: () => vscode.commands.executeCommand("workbench.trust.manage"),
  });
}
