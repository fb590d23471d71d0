import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { fixtureText, ROOT, toRows } from "../support/fixtures";
import { beamMoments, touchedBy } from "../support/moments";
import { beamEntries, fireBeam, simulateBeam } from "../support/simulation";
import { expectPainted, inPage, placesOf } from "../support/vscode/painted";
import { coordinateList, PanelDriver, sorted } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

const ROWS = toRows(fixtureText("cases", "beam-example.txt"));
const FULL = toRows(readFileSync(join(ROOT, "media", "samples", "beam-full.grid"), "utf8"));
const BEST = { x: 3, y: 0, heading: 2 };
const HEADINGS = ["up", "right", "down", "left"];
const lit = (entry, rows = ROWS) => [...fireBeam(rows, entry).keys()];
const nameOf = ({ x, y, heading }) => `(${x}, ${y}) heading ${HEADINGS[heading]}`;
const captionOf = (entry, rows) =>
  `A beam entering ${nameOf(entry)} energizes ${lit(entry, rows).length} tiles.`;

/** Runs in the webview. The text views and the run's copy buttons at the instant that it says "Solving…". */
function pressPart2(main) {
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (main.querySelector(".caption").textContent !== "Solving…") return;
      const buttons = main.querySelectorAll(":is(.text-views, header) [aria-label^=Copy]");
      resolve({
        text: [...main.querySelectorAll("pre")].map((view) => view.textContent).join(""),
        disabled: [...buttons].map((button) => button.ariaDisabled),
      });
    }).observe(main, { subtree: true, childList: true, characterData: true });
    main.querySelectorAll(".answer-switch")[1].click();
  });
}

