// Draws the icon, and takes the README's and the walkthrough's pictures in a real VS Code.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { pointAt } from "../test/support/vscode/painted";
import { PanelDriver } from "../test/support/vscode/panel";
import { acceptCommand } from "../test/support/vscode/solver-test";
import { openWorkbench, type Workbench } from "../test/support/vscode/workbench";
import { ROOT } from "./vscode/install";

const ICON_SIDE = 256;
const media = (...parts: string[]): string => join(ROOT, "media", ...parts);
const sample = (name: string): string => readFileSync(media("samples", `${name}.grid`), "utf8");

const BARE = {
  "workbench.activityBar.location": "hidden",
  "workbench.layoutControl.enabled": false,
  "window.commandCenter": false,
  "workbench.sash.hoverDelay": 2000,
  "breadcrumbs.enabled": false,
  "editor.renderLineHighlight": "none",
  "editor.cursorBlinking": "solid",
};

async function inWorkbench(
  width: number,
  height: number,
  settings: object,
  act: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  const workbench = await openWorkbench({
    viewport: { width, height },
    settings: { ...BARE, ...settings },
  });
  try {
    await workbench.run("View: Toggle Primary Side Bar Visibility");
    await act(workbench);
  } finally {
    await workbench.close();
  }
}

/** Leaves out the title bar, which names the development host. */
async function shoot({ page }: Workbench, ...path: string[]): Promise<void> {
  const { width, height } = page.viewportSize();
  const { y } = await page.locator(".part.editor").boundingBox();
  const png = await page.screenshot({
    clip: { x: 0, y, width, height: height - y },
    animations: "disabled",
  });
  // A small palette is what keeps the package small.
  const reduced = await sharp(png).png({ colours: 128, dither: 0, effort: 10 }).toBuffer();
  await sharp(reduced)
    .webp({ lossless: true, effort: 6 })
    .toFile(media(...path));
}

async function energize(workbench: Workbench, caption: RegExp): Promise<void> {
  await workbench.run("Grid: Energize Grid");
  await workbench.panel.getByText(caption).first().waitFor();
}

async function readme(workbench: Workbench): Promise<void> {
  await workbench.open("day06.grid", sample("guard-full"));
  await energize(workbench, /The guard visits/);
  await workbench.run("Grid: Show Loop Obstructions");
  await workbench.panel.getByRole("button", { name: /^Next/ }).first().click();
  await workbench.panel
    .getByText(/held in a loop/)
    .first()
    .waitFor();
  await shoot(workbench, "screenshots", "guard.webp");
}

async function animation(workbench: Workbench): Promise<void> {
  const panel = new PanelDriver(workbench);
  await workbench.open("day16.grid", sample("beam-full"));
  await energize(workbench, /A beam entering/);
  await panel.frame.getByRole("combobox", { name: "Speed" }).selectOption("50/s");
  await panel.button("Save animation").click();
  await workbench.quickInput.getByRole("button", { name: "OK" }).waitFor();
  const gif = await panel.saveAs(join(workbench.folder, "day16.gif"));
  writeFileSync(media("screenshots", "animation.gif"), gif);
}

async function walkthrough(workbench: Workbench): Promise<void> {
  await workbench.open("beam.grid", sample("beam-example"));
  await workbench
    .editor()
    .getByText(/Part\s2:\s51/)
    .waitFor();
  await pointAt(workbench.editor(), 1, 4);
  await workbench.expectHover(/51 tiles/);
  await shoot(workbench, "walkthrough", "answers.webp");
  await workbench.page.mouse.move(0, 0);
  await energize(workbench, /A beam entering/);
  await shoot(workbench, "walkthrough", "energize.webp");
  await workbench.reset();

  await workbench.open("guard.grid", sample("guard-example"));
  await workbench.expectStatus("Guard 41 / 6");
  await workbench.run("Grid: Check My Answer");
  await workbench.pick("Part 2");
  await workbench.answer("What does your program give", "7");
  await workbench.panel.locator(".card-cause").waitFor();
  await workbench.page.mouse.move(0, 0);
  await shoot(workbench, "walkthrough", "check.webp");
  await workbench.page.keyboard.press("Control+1");

  await energize(workbench, /The guard visits/);
  await workbench.run("Grid: Show Loop Obstructions");
  await workbench.goTo(8, 7);
  await workbench.run("Grid: Try Obstruction at Cursor");
  await workbench.panel
    .getByText(/held in a loop/)
    .first()
    .waitFor();
  await shoot(workbench, "walkthrough", "guard.webp");
}

async function solverTest(workbench: Workbench): Promise<void> {
  await workbench.run("Grid: Open Sample Solver");
  await workbench.page.getByRole("button", { name: "Test My Solver", exact: true }).click();
  await acceptCommand(workbench);
  await workbench.page.locator(".monaco-list-row", { hasText: "Failing grid" }).waitFor();
  await workbench.panel.getByRole("button", { name: "Run Again" }).waitFor();
  await workbench.page.keyboard.press("Control+1");
  await workbench.run("View: Toggle Primary Side Bar Visibility");
  await workbench.page.locator(".part.sidebar").waitFor({ state: "hidden" });
  await workbench.page.mouse.move(0, 0);
  await shoot(workbench, "walkthrough", "test.webp");
}

async function spoilers(workbench: Workbench): Promise<void> {
  await workbench.open("beam.grid", sample("beam-example"));
  await workbench
    .editor()
    .getByText(/Solve\spart\s2/)
    .waitFor();
  await shoot(workbench, "walkthrough", "spoilers.webp");
}

async function main(): Promise<void> {
  const large = {
    "editor.fontSize": 20,
    "editor.codeLensFontSize": 13,
    "editor.hover.above": false,
  };
  await sharp(media("icon.svg")).resize(ICON_SIDE).png().toFile(media("icon.png"));
  await inWorkbench(1400, 860, { "editor.fontSize": 11 }, readme);
  await inWorkbench(900, 680, {}, animation);
  await inWorkbench(900, 680, large, walkthrough);
  await inWorkbench(1280, 780, {}, solverTest);
  await inWorkbench(520, 400, { ...large, "energizeGrid.solveAutomatically": false }, spoilers);
}

void main();
