import { assert } from "chai";
import * as vscode from "vscode";
import { gridFromRows, gridToRows } from "../../../src/grid/grid";
import { PUZZLES } from "../../../src/puzzles";
import { eventually } from "../../support/eventually";
import { expectLenses, lensTitles, openText, replace, run, useExtension } from "./editor";

describe("grids large enough for the worker", () => {
  useExtension();

  for (const puzzle of PUZZLES) {
    const rows = gridToRows(puzzle.generate(700, 600, 5));
    const titlesFor = (edited) => lensTitles(puzzle.answer(gridFromRows(edited)));

    it(`answers for the last of many ${puzzle.id} edits`, async () => {
      const { document } = await openText(rows.join("\n"), "grid");
      await expectLenses(document, titlesFor(rows));
      const device = puzzle.id === "beam" ? "-" : "#";
      for (let line = 0; line < 5; line++)
        await replace(document, line * 100, 0, device.repeat(300), 300);
      const edited = titlesFor(document.getText().split("\n"));
      assert.notDeepEqual(edited, titlesFor(rows));
      await expectLenses(document, edited);
    });

    it(`ends a command quietly when its ${puzzle.id} grid is closed meanwhile`, async () => {
      await openText(rows.join("\n"), "grid");
      const command = run("energizeGrid.energize");
      await run("workbench.action.revertAndCloseActiveEditor");
      await command;
      const { document } = await openText(rows.join("\n"), "grid");
      await expectLenses(document, titlesFor(rows));
    });

    it(`solves a ${puzzle.id} file that is renamed while it is being solved`, async () => {
      const folder = vscode.workspace.workspaceFolders[0].uri;
      const [from, to] = ["before", "after"].map((name) =>
        vscode.Uri.joinPath(folder, `${puzzle.id}-${name}.grid`),
      );
      await vscode.workspace.fs.writeFile(from, new TextEncoder().encode(rows.join("\n")));
      await vscode.window.showTextDocument(from);
      const rename = new vscode.WorkspaceEdit();
      rename.renameFile(from, to);
      await vscode.workspace.applyEdit(rename);
      await eventually(() =>
        assert.equal(vscode.window.activeTextEditor?.document.uri.path, to.path),
      );
      await expectLenses({ uri: to }, titlesFor(rows));
    });
  }
});
