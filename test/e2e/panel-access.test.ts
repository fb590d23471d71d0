import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { eventually } from "../support/eventually";
import { fixtureText, ROOT, toRows } from "../support/fixtures";
import { guardMoments, touchedBy } from "../support/moments";
import { fireBeam, loopTiles, walkGuard } from "../support/simulation";
import { inPage } from "../support/vscode/painted";
import { coordinateList, PanelDriver } from "../support/vscode/panel";
import { openWorkbench } from "../support/vscode/workbench";

const BEAM = toRows(fixtureText("cases", "beam-example.txt"));
const GUARD = toRows(fixtureText("cases", "guard-example.txt"));
const lit = (entry) => [...fireBeam(BEAM, entry).keys()];
const THEMES = ["Light Modern", "Dark High Contrast", "Light High Contrast", "Dark Modern"];
const BUDGET_BYTES = 350_000;

const sample = (name) =>
  toRows(readFileSync(join(ROOT, "media", "samples", `${name}.grid`), "utf8"));

/** Runs in the webview. The parts that do not lie wholly within the page, or hide some of their content. */
function findCutOff(main) {
  const parts = main.querySelectorAll("button, select, input, p, li, dd, .words, .caption");
  return [...parts]
    .filter((part) => {
      const { right, bottom } = part.getBoundingClientRect();
      return (
        right > innerWidth ||
        bottom > innerHeight ||
        part.scrollWidth > part.clientWidth + 1 ||
        (part.matches(".words, .caption") && part.scrollHeight > part.clientHeight)
      );
    })
    .map((part) => part.outerHTML);
}

/** Runs in the webview. The texts that have been drawn since the call before, with their places. */
function recordText(canvas) {
  const [context, drawn] = [canvas.getContext("2d"), []];
  const earlier = context.drawn;
  context.drawn = drawn;
  context.fillText = (text, x, y) => {
    const place = context.getTransform().transformPoint({ x, y });
    drawn.push({ text, x: place.x, y: place.y });
    CanvasRenderingContext2D.prototype.fillText.call(context, text, x, y);
  };
  return earlier;
}

