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
import { painted } from "../support/vscode/painted";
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
  let workbench, page;
  before(async () => {
    workbench = await openWorkbench();
    page = workbench.page;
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
  const clearNotifications = () => workbench.run("Notifications: Clear All Notifications");
  const inline = async (label, action) => {
    await row(label).hover();
    await row(label).getByLabel(action).first().click();
  };
  async function confirm(title, proposed, command = proposed) {
    await workbench.quickInput.getByText(title).waitFor();
    assert.equal(await workbench.quickInput.locator("input[type=text]").inputValue(), proposed);
    await workbench.answer("Turn off any automatic submitting", command);
  }
  async function open(folder, name) {
    await workbench.typeInPalette(join(workbench.folder, folder, name));
    await workbench.pick(name);
    await page.locator(".editor-group-container.active .tab.active", { hasText: name }).waitFor();
  }
  async function toggleFix() {
    await page.locator(".tab", { hasText: "day06.js" }).click();
    await workbench.goTo(5, 1);
    await page.keyboard.press("Control+/");
    await page.keyboard.press("Control+s");
    await page.locator(".tab:not(.dirty)", { hasText: "day06.js" }).waitFor();
  }

  it("starts from the solver, finds its input, and opens the failing grid with its run drawn", async () => {
    await open("2024", "day06.js");
    await workbench.run("Grid: Test My Solver");
    await confirm("day06.js on 06.txt", "node 2024/day06.js");
    await workbench.expectNotification(
      /Part 1: Your solver gives \d+ on your input, which is too low\. The start tile left out/,
    );

    const editor = workbench.editor(1);
    await page.locator(".tab.active", { hasText: "failing-part1.grid" }).waitFor();
    const rows = (await editor.locator(".view-line").allInnerTexts()).filter((each) => each.trim());
    const { part1 } = simulateGuard(rows);
    assert.ok(rows.length <= 12, rows.join("\n"));
    await editor
      .getByText(`Your solver gives ${part1 - 1} in part 1; the answer is ${part1}`)
      .waitFor();
    await eventually(async () => assert.equal((await painted(editor, "guardTile")).length, part1));

    for (const label of ["The example", "Your input", "Failing grid"]) await row(label).waitFor();
    await expectState("Your input", /Failed/);
    assert.equal(readFileSync(join(workbench.folder, "inputs", "06.txt"), "utf8"), INPUT);
  });

  it("saves the failing grid beside the input, and judges the input again from that tab", async () => {
    await clearNotifications();
    await workbench.editor(1).click();
    await page.keyboard.press("Control+s");
    const saved = join(workbench.folder, "inputs", "failing-part1.grid");
    await eventually(() => assert.ok(toRows(readFileSync(saved, "utf8")).join("").includes("^")));
    await workbench.run("Grid: Test My Solver");
    await workbench.expectNotification(/on your input, which is too low/);
  });

  it("takes back what it said above the failing grid once the solver is fixed", async () => {
    const remarks = page.locator(".codelens-decoration").getByText("Your solver gives");
    await remarks.first().waitFor();
    await toggleFix();
    await inline("day06.js", "Run Test");
    await expectState("day06.js", /Passed/);
    await eventually(async () => assert.equal(await remarks.count(), 0));
  });

  it("goes green in one click after the fix, and remembers the command over a reload", async () => {
    await page.reload();
    await workbench.ready();
    await page.getByRole("tab", { name: /^Testing/ }).click();
    await inline("day06.js", "Run Test");
    await workbench.expectNotification(/^day06\.js is right on 06\.txt, in part 1\.$/);
    await expectState("day06.js", /Passed/);
    assert.equal(await row("Failing grid").count(), 0);
  });

  it("follows each save in a continuous run", async () => {
    await inline("day06.js", "Turn on Continuous Run");
    await toggleFix();
    await expectState("day06.js", /Failed/);
    await toggleFix();
    await expectState("day06.js", /Passed/);
    await inline("day06.js", "Turn off Continuous Run");
  });

  it("keeps what a command that cannot start said out of the notification, and line by line in the output", async () => {
    await row("day06.js").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Change Solver Command" }).hover();
    await page.keyboard.press("Enter");
    await confirm("day06.js on 06.txt", "node 2024/day06.js", "node nowhere.js");
    await workbench.expectNotification(/^Your solver cannot start[^/]*$/m);
    await page
      .locator(".notifications-toasts")
      .getByRole("button", { name: "Show Output" })
      .click();
    await page
      .locator(".xterm-rows > div, .view-line")
      .getByText(/^\s*code:\s'MODULE_NOT_FOUND',\s*$/)
      .first()
      .waitFor();
  });

  it("starts from the input, finds the solver, and ends it when the test is cancelled", async () => {
    await row("day06.js").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Forget Solver" }).hover();
    await page.keyboard.press("Enter");
    await row("day06.js").waitFor({ state: "detached" });
    const pidFile = join(workbench.folder, "..", "pid");
    rmSync(join(workbench.folder, "2024", "day07.js"));
    writeFiles(workbench.folder, {
      "hang.js": `require("fs").appendFileSync(${JSON.stringify(pidFile)}, process.pid + " "); setInterval(() => {}, 1000);`,
    });

    await open("inputs", "06.txt");
    await workbench.run("Grid: Test My Solver");
    await confirm("day06.js on 06.txt", "node 2024/day06.js", "node hang.js");
    await eventually(() => assert.ok(existsSync(pidFile) && readFileSync(pidFile).length > 0));
    await page
      .locator(".sidebar")
      .getByRole("button", { name: /^Cancel Test Run/ })
      .first()
      .click();
    await workbench.expectNotification(/Cancelled/);
    for (const pid of readFileSync(pidFile, "utf8").trim().split(" ")) {
      // An ended process is listed until the system has collected it.
      await eventually(() => assert.throws(() => process.kill(Number(pid), 0)));
    }
  });
});
