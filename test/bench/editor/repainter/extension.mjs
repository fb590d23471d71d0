import { readFileSync } from "node:fs";
import * as vscode from "vscode";

/** Beside each `NAME.floor` lies `NAME.floor.json`: for each typed character, the runs to paint. */
export const activate = () => {
  const type = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.findMatchHighlightBackground"),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  const runsByFile = {};
  vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    const file = document.fileName;
    if (!file.endsWith(".floor") || contentChanges.length === 0) return;
    runsByFile[file] ??= JSON.parse(readFileSync(`${file}.json`, "utf8"));
    const runs = runsByFile[file][contentChanges[0].text];
    const ranges = runs.map(([line, from, to]) => new vscode.Range(line, from, line, to));
    vscode.window.activeTextEditor.setDecorations(type, ranges);
  });
};
