import assert from "node:assert/strict";
import { gridFromRows, gridToRows } from "../../../src/grid/grid";
import { beam } from "../../../src/puzzles/beam";
import { Outdated } from "../../../src/worker/outdated";
import { eventually } from "../../support/eventually";
import { fixtureText, toRows } from "../../support/fixtures";
import { OpenDocument, tilesIn } from "./open-document";

const BEAM = toRows(fixtureText("cases", "beam-example.txt"));
const GUARD = toRows(fixtureText("cases", "guard-example.txt"));
const REAL_SIZE = gridToRows(beam.generate(110, 110, 1));
const OTHER_DAY = ["3   4", "4   3", "2   5", "1   3", "3   9"];
const OBSTRUCTION = { x: 3, y: 6, heading: undefined };
const NO_TILES = new Int32Array();

describe("a document's model", () => {
  let text;
  const open = (lines, options) => (text = new OpenDocument(lines, options)).grid();
  const probe = async () => (await text.grid()).state.view.probe;
  afterEach(() => text.close());

  describe("a pin", () => {
    beforeEach(async () => {
      (await open(GUARD)).solve({ part: 1, probe: OBSTRUCTION });
      await text.grid();
    });

    it("moves with its tile when a row is typed above it, key by key", async () => {
      for (const line of [5, 2, 0]) {
        text.insert([line, 0], "\n");
        for (let column = 0; column < 10; column++) {
          await text.grid();
          text.insert([line, column], ".");
        }
      }
      assert.deepEqual(await probe(), { ...OBSTRUCTION, y: 9 });
    });

    it("moves with its tile when a column is added, and stays when the grid is indented", async () => {
      GUARD.forEach((_, line) => text.insert([line, 0], "."));
      assert.deepEqual(await probe(), { ...OBSTRUCTION, x: 4 });
      GUARD.forEach((_, line) => text.insert([line, 0], "    "));
      assert.deepEqual(await probe(), { ...OBSTRUCTION, x: 4 });
    });

    it("outlasts its tile being deleted and typed again", async () => {
      text.overtype(6, 3, "");
      assert.equal(await text.grid(), undefined);
      text.insert([6, 3], ".");
      assert.deepEqual(await probe(), OBSTRUCTION);
    });

    it("ends for good, with its moment, under an obstacle", async () => {
      (await text.grid()).choose({ moment: 3 });
      text.overtype(6, 3, "#");
      assert.equal(await probe(), undefined);
      text.overtype(6, 3, ".");
      assert.equal(await probe(), undefined);
      assert.equal((await text.grid()).state.moment, null);
    });

    it("ends with its row", async () => {
      (await text.grid()).solve({ part: 1, probe: { x: 3, y: 2 } });
      await text.grid();
      text.replace([2, 0], [3, 0], "");
      assert.equal(await probe(), undefined);
    });

    it("ends when its grid is pasted over, even by the same one", async () => {
      const { id } = (await text.grid()).choices;
      text.paste(GUARD);
      assert.equal(await probe(), undefined);
      assert.notEqual((await text.grid()).choices.id, id);
    });
  });

  it("highlights a paused run up to its moment, until another run is chosen", async () => {
    const grid = await open(GUARD);
    grid.show({ moment: 2 });
    assert.deepEqual(tilesIn(await text.paint(), 10), [44, 54, 64]);
    grid.show({ view: { part: 1 } });
    assert.equal(grid.state.moment, 2);
    grid.show({ view: { part: 2 } });
    assert.equal(grid.state.moment, null);
  });

  it("asks for a keystroke's highlight at once, and only once", async () => {
    (await open(GUARD)).solve({ part: 1, probe: OBSTRUCTION });
    await text.paint();
    text.overtype(0, 0, "#");
    const asked = text.painting;
    assert.equal(text.model.state.value.status, "reading");
    assert.ok(await asked);
    await text.grid();
    assert.equal(text.painting, asked);
  });

  it("falls silent when another day's input takes a solved grid's place", async () => {
    for (const other of [OTHER_DAY, GUARD.map((row) => row.replace("^", "."))]) {
      (await open(BEAM)).solve({ part: 1 });
      text.paste(other);
      await text.grid();
      assert.equal(text.model.recognised.value, false);
      text.close();
    }
  });

  it("takes the cursor to a grid that was chosen by its lens", async () => {
    await open([...BEAM, "", ...GUARD]);
    text.model.grids.value[1].solve({ part: 1 });
    assert.deepEqual(text.cursor, { line: 11, column: 0 });
    text.overtype(0, 0, "|");
    assert.equal((await text.grid()).puzzle.id, "guard");
    text.model.moveCursor({ line: 1, column: 0 });
    assert.equal((await text.grid()).puzzle.id, "beam");
  });

  it("stops reading a selection on its own when that is pasted over", async () => {
    await open(BEAM);
    const selection = { start: { line: 2, column: 0 }, end: { line: 6, column: 10 } };
    text.moveCursor(2, 0);
    await text.model.engage({ selection });
    text.overtype(3, 0, "|");
    assert.equal((await text.grid()).height, 5);
    text.paste(GUARD);
    assert.deepEqual(await (await text.grid()).ask("answers"), { part1: 41, part2: 6 });
  });

  it("stops reading a selection on its own when the typo that it left out is mended", async () => {
    await open(BEAM.with(7, BEAM[7].replace(".", "x")));
    const selection = { start: { line: 0, column: 0 }, end: { line: 3, column: 10 } };
    await text.model.engage({ selection });
    assert.equal((await text.grid()).height, 4);
    text.overtype(7, 0, ".");
    assert.deepEqual(await (await text.grid()).ask("answers"), { part1: 46, part2: 51 });
  });

  it("refuses to answer for, or to change, a grid that has been edited", async () => {
    const grid = await open(BEAM);
    const asked = grid.ask("answers");
    text.overtype(0, 0, "|");
    await assert.rejects(asked, Outdated);
    await text.grid();
    assert.throws(() => grid.solve({ part: 2 }), Outdated);
  });

  it("ends a comparison with an edit or another part, but not with a pin", async () => {
    const comparison = { summary: "", missing: NO_TILES, extra: NO_TILES };
    let grid = await open(GUARD);
    grid.show({ comparison });
    grid.show({ view: { part: 1, probe: OBSTRUCTION } });
    assert.equal(grid.state.comparison, comparison);
    grid.show({ view: { part: 2 } });
    assert.equal(grid.state.comparison, null);
    grid.show({ comparison });
    text.overtype(0, 0, "#");
    grid = await text.grid();
    assert.equal(grid.state.comparison, null);
  });

  describe("with automatic solving off", () => {
    const concealed = async () => (await text.grid()).state.concealed;
    beforeEach(async () => {
      (await open([...BEAM, ""], { solvesAutomatically: false })).solve({ part: 1 });
    });

    const WAYS_IN = {
      "over the example": () => text.paste(REAL_SIZE),
      "over all but its first row": () => text.paste(["", ...REAL_SIZE], 1),
      "over its first rows": () => text.paste([...REAL_SIZE, ""], 0, 2),
      "into its middle": () => text.insert([5, 0], `\n${REAL_SIZE.join("\n")}\n\n`),
      "below it": () => text.insert([10, 0], `\n${REAL_SIZE.join("\n")}`),
      "against it, and is then parted from it": async () => {
        text.insert([10, 0], REAL_SIZE.join("\n"));
        await text.grid();
        text.insert([10, 0], "\n");
      },
    };
    for (const [name, paste] of Object.entries(WAYS_IN)) {
      it(`hides a real input that is pasted ${name}`, async () => {
        await paste();
        await text.model.engage();
        const real = text.model.grids.value.filter((grid) => grid?.width === 110);
        assert.deepEqual(
          real.map(({ state }) => state.concealed),
          [true],
        );
      });
    }

    it("reveals part 1 alone, with its highlight but not a probe's", async () => {
      text.paste(GUARD);
      const grid = await text.grid();
      grid.show({ revealed: "part 1" });
      assert.deepEqual([grid.hides(1), grid.hides(2)], [false, true]);
      assert.equal(tilesIn(await text.paint(), 10).length, 41);
      for (const view of [{ part: 2 }, { part: 1, probe: OBSTRUCTION }]) {
        grid.show({ view });
        assert.equal(await text.paint(), null);
      }
    });

    it("keeps an edited grid revealed, but not once the setting has been on", async () => {
      text.overtype(0, 0, "|");
      assert.equal(await concealed(), false);
      text.solvesAutomatically.value = true;
      (await text.grid()).solve({ part: 2 });
      text.solvesAutomatically.value = false;
      assert.equal(await concealed(), true);
    });

    it("paints a comparison without the run, and with only its first differences", async () => {
      text.paste(GUARD);
      const missing = Int32Array.of(11, 13, 15, 17, 19);
      (await text.grid()).show({ comparison: { summary: "", missing, extra: NO_TILES } });
      const { layers } = await text.paint();
      assert.deepEqual(Object.keys(layers), ["missing"]);
      assert.equal(layers.missing.length, 3);
    });
  });

  describe("of a text that is long enough for a worker", () => {
    const rows = gridToRows(beam.generate(300, 300, 2));
    const expectRightAnswers = async () =>
      assert.deepEqual(
        await (await text.grid()).ask("answers"),
        beam.answer(gridFromRows(text.lines)),
      );
    let workers;
    const noteWorker = (worker) => workers.push(worker);
    beforeEach(async () => {
      workers = [];
      process.on("worker", noteWorker);
      await open(rows);
    });
    afterEach(() => process.off("worker", noteWorker));

    it("keeps the worker's copy in step through edits", async () => {
      text.replace([0, 0], [0, 300], "-".repeat(300));
      text.insert([7, 0], `${rows[3]}\n${rows[4]}\n`);
      text.replace([100, 5], [120, 5], "");
      await expectRightAnswers();
    });

    it("says that the worker has died, and starts another for the next edit", async () => {
      await workers[0].terminate();
      assert.match(text.model.state.value.message, /solver stopped/);
      text.overtype(0, 0, "|");
      await expectRightAnswers();
    });

    it("lets the worker go out of view, and still reads an edit there", async () => {
      text.inView.value = false;
      await eventually(() => assert.equal(workers[0].threadId, -1));
      text.overtype(4, 4, "x");
      await text.model.settled();
      assert.equal(text.model.problem.value.span.start.line, 4);
      await eventually(() => assert.ok(workers.every(({ threadId }) => threadId === -1)));
    });

    it("lets the worker go when the text becomes short", async () => {
      text.paste(BEAM);
      await expectRightAnswers();
      await eventually(() => assert.equal(workers[0].threadId, -1));
    });
  });
});
