import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gridToRows } from "../../../src/grid/grid";
import { fireBeam, walkGuard } from "../../support/simulation";
import { expectPainted, placesOf, rowsOnScreen } from "../../support/vscode/painted";
import { openWorkbench } from "../../support/vscode/workbench";
import { generatedInput, type Input } from "../inputs";
import { duration, ratio, table } from "../markdown";
import { median } from "../median";
import type { Section } from "../section";
import { LARGE_SIDE, REAL_LIKE, SUBJECTS } from "../subjects";
import { ROUNDS } from "../timing";

const KEYS_A_ROUND = 12;
const PUZZLES = {
  beam: { device: "-", touched: (rows) => fireBeam(rows) },
  guard: { device: "#", touched: (rows) => walkGuard(rows).visited },
};

/** Runs in the page: from the next key to the frame after the one in which `ready` first holds. */
const stopwatch = (ready: string) => `void (window.stopwatch = new Promise((resolve, reject) => {
  setTimeout(reject, 30000, "The key painted nothing.");
  const boxes = () => [...document.querySelectorAll(".view-overlays .cdr")];
  addEventListener("keydown", ({ timeStamp }) => {
    const poll = () => requestAnimationFrame(() => (${ready}) ? setTimeout(() => resolve(performance.now() - timeStamp)) : poll());
    poll();
  }, { once: true, capture: true });
}))`;

async function timeKey(page, key: string, ready: string): Promise<number> {
  await page.evaluate(stopwatch(ready));
  await page.keyboard.press(key);
  return page.evaluate("window.stopwatch");
}

function runsOf(touched, width: number) {
  const runs = [];
  for (const tile of [...touched.keys()].sort((a, b) => a - b)) {
    const [line, column, last] = [Math.floor(tile / width), tile % width, runs.at(-1)];
    if (last?.[0] === line && last[2] === column) last[2]++;
    else runs.push([line, column, column + 1]);
  }
  return runs;
}

/** A tile near the top where a device changes the number of runs on screen by more than any marker could. */
function findToggle({ subject, grid }: Input, shownLines: number) {
  const { device, touched } = PUZZLES[subject.puzzle.id];
  const rows = gridToRows(grid);
  const before = touched(rows);
  const onScreen = (tiles) =>
    runsOf(tiles, grid.width).filter(([line]) => line < shownLines).length;
  for (const tile of before.keys()) {
    const [x, y] = [tile % grid.width, Math.floor(tile / grid.width)];
    if (rows[y][x] !== "." || y >= shownLines / 2 || x > 40) continue;
    const after = touched(rows.with(y, rows[y].slice(0, x) + device + rows[y].slice(x + 1)));
    if (Math.abs(onScreen(after) - onScreen(before)) < 10 || after.size < before.size / 3) continue;
    return {
      x,
      y,
      device,
      before,
      after,
      threshold: (onScreen(after) + onScreen(before)) / 2,
      grows: onScreen(after) > onScreen(before),
    };
  }
  throw new Error("No single tile near the top changes this grid's picture; try another seed.");
}

async function typeRound(
  workbench,
  file: string,
  { x, y, device, threshold, grows },
): Promise<number> {
  await workbench.open(file);
  await workbench.goTo(y + 1, x + 2);
  const times = [];
  for (let key = 0; key < KEYS_A_ROUND; key++) {
    const placing = key % 2 === 0;
    await workbench.page.keyboard.press("Shift+ArrowLeft");
    times.push(
      await timeKey(
        workbench.page,
        placing ? device : ".",
        `boxes().length ${placing === grows ? ">" : "<"} ${threshold}`,
      ),
    );
  }
  return median(times);
}

async function compareWithFloor(workbench, input: Input) {
  const { id } = input.subject.puzzle;
  const { width } = input.grid;
  await workbench.open(`${id}.txt`, input.text);
  await workbench.run("Grid: Energize Grid");
  await workbench.panel.locator("canvas").first().waitFor();
  await workbench.run("View: Close Editors in Other Groups");
  const shownLines = (await rowsOnScreen(workbench.editor())).length;
  const toggle = findToggle(input, shownLines);

  // Letters in place of the tiles keep Energize Grid out of the floor's file.
  writeFileSync(join(workbench.folder, `${id}.floor`), input.text.replaceAll(".", "o"));
  const runs = { ".": runsOf(toggle.before, width), [toggle.device]: runsOf(toggle.after, width) };
  writeFileSync(join(workbench.folder, `${id}.floor.json`), JSON.stringify(runs));

  const [ours, floor] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    floor.push(await typeRound(workbench, `${id}.floor`, toggle));
    ours.push(await typeRound(workbench, `${id}.txt`, toggle));
  }
  const shown = [...toggle.before.keys()].filter((tile) => tile < shownLines * width);
  await expectPainted(workbench.editor(), `${id}Tile`, placesOf(shown, width));
  await workbench.reset();
  return {
    Puzzle: id,
    "Energize Grid": duration(median(ours)),
    "Repainting alone": duration(median(floor)),
    Ratio: ratio(median(ours) / median(floor)),
  };
}

async function timeScrolling(workbench, { text }: Input): Promise<number> {
  await workbench.open("large.txt", text);
  await workbench.run("Grid: Fire Beam From Cursor");
  await workbench.pick("Fire beam right");
  await workbench.editor().locator(".view-overlays .cdr").nth(100).waitFor({ state: "attached" });
  // The first press only takes the cursor to the foot of the page.
  await workbench.page.keyboard.press("PageDown");
  const lastRow = `Math.max(...[...document.querySelectorAll(".view-line")].map((row) => row.offsetTop))`;
  const times = [];
  for (let page = 0; page < KEYS_A_ROUND; page++) {
    const before = await workbench.page.evaluate(lastRow);
    const ready = `((last) => last > ${before} && boxes().some((box) => box.parentElement.offsetTop === last))(${lastRow})`;
    times.push(await timeKey(workbench.page, "PageDown", ready));
  }
  return median(times);
}

export const keystrokes: Section = {
  name: "keystrokes",
  title: "Keystroke to painted highlight",
  method:
    "From the key's event to the painted frame, against an extension that repaints the same ranges and solves " +
    "nothing, in the same window by turns.",
  async *run({ seed }) {
    const workbench = await openWorkbench({
      alongside: join(__dirname, "..", "editor", "repainter"),
    });
    try {
      const rows = [];
      for (const subject of SUBJECTS) {
        rows.push(
          await compareWithFloor(
            workbench,
            generatedInput(subject, REAL_LIKE, subject.puzzle.usualSize, seed),
          ),
        );
      }
      yield table(rows);
      const paging = await timeScrolling(
        workbench,
        generatedInput(SUBJECTS[0], REAL_LIKE, LARGE_SIDE, seed),
      );
      yield `Page Down in a ${LARGE_SIDE} × ${LARGE_SIDE} grid, until its last row is highlighted: ${duration(paging)}.`;
    } finally {
      await workbench.close();
    }
  },
};