describe("the panel for everyone", () => {
  let workbench, panel;
  let files = 0;
  before(async () => {
    workbench = await openWorkbench({
      viewport: { width: 1280, height: 720 },
      settings: { "workbench.reduceMotion": "on" },
    });
    await workbench.run("View: Toggle Primary Side Bar Visibility");
    panel = new PanelDriver(workbench);
    await panel.energize("first.txt", BEAM);
  });
  after(() => workbench?.close());
  afterEach(() => assert.deepEqual(panel.errors, []));

  const follow = (rows) => panel.follow(`grid-${++files}.txt`, rows);

  async function expectNoViolation() {
    const { violations, passes } = await new AxeBuilder({ page: workbench.page })
      .include(["iframe.webview", "#active-frame", "html"])
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    assert.deepEqual(found, []);
    assert.ok(
      passes.some(({ id }) => id === "button-name"),
      "The panel itself was checked.",
    );
  }

  async function tabToPicture() {
    await workbench.run("View: Focus Last Editor Group");
    await eventually(async () =>
      assert.ok(await panel.picture.evaluate(() => document.hasFocus())),
    );
    const focused = () => panel.picture.evaluate((picture) => picture === document.activeElement);
    // The browser goes on from where the focus last was in the panel, which may be the picture.
    const isPast = () =>
      panel.picture.evaluate((picture) => picture.matches(":has(~ :focus-within)"));
    for (let tabs = 0; !(await focused()); tabs++) {
      assert.ok(tabs < 20, "Tab never reaches the picture.");
      await panel.press((await isPast()) ? "Shift+Tab" : "Tab");
    }
  }

  it("explores a guard map by keyboard, and reads each tile out", async () => {
    await follow(GUARD);
    await tabToPicture();
    const spoken = ".readout [role=status]";
    await panel.press("ArrowUp");
    await panel.expectText(spoken, /^\(4, 6\) Guard facing up\./);
    await panel.press("Enter");
    await panel.expectText(".unseen[role=status]", /The guard starts on this tile/);

    await panel.press("ArrowLeft");
    await panel.expectText(spoken, /^\(3, 6\) Empty\..*makes a loop/);
    await panel.expectCaption(/^Preview .*\(3, 6\).*loop of 18 moves/);
    await panel.press("Enter");
    await panel.expectCaption(/^With an obstruction at \(3, 6\)/);
    await panel.expectTiles("loop", walkGuard(GUARD, 63).visited.keys());

    await panel.press("n", "n", "p");
    await panel.expectTiles("obstruction", [loopTiles(GUARD)[1]]);
    await panel.press("Escape", "1", ".", ".", ".", ".", ",");
    await panel.expectTiles("guardPath", touchedBy(guardMoments(GUARD), 2));
    await panel.press("Space");
    await panel.button("Pause").waitFor();
    await panel.press("Space");
    await panel.button(/^Play/).waitFor();

    await panel.press("End", "PageDown", "e");
    await workbench.page
      .locator('[id="status.editor.selection"]', { hasText: "Ln 10, Col 10" })
      .waitFor();
  });

  it("fires each beam of a tile by keyboard, and keeps the tile cursor in view", async () => {
    await follow(BEAM);
    await tabToPicture();
    await panel.press("ArrowDown", "Shift+ArrowRight", "Enter");
    await panel.expectTiles("beamPath", lit({ x: 9, y: 0, heading: 2 }));
    await panel.press("Enter");
    await panel.expectTiles("beamPath", lit({ x: 9, y: 0, heading: 3 }));

    const fitted = await panel.camera();
    await panel.press("+", "+", "Home", "PageDown");
    await eventually(async () => {
      const [camera, box] = [await panel.camera(), await panel.canvas.boundingBox()];
      const { x, y } = panel.placeOf(camera, { x: 0, y: 9 });
      assert.ok(camera.scale > 2 * fitted.scale && x > 0 && y > 0 && y < box.height);
    });
    await panel.press("0");
    await eventually(async () => assert.deepEqual(await panel.camera(), fitted));
  });

  it("plays tile by tile, without gliding, when motion is reduced", async () => {
    await follow(GUARD);
    assert.equal(await panel.picturesWithinOneMoment(), 1);
  });

  it("repaints in each theme's colours, with nothing for axe to report @long", async () => {
    await follow(BEAM);
    await panel.resize(900);
    await panel.click({ x: 3, y: 0, heading: 2 });
    const colours = new Set();
    for (const theme of THEMES) {
      const before = await panel.themeColour("beamPath");
      await panel.focusEditor();
      await workbench.setTheme(theme);
      await eventually(async () =>
        assert.notDeepEqual(await panel.themeColour("beamPath"), before),
      );
      colours.add(String(await panel.themeColour("beamPath")));
      await panel.expectTiles("beamPath", lit({ x: 3, y: 0, heading: 2 }));
      await expectNoViolation();
    }
    assert.equal(colours.size, THEMES.length);

    await panel.button("Text").click();
    await panel.button("Keyboard shortcuts").click();
    await expectNoViolation();
    await panel.press("Escape");
    await panel.button(/^Picture/).click();
  });

  for (const width of [300, 460, 900]) {
    it(`keeps the picture large and still at ${width} pixels, and cuts no word off @long`, async () => {
      await follow(sample("guard-full"));
      await panel.resize(width);
      await panel.painted();
      const box = await panel.picture.boundingBox();
      assert.ok(box.height >= 0.6 * (await panel.picture.evaluate(() => innerHeight)) - 0.5);
      const expectSteady = async (caption) => {
        await panel.expectCaption(caption);
        await panel.painted();
        assert.deepEqual(await panel.picture.boundingBox(), box);
        assert.deepEqual(await panel.frame.locator("main").evaluate(inPage(findCutOff)), []);
      };
      await expectSteady(/^The guard visits/);
      await panel.button(/^Part 2/).click();
      await panel.button("Previous loop-making tile").click();
      await expectSteady(/held in a loop/);
      await panel.slider.fill("3000");
      await expectSteady(/^Step 3000/);
      await expectNoViolation();

      await follow(sample("beam-full"));
      await panel.pointAt({ x: 109, y: 0, heading: 2 });
      await expectSteady(/^Preview/);
      if (width < 900) await panel.button("Entries by count").press("Enter");
      await panel.frame.getByRole("listbox").press("ArrowDown");
      await panel.pointAway();
      await expectSteady(/^A beam entering \(109, 72\)/);
      await expectNoViolation();
      await panel.pointAt({ x: 50, y: 50 });
      await panel.frame.locator(".readout.reading p").waitFor();
      await expectSteady(/^A beam entering/);
      if (width < 900) await panel.button("Entries by count").press("Enter");

      await follow(GUARD);
      const mine = coordinateList([64, 54, 44, 34, 24, 14, 13, 12], 10);
      await workbench.page.evaluate((text) => navigator.clipboard.writeText(text), mine);
      await workbench.run("Grid: Compare My Tiles");
      await workbench.pick("Part 1");
      await workbench.pick("From the clipboard");
      await panel.button("Dismiss comparison").waitFor();
      await expectSteady(/^The guard visits/);
      await panel.pointAt({ x: 5, y: 1 });
      await panel.expectText(".readout p", /Missing from your tiles\. The guard first comes/);
      await expectSteady(/^The guard visits/);
      await expectNoViolation();
      await workbench.run("Notifications: Clear All Notifications");
    });
  }

  it("numbers the columns and rows, also where the grid's edge is out of view", async () => {
    await follow(GUARD);
    const numbersDrawn = async () => {
      await panel.painted();
      return panel.canvas.evaluate(inPage(recordText));
    };
    await panel.zoomTo(100);
    const camera = await panel.camera();
    assert.ok(camera.left < 0 && camera.top < 0);
    await numbersDrawn();
    await panel.pointAt({ x: 4, y: 4 });
    const drawn = await numbersDrawn();
    for (const line of [4, 5]) {
      const middle = panel.placeOf(camera, { x: line, y: line });
      const places = drawn.filter(({ text }) => text === String(line));
      assert.ok(places.some(({ x, y }) => Math.abs(x - middle.x) < 2 && y > 0 && y < 20));
      assert.ok(places.some(({ x, y }) => Math.abs(y - middle.y) < 2 && x > 0 && x < 20));
    }
  });

  it("rings the slider and the speed in the theme's colour for focus", async () => {
    await follow(GUARD);
    const [red, green, blue] = await panel.themeColour("--vscode-focusBorder");
    await panel.button("Step forward").focus();
    for (const role of ["slider", "combobox"]) {
      await panel.press("Tab");
      const outline = await panel.frame
        .getByRole(role)
        .evaluate((each) => getComputedStyle(each).outline);
      assert.equal(outline, `rgb(${red}, ${green}, ${blue}) solid 1px`);
    }
  });

  it("gives a tall panel's whole width to the picture", async () => {
    await follow(GUARD);
    await workbench.page.setViewportSize({ width: 1920, height: 1000 });
    await panel.resize(785);
    const { width, height } = await panel.picture.boundingBox();
    assert.ok(Math.min(width, height) > 600, `${width} × ${height}`);
    await workbench.page.setViewportSize({ width: 1280, height: 720 });
  });

  it("shows an animation's progress, stays usable meanwhile, and cancels by keyboard", async () => {
    await follow(sample("guard-full"));
    await panel.button("Save animation").press("Enter");
    const progress = panel.frame.getByRole("progressbar", { name: "Making the animation" });
    await progress.waitFor();
    await panel.press(".", ".");
    await panel.expectStep(1, /The guard moves up/);
    await panel.button(/^Cancel/).press("Enter");
    await progress.waitFor({ state: "detached" });
    assert.ok(
      await panel.button("Save animation").evaluate((button) => button === document.activeElement),
    );
    // Had the animation been finished, its dialog would be open instead.
    await panel.button("Save picture as PNG").press("Enter");
    await panel.saveAs(join(workbench.folder, `grid-${files}.png`));
  });

  it("stays sharp when the window moves to a screen with another scale", async () => {
    await follow(GUARD);
    const devTools = await workbench.page.context().newCDPSession(workbench.page);
    // The browser announces an emulated scale only with a new size, which must not reach the picture.
    await panel.picture.evaluate(({ style }) =>
      Object.assign(style, { width: "250px", height: "250px" }),
    );
    await panel.painted();
    for (const [width, deviceScaleFactor] of [
      [1282, 2],
      [1284, 1.25],
      [1280, 1],
    ]) {
      const screen = { width, height: 720, deviceScaleFactor, mobile: false };
      await devTools.send("Emulation.setDeviceMetricsOverride", screen);
      await eventually(async () => {
        const [{ width }, pixels] = [
          await panel.canvas.boundingBox(),
          await panel.canvas.getAttribute("width"),
        ];
        assert.ok(Math.abs(width * deviceScaleFactor - pixels) < 0.1, `${pixels} across ${width}`);
      });
    }
  });

  it("reports a broken grid accessibly", async () => {
    await follow(GUARD);
    await workbench.overtype(3, 3, "^");
    await panel.button("Go to Problem").waitFor();
    await expectNoViolation();
  });

  it("is small, and allows itself no inline code and no other host", async () => {
    const folder = join(ROOT, "dist", "panel");
    const bytes = readdirSync(folder).reduce(
      (sum, name) => sum + statSync(join(folder, name)).size,
      0,
    );
    assert.ok(bytes < BUDGET_BYTES, `${bytes} bytes`);
    const policy = await panel.frame
      .locator("meta[http-equiv=Content-Security-Policy]")
      .getAttribute("content");
    assert.match(policy, /^default-src 'none'; script-src 'nonce-[\w-]+';/);
    assert.doesNotMatch(policy, /unsafe|https?:(?!\/\/[^ ]*vscode-cdn\.net)/);
  });
});
