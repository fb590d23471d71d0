import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows, gridToRows } from "../../../../src/grid/grid";
import { countEntries, solveBeam } from "../../../../src/puzzles/beam/solve";
import { beamRows, propertyOptions } from "../../../support/arbitraries";
import { BEAM_FAMILIES } from "../../../support/beam-families";
import { CASES } from "../../../support/fixtures";
import { beamEntries, fireBeam } from "../../../support/simulation";

function assertAgreesWithSimulation(rows, grid = gridFromRows(rows)) {
  const counts = beamEntries(rows).map((entry) => fireBeam(rows, entry).size);
  assert.deepEqual([...countEntries(grid)], counts);
  assert.deepEqual(solveBeam(grid), { part1: fireBeam(rows).size, part2: Math.max(...counts) });
}

describe("the beam solver", () => {
  for (const { file, rows, part1, part2 } of CASES.filter(({ puzzle }) => puzzle === "beam")) {
    it(`solves ${file}`, () => {
      assert.deepEqual(solveBeam(gridFromRows(rows)), { part1, part2 });
    });
  }

  it("agrees with the plain simulation on small grids", () => {
    const property = fc.property(beamRows(), (rows) => assertAgreesWithSimulation(rows));
    fc.assert(property, propertyOptions(500));
  });

  for (const [name, family] of Object.entries(BEAM_FAMILIES)) {
    it(`agrees with the plain simulation on the family "${name}"`, () => {
      for (const side of [32, 33, 70]) assertAgreesWithSimulation(gridToRows(family(side, side)));
    });
  }
});
