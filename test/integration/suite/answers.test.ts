import { assert } from "chai";
import * as vscode from "vscode";
import { eventually } from "../../support/eventually";
import {
  expectHover,
  expectLenses,
  extension,
  fixtureText,
  hoverAt,
  openText,
  replace,
  run,
  useExtension,
} from "./editor";

describe("answers in the extension host", () => {
  useExtension();

  it("registers every command of the manifest", async () => {
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.includeMembers(await vscode.commands.getCommands(), declared);
  });

  it("gives each grid of a file its own lenses and hovers", async () => {
    const grids = await Promise.all(
      ["beam", "guard"].map((id) => fixtureText("cases", `${id}-example.txt`)),
    );
    const { document } = await openText(grids.join("\nThe guard\n"), "grid");
    await expectLenses(document, ["Part 1: 46", "Part 2: 51", "Part 1: 41", "Part 2: 6"]);
    await expectHover(document, 0, 1, /splitter/);
    await expectHover(document, 18, 3, /Ln 19, Col 4 · x 3, y 6.*step 22.*makes a loop/s);
  });

  it("follows an edit", async () => {
    const { document } = await openText(await fixtureText("cases", "guard-example.txt"), "grid");
    await replace(document, 6, 3, "#");
    await expectLenses(document, ["Part 1: 18", "Part 2: none"]);
    await expectHover(document, 0, 0, /never leaves this map/);
  });

  it("opens the panel beside the grid, which keeps the focus and is not edited", async () => {
    const { document } = await openText(await fixtureText("cases", "beam-example.txt"));
    const { version } = document;
    await run("energizeGrid.energize");
    await eventually(() =>
      assert.instanceOf(vscode.window.tabGroups.all[1]?.activeTab?.input, vscode.TabInputWebview),
    );
    assert.equal(vscode.window.activeTextEditor.document, document);
    assert.equal(document.version, version);
  });

  it("waits for a command in source code", async () => {
    const { document } = await openText(await fixtureText("forms", "escaped-template.ts.txt"));
    assert.equal(await hoverAt(document, 1, 5), "");
    await run("energizeGrid.showBestEntry");
    await expectHover(document, 1, 5, /mirror.*Ln 2, Col 5 · x 4, y 0/s);
    await expectHover(document, 1, 6, /splitter.*Ln 2, Col 7 · x 5, y 0/s);
  });

  it("hides a solved grid's lenses and hovers once automatic solving is turned off", async () => {
    const setting = (value) =>
      vscode.workspace.getConfiguration("energizeGrid").update("solveAutomatically", value, true);
    const { document } = await openText(await fixtureText("cases", "beam-example.txt"), "grid");
    await run("energizeGrid.showBestEntry");
    await expectHover(document, 0, 3, /energizes 51 tiles/);
    try {
      await setting(false);
      await expectLenses(document, ["Solve part 1", "Solve part 2"]);
      assert.equal(await hoverAt(document, 0, 3), "");
    } finally {
      await setting(undefined);
    }
  });

  it("counts a tab as the editor does", async () => {
    const editor = await openText(await fixtureText("forms", "padded.in"));
    editor.options = { tabSize: 8 };
    await expectHover(editor.document, 2, 3, /obstacle.*Ln 3, Col 11 · x 2, y 0/s);
  });

  it("opens each sample as a solved grid", async () => {
    for (const name of ["beam-example", "beam-full", "guard-example", "guard-full"]) {
      await run("energizeGrid.openSample", name);
      await expectHover(
        vscode.window.activeTextEditor.document,
        0,
        0,
        name.startsWith("beam") ? /Energized/ : /guard/,
      );
    }
  });
});
