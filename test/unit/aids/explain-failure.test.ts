import assert from "node:assert/strict";
import fc from "fast-check";
import { explainFailure } from "../../../src/aids/mistakes/explain-failure";
import { gridFromRows } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { toRows } from "../../support/fixtures";
import { catalogueOf } from "../../../src/aids/mistakes/catalogues";

const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];

function diagnosisOf(puzzle, id) {
  const mistake = catalogueOf(puzzle).mistakes.find((each) => each.id === id);
  return { mistakes: [mistake], model: catalogueOf(puzzle).modelWith(mistake.variants[0]) };
}

describe("explainFailure", () => {
  it("gives the right run and no more, where neither a mistake nor the numbers show a tile", () => {
    assert.deepEqual(explainFailure(guard, gridFromRows([".#.", ".^#", "..."]), 1, 3), {
      view: { part: 1 },
      tile: undefined,
      timesCounted: undefined,
      partsAt: undefined,
      moment: undefined,
      sentence: "The guard visits 2 tiles and leaves from (1, 2) heading down.",
      drawing: ".#.\n.^#\n.V.\n",
    });
    for (const outcome of [2, "hang", "crash"]) {
      const { view, tile } = explainFailure(
        guard,
        gridFromRows([".#..", ".^..", "#...", ".#.."]),
        2,
        outcome,
      );
      assert.deepEqual([view, tile], [{ part: 2 }, undefined]);
    }
  });

  it("says what a named mistake trips over, when, and which tiles it then has wrong", () => {
    const grid = gridFromRows([".#..", ".^#.", "...."]);
    const { sentence, moment, missing, extra } = explainFailure(
      guard,
      grid,
      1,
      3,
      diagnosisOf(guard, "turn-and-step"),
    );
    assert.equal(sentence, "The guard turns twice on one tile, (1, 1), and leaves heading down.");
    assert.deepEqual([moment, missing, extra], [1, [9], [6, 7]]);
  });

  it("shows the obstruction that a diagnosed solver counts wrongly", () => {
    const grid = gridFromRows([".#...", "....#", ".^...", "..#.#", "...#."]);
    const { view, tile, sentence, drawing } = explainFailure(
      guard,
      grid,
      2,
      2,
      diagnosisOf(guard, "mid-walk-obstacle"),
    );
    assert.deepEqual([view, tile], [{ part: 2, probe: { x: 3, y: 2 } }, 13]);
    assert.match(
      sentence,
      /^With an obstruction at \(3, 2\).* first of the route's 2 visits.* leaves/,
    );
    assert.equal(toRows(drawing)[2][3], "O");
  });

  it("knows without a diagnosis that a count of 0 misses a loop", () => {
    const grid = gridFromRows([".#..", ".^..", "#...", ".#.."]);
    const { tile, sentence } = explainFailure(guard, grid, 2, 0);
    assert.equal(tile, 6);
    assert.match(sentence, /^With an obstruction at \(2, 1\).* held in a loop/);
  });

  it("shows the best entry where a beam solver's part 2 is too low", () => {
    const { view, tile } = explainFailure(beam, gridFromRows([".-.", "...", "..."]), 2, 3);
    assert.deepEqual([view.probe, tile], [{ x: 1, y: 2, heading: 0 }, 7]);
  });

  it("points at the cycle where a beam solver has no loop check", () => {
    const { sentence } = explainFailure(
      beam,
      gridFromRows([".|-", "...", ".\\/"]),
      1,
      "hang",
      diagnosisOf(beam, "no-loop-check"),
    );
    assert.match(sentence, /goes round and round/);
  });

  it("does not lean on a diagnosis that fails to give the outcome", () => {
    const grid = gridFromRows(["|.|", "...", "..."]);
    const diagnosis = diagnosisOf(beam, "first-tile-ignored");
    assert.equal(explainFailure(beam, grid, 1, 5, diagnosis).tile, 3);
    assert.equal(explainFailure(beam, grid, 1, 9, diagnosis).tile, undefined);
  });

  for (const [puzzle, rows] of [
    [beam, beamRows({ maxSide: 8 })],
    [guard, guardRows({ maxSide: 8 })],
  ]) {
    it(`explains any failure on any ${puzzle.id} grid`, () => {
      const outcomes = fc.constantFrom(0, 1, 99, "hang", "crash");
      const property = fc.property(rows, fc.constantFrom(1, 2), outcomes, (rows, part, outcome) => {
        fc.pre(puzzle.answer(gridFromRows(rows))[`part${part}`] !== null);
        const { sentence, drawing } = explainFailure(puzzle, gridFromRows(rows), part, outcome);
        assert.match(sentence, /^[A-Z][^.]+\.$/);
        assert.doesNotMatch(sentence, /undefined|NaN|false/);
        assert.deepEqual(
          toRows(drawing).map((row) => row.length),
          rows.map((row) => row.length),
        );
      });
      fc.assert(property, propertyOptions(150));
    });
  }
});
