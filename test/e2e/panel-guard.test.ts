import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decode, decodeFrames } from "modern-gif";
import { gridFromRows, gridToRows } from "../../src/grid/grid";
import { guard } from "../../src/puzzles/guard";
import { stepTile } from "../../src/puzzles/trace";
import { eventually } from "../support/eventually";
import { fixtureText, ROOT, toRows } from "../support/fixtures";
import { guardMoments, touchedBy } from "../support/moments";
import { loopTiles, simulateGuard, walkGuard } from "../support/simulation";
import { expectPainted } from "../support/vscode/painted";
import { coordinateList, PanelDriver, sorted } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

const ROWS = toRows(fixtureText("cases", "guard-example.txt"));
const START = 64;
const pointOf = (tile, width = 10) => ({ x: tile % width, y: Math.floor(tile / width) });
const visited = (obstruction, rows = ROWS) => [...walkGuard(rows, obstruction).visited.keys()];

/** An obstruction at (7, 9) holds the guard on the rectangle from (1, 7) to (7, 8). */
const TRAP = {
  tile: 97,
  loop: [7, 8].flatMap((y) => [1, 2, 3, 4, 5, 6, 7].map((x) => 10 * y + x)),
};

/** The tiles in a frame of the example's animation that hold a pixel of about `colour`. */
function tilesInFrame({ data, width }, colour) {
  const [scale, margin] = [48, (width - 480) / 2];
  const tiles = new Set();
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (colour.some((value, channel) => Math.abs(data[4 * pixel + channel] - value) > 4)) continue;
    const { x, y } = pointOf(pixel, width);
    tiles.add(10 * Math.floor((y - margin) / scale) + Math.floor((x - margin) / scale));
  }
  return sorted(tiles);
}

/** The tiles that hold `character` in the text view at `index`. */
async function tilesInText(panel, index, character) {
  const text = await panel.frame.locator("pre").nth(index).textContent();
  return [...text.replaceAll("\n", "")].flatMap((each, tile) => (each === character ? [tile] : []));
}

