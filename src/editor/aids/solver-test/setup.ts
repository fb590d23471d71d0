// Gets from the active tab to a solver, its input, and a command that the person has confirmed.
import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import * as vscode from "vscode";
import { isSourceFile, isWithin, realPath, textOf } from "../../../aids/solver-test/node/paths";
import { OPEN_SAMPLE, orCancel, Refusal } from "../../commands/messages";
import type { Services } from "../../services";
import { proposeCommand } from "./languages";
import { asInput, inputsFor, solversFor, type WorkspaceFiles, type Ranking } from "./partners";
import { selectedPython } from "./python";
import type { ConfirmedTest } from "./remembered";
import { onTerminalCommand, recentCommands } from "./terminal";
import { listInProcess } from "./test-process";

const TITLE = "Test My Solver";
const MOST_FILES_OFFERED = 50;
const MOST_LINES_AROUND_GRID = 4;
const WHICH_INPUT = "Which file is your input?";

/** A command, and what it is run with. */
type Choice = Pick<ConfirmedTest, "command" | "shell" | "firstOnPath">;

/** A name such as "$(zap)" would be drawn as an icon. */
export function asLabel(name: string): string {
  return name.replaceAll("$(", "\\$(");
}

export function inputName({ input }: Pick<ConfirmedTest, "input">): string {
  return "path" in input ? basename(input.path) : "an unsaved grid";
}

/** The remembered test that the active tab belongs to, or else a new one. */
export async function testForActiveTab(
  { documents }: Services,
  remembered: readonly ConfirmedTest[],
): Promise<ConfirmedTest> {
  const uri = (vscode.window.activeTextEditor?.document ?? documents.active.value?.text)?.uri;
  // A failing grid or a tiny example of ours is nobody's input.
  const isOurs = uri?.scheme === "energize-grid";
  const known = remembered.find(
    ({ solver, input }) =>
      isOurs || solver === uri?.fsPath || ("path" in input && input.path === uri?.fsPath),
  );
  if (!known) {
    if (uri && !isOurs) return setUp(await vscode.workspace.openTextDocument(uri));
    throw new Refusal("Open your solver, or the input that it reads, first.", OPEN_SAMPLE);
  }
  if (!("path" in known.input) || existsSync(known.input.path)) return known;
  return askForCommand(await askForInput(known, `${inputName(known)} is gone. ${WHICH_INPUT}`));
}

/** `active` is the solver or its input. */
async function setUp(active: vscode.TextDocument): Promise<ConfirmedTest> {
  const isFile = active.uri.scheme === "file";
  const own = { path: active.uri.fsPath, text: active.getText() };
  const workspace =
    vscode.workspace.getWorkspaceFolder(active.uri) ??
    (isFile ? undefined : vscode.workspace.workspaceFolders?.at(0));
  if (!workspace && !isFile)
    throw new Refusal("Open the folder on disk that holds your solver first.");
  const folder = workspace?.uri.fsPath ?? dirname(own.path);

  const grid = asInput(own.path, Buffer.from(own.text));
  // A module that holds nothing but the grid is an input, whatever its language.
  const isInput =
    grid && (!isSourceFile(own.path) || linesOfCode(own.text) <= MOST_LINES_AROUND_GRID);
  if (!isInput) {
    if (!isFile) throw new Refusal("Save your solver to a file first.");
    const path = await choose(await inputsFor(own, await filesIn(folder, own.path)), WHICH_INPUT);
    return askForCommand({ solver: own.path, input: { path }, folder, command: "" });
  }
  // An input in Downloads goes with a solver in the workspace.
  const searched = workspace
    ? folder
    : (vscode.workspace.workspaceFolders?.at(0)?.uri.fsPath ?? folder);
  const files = await filesIn(searched, own.path);
  const solver = await choose(await solversFor(grid, files), "Which file is your solver?");
  return askForCommand({
    solver,
    input: isFile ? { path: own.path } : { text: own.text },
    folder:
      vscode.workspace.getWorkspaceFolder(vscode.Uri.file(solver))?.uri.fsPath ?? dirname(solver),
    command: "",
  });
}

