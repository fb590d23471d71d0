import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gridToText } from "../../src/grid/grid";
import { guard } from "../../src/puzzles/guard";
import { guardTraits } from "../../src/aids/inputs/guard-traits";
import { eventually } from "../support/eventually";
import { fixtureText, toRows } from "../support/fixtures";
import { writeFiles } from "../support/folders";
import { simulateGuard } from "../support/simulation";
import { PanelDriver } from "../support/vscode/panel";
import { acceptCommand } from "../support/vscode/solver-test";
import { openWorkbench } from "../support/vscode/workbench";

const INPUT = gridToText(
  [1, 2, 3, 4, 5, 6]
    .map((seed) => guard.generate(40, 40, seed))
    .find((grid) => !guardTraits(grid, 1).includes("the guard comes back to the start")),
);
/** Part 1. As it stands, it leaves out the start tile. */
const SOLVER = `const seen = new Set();
const map = require("fs").readFileSync("inputs/06.txt", "utf8").trim().split("\\n");
let y = map.findIndex((row) => row.includes("^"));
let [x, dx, dy] = [map[y].indexOf("^"), 0, -1];
// seen.add(x + "," + y);
while (map[y + dy]?.[x + dx]) {
  if (map[y + dy][x + dx] === "#") [dx, dy] = [-dy, dx];
  else seen.add((x += dx) + "," + (y += dy));
}
console.log("Day 6, part 1:", seen.size);
`;

