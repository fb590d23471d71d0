import { assert } from "chai";
import * as vscode from "vscode";
import { gridFromRows, gridToRows } from "../../../src/grid/grid";
import { beam } from "../../../src/puzzles/beam";
import { eventually } from "../../support/eventually";
import { NON_GRIDS } from "../../support/non-grids";
import {
  expectHover,
  expectLenses,
  fixtureText,
  fixtureUri,
  hoverAt,
  lensTitles,
  openText,
  problemsIn,
  run,
  useExtension,
} from "./editor";

const BEST_ENTRY = /energizes 51 tiles/;

describe("kinds of document", () => {
  useExtension();

  it("solves a virtual, read-only document whose name is Markdown", async () => {
    const text = await fixtureText("cases", "beam-example.txt");
    const provider = vscode.workspace.registerTextDocumentContentProvider("puzzle", {
      provideTextDocumentContent: () => text,
    });
    const uri = vscode.Uri.from({ scheme: "puzzle", path: "/[x](command:quit) 100%" });
    const { document } = await vscode.window.showTextDocument(uri);
    await expectHover(document, 0, 3, BEST_ENTRY);
    assert.notInclude(await hoverAt(document, 0, 3), "quit");
    provider.dispose();
  });

  it("solves an untitled document", async () => {
    const content = await fixtureText("cases", "beam-example.txt");
    const { document } = await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ content }),
    );
    await expectHover(document, 0, 3, BEST_ENTRY);
  });

  it("solves both sides of a diff", async () => {
    const [left, right] = ["beam", "guard"].map((id) => fixtureUri("cases", `${id}-example.txt`));
    await run("vscode.diff", left, right);
    await expectHover({ uri: left }, 0, 3, BEST_ENTRY);
    await expectHover({ uri: right }, 6, 3, /makes a loop/);
  });

  it("solves a notebook cell", async () => {
    const cell = new vscode.NotebookCellData(
      vscode.NotebookCellKind.Code,
      await fixtureText("cases", "beam-example.txt"),
      "plaintext",
    );
    const notebook = await vscode.workspace.openNotebookDocument(
      "jupyter-notebook",
      new vscode.NotebookData([cell]),
    );
    await vscode.window.showNotebookDocument(notebook);
    await expectHover(notebook.cellAt(0).document, 0, 3, BEST_ENTRY);
    await run("workbench.action.revertAndCloseActiveEditor");
  });

  it("keeps the view when the person switches to the grid language", async () => {
    const editor = await openText(await fixtureText("cases", "beam-example.txt"));
    await run("energizeGrid.showBestEntry");
    assert.equal(editor.document.languageId, "plaintext");
    await run("energizeGrid.useGridLanguage");
    await eventually(() => assert.equal(editor.document.languageId, "grid"));
    await expectHover(editor.document, 0, 0, /beam from \(3, 0\)/);
  });

  it("drops the problem of a background tab that is mended on disk", async () => {
    const { document } = await openText(await fixtureText("forms", "typo-middle-row.txt"));
    await run("workbench.action.keepEditor");
    await eventually(() => assert.isNotEmpty(problemsIn(document)));
    await openText("In front.");
    const mended = await vscode.workspace.fs.readFile(fixtureUri("forms", "clean-beam.txt"));
    await vscode.workspace.fs.writeFile(document.uri, mended);
    await eventually(() => assert.isEmpty(problemsIn(document)));
    assert.isFalse(document.isClosed);
  });

  it("keeps a worker's copy of a text with Windows line ends in step", async () => {
    const rows = gridToRows(beam.generate(300, 300, 1));
    const { document } = await openText(rows.join("\r\n"), "grid");
    await expectLenses(document, lensTitles(beam.answer(gridFromRows(rows))));
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, new vscode.Position(0, 0), `${rows[7]}\r\n`);
    edit.delete(document.uri, new vscode.Range(20, 9, 50, 9));
    await vscode.workspace.applyEdit(edit);
    const edited = gridFromRows(document.getText().split("\r\n"));
    await expectLenses(document, lensTitles(beam.answer(edited)));
  });

  // The reader's tests have the other texts. One of these is read, and one is ruled out unread.
  for (const name of ["life.txt", "letter.txt"]) {
    it(`stays quiet on ${name}`, async () => {
      const { document } = await openText(NON_GRIDS[name]);
      for (let line = 0; line < Math.min(document.lineCount, 4); line++)
        assert.equal(await hoverAt(document, line, 0), "");
      assert.isEmpty(problemsIn(document));
    });
  }
});
