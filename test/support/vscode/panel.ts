// Drives the panel with the mouse and the keyboard, and reads its words and its pixels.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../eventually";
import { inPage } from "./painted";

/** Runs in the webview. The red, green and blue of a theme colour. */
function resolveColour(element, variable) {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  context.fillStyle = getComputedStyle(element).getPropertyValue(variable);
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

/** Runs in the webview. The tiles that hold a pixel of exactly `colour`, in the canvas or in a PNG. */
async function findTiles(canvas, { colour, width, height, png }) {
  const image = png ? await createImageBitmap(new Blob([new Uint8Array(png.bytes)])) : canvas;
  const copy = new OffscreenCanvas(image.width, image.height).getContext("2d");
  copy.drawImage(image, 0, 0);
  const { data } = copy.getImageData(0, 0, image.width, image.height);
  const margin = png && (image.width - png.scale * width) / 2;
  const { scale, left, top } = png
    ? { ...png, left: margin, top: margin }
    : JSON.parse(canvas.dataset.camera);
  const tiles = new Set();
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (
      data[4 * pixel] !== colour[0] ||
      data[4 * pixel + 1] !== colour[1] ||
      data[4 * pixel + 2] !== colour[2]
    )
      continue;
    const x = Math.floor(((pixel % image.width) + 0.5 - left) / scale);
    const y = Math.floor((Math.floor(pixel / image.width) + 0.5 - top) / scale);
    if (x >= 0 && x < width && y >= 0 && y < height) tiles.add(y * width + x);
  }
  return [...tiles];
}

/** Runs in the webview. Presses Play, and counts the different pictures during the second moment. */
async function countPictures(canvas) {
  const [slider, play] = ["input", ".play"].map((selector) => document.querySelector(selector));
  const pictures = [];
  play.click();
  do {
    await new Promise(requestAnimationFrame);
    if (slider.value === "1") pictures.push(canvas.toDataURL());
  } while (slider.value === slider.max || slider.valueAsNumber < 2);
  play.click();
  // The slider and the canvas may be a frame apart at either end.
  return new Set(pictures.slice(1, -1)).size;
}

/** Runs in the webview. The red, green and blue at each place in the canvas. */
function readPixels(canvas, places) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return places.map(({ x, y }) => {
    const start = 4 * (Math.floor(y) * canvas.width + Math.floor(x));
    return [...data.subarray(start, start + 3)];
  });
}

export const sorted = (tiles) => [...tiles].sort((a, b) => a - b);

export const coordinateList = (tiles, width) =>
  sorted(tiles)
    .map((tile) => `${tile % width},${Math.floor(tile / width)}\n`)
    .join("");

export class PanelDriver {
  /** What the webview has logged as an error, or thrown. */
  errors = [];

  constructor(workbench) {
    const { page, panel: frame } = workbench;
    Object.assign(this, { workbench, page, frame });
    this.canvas = frame.locator("canvas");
    this.picture = frame.getByRole("application");
    this.slider = frame.getByRole("slider");
    page.on("console", (message) => {
      const ours = /webview|\/dist\/panel\/|^blob:/.test(message.location().url);
      if (ours && message.type() === "error") this.errors.push(message.text());
    });
    page.on("pageerror", (error) => {
      if (error.stack?.includes("/dist/panel/")) this.errors.push(error.stack);
    });
  }

  /** A file would otherwise open over the panel, when that has the focus. */
  async focusEditor() {
    await this.page.locator(".tab.active").first().click();
  }

  /** The workbench learns of a webview's focus late, and would then take it from an editor. */
  focus() {
    const tab = this.page.locator(".tab.active", { hasText: "Energize Grid" });
    const group = this.page.locator(".editor-group-container.active", { has: tab });
    // The Testing view takes the focus once, when it first shows a solver.
    return eventually(async () => {
      await this.frame.locator("h1").click();
      await group.waitFor({ timeout: 5000 });
    });
  }

  /** Opens a file of `rows` beside the panel, and waits for the panel to follow it. */
  async follow(name, rows) {
    await this.focusEditor();
    await this.workbench.open(name, `${rows.join("\n")}\n`);
    await this.showing(name, rows);
  }

  /** Opens a file of `rows`, and runs Energize Grid on it. */
  async energize(name, rows) {
    await this.workbench.open(name, `${rows.join("\n")}\n`);
    await this.workbench.run("Grid: Energize Grid");
    await this.showing(name, rows);
  }

  async showing(name, rows) {
    this.size = { width: rows[0].length, height: rows.length };
    await this.expectText("h1", name);
    await this.frame.locator("[aria-busy=false] canvas[data-camera]").waitFor();
    await this.painted();
  }