/** Spelled as the editor spells them, where `folder` was opened through a link. */
async function filesIn(folder: string, nearFile: string): Promise<WorkspaceFiles> {
  const near = isWithin(folder, nearFile) ? dirname(nearFile) : folder;
  const real = realPath(folder);
  const listed = await listInProcess({ folder, near });
  const paths = listed.map((path) =>
    isWithin(real, path) ? join(folder, relative(real, path)) : path,
  );
  return { folder, paths };
}

async function askForInput(test: ConfirmedTest, question: string): Promise<ConfirmedTest> {
  const solver = { path: test.solver, text: textOf(test.solver) };
  const { paths } = await inputsFor(solver, await filesIn(test.folder, test.solver));
  return { ...test, input: { path: await choose({ paths, isClear: false }, question) } };
}

/** The only source of a command: the person sees it here, and accepts it. */
export async function askForCommand(test: ConfirmedTest): Promise<ConfirmedTest> {
  const { solver, input, folder } = test;
  const python = await selectedPython(solver);
  const source = { path: solver, text: textOf(solver), root: folder, python: python.command };
  const proposal = { command: proposeCommand(source, "path" in input ? input.path : undefined) };
  // The Python extension activates the selected environment in each terminal.
  const fromTerminal = (): Choice[] =>
    recentCommands(folder).map((recent) => ({ ...recent, firstOnPath: python.environment }));

  const title = `${TITLE}: ${basename(solver)} on ${inputName(test)}`;
  const offers = [
    ...offersOf("from your terminal", fromTerminal()),
    ...offersOf("in use", [test]),
    ...offersOf("proposed", [proposal]),
  ].filter(({ label }, index, all) => all.findIndex((each) => each.label === label) === index);
  const isPlain = test.command === "" && fromTerminal().length === 0;
  const choice = isPlain ? proposal : await pickCommand(title, offers);
  if (!choice) return askForCommand(await askForInput(test, WHICH_INPUT));

  const { command, shell, firstOnPath } = await confirmCommand(title, choice, fromTerminal);
  const answerPlaces = command === test.command ? test.answerPlaces : undefined;
  return { ...test, command, shell, firstOnPath, answerPlaces };
}

interface Offer extends vscode.QuickPickItem {
  /** None stands for changing the input. */
  readonly choice?: Choice;
}

function offersOf(description: string, choices: readonly Choice[]): Offer[] {
  return choices
    .filter(({ command }) => command !== "")
    .map((choice) => ({ label: asLabel(choice.command), description, choice }));
}

async function pickCommand(title: string, offers: readonly Offer[]): Promise<Choice | undefined> {
  const others: Offer[] = [
    { label: "", kind: vscode.QuickPickItemKind.Separator },
    { label: "$(edit) Another command", choice: { command: "" }, alwaysShow: true },
    { label: "$(file) Another input", alwaysShow: true },
  ];
  const options = { title, placeHolder: "Which command runs your solver?", ignoreFocusOut: true };
  return (await orCancel(vscode.window.showQuickPick([...offers, ...others], options))).choice;
}

/** While it is empty, the box takes the next command that is run in the terminal. */
function confirmCommand(
  title: string,
  offered: Choice,
  fromTerminal: () => Choice[],
): Promise<Choice> {
  let choice = offered;
  const box = Object.assign(vscode.window.createInputBox(), {
    title,
    prompt:
      "This command will run many times, in a copy of your folder, with other grids in your input's place. Turn off any automatic submitting first.",
    placeholder: "Run your solver once in the terminal, or type its command",
    value: choice.command,
    ignoreFocusOut: true,
  });
  const following = onTerminalCommand(() => {
    if (offered.command !== "" || box.value !== choice.command) return;
    choice = fromTerminal().at(0) ?? choice;
    box.value = choice.command;
  });
  const reply = new Promise<Choice | undefined>((resolve) => {
    box.onDidAccept(() => box.value.trim() && resolve({ ...choice, command: box.value }));
    box.onDidHide(() => resolve(undefined));
    box.show();
  });
  return orCancel(reply).finally(() => void vscode.Disposable.from(box, following).dispose());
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
