import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { gridFromRows } from "../../src/grid/grid";
import { beam } from "../../src/puzzles/beam";
import { guard } from "../../src/puzzles/guard";
import { eventually } from "../support/eventually";
import { toRows } from "../support/fixtures";
import { loopTiles, simulateBeam, walkGuard } from "../support/simulation";
import { SOLVER_PROJECTS } from "../support/solver-projects";
import { PanelDriver } from "../support/vscode/panel";
import { testProject } from "../support/vscode/solver-test";
import { openWorkbench } from "../support/vscode/workbench";

describe("a test's result, with automatic solving off @long", () => {
  let workbench, panel;
  before(async () => {
    workbench = await openWorkbench({
      viewport: { width: 1280, height: 720 },
      settings: { "energizeGrid.solveAutomatically": false },
    });
    panel = new PanelDriver(workbench);
  });
  after(() => workbench?.close());
  afterEach(async () => {
    assert.deepEqual(panel.errors, []);
    await panel.focusEditor();
    await workbench.reset();
  });

  async function test(name) {
    await testProject(workbench, name);
    await panel.button("Run Again").waitFor();
  }

  /** The rows of the grid that the card is about. */
  async function failingGrid() {
    await panel.pressButton("Open Grid");
    await workbench.page.locator(".tab.active", { hasText: "-failing-part" }).waitFor();
    const rows = await eventually(async () => {
      const lines = await workbench.editor().locator(".view-line").allInnerTexts();
      assert.match(lines[0], /^[-.|/\\#^]+$/);
      return toRows(lines.join("\n").trim());
    });
    panel.size = { width: rows[0].length, height: rows.length };
    return rows;
  }

  async function expectNoSpoiler(name, puzzle, part) {
    const answers = puzzle.answer(gridFromRows(toRows(SOLVER_PROJECTS[name].input)));
    const answer = new RegExp(`\\b${answers[`part${part}`]}\\b`);
    assert.doesNotMatch(await panel.frame.locator("body").innerText(), answer);
  }

  it("marks where a named mistake parts from the right run, and plays to there", async () => {
    await test("named-beam");
    await panel.expectText(".card-cause", /^The entry tile ignored\./);
    const { part1 } = simulateBeam(await failingGrid());
    await panel.expectText(".numbers .right dd", String(part1));
    await eventually(async () => assert.ok((await panel.tilesIn("missing")).includes(0)));
    await panel.button("Play to There").click();
    await panel.expectStep(0, /The beam enters \(0, 0\) heading right, where it meets/);
    await panel.button(/^Play$/).waitFor();
    await expectNoSpoiler("named-beam", beam, 1);

    const { violations } = await new AxeBuilder({ page: workbench.page })
      .include(["iframe.webview", "#active-frame", "html"])
      .analyze();
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });

  it("keeps its buttons clear of the grid in a low panel, as above the debug console", async () => {
    await test("unnamed-beam");
    await workbench.page.setViewportSize({ width: 1000, height: 460 });
    const boxOf = (selector) => panel.frame.locator(selector).boundingBox();
    await eventually(async () => {
      assert.ok((await workbench.page.locator("iframe.webview").boundingBox()).height < 400);
      const [actions, numbers] = [await boxOf(".card-actions"), await boxOf(".numbers")];
      assert.ok(actions.y + actions.height <= numbers.y);
    });
    await workbench.page.setViewportSize({ width: 1280, height: 720 });
  });

  it("lists every obstruction for a mistake that has no name, and plays the one that is clicked", async () => {
    await test("unnamed-guard");
    assert.equal(await panel.frame.locator(".card-cause").count(), 0);
    const rows = await failingGrid();
    const [loops, { width }] = [loopTiles(rows), panel.size];
    const place = (tile) => `(${tile % width}, ${Math.floor(tile / width)})`;
    const tried = [...walkGuard(rows).visited.keys()].slice(1);
    await panel.expectText(
      ".checklist button",
      tried
        .map((tile) => `${place(tile)} ${loops.includes(tile) ? "loops" : "leaves"}`)
        .join(" | "),
    );
    await panel.button(`${place(tried[0])}`).click();
    await panel.expectStep(1, /(Obstruction|Obstacle) ahead/);
    await panel.expectTiles("obstruction", [tried[0]]);
    await expectNoSpoiler("unnamed-guard", guard, 2);

    await panel.button("Part 1: right").click();
    await panel.expectText(".card-summary", /right on your input/);
    await panel.pressButton("How to Make It Faster");
    await workbench.page.locator(".tab.active", { hasText: "algorithms.md" }).waitFor();
  });

  it("leads with a crash's exception, and puts it on the line of the person's file", async () => {
    await test("crash");
    await panel.expectText(".card pre", /^TypeError: Cannot read properties of undefined/);
    await panel.pressButton("Go to Line 8");
    await workbench.page.locator('[id="status.editor.selection"]', { hasText: "Ln 8," }).waitFor();
    await workbench
      .editor()
      .getByText(/TypeError:\sCannot\sread/)
      .first()
      .waitFor({ state: "attached" });
    await expectNoSpoiler("crash", guard, 1);
  });

  it("shows an endless beam's cycle before the run on the input ends, and keeps it on Cancel", async () => {
    await testProject(workbench, "hang");
    await panel.button("Part 1: still running").waitFor();
    await panel.expectText(".numbers .wrong dd", "does not end");
    await panel.pressButton("Cancel");
    await panel.button("Run Again").waitFor();
    // The tree unfolds, and leaves the focus where it is.
    const selected = workbench.page.locator(".test-explorer .monaco-list-row.selected");
    await selected.getByText(/^(Your input|Failing grid)/).waitFor();
    assert.ok(await panel.canvas.evaluate(() => document.hasFocus()));
    await failingGrid();
    await eventually(async () => assert.ok((await panel.tilesIn("loop")).length >= 4));
    await expectNoSpoiler("hang", beam, 1);
  });

  it("asks once which number is which part, and remembers the reply", async () => {
    await testProject(workbench, "unlabelled");
    await workbench.quickInput.getByText("Which number is your answer to part 2?").waitFor();
    await panel.expectText(".card pre", /^Loops: \d+$/);
    await workbench.pick("Loops:");
    await panel.button("Part 2: too high").waitFor();
    await panel.button("Run Again").click();
    await panel.button("Cancel").waitFor();
    await panel.button("Choose the Answers Again").waitFor();
    await panel.button("Part 2: too high").waitFor();
  });

  it("says one line to a person who has closed the panel meanwhile", async () => {
    const go = join(workbench.folder, "..", "go");
    await testProject(
      workbench,
      "right",
      `while (!require("fs").existsSync(${JSON.stringify(go)}));`,
    );
    const tab = workbench.page.locator(".tab", { hasText: "Energize Grid" });
    await panel.button("Cancel").waitFor();
    await tab.click({ button: "middle" });
    await tab.waitFor({ state: "detached" });
    writeFileSync(go, "");
    await workbench.expectNotification(/^right\.js\. Part 1: right\. Part 2: right\.$/);
    await workbench.page
      .locator(".notifications-toasts")
      .getByRole("button", { name: "Show Result" })
      .click();
    await panel.expectText(".card-summary", /right on your input/);
  });
});
