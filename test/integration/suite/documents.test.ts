import { assert } from "chai";
import * as vscode from "vscode";
import { eventually } from "../../support/eventually";
import { NON_GRIDS } from "../../support/non-grids";
import {
  expectHover,
  fixtureText,
  fixtureUri,
  hoverAt,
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

  for (const [name, text] of Object.entries(NON_GRIDS)) {
    it(`stays quiet on ${name}`, async () => {
      const { document } = await openText(text);
      for (let line = 0; line < Math.min(document.lineCount, 4); line++)
        assert.equal(await hoverAt(document, line, 0), "");
      assert.isEmpty(problemsIn(document));
    });
  }
});
