import { join } from "node:path";
import { gridToRows } from "../../../src/grid/grid";
import { candidateProbe } from "../../../src/webview/state/probes";
import { inPage } from "../../support/vscode/painted";
import { PanelDriver } from "../../support/vscode/panel";
import { openWorkbench } from "../../support/vscode/workbench";
import { measureFrames } from "../frame-costs";
import { generatedInput, usualInputs, type Input } from "../inputs";
import { duration, table } from "../markdown";
import { median } from "../median";
import type { Section } from "../section";
import { LARGEST_SIDE, REAL_LIKE, SUBJECTS } from "../subjects";

const FRAMES = 100;
/** The pixel map costs most at one pixel a tile, and shapes where they first appear. */
const PAN_SCALES = [1, 4, 16];
const SOLVING_MS = 120_000;

export const panel: Section = {
  name: "panel",
  title: "The panel",
  method:
    `The cost of a frame in a real VS Code without a GPU, over ${FRAMES} frames, with part 2 shown. ` +
    "Script is events, solving, rendering and painting calls; drawn adds making the pixels.",
  async *run(settings) {
    const workbench = await openWorkbench({
      settings: { "workbench.editorLargeFileConfirmation": 100 },
    });
    try {
      const driver = new PanelDriver(workbench);
      for (const subject of SUBJECTS) {
        const [usual] = usualInputs(subject, settings);
        const largest = generatedInput(subject, REAL_LIKE, LARGEST_SIDE, settings.seed);
        yield table([...(await explore(driver, usual)), ...(await navigate(driver, largest))]);
        yield table([await animate(driver, usual)]);
      }
    } finally {
      await workbench.close();
    }
  },
};

const nameOf = ({ subject, grid }: Input) => `${subject.puzzle.id}-${grid.width}`;

async function show(driver: PanelDriver, input: Input) {
  const { grid, answers } = input;
  await driver.workbench.reset();
  await driver.energize(`${nameOf(input)}.txt`, gridToRows(grid));
  await driver.expectAnswers(answers);
  await driver.button(/^Part 2/).click();
  await driver.frame.locator(".picture[aria-busy=false]").waitFor({ timeout: SOLVING_MS });
  await driver.painted();
}

async function explore(driver: PanelDriver, input: Input) {
  await show(driver, input);
  const candidates = input.subject.puzzle.explore(input.grid).candidates();
  const camera = await driver.camera();
  const places = Array.from({ length: FRAMES }, (_, frame) => {
    const index = Math.floor((frame * candidates.tiles.length) / FRAMES);
    return driver.placeOf(camera, candidateProbe(input.grid, candidates, index));
  });
  const preview = await measure(driver, input, "Preview", { kind: "preview", places });
  // A frame costs most once most of the run is drawn.
  const length = Number(await driver.slider.getAttribute("max"));
  await driver.slider.fill(String(Math.floor(length * 0.7)));
  const playback = await measure(driver, input, "Playback", { kind: "playback" });
  await driver.focusEditor();
  return [preview, playback];
}

async function animate(driver: PanelDriver, input: Input) {
  await show(driver, input);
  const { folder, quickInput } = driver.workbench;
  const start = performance.now();
  await driver.button("Save animation").click();
  await quickInput.getByRole("button", { name: "OK" }).waitFor();
  const time = performance.now() - start;
  const { length } = await driver.saveAs(join(folder, `${nameOf(input)}.gif`));
  await driver.focusEditor();
  return {
    [input.subject.puzzle.title]: input.name,
    "Save animation": duration(time),
    Size: `${(length / 1e6).toFixed(2)} MB`,
  };
}

async function navigate(driver: PanelDriver, input: Input) {
  await show(driver, input);
  const rows = [await measure(driver, input, "Zoom in and out", { kind: "zoom" })];
  for (const scale of PAN_SCALES) {
    await driver.zoomTo(scale * 1.01);
    rows.push(await measure(driver, input, `Pan at ${scale} px a tile`, { kind: "pan" }));
  }
  await driver.focusEditor();
  return rows;
}

async function measure(driver: PanelDriver, input: Input, action: string, request: object) {
  const costs = await driver.canvas.evaluate(inPage(measureFrames), { ...request, frames: FRAMES });
  const [script, drawn] = ["script", "drawn"].map((name) => costs.map((cost) => cost[name]));
  const slowest = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(FRAMES * 0.95)];
  return {
    [input.subject.puzzle.title]: input.name,
    Action: action,
    "Script, median": duration(median(script)),
    "Script, 95%": duration(slowest(script)),
    "Drawn, median": duration(median(drawn)),
    "Drawn, 95%": duration(slowest(drawn)),
  };
}
