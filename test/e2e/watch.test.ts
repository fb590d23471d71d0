// Watch on Grid and Run to First Wrong Tile, against the real debug adapters.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gridToRows } from "../../src/grid/grid";
import { guard } from "../../src/puzzles/guard";
import { eventually } from "../support/eventually";
import { fixtureText, ROOT } from "../support/fixtures";
import { writeFiles } from "../support/folders";
import { walkGuard } from "../support/simulation";
import { debugpyExtension } from "../support/vscode/debugpy";
import { expectPainted } from "../support/vscode/painted";
import { PanelDriver, sorted } from "../support/vscode/panel";
import { acceptCommand } from "../support/vscode/solver-test";
import { openWorkbench } from "../support/vscode/workbench";

const sample = (name) => readFileSync(join(ROOT, "media", "playground", name), "utf8");
const RUN = "Run to First Wrong Tile";

const configurations = [
  { name: "Python", type: "debugpy" },
  { name: "JavaScript", type: "node" },
].map((debug) => ({
  ...{ ...debug, request: "launch", console: "internalConsole" },
  ...{ program: "${file}", cwd: "${workspaceFolder}" },
}));

describe("watching a variable on the grid @long", () => {
  let workbench, page, panel;
  before(async () => {
    workbench = await openWorkbench({
      settings: {
        "energizeGrid.solveAutomatically": false,
        "debug.internalConsoleOptions": "neverOpen",
        launch: { configurations },
      },
      alongside: debugpyExtension(),
      viewport: { width: 1900, height: 1000 },
    });
    [page, panel] = [workbench.page, new PanelDriver(workbench)];
  });
  after(() => workbench?.close());
  afterEach(async () => {
    await page.keyboard.press("Escape");
    await stop();
    await workbench.run("Remove All Breakpoints");
    await workbench.reset();
  });

  const expectBanner = (pattern) => panel.expectText(".comparison p", pattern);
  const noBanner = () => panel.frame.locator(".comparison").waitFor({ state: "detached" });
  const press = (label) => page.locator(".debug-toolbar").getByLabel(label).click();

  /** The tiles of a square grid that the panel paints in a colour rather than grey. */
  async function colouredTiles(side) {
    const tiles = Array.from({ length: side * side }, (_, tile) => tile);
    const colours = await panel.coloursAt(
      tiles.map((tile) => ({ x: tile % side, y: Math.floor(tile / side) })),
    );
    const saturation = colours.map((colour) => Math.max(...colour) - Math.min(...colour));
    const most = Math.max(...saturation);
    return tiles.filter((tile) => saturation[tile] > most / 2);
  }

  async function stop() {
    const toolbar = page.locator(".debug-toolbar");
    // A program that is just ending takes its toolbar along.
    await eventually(async () => {
      if (await toolbar.isVisible()) await toolbar.getByLabel(/^Stop/).click({ timeout: 2000 });
      await toolbar.waitFor({ state: "hidden", timeout: 5000 });
    });
  }

  async function breakAt(source, text) {
    const line = source.split("\n").findIndex((each) => each.includes(text)) + 1;
    await workbench.goTo(line, 1);
    await workbench.run("Debug: Toggle Breakpoint");
    return line;
  }

  /** Hovering makes an item of VS Code's own menus take the keys. */
  async function chooseFromMenu(target, name) {
    await target.click({ button: "right" });
    await page.getByRole("menuitem", { name }).hover();
    await page.keyboard.press("Enter");
  }

  /** Whether the local scope starts unfolded differs by debugger and by version of VS Code. */
  async function localVariable(name) {
    const variables = page.locator(".debug-variables");
    const scope = variables.getByRole("treeitem", { name: /^Scope Local/ });
    const variable = variables.locator(".name").getByText(name);
    await eventually(async () => {
      if ((await scope.getAttribute("aria-expanded")) === "false") await scope.click();
      await variable.waitFor({ timeout: 2000 });
    });
    return variable;
  }

  /** Opens the grid and the program, and debugs that as far as the line with `text`. */
  async function debug(language, [gridName, rows], [name, source], text) {
    await panel.energize(gridName, rows);
    await panel.focusEditor();
    await workbench.open(name, source);
    const line = await breakAt(source, text);
    await workbench.run("Debug: Select and Start Debugging");
    await workbench.pick(language);
    await workbench.run("View: Show Run and Debug");
    await workbench.expectPausedAt(line);
    return line;
  }

  async function watch(expression, collected = "Part 1") {
    await workbench.run("Grid: Watch on Grid");
    await workbench.pick(collected);
    await workbench.answer("A variable or expression", expression);
  }

  /** Saves `source` over the program, and restarts it. The watch goes on by itself. */
  async function restartWith(source, line) {
    await workbench.editor().click();
    await workbench.paste(source);
    await page.keyboard.press("ControlOrMeta+S");
    await page.locator(".tab.dirty").waitFor({ state: "detached" });
    await press("Restart");
    await expectBanner(/^Watching \w+\. No wrong tile so far/);
    await workbench.expectPausedAt(line);
  }

  /** The text of the line that is marked as the one that added the wrong tile. */
  const expectMarked = (pattern) =>
    eventually(async () => {
      const marked = await workbench
        .editor()
        .locator(".view-line")
        .evaluateAll((lines) =>
          lines
            .filter((line) =>
              [...line.querySelectorAll("span")].some((span) =>
                getComputedStyle(span, "::after").content.includes("wrong"),
              ),
            )
            .map((line) => line.textContent.trim()),
        );
      assert.match(marked.join("\n"), pattern);
    });

  it("stops where the sample solver steps into an obstacle, with only the code and the panel open", async () => {
    writeFiles(workbench.folder, { "sample/input.txt": sample("input.txt") });
    await workbench.open("sample/day06.js", sample("day06.js"));
    const line = await breakAt(sample("day06.js"), "visited.add");
    await workbench.run("Grid: Test My Solver");
    await acceptCommand(workbench);
    await panel.button("Run Again").waitFor();
    await panel.pressButton("Debug");
    await workbench.run("View: Show Run and Debug");
    await chooseFromMenu(await localVariable(/^visited\b/), "Watch on Grid");
    await workbench.pick("Part 2, each run");
    await expectBanner(/^Watching visited\. No wrong tile so far/);

    await panel.button(RUN).click();
    await expectBanner(
      new RegExp(
        `Stopped after line ${line}\\. .* which is blocked\\. .* the walk with an obstruction`,
      ),
    );
    await expectMarked(/^visited\.\s?add/);
    await workbench.expectPausedAt(line + 1);
    await page
      .locator(".debug-variables")
      .getByText(/^'\d,\d'$/)
      .waitFor();
    assert.deepEqual(await page.locator(".tab").allTextContents(), ["day06.js", "Energize Grid"]);
  });

  it("stops where a Python beam goes wrong", async () => {
    const source = fixtureText("watched", "beam.py");
    const rows = [".\\.", ".|.", "..."];
    await debug("Python", ["input.txt", rows], ["beam.py", source], "while beams");
    await watch("lit");
    await expectBanner(/^Watching lit\. No wrong tile so far/);
    await press(RUN);
    await workbench.pick("row,column from 0");
    await expectBanner(
      /Stopped after line 15\. At \(1, 1\), the beam meets the pointy end of \| .* go left to \(1, 0\)/,
    );
    await expectMarked(/^lit\.add/);
    await panel.showing("input.txt", rows);
    await panel.expectTiles("extra", [3]);

    await panel.button("Change Reading").click();
    await workbench.pick("x,y from 0");
    await expectBanner(/Read as x,y from 0/);
  });

  it("forgets the wrong tile once the Python beam is fixed and restarted, and follows every run", async () => {
    const source = fixtureText("watched", "beam.py");
    const line = await debug(
      "Python",
      ["input.txt", [".\\", ".|"]],
      ["beam.py", source],
      "while beams",
    );
    await watch("lit");
    await panel.button(RUN).click();
    await workbench.pick("row,column from 0");
    await expectBanner(/Stopped after line 15/);

    // Their own breakpoint works again, and the first wrong tile stays the one to explain.
    await press("Continue");
    await workbench.expectPausedAt(line);
    await press(RUN);
    await workbench.expectNotification(/already holds a wrong tile/);

    await restartWith(source.replace('tile == "|" or', '(tile == "|" and across) or'), line);
    await press(RUN);
    await expectBanner(/Its first run had no wrong one\. Your tiles are right\./);
    await press(RUN);
    await expectBanner(/The program has ended without a wrong tile\. Each run was a right one/);
  });

  it("follows each step, and never accuses the mended sample solver", async () => {
    const source = sample("day06.js");
    const rows = [".#...", "....#", "..#..", ".^...", "....."];
    const line = await debug(
      "JavaScript",
      ["input.txt", rows],
      ["day06.js", source],
      "visited.add",
    );
    await watch("visited", "Part 2, each run");
    await expectBanner(/No wrong tile so far/);
    await panel.showing("input.txt", rows);
    await press("Step Over");
    await expectBanner(/They fit the walk with no obstruction/);
    await press(RUN);
    await expectBanner(/go right to \(2, 2\), which is blocked/);

    await restartWith(source.replace("[dx, dy] = [-dy, dx];", "$& continue;"), line);
    await watch("visited", "Part 1");
    await expectBanner(/No wrong tile so far\. Read as/);
    await panel.button(RUN).click();
    await expectBanner(/Its first run had no wrong one\. Your tiles are right\./);
    await panel.button(RUN).click();
    await expectBanner(/The program has ended without a wrong tile/);
  });

  it("can be stopped, and says what is missing at the end", async () => {
    const source = `const seen = new Set(["1,3"]);
let isStuck = true;
while (isStuck) seen.add("1,2");
seen.add("1,1");
console.log(seen.size);
`;
    const rows = ["...", "...", "...", ".^."];
    await debug("JavaScript", ["input.txt", rows], ["stuck.js", source], "let isStuck");
    await workbench.run("View: Split Editor Down");
    await workbench.open("input.txt");
    await watch("seen");
    await panel.button(RUN).click();
    await expectPainted(workbench.editor(1), "yours", ["3:2", "4:2"]);
    await panel.button("Stop").click();
    await workbench.expectPausedAt(3);

    await workbench.run("View: Toggle Debug Console");
    await page.locator(".repl-input-wrapper .monaco-editor").click();
    await page.keyboard.type("isStuck = false;\n");
    await page.locator(".repl .evaluation-result").waitFor();
    await panel.button(RUN).click();
    await expectBanner(/ended without a wrong tile\. .* reaches \(1, 0\), which your tiles lack/);
    await workbench.run("View: Toggle Panel Visibility");
  });

  for (const [language, ending, variables] of [
    ["Python", "py", ["seen", "headings", "objects", "places", "map"]],
    ["JavaScript", "js", ["t", "headings", "objects", "flags", "flat"]],
  ]) {
    it(`reads 5,000 tiles whole from each kind of ${language} value, until Stop`, async () => {
      const rows = gridToRows(guard.generate(130, 130, 1));
      const walk = [...walkGuard(rows).visited.keys()];
      assert.ok(walk.length >= 5000, `${walk.length}`);
      // At this scale, the exit's white marker covers the tiles next to it.
      const exit = walk.at(-1);
      const isInSight = (tile) => ![-130, 0, 130].some((row) => Math.abs(tile - exit - row) <= 1);
      const name = `values.${ending}`;
      await debug(language, ["lab.txt", rows], [name, fixtureText("watched", name)], '"done"');

      for (const variable of variables) {
        await watch(variable);
        await expectBanner(new RegExp(`^Watching ${variable}\\. No wrong tile so far`));
        await panel.showing("lab.txt", rows);
        await eventually(async () =>
          assert.deepEqual(
            (await colouredTiles(130)).filter(isInSight),
            sorted(walk).filter(isInSight),
          ),
        );
      }
      await stop();
      await noBanner();
    });
  }
});
