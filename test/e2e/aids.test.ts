import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gridToText } from "../../src/grid/grid";
import { guard } from "../../src/puzzles/guard";
import { eventually } from "../support/eventually";
import { fixtureText, toRows } from "../support/fixtures";
import { loopTiles, walkGuard } from "../support/simulation";
import { expectPainted, placesOf } from "../support/vscode/painted";
import { PanelDriver } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

const TEXT = fixtureText("cases", "guard-example.txt");
const ROWS = toRows(TEXT);
const WALK = [...walkGuard(ROWS).visited.keys()];
/** VS Code shows three notifications at most within this time, and drops the rest. */
const TOAST_WINDOW_MS = 800;

/** The first of `tiles` is painted twice: quietly like the rest, and with the outline of the focus. */
const expectDifferences = (editor, kind, tiles, width) =>
  expectPainted(editor, kind, placesOf([tiles[0], ...tiles], width));

describe("the debugging aids, with automatic solving off", () => {
  let workbench, editor, page, panel;
  before(async () => {
    workbench = await openWorkbench({ settings: { "energizeGrid.solveAutomatically": false } });
    [editor, page, panel] = [workbench.editor(), workbench.page, new PanelDriver(workbench)];
  });
  after(() => workbench?.close());
  beforeEach(() => workbench.open("lab", TEXT));
  afterEach(() => workbench.reset());

  const press = (name) =>
    page.locator(".notifications-toasts").getByRole("button", { name, exact: true }).click();
  const copy = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);

  async function check(part, answer) {
    await workbench.run("Grid: Check My Answer");
    await workbench.pick(`Part ${part}`);
    await workbench.answer("What does your program give", answer);
  }

  async function compare(part, source) {
    await workbench.run("Grid: Compare My Tiles");
    await workbench.pick(`Part ${part}`);
    await workbench.pick(source);
  }

  it("names the mistake behind a number, with its tiles and a tiny example, and keeps the answer", async () => {
    await check(2, "7");
    await panel.expectText(
      ".card-text",
      /^7 is too high\. 1 known mistake gives the same.*once per approach/,
    );
    await panel.expectText(".numbers div", "On this grid the answer is3 | With this mistake4");
    await panel.canvas.waitFor();
    assert.deepEqual(await page.locator(".tab").allTextContents(), ["lab", "Energize Grid"]);

    await panel.button("Show Wrong Tiles").click();
    await expectDifferences(editor, "extra", [76], 10);
    await workbench.panel
      .getByText("once per approach: the tiles that this mistake gets wrong.")
      .waitFor();
    await workbench.expectStatus(undefined);
    assert.doesNotMatch(await workbench.panel.locator("body").innerText(), /\b41\b/);
  });

  it("says when a number is right, and when no mistake gives it", async () => {
    await check(1, "41");
    await workbench.expectNotification(/41 is right/);
    await check(2, "4");
    await workbench.expectNotification(/4 is too low\. No known mistake gives the same number/);
    await page
      .locator(".notifications-toasts")
      .getByRole("button", { name: "Test My Solver" })
      .waitFor();
  });

  it("lists the mistakes that hang", async () => {
    await workbench.open("boxed", fixtureText("cases", "guard-boxed-in-spins.txt"));
    await workbench.run("Grid: Check My Answer");
    await workbench.pick("Part 2 hangs or crashes");
    await workbench.quickInput.getByText(/known mistakes would hang or crash/).waitFor();
    await workbench.accept();
    await panel.expectText(".card-text", /would hang or crash on this grid\. \w+/);
  });

  it("offers to cancel a check, but not so soon that a quick one's result loses its place", async () => {
    await workbench.open("large", gridToText(guard.generate(1200, 1200, 1)));
    await workbench.run("Grid: Check My Answer");
    await workbench.pick("Part 2");
    const asked = performance.now();
    await workbench.answer("What does your program give", "1");
    await workbench.expectNotification(/Trying the known mistakes/);
    assert.ok(performance.now() - asked > TOAST_WINDOW_MS);
    await press("Cancel");
    await eventually(async () =>
      assert.deepEqual(await workbench.notifications.allInnerTexts(), []),
    );
  });

  it("leads with the first difference, gives no total or path away, and can read another way", async () => {
    const pairs = WALK.slice(0, 30).map(
      (tile) => `(${Math.floor(tile / 10) + 1}, ${(tile % 10) + 1})`,
    );
    await copy(`{${pairs.join(", ")}}`);
    await compare(1, "clipboard");
    await workbench.expectNotification(
      /reaches \(9, 4\), which your tiles lack\. Read as row,column from 1\.$/,
    );
    await expectDifferences(editor, "missing", WALK.slice(30, 33), 10);
    await expectPainted(editor, "yours", placesOf(WALK.slice(0, 30), 10));
    await expectPainted(editor, "guardTile", []);
    await page.locator(".statusbar-item", { hasText: "Ln 9, Col 4" }).waitFor();
    await workbench.panel.getByText(/which your tiles lack/).waitFor();
    assert.doesNotMatch(await workbench.panel.locator("body").innerText(), /\b(41|11)\b/);

    await press("Change Reading");
    await workbench.pick("x,y from 0");
    await workbench.expectNotification(/Read as x,y from 0/);
  });

  it("counts and marks every difference once the answers have been asked for", async () => {
    await workbench.run("Grid: Trace Guard Path");
    await copy(
      WALK.slice(0, 30)
        .map((tile) => `${tile % 10},${Math.floor(tile / 10)}`)
        .join(" "),
    );
    await compare(1, "clipboard");
    await workbench.expectNotification(/You have 11 missing tiles\.$/);
    await expectDifferences(editor, "missing", WALK.slice(30), 10);
  });

  it("asks how positions are written where that decides the first difference", async () => {
    await workbench.open("mirror", "\\...|\n.....\n.....\n.....\n.....\n.....\n");
    await copy("{(0, 0), (0, 1), (0, 2), (0, 3)}");
    await compare(1, "clipboard");
    await workbench.pick("row,column from 0");
    await workbench.expectNotification(
      /^At \(0, 0\), the beam meets the mirror.* go right to \(0, 1\)/,
    );
    await expectDifferences(editor, "extra", [1, 2, 3], 5);
  });

  it("replays an extra obstruction from a file that PowerShell wrote", async () => {
    const path = join(workbench.folder, "output.txt");
    const lines = [...loopTiles(ROWS), 34].map(
      (tile) => `${tile % 10},${Math.floor(tile / 10)}\r\n`,
    );
    writeFileSync(path, `\ufeff${lines.join("")}`, "utf16le");
    await workbench.run("Grid: Show Loop Obstructions");
    await compare(2, "From a file");
    await workbench.pickRow("output.txt").click();
    await workbench.expectNotification(/1 extra tile/);
    await expectDifferences(editor, "extra", [34], 10);
    await expectPainted(editor, "obstruction", ["4:5"]);
  });
});
