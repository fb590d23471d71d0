import assert from "node:assert/strict";
import { gridFromRows, gridToRows } from "../../src/grid/grid";
import { beam } from "../../src/puzzles/beam";
import { eventually } from "../support/eventually";
import { fireBeam } from "../support/simulation";
import { painted, placesOf, rowsOnScreen } from "../support/vscode/painted";
import { openWorkbench } from "../support/vscode/workbench";

const SIDE = 2000;

describe("a 2000 × 2000 grid", () => {
  let workbench;
  before(async () => (workbench = await openWorkbench()));
  after(() => workbench?.close());

  async function expectHighlights(lit) {
    const editor = workbench.editor();
    await eventually(async () => {
      const notice = await workbench.page.locator('[id$="energize-grid.window"]').innerText();
      const [from, to] = /columns (\d+)–(\d+)/.exec(notice).slice(1).map(Number);
      const tiles = (await rowsOnScreen(editor)).flatMap(({ line }) =>
        Array.from({ length: to - from + 1 }, (_, index) => (line - 1) * SIDE + from - 1 + index),
      );
      const expected = placesOf(
        tiles.filter((tile) => lit.has(tile)),
        SIDE,
      );
      assert.ok(expected.length > 100);
      assert.deepEqual(await painted(editor, "beamTile"), expected);
    }, 60_000);
  }

  it("ends fast typing with the right answers and highlights, which follow the cursor @long", async () => {
    const rows = gridToRows(beam.generate(SIDE, SIDE, 3));
    const statusFor = (grid) => {
      const { part1, part2 } = beam.answer(gridFromRows(grid));
      return `Beam ${part1} / ${part2} (${part1} energized)`;
    };
    await workbench.open("large", rows.join("\n"));
    await workbench.run("Grid: Fire Beam From Cursor");
    await workbench.pick("Fire beam right");
    await workbench.expectStatus(statusFor(rows));

    const typed = "..\\.|.-./..|";
    await workbench.goTo(1, 1);
    for (const character of typed) {
      await workbench.page.keyboard.press("Delete");
      await workbench.page.keyboard.type(character);
    }
    const edited = rows.with(0, typed + rows[0].slice(typed.length));
    const lit = fireBeam(edited);
    assert.notEqual(statusFor(edited), statusFor(rows));
    assert.ok(statusFor(edited).startsWith(`Beam ${lit.size} /`));
    await workbench.expectStatus(statusFor(edited));
    await expectHighlights(lit);

    await workbench.goTo(1200, 1500);
    await workbench.page.getByText(/Highlighting columns 1\d\d\d/).waitFor();
    await expectHighlights(lit);
  });
});