  /** Waits until the changes made so far have been laid out and painted. */
  painted() {
    const frames =
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))";
    return this.canvas.evaluate(new Function(`return ${frames}`));
  }

  button(name) {
    return this.frame.getByRole("button", { name });
  }

  /** For a button that gives the focus to an editor, or a test that goes on in one. */
  async pressButton(name) {
    await this.button(name).waitFor();
    await this.focus();
    await this.button(name).click();
  }

  /** Waits for the one element at `selector` to read `expected`, a string or a pattern. */
  expectText(selector, expected) {
    return eventually(async () => {
      const texts = await this.frame.locator(selector).allTextContents();
      const text = texts.join(" | ").trim();
      if (expected instanceof RegExp) assert.match(text, expected);
      else assert.equal(text, expected);
    });
  }

  expectCaption(expected) {
    return this.expectText(".caption p", expected);
  }

  /** Waits for the caption of a paused run. */
  expectStep(number, sentence) {
    return this.expectCaption(new RegExp(`^Step ${number} of .* \\| ${sentence.source}`));
  }

  /** Waits for the count of touched tiles among the facts. */
  expectCount(count) {
    return this.expectText(".facts div:nth-child(2) dd", new RegExp(`^${count} \\(`));
  }

  /** Accepts the save dialog, which must offer `path`, and returns the file's bytes. */
  async saveAs(path) {
    const input = this.workbench.quickInput.locator("input[type=text]");
    await eventually(async () => assert.equal(await input.inputValue(), path));
    await this.workbench.quickInput.getByRole("button", { name: "OK" }).click();
    await this.page
      .locator(".statusbar-item", { hasText: /Saved the (picture|animation|grid)/ })
      .waitFor();
    return readFileSync(path);
  }

  expectAnswers({ part1, part2 }) {
    return this.expectText(".answer-value", `${part1} | ${part2 ?? "none"}`);
  }

  expectClipboard(text) {
    // Windows ends the clipboard's lines in its own way.
    return eventually(async () =>
      assert.equal((await this.workbench.clipboard()).replaceAll("\r\n", "\n"), text),
    );
  }

  async camera() {
    return JSON.parse(await this.canvas.getAttribute("data-camera"));
  }

  /** `name` is one of the extension's colours, or a whole CSS variable. */
  themeColour(name) {
    const variable = name.startsWith("--") ? name : `--vscode-energizeGrid-${name}`;
    return this.canvas.evaluate(inPage(resolveColour), variable);
  }

  /** The tiles on which the colour shows. `png` is a saved picture: its bytes, and a tile's side. */
  async tilesIn(name, png) {
    const colour = await this.themeColour(name);
    return sorted(await this.canvas.evaluate(inPage(findTiles), { colour, png, ...this.size }));
  }

  chooseSpeed(label) {
    return this.frame.getByRole("combobox", { name: "Speed" }).selectOption(label);
  }

  async picturesWithinOneMoment() {
    await this.chooseSpeed("2/s");
    return this.canvas.evaluate(inPage(countPictures));
  }

  /** Waits for the colour to be on `tiles` and no others. Tiles that fail `counts` are left out. */
  expectTiles(name, tiles, counts = () => true) {
    const expected = sorted(tiles).filter(counts);
    return eventually(async () =>
      assert.deepEqual((await this.tilesIn(name)).filter(counts), expected),
    );
  }

  /** The middle of a tile, in the canvas. With `heading`, the place in the ring that enters it so. */
  placeOf({ scale, left, top }, { x, y, heading }, intoRing = 6) {
    const back = heading === undefined ? 0 : scale / 2 + intoRing;
    return {
      x: left + (x + 0.5) * scale - back * ([0, 1, 0, -1][heading] ?? 0),
      y: top + (y + 0.5) * scale - back * ([-1, 0, 1, 0][heading] ?? 0),
    };
  }

  async coloursAt(points) {
    const camera = await this.camera();
    const places = points.map((point) => this.placeOf(camera, point));
    return this.canvas.evaluate(inPage(readPixels), places);
  }

  async pointAt(point) {
    await this.painted();
    await this.canvas.hover({ position: this.placeOf(await this.camera(), point) });
  }

  async click(point, options) {
    await this.painted();
    await this.canvas.click({ position: this.placeOf(await this.camera(), point), ...options });
  }

  /** Turns the wheel over the picture's middle until a tile is `scale` pixels wide. */
  async zoomTo(scale) {
    const WHEEL_PER_DOUBLING = -500;
    await this.canvas.hover();
    const doublings = Math.log2(scale / (await this.camera()).scale);
    await this.page.mouse.wheel(0, WHEEL_PER_DOUBLING * doublings);
    await eventually(async () =>
      assert.ok(Math.abs((await this.camera()).scale / scale - 1) < 0.01),
    );
  }

  /** Drags from the middle of the picture. */
  async drag(across, down) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    const [fromX, fromY] = [x + width / 2, y + height / 2].map(Math.round);
    const { mouse } = this.page;
    await mouse.move(fromX, fromY);
    await mouse.down();
    await mouse.move(fromX + across, fromY + down, { steps: 3 });
    await mouse.up();
  }

  pointAway() {
    return this.frame.locator("h1").hover();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Drags the border between the editor and the panel. */
  async resize(width) {
    const box = await this.page.locator("iframe.webview").boundingBox();
    const { mouse } = this.page;
    await mouse.move(box.x, box.y + box.height / 2);
    await mouse.down();
    await mouse.move(box.x + box.width - width, box.y + box.height / 2, { steps: 2 });
    await mouse.up();
    await eventually(async () => {
      const shown = await this.frame.locator("main").boundingBox();
      assert.ok(Math.abs(shown.width - width) <= 3, `The panel is ${shown.width} wide.`);
    });
  }
}
