import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../support/eventually";
import { fixturePath, fixtureText, toRows } from "../support/fixtures";
import { NON_GRIDS } from "../support/non-grids";
import { fireBeam, simulateBeam } from "../support/simulation";
import { expectPainted, painted } from "../support/vscode/painted";
import { openWorkbench } from "../support/vscode/workbench";

describe("grids as people keep them", () => {
  let workbench, editor;
  before(async () => {
    workbench = await openWorkbench();
    editor = workbench.editor();
  });
  after(() => workbench?.close());
  afterEach(() => workbench.reset());

  const openForm = (file, name = file) =>
    workbench.open(name, readFileSync(fixturePath("forms", file)));

  // The command line's tests read every form. Only VS Code's own decoding is new here.
  it("solves files in UTF-16, and with a byte order mark and CRLF", async () => {
    await openForm("utf16.txt");
    await workbench.expectStatus("Beam 33 / 33");
    await openForm("crlf-bom.txt");
    await workbench.run("Grid: Trace Guard Path");
    await expectPainted(editor, "start", ["3:7"]);
  });

  it("says why a command finds no grid, or a broken one, and shows no number", async () => {
    await openForm("no-grid-doc-comment.rs.txt");
    await workbench.run("Grid: Energize Grid");
    await workbench.expectNotification(/No beam or guard grid/);
    await openForm("cut-short-list.txt");
    await workbench.run("Grid: Energize Grid");
    await workbench.expectNotification(/Line 7, column 3: .*cut short/);
    await workbench.expectStatus("Unclear grid");
  });

  it("highlights both characters of an escaped mirror", async () => {
    await openForm("quoted-rows.java.txt", "Rows.java");
    await workbench.run("Grid: Energize Grid");
    const rows = toRows(fixtureText("forms", "clean-beam.txt"));
    const places = [...fireBeam(rows).keys()]
      .sort((a, b) => a - b)
      .flatMap((tile) => {
        const [x, y] = [tile % 9, Math.floor(tile / 9)];
        const column = 6 + rows[y].slice(0, x).replaceAll("\\", "\\\\").length;
        return (rows[y][x] === "\\" ? [column, column + 1] : [column]).map(
          (each) => `${y + 2}:${each}`,
        );
      });
    await expectPainted(editor, "beamTile", places);
  });

  it("asks which of several grids, then follows the cursor", async () => {
    await openForm("two-grids.md");
    await workbench.run("Grid: Energize Grid");
    await workbench.pick("Guard, 9 × 7");
    await workbench.expectStatus("Guard 7 / 3 (line 20)");
    await expectPainted(editor, "start", ["22:7"]);
    await workbench.goTo(9, 2);
    await workbench.expectStatus("Beam 33 / 33 (line 8)");
    await expectPainted(editor, "start", ["8:1"]);
    assert.deepEqual(await painted(editor, "guardTile"), []);
  });

  it("takes the selected grid, though the cursor ends outside it", async () => {
    await openForm("two-grids.md");
    await workbench.goTo(7, 1);
    for (let line = 0; line < 10; line++) await workbench.page.keyboard.press("Shift+ArrowDown");
    await workbench.run("Grid: Energize Grid");
    await workbench.expectStatus("Beam 33 / 33 (line 8)");
  });

  it("offers the rows to solve where a grid is unclear", async () => {
    await openForm("rule-above-answers.txt");
    await workbench.run("Grid: Copy Answer");
    await workbench.expectNotification(/Line 8, column 1: It is unclear/);
    await workbench.expectStatus("Unclear grid");
    await workbench.page.getByRole("button", { name: "Solve Lines 1–7" }).click();
    await workbench.expectStatus("Beam 33 / 33 (selection)");
  });

  it("reads selected rows on their own where they make no grid within the file", async () => {
    const example = fixtureText("cases", "beam-example.txt");
    await workbench.open("joined", fixtureText("forms", "clean-beam.txt") + example);
    await workbench.goTo(8, 1);
    await workbench.page.keyboard.press("ControlOrMeta+Shift+End");
    await workbench.run("Grid: Energize Grid");
    await workbench.expectStatus("Beam 46 / 51 (selection)");

    await workbench.overtype(8, 2, ".");
    const { part1, part2 } = simulateBeam(toRows(example).with(0, ".....\\...."));
    await workbench.expectStatus(`Beam ${part1} / ${part2} (selection)`);
    await workbench.goTo(1, 1);
    await workbench.expectStatus("Broken grid");
  });

  it("has no status item for other files, nor for a grid in source code", async () => {
    const quiet = [NON_GRIDS["tests.log"], fixtureText("forms", "raw-literal.go.txt")];
    await openForm("clean-beam.txt");
    for (const [index, text] of quiet.entries()) {
      await workbench.open("clean-beam.txt");
      await workbench.expectStatus("Beam 33 / 33");
      await workbench.open(`quiet-${index}`, text);
      await workbench.expectStatus(undefined);
    }
  });

  it("colours the tiles of a .grid file, and highlights a part from its lens", async () => {
    await openForm("clean-guard.txt", "lab.grid");
    await eventually(async () => {
      const colours = await editor
        .locator(".view-line span span")
        .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
      assert.equal(new Set(colours).size, 3);
    });
    await editor.locator(".codelens-decoration a", { hasText: /Part\s2:\s3/ }).click();
    await eventually(async () => assert.equal((await painted(editor, "pickedTile")).length, 3));
  });

  it("makes a random grid from a puzzle, a size and a seed", async () => {
    await workbench.run("Grid: New Random Grid");
    await workbench.pick("Beam");
    await workbench.answer("(2/3)", "24 x 12");
    await workbench.answer("(3/3)", "7");
    const rows = await eventually(async () => {
      const shown = (await editor.locator(".view-line").allInnerTexts()).filter(
        (row) => row.length === 24,
      );
      assert.equal(shown.length, 12);
      return shown;
    });
    const { part1, part2 } = simulateBeam(rows);
    await workbench.expectStatus(`Beam ${part1} / ${part2}`);
  });
});
