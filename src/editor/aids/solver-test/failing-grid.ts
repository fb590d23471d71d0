// Opens a failing grid as a document that has a name beside the input, but no file until it is saved.
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as vscode from "vscode";
import type { FailingGrid, PartReport } from "../../../aids/solver-test/report";
import { describeFailure } from "../../../aids/solver-test/program";
import { pointOf } from "../../../grid/grid";
import type { Part } from "../../../puzzles/puzzle";
import type { Services } from "../../services";
import { revealSpan } from "../../editors";
import type { ConfirmedTest } from "./remembered";

const NAME = /^failing-part\d(-\d+)?\.grid$/;

/** Whether the document at `path` is a grid of `test`, saved or not. It is never taken for an input. */
export function isFailingGridOf(test: ConfirmedTest, path: string): boolean {
  return NAME.test(basename(path)) && dirname(path) === folderOf(test);
}

export class FailingGridTabs {
  /** By path, the text that each document was given. */
  private readonly opened = new Map<string, string>();

  constructor(private readonly services: Services) {}

  async open(test: ConfirmedTest, { part }: PartReport, failing: FailingGrid): Promise<void> {
    const { text, explanation, expected } = failing;
    const uri = this.freeName(test, `failing-part${part ?? ""}`, text);
    const document = await vscode.workspace.openTextDocument(uri);
    this.opened.set(uri.fsPath, text);
    if (withLf(document) !== text) {
      const edit = new vscode.WorkspaceEdit();
      edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), text);
      await vscode.workspace.applyEdit(edit);
    }
    await vscode.window.showTextDocument(document, {
      viewColumn: columnBeside(test, document),
      preview: false,
      preserveFocus: true,
    });

    const model = this.services.documents.modelOf(document);
    await model.engage();
    const grid = model.grid.value;
    const remark = remarkOn(part, failing);
    // Without its answer, the grid is the person's own input, which is not to be given away.
    if (expected === null || !grid) return grid?.choose({ remark });
    const view = explanation?.view ?? { part: part ?? 1 };
    grid.show({ view, remark, revealed: true });
    if (explanation?.tile === undefined) return;
    revealSpan(model, await grid.ask("spanOf", pointOf(grid, explanation.tile)), {
      moveCursor: true,
    });
  }

  /** What an earlier run said above a grid stays only as far as `reports` say it too. */
  updateRemarks(test: ConfirmedTest, reports: readonly PartReport[]): void {
    for (const document of vscode.workspace.textDocuments) {
      if (!isFailingGridOf(test, document.uri.fsPath)) continue;
      const report = reports.find(({ failing }) => failing?.text === withLf(document));
      const remark = report?.failing ? remarkOn(report.part, report.failing) : undefined;
      this.services.documents.modelOf(document).grid.value?.choose({ remark });
    }
  }

  /** A tab is used again, unless the person has edited it. No file is ever written over. */
  private freeName(test: ConfirmedTest, name: string, text: string): vscode.Uri {
    for (let count = 1; ; count++) {
      const file = vscode.Uri.file(
        join(folderOf(test), `${name}${count === 1 ? "" : `-${count}`}.grid`),
      );
      const open = vscode.workspace.textDocuments.find(({ uri }) => uri.fsPath === file.fsPath);
      if (open && withLf(open) === text) return open.uri;
      const isEdited = open && withLf(open) !== this.opened.get(file.fsPath);
      if (!isEdited && !existsSync(file.fsPath)) return file.with({ scheme: "untitled" });
    }
  }
}

function remarkOn(part: Part | null, { failure, expected }: FailingGrid): string {
  const remark = `Your solver ${describeFailure(failure)} in part ${part ?? ""}`;
  return expected === null ? remark : `${remark}; the answer is ${expected}`;
}

function folderOf({ input, solver }: ConfirmedTest): string {
  return dirname("path" in input ? input.path : solver);
}

function withLf(document: vscode.TextDocument): string {
  return document.getText().replaceAll("\r\n", "\n");
}

/** Where it is already, or else so that the solver stays in view. */
function columnBeside({ solver }: ConfirmedTest, document: vscode.TextDocument): vscode.ViewColumn {
  const { visibleTextEditors } = vscode.window;
  const own = visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
  const solverColumn = visibleTextEditors.find(
    (editor) => editor.document.uri.fsPath === solver,
  )?.viewColumn;
  if (own) return own;
  // A solver that is not in view opens in the first column when a debugger stops in it.
  return solverColumn === vscode.ViewColumn.Two ? vscode.ViewColumn.One : vscode.ViewColumn.Two;
}
