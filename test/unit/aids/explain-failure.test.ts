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
  it("draws the right walk and says what is special, with no tile where none is known", () => {
    assert.deepEqual(explainFailure(guard, gridFromRows([".#.", ".^#", "..."]), 1, 3), {
      view: { part: 1 },
      tile: undefined,
      sentence: "The guard turns twice on one tile, (1, 1), and leaves heading down.",
      drawing: ".#.\n.^#\n.V.\n",
    });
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

  it("knows without a diagnosis that a count of 0 misses a loop, but not what 2 has too many of", () => {
    const grid = gridFromRows([".#..", ".^..", "#...", ".#.."]);
    const { tile, sentence } = explainFailure(guard, grid, 2, 0);
    assert.equal(tile, 6);
    assert.match(sentence, /paces to and fro along one line, and is held in a loop/);
    assert.equal(explainFailure(guard, grid, 2, 2).tile, undefined);
  });

  it("shows the best entry where a beam solver's part 2 is too low", () => {
    const { view, tile } = explainFailure(beam, gridFromRows([".-.", "...", "..."]), 2, 3);
    assert.deepEqual([view.probe, tile], [{ x: 1, y: 2, heading: 0 }, 7]);
  });

  it("points at the cycle where a beam solver hangs", () => {
    const { sentence } = explainFailure(beam, gridFromRows([".|-", "...", ".\\/"]), 1, "hang");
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
