import * as vscode from "vscode";
import { describeFailure } from "../../debugging/failure";
import type { Progress, SearchResult } from "../../debugging/find-failing-grid";
import type { Part } from "../../puzzles/puzzle";
import type { SearchSettings } from "../../worker/service";
import { inBackground, readInto } from "../commands/background";
import { notify, picked, Refusal } from "../commands/refusal";
import type { Services } from "../commands/services";
import { assertUnchanged, findSubject, openExhibit, partItems, type Subject } from "./subject";

const TITLE = "Find a Failing Grid";
const LAST_COMMAND = "solverCommand";

export async function findFailingGrid(services: Services): Promise<void> {
  const { withSolver, startThread } = services.host;
  if (!withSolver)
    throw new Refusal(
      "A browser cannot run your solver. Use the desktop editor or a remote workspace.",
    );
  if (!vscode.workspace.isTrusted) {
    throw new Refusal("This runs your solver, so it needs a trusted workspace.", {
      title: "Manage Workspace Trust",
      run: () => vscode.commands.executeCommand("workbench.trust.manage"),
    });
  }

  const subject = await findSubject(services);
  const cwd = workingFolder(subject.document.text.uri);
  const { part } = await picked(
    vscode.window.showQuickPick(partItems(subject), { title: `${TITLE} (1/3)` }),
  );
  const settings = await askForQuirks(subject, part);
  const command = await askForCommand(services.memory, cwd);
  assertUnchanged(subject);

  const result = await inBackground(startThread, "Running your solver", async (analyst, job) => {
    if (!(await readInto(analyst, subject.document)("outline"))) return undefined;
    // Ending the solver, and not the worker, lets the search hand in its best grid so far.
    const cancellation = new AbortController();
    job.onCancel = () => cancellation.abort();
    const onProgress = (progress: Progress): void => job.report?.(describeProgress(progress));
    return withSolver({ command, cwd, signal: cancellation.signal }, (runSolver) =>
      analyst.search(subject.grid.block, settings, { runSolver, onProgress }),
    );
  });
  await report(services, part, result);
}

/** Where a new terminal would start, or else beside the grid's file. */
function workingFolder(grid: vscode.Uri): string {
  const workspace =
    vscode.workspace.getWorkspaceFolder(grid) ?? vscode.workspace.workspaceFolders?.at(0);
  const folder = workspace?.uri ?? vscode.Uri.joinPath(grid, "..");
  if (folder.scheme !== "file")
    throw new Refusal("Open the folder on disk that holds your solver first.");
  return folder.fsPath;
}

async function askForQuirks(
  { grid: { width, height } }: Subject,
  part: Part,
): Promise<SearchSettings> {
  const items: (vscode.QuickPickItem & { quirk: Partial<SearchSettings> })[] = [
    { label: "It assumes a square grid", quirk: { shape: "square" } },
    { label: `It only takes ${width} × ${height} grids`, quirk: { shape: { width, height } } },
    { label: "The answer is the first number that it prints", quirk: { integer: 1 } },
    { label: "The answer is the last number but one", quirk: { integer: -2 } },
  ];
  const chosen = await picked(
    vscode.window.showQuickPick(items, {
      title: `${TITLE} (2/3)`,
      placeHolder: "Just press Enter if none of these fits your solver",
      canPickMany: true,
    }),
  );
  return chosen.reduce<SearchSettings>((settings, { quirk }) => ({ ...settings, ...quirk }), {
    part,
  });
}

/** The only source of a command: the person sees it here, every time, and confirms it. */
async function askForCommand(memory: vscode.Memento, cwd: string): Promise<string> {
  const command = await picked(
    vscode.window.showInputBox({
      title: `${TITLE} (3/3), in ${cwd}`,
      prompt:
        "The command that runs your solver, many times over. {} stands for the grid's file; without it, the grid is standard input.",
      placeHolder: "python3 day6.py {}",
      value: memory.get(LAST_COMMAND),
      ignoreFocusOut: true,
      validateInput: (text) => (text.trim() === "" ? "Enter a command." : undefined),
    }),
  );
  await memory.update(LAST_COMMAND, command);
  return command;
}

function describeProgress({ stage, runs, size }: Progress): string {
  return `${stage}, run ${runs + 1}${size ? `; it fails on ${size.width} × ${size.height}` : ""}`;
}

async function report(
  services: Services,
  part: Part,
  { status, summary, failing, detail }: SearchResult,
): Promise<void> {
  if (failing) {
    const { text, expected, failure } = failing;
    const right = expected === null ? "" : `; the answer is ${expected}`;
    const remark = `Your solver ${describeFailure(failure)} in part ${part}${right}`;
    await openExhibit(services, { text, remark, part, spoiler: expected === null });
  }
  notify(
    status === "cannot start" ? "warning" : "information",
    detail ? `${summary} It said: ${detail}` : summary,
  );
}
