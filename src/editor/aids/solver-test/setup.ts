// Gets from the active tab to a command that the person has confirmed.
import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import * as vscode from "vscode";
import { IS_WINDOWS } from "../../../aids/solver-test/node/process-tree";
import { wordsOf, type SolverSetup } from "../../../aids/solver-test/node/project";
import { listProject } from "../../../aids/solver-test/node/project-files";
import { OPEN_SAMPLE, orCancel, Refusal } from "../../commands/messages";
import { isKnownSource, proposeCommand } from "./languages";
import { asInput, inputsFor, solversFor, type Ranking } from "./partners";
import type { Services } from "../../services";
import type { ConfirmedTest } from "./remembered";

const TITLE = "Test My Solver";
const MOST_FILES_OFFERED = 50;
const MOST_LINES_AROUND_GRID = 4;
const CHANGES_FOLDER = /^\s*cd\s+("[^"]*"|'[^']*'|[^\s&]+)\s*&&\s*/;

/** A name such as "$(zap)" would be drawn as an icon. */
export function asLabel(name: string): string {
  return name.replaceAll("$(", "\\$(");
}

export function inputName({ input }: Pick<ConfirmedTest, "input">): string {
  return "path" in input ? basename(input.path) : "an unsaved grid";
}

export function setupOf({ command, folder, input }: ConfirmedTest): SolverSetup {
  const [prefix = "", way = ""] = CHANGES_FOLDER.exec(command) ?? [];
  const cwd = resolve(folder, ...wordsOf(way));
  return { command: command.slice(prefix.length), cwd, input, projectFolder: folder };
}

/** The remembered test that the active tab belongs to, or else a new one. */
export async function testForActiveTab(
  { documents }: Services,
  remembered: readonly ConfirmedTest[],
): Promise<ConfirmedTest> {
  const uri = (vscode.window.activeTextEditor?.document ?? documents.active.value?.text)?.uri;
  // A failing grid or a tiny example of ours is nobody's input.
  if (uri?.scheme === "energize-grid") return remembered.at(0) ?? setUp(undefined);
  const path = uri?.fsPath ?? "";
  const known = remembered.find(
    (test) => test.solver === path || ("path" in test.input && test.input.path === path),
  );
  return known ?? setUp(uri && (await vscode.workspace.openTextDocument(uri)));
}

export function changeSetup(test: ConfirmedTest): Promise<ConfirmedTest> {
  return askForCommand(test);
}

/** `active` is the solver or its input. */
async function setUp(active: vscode.TextDocument | undefined): Promise<ConfirmedTest> {
  if (!active)
    throw new Refusal("Open your solver, or the input that it reads, first.", OPEN_SAMPLE);
  const isFile = active.uri.scheme === "file";
  const own = { path: active.uri.fsPath, text: active.getText() };
  const workspace =
    vscode.workspace.getWorkspaceFolder(active.uri) ??
    (isFile ? undefined : vscode.workspace.workspaceFolders?.at(0));
  if (!workspace && !isFile)
    throw new Refusal("Open the folder on disk that holds your solver first.");
  const folder = workspace?.uri.fsPath ?? dirname(own.path);
  const { files } = listProject([folder], [isFile ? dirname(own.path) : folder]);
  const paths = files.filter(({ kind }) => kind === "file").map(({ path }) => path);

  const grid = asInput(own.path, Buffer.from(own.text));
  // A module that holds nothing but the grid is an input, whatever its language.
  const isInput =
    grid && (!isKnownSource(own.path) || linesOfCode(own.text) <= MOST_LINES_AROUND_GRID);
  if (!isInput && !isFile) throw new Refusal("Save your solver to a file first.");
  const solver = isInput
    ? await choose(await solversFor(grid, paths), "Which file is your solver?")
    : own.path;
  const path = isInput
    ? own.path
    : await choose(await inputsFor(own, paths), "Which file is your input?");

  const source = {
    path: solver,
    text: await readFile(solver, "utf8"),
    root: folder,
    python: await python(solver),
  };
  const input = isFile ? { path } : { text: own.text };
  return askForCommand({
    solver,
    input,
    folder,
    command: proposeCommand(source, isFile ? path : undefined),
  });
}

/** The only source of a command: the person sees it here, and accepts it. */
async function askForCommand(test: ConfirmedTest): Promise<ConfirmedTest> {
  const command = await orCancel(
    vscode.window.showInputBox({
      title: `${TITLE}: ${basename(test.solver)} on ${inputName(test)}`,
      prompt:
        "This command will run many times, in a copy of your folder, with other grids in your input's place. Turn off any automatic submitting first.",
      placeHolder: "The command that you run it with, such as ruby day6.rb",
      value: test.command,
      ignoreFocusOut: true,
      validateInput: (text) => (text.trim() === "" ? "Enter a command." : undefined),
    }),
  );
  return command === test.command ? test : { ...test, command, answerPlaces: undefined };
}

function linesOfCode(text: string): number {
  return text.split("\n").filter((line) => /[a-z]{2}/i.test(line)).length;
}

async function choose({ paths, isClear }: Ranking, question: string): Promise<string> {
  if (isClear) return paths[0];
  const items = [
    ...paths.slice(0, MOST_FILES_OFFERED).map((path) => ({
      label: asLabel(vscode.workspace.asRelativePath(path)),
      path,
    })),
    { label: "$(folder-opened) Another file", path: undefined },
  ];
  const { path } = await orCancel(
    vscode.window.showQuickPick(items, { title: TITLE, placeHolder: question }),
  );
  return path ?? (await orCancel(vscode.window.showOpenDialog({ title: question })))[0].fsPath;
}

/** The part of the Python extension's interface that is used here. */
interface PythonApi {
  readonly environments: {
    getActiveEnvironmentPath(resource: vscode.Uri): unknown;
    resolveEnvironment(path: unknown): Promise<{ executable: { uri?: vscode.Uri } } | undefined>;
  };
}

/** The selected interpreter, which a child of the editor does not find on its PATH. */
async function python(solver: string): Promise<string> {
  const extension = vscode.extensions.getExtension<PythonApi>("ms-python.python");
  const environments = solver.endsWith(".py")
    ? (await extension?.activate())?.environments
    : undefined;
  const selected = environments?.getActiveEnvironmentPath(vscode.Uri.file(solver));
  const resolved = await environments?.resolveEnvironment(selected);
  return resolved?.executable.uri?.fsPath ?? (IS_WINDOWS ? "python" : "python3");
}
