import * as vscode from "vscode";
import type { Documents } from "../documents";
import type { Host } from "../host";

/** Keeps the context keys that package.json's menus are shown by. */
export function trackMenuContext(documents: Documents, host: Host): vscode.Disposable {
  const sent = new Map<string, string>();
  const set = (key: string, value: string | boolean | string[]): void => {
    if (sent.get(key) === JSON.stringify(value)) return;
    sent.set(key, JSON.stringify(value));
    void vscode.commands.executeCommand("setContext", `energizeGrid.${key}`, value);
  };
  set("canRunSolvers", host.withSolver !== undefined);
  const update = (): void => {
    const { active, all } = documents;
    // Each editor group has a title button of its own, so that one goes by the document.
    set(
      "paths",
      all.filter(({ watched }) => watched).flatMap(({ text }) => [text.uri.path, text.uri.fsPath]),
    );
    if (active?.state.status === "reading") return;
    set("puzzle", active?.grid?.puzzleId ?? "");
    set("highlighted", active?.choices.highlighted ?? false);
  };
  return vscode.Disposable.from(
    documents.onDidChangeActive(update),
    documents.onDidChange(({ change }) => {
      if (change === "content") update();
    }),
  );
}
