// Test My Solver in the Testing view: one item for each solver whose command has been confirmed.
import { basename } from "node:path";
import * as vscode from "vscode";
import type { PartReport } from "../../../aids/solver-test/report";
import { ProjectError } from "../../../aids/solver-test/node/project";
import { isWithin } from "../../../aids/solver-test/node/project-files";
import type { SolverCommand } from "../index";
import type { Services } from "../../services";
import { notify, Refusal, runCommand, type Remedy } from "../../commands/messages";
import { debugOn } from "./debug";
import { FailingGridTabs } from "./failing-grid";
import { openSampleSolver } from "./playground";
import { rememberedTests, rememberTests } from "./remembered";
import { DEBUGGABLE, explanationOf, idOfPart, TestResults } from "./results";
import { asLabel, changeSetup, inputName, testForActiveTab, setupOf } from "./setup";
import { testInProcess } from "./test-process";
import type { ConfirmedTest } from "./remembered";

const SHOW_OUTPUT: Remedy = {
  title: "Show Output",
  run: () => vscode.commands.executeCommand("testing.showMostRecentOutput"),
};

interface TestingView {
  readonly controller: vscode.TestController;
  readonly profile: vscode.TestRunProfile;
}

export class SolverTests implements vscode.Disposable {
  readonly commands: Record<SolverCommand, (item?: vscode.TestItem) => unknown>;
  private readonly tabs: FailingGridTabs;
  /** By solver: what its latest run found, and a way to stop the one under way. */
  private readonly reports = new Map<string, readonly PartReport[]>();
  private readonly running = new Map<string, vscode.CancellationTokenSource>();
  /** Made on first need: with it comes the Testing icon, which most windows have no use for. */
  private view?: TestingView;

  constructor(
    private readonly services: Services,
    context: vscode.ExtensionContext,
  ) {
    this.tabs = new FailingGridTabs(services);
    this.commands = {
      "energizeGrid.findFailingGrid": () => this.testActiveTab(),
      "energizeGrid.openSampleSolver": () => openSampleSolver(context),
      "energizeGrid.changeSolverCommand": (item) => this.changeCommand(this.testOf(item)),
      "energizeGrid.forgetSolver": (item) => this.forget(this.testOf(item)),
    };
    for (const test of this.tests) this.itemFor(test);
  }

  dispose(): void {
    for (const run of this.running.values()) run.cancel();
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
    await this.start(await changeSetup(test));
  }

  private async forget({ solver }: ConfirmedTest): Promise<void> {
    this.running.get(solver)?.cancel();
    this.reports.delete(solver);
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
    void runCommand(() => this.run(test, "palette"));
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
      (request) => runCommand(() => this.debug(controller, request)),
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

  /** A run that follows a save opens no tab and raises no notification. */
  private async run(test: ConfirmedTest, startedBy: "palette" | "view" | "save"): Promise<void> {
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

    const results = new TestResults(controller, run, root, test, startedBy === "palette");
    const script = vscode.Uri.joinPath(this.services.extensionUri, "dist", "solver-test.js").fsPath;
    const result = await testInProcess(
      script,
      { setup: setupOf(test), options: {} },
      cancellation.token,
      (progress) => {
        if (isLatest()) results.showProgress(progress);
      },
    );
    if (!isLatest()) {
      run.end();
      return;
    }
    this.running.delete(test.solver);
    const reports = "reports" in result ? result.reports : [];
    this.reports.set(test.solver, reports);
    this.tabs.updateRemarks(test, reports);
    results.finish(result);
    if (startedBy === "save") return;
    if ("refusal" in result) throw new Refusal(result.refusal);
    await this.announce(test, reports);
  }

  private async announce(test: ConfirmedTest, reports: readonly PartReport[]): Promise<void> {
    const wrong = reports.find(({ failing }) => failing);
    if (wrong?.failing) await this.tabs.open(test, wrong, wrong.failing);
    if (reports.every(({ verdict }) => verdict === "right")) {
      const parts = reports.length > 1 ? "both parts" : `part ${reports[0].part ?? ""}`;
      notify(
        "information",
        `${basename(test.solver)} is right on ${inputName(test)}, in ${parts}.`,
      );
      return;
    }
    const { part, summary, mistakes, verdict } =
      wrong ?? reports.find((each) => each.verdict !== "right") ?? reports[0];
    const sentences = [
      part === null ? summary : `Part ${part}: ${summary}`,
      // VS Code hides a tall notification, so several causes are left to the output.
      ...mistakes.map(({ title, cause }) =>
        mistakes.length > 1 ? `${title}.` : `${title}. ${cause}`,
      ),
      ...(mistakes.length === 0 && wrong ? explanationOf(wrong) : []),
    ];
    const change = { title: "Change Command", run: () => this.changeCommand(test) };
    notify(
      "warning",
      sentences.join(" "),
      SHOW_OUTPUT,
      ...(verdict === "cannot tell" ? [change] : []),
    );
  }

  private async debug(
    controller: vscode.TestController,
    request: vscode.TestRunRequest,
  ): Promise<void> {
    assertTrusted();
    const item = request.include?.at(0);
    const test = item ? this.testOf(item) : this.tests[0];
    const failed = this.reports.get(test.solver)?.filter(({ failing }) => failing) ?? [];
    const report = failed.find(({ part }) => item?.parent?.id === idOfPart(part)) ?? failed.at(0);
    if (!report?.failing) throw new Refusal("There is no failing grid. Run the test first.");

    await this.tabs.open(test, report, report.failing);
    const run = controller.createTestRun(request, undefined, false);
    try {
      await debugOn(test, report.failing.text, run);
    } catch (error) {
      throw error instanceof ProjectError ? new Refusal(error.message) : error;
    } finally {
      run.end();
    }
  }
}

function assertTrusted(): void {
  if (vscode.workspace.isTrusted) return;
  throw new Refusal("This runs your solver, so it needs a trusted workspace.", {
    title: "Manage Workspace Trust",
    run: () => vscode.commands.executeCommand("workbench.trust.manage"),
  });
}
