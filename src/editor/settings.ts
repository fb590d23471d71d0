import * as vscode from "vscode";

const SECTION = "energizeGrid";

type Setting = "solveAutomatically" | "showArrows";

export function isOn(setting: Setting): boolean {
  return vscode.workspace.getConfiguration(SECTION).get(setting) === true;
}

/** Changes the value that is in force: the workspace's, where it has one. */
export async function toggle(setting: Setting): Promise<void> {
  const configuration = vscode.workspace.getConfiguration(SECTION);
  const forUser = configuration.inspect(setting)?.workspaceValue === undefined;
  await configuration.update(setting, !isOn(setting), forUser);
}

export function onDidChangeSettings(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(SECTION)) listener();
  });
}
