// What is shown belongs to one grid: through reloads, pastes, and several grids or files.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { fixtureText, toRows } from "../support/fixtures";
import { fireBeam, simulateGuard, walkGuard } from "../support/simulation";
import { expectPainted, placesOf, pointAt } from "../support/vscode/painted";
import { PanelDriver } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

const BEAM = fixtureText("cases", "beam-example.txt");
const GUARD = fixtureText("cases", "guard-example.txt");
const LIT = placesOf(fireBeam(toRows(BEAM)).keys(), 10);

describe("the current grid", () => {
  let workbench, editor, page, panel;
  before(async () => {
    workbench = await openWorkbench({
      settings: { "workbench.editor.alwaysShowEditorActions": true },
    });
    [editor, page, panel] = [workbench.editor(), workbench.page, new PanelDriver(workbench)];
  });
  after(() => workbench?.close());
  afterEach(() => workbench.reset());

  async function copyPart1() {
    await workbench.run("Grid: Copy Answer");
    await workbench.pick("Part 1");
  }

  it("keeps its highlight through a window reload @long", async () => {
    await panel.energize("reloaded.txt", toRows(BEAM));
    await workbench.reload();
    await panel.expectAnswers({ part1: 46, part2: 51 });
    await expectPainted(editor, "beamTile", LIT);
  });

  it("leaves silence behind when another day's input is pasted over it", async () => {
    await workbench.open("input.txt", BEAM);
    await workbench.run("Grid: Show Best Entry");
    await expectPainted(editor, "start", ["1:4"]);
    await workbench.expectStatus("Beam 46 / 51");
    // Such as day 11's galaxies, which are a guard's map without the guard.
    await workbench.paste(GUARD.replace("^", "."));
    await workbench.expectStatus(undefined);
    assert.equal(
      await page.locator('[id="status.problems"]').getAttribute("aria-label"),
      "No Problems",
    );
  });

  it("gives way to the plain walk when a guard's map is pasted over a fired beam", async () => {
    await workbench.open("fired.txt", BEAM);
    await workbench.goTo(7, 4);
    await workbench.run("Grid: Fire Beam From Cursor");
    await workbench.pick("Fire beam up");
    await expectPainted(editor, "start", ["7:4"]);
    await workbench.paste(GUARD);
    await workbench.expectStatus("Guard 41 / 6");
    await expectPainted(editor, "guardTile", placesOf(walkGuard(toRows(GUARD)).visited.keys(), 10));
    await expectPainted(editor, "obstruction", []);
  });

  it("is the one whose lens was clicked, wherever the cursor is", async () => {
    await workbench.open("two.grid", `${BEAM}\n${GUARD}`);
    await workbench.lens(/Part\s1:\s41/).click();
    await workbench.expectStatus("Guard 41 / 6 (line 12)");
    await copyPart1();
    await panel.expectClipboard("41");
    await workbench.status.click();
    await panel.expectText("h1", "two.grid, line 12");
  });

  it("is the one at the cursor, whole or broken, and a command asks where that is in none", async () => {
    const maze = ["#.#####", "#.>...#", "#.###.#", "#.....#", "#####.#"];
    await workbench.open(
      "maps.py",
      `lab = """\n${GUARD}"""\n\nmaze = """\n${maze.join("\n")}\n"""\n`,
    );
    await workbench.goTo(16, 2);
    await copyPart1();
    await panel.expectClipboard(String(simulateGuard(maze).part1));

    await workbench.overtype(16, 3, "6");
    await workbench.expectStatus("Broken grid");
    await editor.locator(".squiggly-error").waitFor();
    await workbench.run("Grid: Copy Answer");
    await workbench.expectNotification(/Line 16, column 3: "6" is not a tile/);

    await workbench.overtype(16, 3, ">");
    await workbench.goTo(13, 1);
    await workbench.run("Grid: Copy Answer");
    await workbench.pick("Guard, 10 × 10");
    await workbench.pick("Part 1: 41");
    await workbench.expectStatus("Guard 41 / 6 (line 2)");
  });

  it("is the one that was pasted or is being drawn, which is a draft until it is whole", async () => {
    await workbench.open("drawn.txt", `${BEAM}\n`);
    await workbench.expectStatus("Beam 46 / 51");
    await workbench.goTo(12, 1);
    await workbench.paste(GUARD, { all: false });
    await workbench.expectStatus("Guard 41 / 6 (line 12)");

    await page.keyboard.type("\n.#...\n....#\n...");
    await workbench.expectStatus("Draft");
    assert.equal(await editor.locator(".squiggly-error, .squiggly-warning").count(), 0);
    await page.keyboard.type("^.");
    await workbench.expectStatus("Guard 3 / 0 (line 23)");
  });

  it("stays under a click in the panel when the editor is split", async () => {
    await workbench.open("split.txt", `${BEAM}\n${GUARD}`);
    await workbench.run("View: Split Editor Down");
    await workbench.goTo(13, 1);
    await workbench.run("Grid: Energize Grid");
    await panel.expectAnswers({ part1: 41, part2: 6 });
    await panel.click({ x: 3, y: 6 });
    await workbench.expectStatus("Guard 41 / 6 (line 12, loops)");
  });

  it("keeps its pin when an untitled text is saved, until a hover unpins it", async () => {
    await workbench.run("File: New Untitled Text File");
    await editor.click();
    await workbench.paste(GUARD);
    await workbench.expectStatus("Guard 41 / 6");
    await workbench.goTo(7, 4);
    await workbench.run("Grid: Try Obstruction at Cursor");
    await workbench.expectStatus("Guard 41 / 6 (loops)");
    await page.keyboard.press("ControlOrMeta+S");
    // The dialog writes its own proposal once it has listed the folder, and is deaf while it works.
    const box = workbench.quickInput.locator("input[type=text]");
    await eventually(async () => assert.ok((await box.inputValue()).startsWith(workbench.folder)));
    await eventually(async () => {
      if (!(await box.isVisible())) return;
      await box.fill(join(workbench.folder, "saved.txt"), { timeout: 2000 });
      await box.press("Enter", { timeout: 2000 });
      await box.waitFor({ state: "hidden", timeout: 2000 });
    });
    await page.locator(".tab.active:not(.dirty)", { hasText: "saved.txt" }).waitFor();
    await workbench.expectStatus("Guard 41 / 6 (loops)");

    await pointAt(editor, 7, 4);
    await workbench.hover.getByText("Unpin obstruction").click();
    await workbench.expectStatus("Guard 41 / 6");
  });

  it("is not made of a few rows that leave a typo out, unless the person insists", async () => {
    await workbench.open("typo.txt", toRows(BEAM).with(7, ".-.-/x.|..").join("\n"));
    await workbench.selectLines(1, 4);
    await workbench.run("Grid: Copy Answer");
    await workbench.expectNotification(/Line 8, column 6/);

    await page.getByRole("button", { name: "Solve Selected Lines" }).click();
    await eventually(async () => assert.match(await workbench.status.innerText(), /selection/));
    await workbench.run("Grid: Copy Answer");
    await workbench.quickInput.getByText("Copy which answer for lines 1–4?").waitFor();
    await page.keyboard.press("Escape");

    await editor.click();
    await workbench.paste(GUARD);
    await workbench.expectStatus("Guard 41 / 6");
  });

  it("is in the editor group whose title button was clicked", async () => {
    await workbench.open("left.txt", BEAM);
    await workbench.run("View: New Editor Group Below");
    await workbench.open("below.txt", GUARD);
    await workbench.expectStatus("Guard 41 / 6");
    const group = page.locator(".editor-group-container").first();
    await group.getByRole("button", { name: "Energize Grid" }).click();
    await expectPainted(editor, "beamTile", LIT);
    await panel.expectText("h1", "left.txt");
    await workbench.expectStatus("Beam 46 / 51");
  });

  const UNOPENED = [
    ["binary.dat", Buffer.from([0, 1, 2, 0, 0, 0, 255, 0, 7]), /binary/],
    ["large.txt", BEAM.repeat(100_000), /not opened this file yet.*Open Anyway/],
  ];
  for (const [name, content, cause] of UNOPENED) {
    it(`is missing from ${name} for the true reason`, async () => {
      const path = join(workbench.folder, name);
      writeFileSync(path, content);
      await workbench.typeInPalette(path);
      await workbench.pick(name);
      await page.getByRole("button", { name: "Open Anyway" }).waitFor();
      await workbench.run("Grid: Energize Grid");
      await workbench.expectNotification(cause);
    });
  }
});