describe("a beam grid in the panel", () => {
  let workbench, panel;
  let files = 0;
  before(async () => {
    workbench = await openWorkbench();
    panel = new PanelDriver(workbench);
    await panel.energize("first.txt", ROWS);
  });
  after(() => workbench?.close());
  // Each file has choices of its own, so a new one is a clean start.
  beforeEach(() => panel.follow(`beam-${++files}.txt`, ROWS));
  afterEach(() => assert.deepEqual(panel.errors, []));

  it("shows the answers, the facts and each part's beam, and copies an answer", async () => {
    await panel.expectAnswers(simulateBeam(ROWS));
    await panel.expectTiles("beamPath", lit());
    await panel.expectTiles("start", [0]);
    await panel.expectText(".facts dd", `10 × 10 | 46 (46.0%) | ${beamMoments(ROWS).length}`);
    await panel.expectText(".legend li", /Energized.*Start.*Best entry/);

    await panel.button(/^Part 2/).click();
    await panel.expectCaption(captionOf(BEST));
    await panel.expectTiles("beamPath", lit(BEST));
    await expectPainted(workbench.editor(), "pickedTile", ["1:4"]);

    await panel.button("Copy part 2 answer").click();
    await panel.expectClipboard("51");
    await panel.button("Copy part 1 answer").click();
    await panel.expectClipboard("46");
  });

  it("draws each mirror and splitter in its own shape", async () => {
    const ends = { "/": [1, -1], "\\": [1, 1], "|": [0, 1], "-": [1, 0] };
    const dark = [...ROWS.join("")].flatMap((character, tile) =>
      character in ends && !lit().includes(tile)
        ? [{ character, x: tile % 10, y: Math.floor(tile / 10) }]
        : [],
    );
    assert.equal(new Set(dark.map(({ character }) => character)).size, 4);
    for (const { character, x, y } of dark) {
      const colours = await panel.coloursAt(
        Object.values(ends).map(([across, down]) => ({ x: x + across / 4, y: y + down / 4 })),
      );
      const drawn = Object.keys(ends).filter((_, index) => colours[index][0] > 128);
      assert.deepEqual(drawn, [character]);
    }
  });

  it("colours every entry in the ring by its count, and marks the best", async () => {
    const entries = beamEntries(ROWS);
    const colours = await panel.coloursAt(entries);
    const byCount = entries
      .map((entry, index) => ({ count: lit(entry).length, red: colours[index][0] }))
      .sort((a, b) => a.count - b.count);
    for (const [index, { count, red }] of byCount.slice(1).entries()) {
      const lower = byCount[index];
      assert.ok(count === lower.count ? red === lower.red : red > lower.red, `${count} tiles`);
    }
    assert.deepEqual(await panel.coloursAt([BEST]), [await panel.themeColour("picked")]);
  });

  it("previews an entry under the pointer, and pins it on a click", async () => {
    for (const entry of [
      { x: 6, y: 0, heading: 2 },
      { x: 9, y: 0, heading: 3 },
      { x: 0, y: 9, heading: 0 },
    ]) {
      await panel.pointAt(entry);
      await panel.expectCaption(`Preview ${captionOf(entry)}`);
      await panel.expectTiles("beamPath", lit(entry));
    }
    await panel.pointAway();
    await panel.expectTiles("beamPath", lit());

    const entry = { x: 0, y: 6, heading: 1 };
    await panel.click(entry);
    await panel.pointAway();
    await panel.expectCaption(captionOf(entry));
    await panel.expectTiles("beamPath", lit(entry));
    await expectPainted(workbench.editor(), "beamTile", placesOf(lit(entry), 10));

    await panel.button("Unpin beam").click();
    await panel.expectTiles("beamPath", lit());
    await expectPainted(workbench.editor(), "beamTile", placesOf(lit(), 10));
  });

  it("fires a beam from a tile inside the grid", async () => {
    await panel.click({ x: 3, y: 3 });
    await panel.button("Fire beam right").click();
    await panel.expectTiles("beamPath", lit({ x: 3, y: 3, heading: 1 }));
  });

  it("ranks the entries in a list that previews and pins them", async () => {
    const byCount = beamEntries(ROWS).sort((a, b) => lit(b).length - lit(a).length);
    const labelOf = (entry) => `${lit(entry).length} from ${nameOf(entry)}`;
    await panel.button(/Entries by count/).click();
    const options = panel.frame.getByRole("listbox").getByRole("option");
    await options.first().waitFor();
    const labels = await options.evaluateAll((rows) => rows.map((row) => row.ariaLabel));
    assert.deepEqual(
      labels,
      byCount
        .map(labelOf)
        .with(0, `${labelOf(BEST)}, best`)
        .slice(0, labels.length),
    );

    await options.nth(2).hover();
    await panel.expectCaption(`Preview ${captionOf(byCount[2])}`);
    await options.nth(2).click();
    await panel.pointAway();
    await panel.press("ArrowDown");
    await panel.expectTiles("beamPath", lit(byCount[3]));
    await panel.press("End");
    await panel.expectCaption(captionOf(byCount.at(-1)));
    await panel.button(/Entries by count/).click();
  });

  it("shows the three text views side by side, and copies them", async () => {
    await panel.button("Text").click();
    for (const part of [1, 2]) {
      const expected = fixtureText("cases", `beam-example.part${part}.views`);
      const columns = [0, 1, 2].map((column) =>
        toRows(expected)
          .map((row) => `${row.split("  |  ")[column]}\n`)
          .join(""),
      );
      await panel.button(new RegExp(`^Part ${part}`)).click();
      await panel.expectText("pre", columns.join(" | ").trim());
      await panel.button("Copy the directions view").click();
      await panel.expectClipboard(columns[1]);
      await panel.button("Copy all three views").click();
      await panel.expectClipboard(expected);
    }
    await panel.button(/^Picture/).click();
  });

  it("advances all fronts together, step by step and by the slider", async () => {
    const moments = beamMoments(ROWS);
    const expectMoment = async (moment) => {
      const touched = touchedBy(moments, moment);
      await panel.expectText(
        ".step-number",
        `Step ${moment} of ${moments.length} · ${touched.size} energized`,
      );
      await panel.expectCount(touched.size);
      await panel.expectTiles("beamPath", touched);
    };
    await panel.slider.fill("1");
    await panel.expectStep(1, /At \(1, 0\), the beam meets the flat side of \| and splits/);
    const split = moments.findIndex((fronts) => fronts.length > 2);
    await panel.slider.fill(String(split));
    await expectMoment(split);
    await panel.button("Step forward").click();
    await expectMoment(split + 1);
    await panel.button("Step back").click({ clickCount: 3 });
    await expectMoment(split - 2);
  });

  it("plays at the chosen speed, pauses, and stops at the end", async () => {
    const moments = beamMoments(ROWS);
    const speed = panel.frame.getByRole("combobox", { name: "Speed" });
    await speed.selectOption("2/s");
    await panel.button(/^Play/).click();
    await eventually(async () => assert.ok(Number(await panel.slider.inputValue()) >= 2));
    await panel.button("Pause").click();
    await panel.button(/^Play/).waitFor();
    const paused = Number(await panel.slider.inputValue());
    assert.ok(paused < moments.length);
    await panel.expectTiles("beamPath", touchedBy(moments, paused));

    await speed.selectOption("1000/s");
    await panel.button(/^Play/).click();
    await panel.expectStep(moments.length, /The run is over/);
    await panel.button(/^Play/).waitFor();
    await panel.expectTiles("beamPath", lit());
  });

  it("copies the tiles, and saves the picture as a PNG", async () => {
    await panel.button("Copy energized tiles as x,y lines").click();
    await panel.expectClipboard(coordinateList(lit(), 10));

    await panel.button("Save picture as PNG").click();
    const bytes = await panel.saveAs(join(workbench.folder, `beam-${files}.png`));
    assert.deepEqual(
      await panel.tilesIn("beamPath", { bytes: [...bytes], scale: 96 }),
      sorted(lit()),
    );
  });

  it("offers nothing to copy while a run is being worked out", async () => {
    await panel.follow("slow.txt", Array(300).fill(ROWS[1].repeat(30)));
    await panel.button("Text").click();
    await panel.frame.locator(".text-views [aria-disabled=false]").first().waitFor();
    const whileSolving = await panel.frame.locator("main").evaluate(inPage(pressPart2));
    assert.deepEqual(whileSolving, { text: "", disabled: Array(5).fill("true") });
    await panel.button(/^Picture/).click();
  });

  it("fits, zooms and pans a full-size grid", async () => {
    await panel.follow("full.txt", FULL);
    await panel.expectAnswers(simulateBeam(FULL));
    const [tiles, width] = [FULL.join(""), FULL[0].length];
    const fitted = await panel.camera();
    // At this size a shape or the start marker can hide all of a tile's line.
    const open = (tile) => tiles[tile] === "." && (tile % width > 3 || tile > 4 * width);
    await panel.expectTiles("beamPath", lit(undefined, FULL), open);

    await panel.pointAt({ x: 70, y: 40 });
    await panel.page.mouse.wheel(0, -900);
    await eventually(async () => assert.ok((await panel.camera()).scale > 2 * fitted.scale));
    const zoomed = await panel.camera();
    const [before, after] = [fitted, zoomed].map((camera) =>
      panel.placeOf(camera, { x: 70, y: 40 }),
    );
    assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < zoomed.scale / 2);

    await panel.drag(-60, 45);
    await eventually(async () => {
      const { left, top } = await panel.camera();
      assert.deepEqual([left - zoomed.left, top - zoomed.top].map(Math.round), [-60, 45]);
    });
    await panel.pointAway();
    const near = (tile) => Math.abs((tile % width) - 70) < 8 && Math.abs(tile / width - 40) < 8;
    await panel.expectTiles("beamPath", lit(undefined, FULL), near);

    await panel.button("Fit to panel").click();
    await eventually(async () => assert.deepEqual(await panel.camera(), fitted));
  });
});