describe("a guard map in the panel", () => {
  let workbench, panel;
  let files = 0;
  before(async () => {
    workbench = await openWorkbench({ settings: { "workbench.reduceMotion": "off" } });
    panel = new PanelDriver(workbench);
    await panel.energize("first.txt", ROWS);
  });
  after(() => workbench?.close());
  // Each file has choices of its own, so a new one is a clean start.
  beforeEach(() => panel.follow(`guard-${++files}.txt`, ROWS));
  afterEach(() => assert.deepEqual(panel.errors, []));

  it("shows the path, and in part 2 every loop-making tile, and copies either", async () => {
    await panel.expectAnswers(simulateGuard(ROWS));
    await panel.expectTiles("guardPath", visited());
    await panel.expectTiles("start", [START]);
    await panel.expectTiles("exit", [visited().at(-1)]);
    await panel.expectTiles("picked", []);
    const moments = guardMoments(ROWS).flat();
    const turns = moments.filter((tile, index) => tile === moments[index - 1]).length;
    await panel.expectText(
      ".facts dd",
      `10 × 10 | 41 (41.0%) | ${moments.length} | ${moments.length - turns} | ${turns}`,
    );
    await panel.button("Copy visited tiles").click();
    await panel.expectClipboard(coordinateList(visited(), 10));

    await panel.button(/^Part 2/).click();
    await panel.expectTiles("picked", loopTiles(ROWS));
    await panel.button("Copy loop-making tiles").click();
    await panel.expectClipboard(coordinateList(loopTiles(ROWS), 10));
  });

  it("previews an obstruction under the pointer, with lead-in and loop apart", async () => {
    await panel.pointAt(pointOf(TRAP.tile));
    await panel.expectCaption(/^Preview With an obstruction at \(7, 9\), .* loop of 14 moves/);
    await panel.expectText(".readout p", /^\(7, 9\) Empty\..* makes a loop\.$/);
    await panel.expectTiles("obstruction", [TRAP.tile]);
    await panel.expectTiles("loop", TRAP.loop);
    const offLoop = (tile) => !TRAP.loop.includes(tile);
    await panel.expectTiles("guardPath", visited(TRAP.tile), offLoop);

    await panel.pointAt({ x: 4, y: 3 });
    await panel.expectTiles("guardPath", visited(34));
    await panel.expectTiles("loop", []);

    await panel.pointAt(pointOf(START));
    await panel.expectTiles("obstruction", []);
    await panel.expectTiles("guardPath", visited());
  });

  it("pins an obstruction on a click, in the editor too, and leaves the document alone", async () => {
    await panel.click(pointOf(TRAP.tile));
    await panel.pointAway();
    await panel.expectCaption(/^With an obstruction at \(7, 9\)/);
    await panel.expectTiles("loop", TRAP.loop);
    await expectPainted(workbench.editor(), "obstruction", ["10:8"]);
    assert.equal(await workbench.page.locator(".tab.dirty").count(), 0);

    await panel.click(pointOf(TRAP.tile));
    await panel.pointAway();
    await panel.expectTiles("loop", []);
    await expectPainted(workbench.editor(), "obstruction", []);
  });

  it("steps through the loop-making tiles, and round again", async () => {
    const tiles = loopTiles(ROWS);
    await panel.button(/^Part 2/).click();
    for (const [index, tile] of [...tiles.entries(), [0, tiles[0]]]) {
      await panel.button("Next loop-making tile").click();
      await panel.expectTiles("obstruction", [tile]);
      await panel.expectText(".stepper", `${index + 1} of ${tiles.length}`);
    }
    await panel.button("Previous loop-making tile").click();
    await panel.expectTiles("obstruction", [tiles.at(-1)]);
  });

  it("plays the walk, in which a turn takes a moment", async () => {
    const moments = guardMoments(ROWS);
    const awayFromCursor = (tile) => tile !== 0;
    await panel.slider.fill("4");
    for (let moment = 4; moment <= 7; moment++) {
      const touched = touchedBy(moments, moment);
      await panel.expectCount(touched.size);
      await panel.expectTiles("guardPath", touched);
      await panel.expectTiles("--vscode-editor-foreground", moments[moment], awayFromCursor);
      await panel.button("Step forward").click();
    }
    await panel.expectTiles("exit", []);
  });

  it("tells each step in words, and reads a tile as of that step", async () => {
    await panel.click({ x: 3, y: 6 });
    await panel.button("Step forward").click();
    await panel.expectStep(0, /The guard starts on \(4, 6\) heading up\.$/);
    await panel.slider.fill("6");
    await panel.expectStep(6, /Obstacle ahead at \(4, 0\): the guard turns right/);
    await panel.pointAt({ x: 5, y: 1 });
    await panel.expectText(".readout p", /^\(5, 1\) Empty\. The guard has not come here so far/);
    await panel.press(".");
    await panel.expectText(".readout p", /^\(5, 1\) Empty\. The guard first comes here at step 7,/);

    const { length } = guardMoments(ROWS, 63);
    await panel.slider.fill(String(length - 1));
    await panel.button("Step forward").click();
    await panel.expectStep(length, /Back on \(4, 6\) heading up, as at step 0: a loop\.$/);
  });

  it("shows the pinned obstruction and its run as text, up to the paused step", async () => {
    await panel.button(/^Part 2/).click();
    await panel.click(pointOf(44));
    await panel.button("Text").click();
    const expectText = (tiles) =>
      eventually(async () => {
        for (const view of [0, 1, 2]) assert.deepEqual(await tilesInText(panel, view, "O"), [44]);
        assert.deepEqual(await tilesInText(panel, 2, "X"), sorted(tiles));
      });
    await expectText(visited(44));
    await panel.slider.fill("4");
    await expectText(touchedBy(guardMoments(ROWS, 44), 4));
    await panel.button(/^Picture/).click();
  });

  it("describes the previewed run alone while another is pinned", async () => {
    await panel.click(pointOf(TRAP.tile));
    await panel.pointAt({ x: 4, y: 3 });
    await panel.expectTiles("guardPath", visited(34));
    await panel.expectCaption(/^Preview With an obstruction at \(4, 3\)/);
    await panel.expectCount(visited(34).length);
    await panel.expectText(
      ".readout p",
      "(4, 3) Empty. The guard first turns at this obstruction at step 3. An obstruction here makes no loop.",
    );
  });

  it("keeps the pin and the moment through a double-click", async () => {
    await panel.click(pointOf(TRAP.tile));
    await panel.slider.fill("9");
    for (const { x, y } of [{ x: 2, y: 5 }, pointOf(TRAP.tile)]) {
      await panel.click({ x, y }, { clickCount: 2 });
      await workbench.page
        .locator('[id="status.editor.selection"]', { hasText: `Ln ${y + 1}, Col ${x + 1}` })
        .waitFor();
      await expectPainted(workbench.editor(), "obstruction", ["10:8"]);
      await panel.expectStep(9, /The guard moves right to \(7, 1\)/);
      await panel.expectTiles("obstruction", [TRAP.tile]);
    }
  });

  it("plays to the finished walk with the tile cursor on an empty tile", async () => {
    await panel.frame.getByRole("combobox", { name: "Speed" }).selectOption("1000/s");
    await panel.picture.focus();
    await panel.press("ArrowUp", "ArrowUp");
    await panel.expectCaption(/^Preview/);
    for (let plays = 0; plays < 2; plays++) {
      await panel.press("Space");
      await panel.expectStep(55, /At \(7, 9\), the guard leaves the map heading down/);
      await panel.expectTiles("guardPath", visited());
      await panel.expectTiles("obstruction", []);
    }
  });

  it("saves the shown run as a looping GIF at the chosen speed", async () => {
    await panel.click(pointOf(TRAP.tile));
    await panel.frame.getByRole("combobox", { name: "Speed" }).selectOption("10/s");
    await panel.slider.fill("3");
    await panel.button("Save animation").press("Enter");
    const bytes = await panel.saveAs(join(workbench.folder, `guard-${files}.gif`));

    const moments = guardMoments(ROWS, TRAP.tile);
    const frames = decodeFrames(bytes);
    assert.deepEqual([decode(bytes).looped, decode(bytes).loopCount], [true, 0]);
    // Two frames for each tenth of a second, and the finished picture.
    assert.deepEqual(
      frames.map(({ delay }) => delay),
      [...Array(2 * moments.length).fill(50), 2000],
    );
    const tilesIn = async (frame, name) => tilesInFrame(frame, await panel.themeColour(name));
    assert.deepEqual(await tilesIn(frames[2 * 9], "guardPath"), sorted(touchedBy(moments, 9)));
    const [last, offLoop] = [frames.at(-1), (tile) => !TRAP.loop.includes(tile)];
    assert.deepEqual(await tilesIn(last, "loop"), TRAP.loop);
    assert.deepEqual(await tilesIn(last, "obstruction"), [TRAP.tile]);
    assert.deepEqual(
      (await tilesIn(last, "guardPath")).filter(offLoop),
      sorted(visited(TRAP.tile)).filter(offLoop),
    );
    await panel.expectStep(3, /The guard moves up/);
  });

  it("plays a small map at reading pace, with words, and keeps its keys after a change of speed", async () => {
    await panel.chooseSpeed("Auto");
    await panel.frame.getByRole("combobox", { name: "Speed" }).focus();
    await panel.press("Space");
    await panel.expectStep(1, /The guard moves up to \(4, 5\)/);
    await panel.button("Pause").waitFor();
    await panel.press("Space", "2");
    await panel.expectCaption(/any of 6 tiles/);
  });

  it("speeds a long animation up to half a minute, and trails the guard in the loop's colour", async () => {
    const rows = [".#" + ".".repeat(32), ".^" + ".".repeat(31) + "#", "#" + ".".repeat(33)];
    rows.push(".".repeat(32) + "#.");
    await panel.follow("ring.txt", rows);
    await panel.chooseSpeed("2/s");
    await panel.button("Save animation").press("Enter");
    const frames = decodeFrames(await panel.saveAs(join(workbench.folder, "ring.gif")));
    assert.ok(guardMoments(rows).length > 60);
    assert.equal(
      frames.slice(0, -1).reduce((sum, { delay }) => sum + delay, 0),
      30_000,
    );

    const path = await panel.themeColour("guardPath");
    for (const frame of frames.slice(0, 20)) assert.deepEqual(tilesInFrame(frame, path), []);
  });

  it("brings each loop into view, and large enough to be seen", async () => {
    const rows = toRows(readFileSync(join(ROOT, "media", "samples", "guard-full.grid"), "utf8"));
    await panel.follow("full.txt", rows);
    await panel.button(/^Part 2/).click();
    await panel.zoomTo(40);
    await panel.pointAway();
    const grid = gridFromRows(rows);
    const solution = guard.explore(grid);
    for (const tile of solution.candidates().tiles.slice(0, 5)) {
      await panel.button("Next loop-making tile").click();
      const { steps, loopStart } = solution.scene({
        part: 2,
        probe: pointOf(tile, grid.width),
      }).trace;
      await eventually(async () => {
        const [camera, box] = [await panel.camera(), await panel.canvas.boundingBox()];
        const places = Array.from(steps.subarray(loopStart), (step) =>
          panel.placeOf(camera, pointOf(stepTile(step), grid.width)),
        );
        assert.ok(places.every(({ x, y }) => x > 0 && x < box.width && y > 0 && y < box.height));
        assert.ok(places.some(({ x, y }) => Math.hypot(x - places[0].x, y - places[0].y) > 20));
      });
    }
  });

  it("glides between tiles while it plays", async () => {
    assert.ok((await panel.picturesWithinOneMoment()) > 2);
  });

  it("sets the loop-making tiles aside while it shows the wrong ones", async () => {
    const extra = 34;
    const mine = coordinateList([...loopTiles(ROWS), extra], 10);
    await workbench.page.evaluate((text) => navigator.clipboard.writeText(text), mine);
    await workbench.run("Grid: Compare My Tiles");
    await workbench.pick("Part 2");
    await workbench.pick("From the clipboard");
    await workbench.expectNotification(/extra tile/);
    await workbench.run("Notifications: Clear All Notifications");
    await panel.button("Unpin obstruction").click();
    await panel.expectCaption(/any of 6 tiles/);
    await panel.expectTiles("extra", [extra]);
    await panel.expectTiles("picked", []);

    await panel.button("Dismiss comparison").click();
    await panel.expectTiles("picked", loopTiles(ROWS));
  });

  it("says why part 2 is undefined for a guard who never leaves", async () => {
    const rows = toRows(fixtureText("cases", "guard-already-loops.txt"));
    await panel.focusEditor();
    await panel.energize("loops.txt", rows);
    await panel.expectAnswers(simulateGuard(rows));
    await panel.button(/^Part 2/).click();
    await panel.expectCaption(/never leaves/);
  });

  it("draws a large map as a pixel map until zoomed in", async () => {
    const side = 1200;
    // The walk stays in the top half, so the rest must stay dark.
    const rows = gridToRows(guard.generate(side, side / 2, 1));
    rows.push(...Array(side / 2).fill(".".repeat(side)));
    const tiles = visited(undefined, rows);
    await panel.follow("large.txt", rows);
    await panel.expectText(".answer-value", new RegExp(`^${tiles.length} \\|`));
    assert.ok((await panel.camera()).scale < 1);

    const isBlue = ([red, , blue]) => blue - red > 10;
    const walked = tiles
      .slice(3000, -3000)
      .filter((_, index) => index % 997 === 0)
      .map((tile) => pointOf(tile, side));
    const exit = pointOf(tiles.at(-1), side);
    const bare = walked
      .map(({ x, y }) => ({ x, y: side - 1 - (y >> 1) }))
      .filter(({ x }) => Math.abs(x - exit.x) > 40);
    const blueShare = async (points) =>
      (await panel.coloursAt(points)).filter(isBlue).length / points.length;
    assert.ok((await blueShare(walked)) > 0.98, "Only the markers hide the path.");
    assert.equal(await blueShare(bare), 0);

    const middle = walked[walked.length >> 1];
    await panel.pointAt(middle);
    await panel.page.mouse.wheel(0, -2400);
    await eventually(async () => assert.ok((await panel.camera()).scale > 8));
    await panel.pointAway();
    const near = (tile) =>
      Math.abs((tile % side) - middle.x) < 10 && Math.abs(tile / side - middle.y) < 10;
    await panel.expectTiles("guardPath", tiles, near);

    // Pins that come faster than they can be worked out: only the last may show.
    const [first, last] = [-2, 2].map((across) => ({
      x: rows[middle.y].indexOf(".", middle.x + across),
      y: middle.y,
    }));
    await panel.click(first);
    await panel.click(last);
    const count = visited(last.y * side + last.x, rows).length;
    await panel.expectCaption(new RegExp(`^With an obstruction at \\(${last.x}, ${last.y}\\)`));
    await panel.expectCount(count);
  });
});
