// What the in-host tests do with VS Code, through its own API.
import { assert } from "chai";
import * as vscode from "vscode";
import { eventually } from "../../support/eventually";

const MOST_LENSES = 100;

export const extension = vscode.extensions.getExtension("energize-grid.energize-grid");
export const run = (command, ...args) => vscode.commands.executeCommand(command, ...args);

export const fixtureUri = (...parts) =>
  vscode.Uri.joinPath(extension.extensionUri, "test", "fixtures", ...parts);
export const fixtureText = async (...parts) =>
  new TextDecoder().decode(await vscode.workspace.fs.readFile(fixtureUri(...parts)));

let opened = 0;

/**
 * Opens `content` as a new file of the workspace. Untitled documents would race with their
 * namesakes' closing, and VS Code keeps one that the API opened for minutes after its tab is gone.
 */
export async function openText(content, fileExtension = "txt") {
  const uri = vscode.Uri.joinPath(
    vscode.workspace.workspaceFolders[0].uri,
    `${opened++}.${fileExtension}`,
  );
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(content));
  await run("vscode.open", uri);
  await eventually(() => assert.equal(vscode.window.activeTextEditor?.document.uri.path, uri.path));
  return vscode.window.activeTextEditor;
}

export function replace(document, line, column, text, length = 1) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(line, column, line, column + length), text);
  return vscode.workspace.applyEdit(edit);
}

export async function hoverAt({ uri }, line, column) {
  const hovers = await run("vscode.executeHoverProvider", uri, new vscode.Position(line, column));
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join("\n");
}

export const expectHover = (document, line, column, pattern) =>
  eventually(async () => assert.match(await hoverAt(document, line, column), pattern));

export const expectLenses = ({ uri }, titles) =>
  eventually(async () => {
    const lenses = await run("vscode.executeCodeLensProvider", uri, MOST_LENSES);
    assert.deepEqual(
      lenses.map(({ command }) => command.title),
      titles,
    );
  });

export const lensTitles = ({ part1, part2 }) => [`Part 1: ${part1}`, `Part 2: ${part2 ?? "none"}`];

export const problemsIn = ({ uri }) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "Energize Grid");

const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

export async function closeEverything() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document, {
      viewColumn: tabs().find((tab) => tab.input?.uri === document.uri)?.group.viewColumn,
    });
    await run("workbench.action.revertAndCloseActiveEditor");
  }
  await run("workbench.action.closeAllGroups");
  await eventually(() => assert.isEmpty(tabs()));
}

/** Declares the hooks that every suite needs. */
export function useExtension() {
  before(() => extension.activate());
  afterEach(closeEverything);
}
