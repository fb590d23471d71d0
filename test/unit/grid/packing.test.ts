import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows } from "../../../src/grid/grid";
import { packGrid, unpackGrid } from "../../../src/grid/packing";
import { PUZZLES } from "../../../src/puzzles";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";

describe("a packed grid", () => {
  it("unpacks to the grid that was packed", () => {
    fc.assert(
      fc.property(fc.oneof(beamRows(), guardRows()), (rows) => {
        const grid = gridFromRows(rows);
        assert.deepEqual(unpackGrid(packGrid(grid)), grid);
      }),
      propertyOptions(300),
    );
  });

  for (const puzzle of PUZZLES) {
    it(`takes under a fifth of a byte for each tile of a usual ${puzzle.id} grid`, () => {
      const grid = puzzle.generate(puzzle.usualSize, puzzle.usualSize, 1);
      assert.ok(packGrid(grid).bytes.buffer.byteLength < grid.tiles.length / 5);
    });
  }
});