describe("Test My Solver", () => {
  let workbench, page, panel;
  before(async () => {
    workbench = await openWorkbench();
    [page, panel] = [workbench.page, new PanelDriver(workbench)];
    writeFiles(workbench.folder, {
      "2024/day06.js": SOLVER,
      "2024/day07.js": "",
      "inputs/06.txt": INPUT,
      "inputs/06-example.txt": fixtureText("cases", "guard-example.txt"),
    });
  });
  after(() => workbench?.close());

  const row = (label) =>
    page.locator(".test-explorer .monaco-list-row", { hasText: label }).first();
  const expectState = (label, state) =>
    eventually(async () => assert.match(await row(label).getAttribute("aria-label"), state));
  const inline = async (label, action) => {
    await row(label).hover();
    await row(label).getByLabel(action).first().click();
  };
  async function toggleFix() {
    await page.locator(".tab", { hasText: "day06.js" }).click();
    await workbench.goTo(5, 1);
    await page.keyboard.press("Control+/");
    await page.keyboard.press("Control+s");
    await page.locator(".tab:not(.dirty)", { hasText: "day06.js" }).waitFor();
  }

  it("shows the failing grid in the panel beside the code, and unfolds the part that failed", async () => {
    await workbench.open("2024/day06.js");
    await workbench.run("Grid: Test My Solver");
    await acceptCommand(workbench);
    await panel.button("Run Again").waitFor();
    await panel.expectText(
      ".card-text",
      /^Your solver gives \d+ on your input, which is too low\..*The start tile left out/,
    );
    await panel.expectText(".card-actions button", "Debug | Run Again | Open Grid | Save Grid");
    assert.deepEqual(await page.locator(".tab").allTextContents(), ["day06.js", "Energize Grid"]);
    assert.equal(await workbench.notifications.count(), 0);

    for (const label of ["The example", "Your input", "Failing grid"]) await row(label).waitFor();
    await expectState("Your input", /Failed/);
    assert.equal(readFileSync(join(workbench.folder, "inputs", "06.txt"), "utf8"), INPUT);
  });

  it("saves the failing grid, opens it with no unsaved tab, and judges the input again from there", async () => {
    await panel.button("Save Grid").click();
    const text = String(
      await panel.saveAs(join(workbench.folder, "2024", "day06-failing-part1.grid")),
    );
    const { part1 } = simulateGuard(toRows(text));
    await panel.expectText(".numbers dd", `${part1} | ${part1 - 1}`);

    await panel.pressButton("Open Grid");
    await page
      .locator(".tab.active:not(.dirty)", { hasText: "day06-failing-part1.grid" })
      .waitFor();
    await eventually(async () =>
      assert.equal(
        `${(await workbench.editor().locator(".view-line").allInnerTexts()).join("\n").trim()}\n`,
        text,
      ),
    );
    await panel.focusEditor();
    await workbench.run("Grid: Test My Solver");
    await page.locator(".tab.active", { hasText: /^day06\.js$/ }).waitFor();
    await panel.button("Run Again").waitFor();
    await panel.expectText(".card-summary", /on your input, which is too low/);
  });

  it("gives way to another grid, and comes back from the Testing view", async () => {
    await panel.focusEditor();
    await workbench.open("inputs/06-example.txt");
    await panel.expectAnswers({ part1: 41, part2: 6 });
    await inline("Failing grid", "Show Result");
    await panel.expectText(".card-summary", /too low/);
  });

  it("goes green with Run Again after the fix, and then compares the times", async () => {
    await toggleFix();
    await panel.button("Run Again").click();
    await panel.expectText(".card-text", /right on your input.*took [\d.]+ s on your input\./);
    assert.equal(await panel.canvas.count(), 0);
    await panel.button("Run Again").click();
    await panel.expectText(
      ".card-text",
      /took [\d.]+ s on your input, and [\d.]+ s in the test before/,
    );
    await expectState("day06.js", /Passed/);
  });

  it("remembers the command over a reload", async () => {
    await page.reload();
    await workbench.ready();
    await page.getByRole("tab", { name: /^Testing/ }).click();
    await inline("day06.js", "Run Test");
    await panel.expectText(".card-summary", /right on your input/);
    await expectState("day06.js", /Passed/);
    assert.equal(await row("Failing grid").count(), 0);
  });

  it("follows each save in a continuous run", async () => {
    await inline("day06.js", "Turn on Continuous Run");
    await toggleFix();
    await expectState("day06.js", /Failed/);
    await panel.expectText(".card-summary", /too low/);
    await toggleFix();
    await expectState("day06.js", /Passed/);
    await inline("day06.js", "Turn off Continuous Run");
  });

  it("shows the program's own error as text where it cannot start, and offers the choice again", async () => {
    writeFiles(workbench.folder, { "2024/day06.js": 'require("<b>nowhere</b>");' });
    await panel.button("Run Again").click();
    await panel.expectText(".card-summary", /^Your solver cannot start/);
    await panel.expectText(".card pre", /Cannot find module '<b>nowhere<\/b>'/);
    await panel.pressButton("Change Command or Input");
    await workbench.pickRow("Another command").waitFor();
    await workbench.quickInput.locator("input[type=text]").press("Escape");
  });

  it("starts from the input, finds the solver, and ends it when the test is cancelled", async () => {
    await row("day06.js").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Forget Solver" }).hover();
    await page.keyboard.press("Enter");
    await row("day06.js").waitFor({ state: "detached" });
    const pidFile = join(workbench.folder, "..", "pid");
    rmSync(join(workbench.folder, "2024", "day07.js"));
    writeFiles(workbench.folder, {
      "2024/day06.js": `// inputs/06.txt\nrequire("fs").appendFileSync(${JSON.stringify(pidFile)}, process.pid + " "); setInterval(() => {}, 1000);`,
    });

    await workbench.open("inputs/06.txt");
    await workbench.run("Grid: Test My Solver");
    await acceptCommand(workbench);
    await eventually(() => assert.ok(existsSync(pidFile) && readFileSync(pidFile).length > 0));
    await panel.button("Cancel").click();
    await panel.expectText(".card-summary", /Cancelled/);
    for (const pid of readFileSync(pidFile, "utf8").trim().split(" ")) {
      // An ended process is listed until the system has collected it.
      await eventually(() => assert.throws(() => process.kill(Number(pid), 0)));
    }
  });

  it("says that debugging a Python solver needs the Python extension @long", async () => {
    writeFiles(workbench.folder, { "python/input.txt": INPUT });
    await page.keyboard.press("Control+1");
    await workbench.open("python/dots.py", 'print("Part 1:", open("input.txt").read().count("."))');
    await workbench.run("Grid: Test My Solver");
    await acceptCommand(workbench);
    await panel.pressButton("Debug");
    await workbench.expectNotification(/^Debugging this solver needs the Python extension/);
  });
});
