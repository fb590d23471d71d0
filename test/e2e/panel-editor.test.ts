import assert from "node:assert/strict";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { fixtureText, toRows } from "../support/fixtures";
import { fireBeam, simulateBeam, simulateGuard, walkGuard } from "../support/simulation";
import { expectPainted, inPage, placesOf } from "../support/vscode/painted";
import { coordinateList, PanelDriver } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

const BEAM = toRows(fixtureText("cases", "beam-example.txt"));
const GUARD = toRows(fixtureText("cases", "guard-example.txt"));
const ENTRY = { x: 0, y: 2, heading: 1 };
const lit = (entry, rows = BEAM) => [...fireBeam(rows, entry).keys()];
const visited = (obstruction) => [...walkGuard(GUARD, obstruction).visited.keys()];
const EDITOR_CURSOR = "--vscode-editorCursor-foreground";

/** Runs in the webview. An animation waits for a message after each frame, so this holds it up. */
function holdMessages() {
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (...args) {
    if (args[0] === null) held.push(() => postMessage.apply(this, args));
    else postMessage.apply(this, args);
  };
  globalThis.releaseMessages = () => {
    MessagePort.prototype.postMessage = postMessage;
    for (const post of held) post();
  };
}

describe("the panel beside the editor", () => {
  let workbench, panel;
  let files = 0;
  const hostErrors = [];
  before(async () => {
    workbench = await openWorkbench();
    panel = new PanelDriver(workbench);
    workbench.page.on("console", (message) => {
      if (message.text().includes("Webview is disposed")) hostErrors.push(message.text());
    });
  });
  after(() => workbench?.close());
  beforeEach(() => panel.energize(`beam-${++files}.txt`, BEAM));
  afterEach(async () => {
    assert.deepEqual(panel.errors, []);
    await panel.focusEditor();
    await workbench.reset();
    assert.deepEqual(hostErrors, []);
  });

  const panelTabs = () => workbench.page.locator(".tab", { hasText: "Energize Grid" });
  const expectCursorAt = (text) =>
    workbench.page.locator('[id="status.editor.selection"]', { hasText: text }).waitFor();

  async function coverPanel() {
    await panel.focus();
    await workbench.open("cover.md", "This opens over the panel.");
    await panel.canvas.waitFor({ state: "detached" });
  }

  /** Pins an entry and zooms in, and returns the check that both still hold. */
  async function makeChoices() {
    await panel.click(ENTRY);
    const fitted = await panel.camera();
    await panel.button("Zoom in").click();
    await eventually(async () => assert.ok((await panel.camera()).scale > fitted.scale));
    const zoomed = await panel.camera();
    const inView = (tile) =>
      [tile % 10, Math.floor(tile / 10)].every((each) => each > 2 && each < 7);
    return async (rows = BEAM) => {
      await panel.expectCaption(
        `A beam entering (0, 2) heading right energizes ${lit(ENTRY, rows).length} tiles.`,
      );
      await eventually(async () => assert.deepEqual(await panel.camera(), zoomed));
      await panel.expectTiles("beamPath", lit(ENTRY, rows), inView);
      await expectPainted(workbench.editor(), "beamTile", placesOf(lit(ENTRY, rows), 10));
    };
  }

  it("opens once, without taking the focus, and follows the active grid", async () => {
    assert.equal(
      await workbench.editor().evaluate((editor) => editor.contains(document.activeElement)),
      true,
    );
    await panel.follow("guard&amp;.txt", GUARD);
    await panel.expectAnswers(simulateGuard(GUARD));
    await panel.expectTiles("guardPath", visited());

    await workbench.open("notes.md", "Not a grid.");
    await workbench.expectStatus(undefined);
    await panel.expectAnswers(simulateGuard(GUARD));

    await workbench.open(`beam-${files}.txt`);
    await workbench.run("Grid: Energize Grid");
    await panel.expectAnswers(simulateBeam(BEAM));
    assert.equal(await panelTabs().count(), 1);
  });

  it("opens from the status bar, and says so when its file is closed", async () => {
    await panelTabs().click({ button: "middle" });
    await panelTabs().waitFor({ state: "detached" });
    await workbench.status.click();
    await panel.expectAnswers(simulateBeam(BEAM));

    await workbench.page.locator(".tab", { hasText: "beam-" }).click({ button: "middle" });
    await panel.expectText("h1", "No grid is open");
    await panel.button("Open a Sample").click();
    await workbench.pick("Guard");
    await workbench.expectStatus("Guard 41 / 6");
    // It has opened beside the panel, which was the only tab, and not over it.
    await panel.expectAnswers(simulateGuard(GUARD));
    assert.equal(await workbench.page.locator(".editor-group-container").count(), 2);
  });

  it("redraws after an edit, and keeps its zoom and its pin through a broken grid", async () => {
    const expectChoices = await makeChoices();
    await panel.focusEditor();
    await workbench.overtype(5, 6, "x");
    await panel.expectText(".notice p", /^Line 5, column 6: .*x/);
    assert.equal(await panel.canvas.count(), 0);

    await workbench.goTo(1, 1);
    await panel.focus();
    await panel.button("Go to Problem").click();
    await expectCursorAt("Ln 5, Col 6");
    await workbench.overtype(5, 6, "/");
    const edited = BEAM.with(4, "...../....");
    await panel.expectAnswers(simulateBeam(edited));
    await expectChoices(edited);
  });

  it("shows the editor's cursor and its beam, and reveals a tile there", async () => {
    await workbench.goTo(5, 10);
    await panel.expectTiles(EDITOR_CURSOR, [49]);
    await workbench.run("Grid: Fire Beam From Cursor");
    await panel.expectTiles("beamPath", lit({ x: 9, y: 4, heading: 3 }));

    await panel.click({ x: 3, y: 5 });
    await panel.button("Reveal in editor").click();
    await expectCursorAt("Ln 6, Col 4");
    await panel.click({ x: 7, y: 3 }, { clickCount: 2 });
    await expectCursorAt("Ln 4, Col 8");
  });

  it("names one of several grids by its line", async () => {
    await workbench.open(
      "two.md",
      `# Beam\n\n${BEAM.join("\n")}\n\n# Guard\n\n${GUARD.join("\n")}\n`,
    );
    await workbench.goTo(4, 2);
    await workbench.run("Grid: Energize Grid");
    await panel.expectText("h1", "two.md, line 3");
    await workbench.goTo(18, 2);
    await panel.expectText("h1", "two.md, line 16");
    await panel.expectTiles("guardPath", visited());
  });

  it("tells two files of one name apart", async () => {
    for (const name of ["day06/input.txt", "day16/input.txt"]) {
      await panel.follow(name, BEAM);
      assert.ok((await panel.frame.locator("h1").getAttribute("title")).endsWith(name));
    }
  });

  it("shows the problem of a grid that is broken at first sight, and no notice between grids", async () => {
    await panel.frame.locator("main").evaluate((main) => {
      const titles = (globalThis.titles = new Set());
      new MutationObserver(() => titles.add(main.querySelector("h1")?.textContent)).observe(main, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await panel.follow("first.txt", GUARD);
    await workbench.open("broken.txt", BEAM.with(4, ".....x....").join("\n"));
    await panel.expectText(".notice p", /^Line 5, column 6: .*x/);
    await panel.follow("second.txt", BEAM);
    const titles = await panel.frame.locator("main").evaluate(() => [...globalThis.titles]);
    assert.deepEqual(
      titles.filter((title) => !title.startsWith("beam-")),
      ["first.txt", "broken.txt", "second.txt"],
    );
  });

  it("starts afresh on a sample that takes the name of a closed one", async () => {
    const openSample = async () => {
      await panel.focusEditor();
      await workbench.run("Grid: Open Sample");
      await workbench.pick("Beam example");
      await panel.showing("Untitled-1", BEAM);
    };
    await openSample();
    const fitted = await panel.camera();
    await panel.slider.fill("3");
    await panel.button("Zoom in").click();
    await eventually(async () => assert.notDeepEqual(await panel.camera(), fitted));
    await panel.focusEditor();
    await workbench.run("View: Revert and Close Editor");
    await panel.expectText("h1", /^beam-/);

    await openSample();
    assert.deepEqual(await panel.camera(), fitted);
    await panel.expectTiles("beamPath", lit());
  });

  it("highlights a paused run in the editor as far as it has come", async () => {
    await panel.follow("paused.txt", GUARD);
    await panel.slider.fill("2");
    await expectPainted(workbench.editor(), "guardTile", ["5:5", "6:5", "7:5"]);
    await expectPainted(workbench.editor(), "exit", []);
    await panel.slider.press("End");
    await expectPainted(workbench.editor(), "guardTile", placesOf(visited(), 10));
  });

  it("scrolls the editor to a new pin, and keeps the focus", async () => {
    await workbench.open("far.grid", "\n".repeat(200) + GUARD.join("\n"));
    await panel.showing("far.grid", GUARD);
    await panel.click({ x: 3, y: 6 });
    await expectPainted(workbench.editor(), "obstruction", ["207:4"]);
    assert.ok(await panel.canvas.evaluate(() => document.hasFocus()));
    await panel.focusEditor();
    await expectCursorAt("Ln 1, Col 1");
  });

  it("moves an obstruction with its tile, and ends it under an obstacle", async () => {
    await panel.follow("pinned.txt", GUARD);
    await panel.click({ x: 3, y: 6 });
    await expectPainted(workbench.editor(), "obstruction", ["7:4"]);
    await panel.focusEditor();
    await workbench.goTo(4, 1);
    await workbench.page.keyboard.type("..........\n");
    await expectPainted(workbench.editor(), "obstruction", ["8:4"]);
    panel.size = { width: 10, height: 11 };
    await panel.expectTiles("obstruction", [73]);

    await panel.button("Unpin").waitFor();
    await workbench.overtype(8, 4, "#");
    const { part1 } = simulateGuard(GUARD.with(6, ".#.#^.....").toSpliced(3, 0, ".........."));
    await workbench.expectStatus(`Guard ${part1} / none`);
    await panel.canvas.waitFor();
    await panel.button("Unpin").waitFor({ state: "hidden" });
  });

  it("comes back as it was after being hidden, and after a window reload @long", async () => {
    const expectChoices = await makeChoices();
    await coverPanel();
    await panelTabs().click();
    await expectChoices();

    await workbench.reload();
    await expectChoices();
  });

  it("keeps the part, the pin and the step when Energize Grid only brings it back", async () => {
    await panel.button(/^Part 2/).click();
    await panel.click(ENTRY);
    await panel.slider.fill("1");
    await expectPainted(workbench.editor(), "beamTile", ["3:1", "3:2"]);
    await panelTabs().click({ button: "middle" });
    await panelTabs().waitFor({ state: "detached" });
    await workbench.run("Grid: Energize Grid");
    await panel.expectStep(1, /At \(1, 2\)/);
    assert.equal(await panel.button(/^Part 2/).getAttribute("aria-pressed"), "true");

    await workbench.run("Grid: Energize Grid");
    await panel.expectCaption(/^A beam entering \(0, 0\)/);
  });

  it("saves an animation under its own file's name, and says when hiding the panel ends one", async () => {
    await panel.canvas.evaluate(inPage(holdMessages));
    await panel.button("Save animation").click();
    await panel.follow("other.txt", GUARD);
    await panel.canvas.evaluate(() => globalThis.releaseMessages());
    await panel.saveAs(join(workbench.folder, `beam-${files}.gif`));

    await panel.canvas.evaluate(inPage(holdMessages));
    await panel.button("Save animation").click();
    await coverPanel();
    await workbench.expectNotification(/^Hiding the panel cancelled the animation\.$/);
  });

  it("is still the only one when it was hidden during a reload @long", async () => {
    await coverPanel();
    await panel.focusEditor();
    await workbench.reload();
    await workbench.expectStatus("Beam 46 / 51");
    await workbench.status.click();
    await panel.expectAnswers(simulateBeam(BEAM));
    assert.equal(await panelTabs().count(), 1);
  });
});

describe("the panel with automatic solving off", () => {
  let workbench, panel;
  before(async () => {
    workbench = await openWorkbench({ settings: { "energizeGrid.solveAutomatically": false } });
    panel = new PanelDriver(workbench);
    await panel.energize("beam.txt", BEAM);
  });
  after(() => workbench?.close());
  afterEach(() => assert.deepEqual(panel.errors, []));

  async function expectNoSpoiler() {
    await panel.button("Show Answers").waitFor();
    await panel.pointAt({ x: 3, y: 6 });
    await panel.expectText(".readout p", /^\(3, 6\) Empty\.$/);
    await panel.expectTiles("guardPath", []);
    await panel.expectTiles("picked", []);
    assert.doesNotMatch(await panel.frame.locator("main").ariaSnapshot(), /\b41\b|loop/i);
  }

  it("gives nothing away by following the editor, until asked", async () => {
    await panel.follow("guard.txt", GUARD);
    await panel.click({ x: 7, y: 9 });
    await panel.press("2", "n", "Enter", "Escape");
    await expectNoSpoiler();

    await panel.button("Show Answers").click();
    await panel.expectAnswers(simulateGuard(GUARD));
    await workbench.expectStatus("Guard 41 / 6");
  });

  it("draws missing and extra tiles in shapes of their own, and gives nothing away", async () => {
    await panel.follow("compared.txt", GUARD);
    const [missing, extra] = [
      [87, 97],
      [22, 99],
    ];
    const mine = [...visited().filter((tile) => !missing.includes(tile)), ...extra];
    await workbench.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      coordinateList(mine, 10),
    );
    await workbench.run("Grid: Compare My Tiles");
    await workbench.pick("Part 1");
    await workbench.pick("From the clipboard");

    await panel.expectTiles("missing", missing);
    await workbench.run("Notifications: Clear All Notifications");
    await panel.expectTiles("extra", extra);
    await panel.expectText(".comparison p", /reaches \(7, 8\), which your tiles lack/);
    await panel.expectText(".legend li", /Missing.*Extra/);
    const [square, cross] = await panel.coloursAt([
      { x: 7, y: 9 },
      { x: 9, y: 9 },
    ]);
    assert.notDeepEqual(square, await panel.themeColour("missing"));
    assert.deepEqual(cross, await panel.themeColour("extra"));
    await expectNoSpoiler();

    await panel.button("Dismiss comparison").click();
    await panel.expectTiles("missing", []);
    await expectPainted(workbench.editor(), "missing", []);
  });
});
