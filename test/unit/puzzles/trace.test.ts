import assert from "node:assert/strict";
import fc from "fast-check";
import { EMPTY, gridFromRows } from "../../../src/grid/grid";
import { headingsIn } from "../../../src/grid/heading";
import { traceBeam } from "../../../src/puzzles/beam/trace";
import { traceGuard } from "../../../src/puzzles/guard/trace";
import { arrivals, stepHeading, stepTile } from "../../../src/puzzles/trace";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { fireBeam, walkGuard } from "../../support/simulation";

describe("traces", () => {
  it("light the tiles of the plain simulation, by the same headings, from any tile", () => {
    const property = fc.property(beamRows(), fc.nat(), fc.nat(3), (rows, place, heading) => {
      const grid = gridFromRows(rows);
      const tile = place % grid.tiles.length;
      const trace = traceBeam(grid, { tile, heading });
      const lit = fireBeam(rows, {
        x: tile % grid.width,
        y: Math.floor(tile / grid.width),
        heading,
      });
      assert.equal(trace.touchedCount, lit.size);
      trace.strokes.forEach((strokes, index) => {
        assert.deepEqual(new Set(headingsIn(arrivals(strokes))), lit.get(index) ?? new Set());
      });
    });
    fc.assert(property, propertyOptions(300));
  });

  it("advance the fronts of a split beam together", () => {
    const { steps, momentEnds } = traceBeam(gridFromRows(["..", ".|", ".."]), {
      tile: 2,
      heading: 1,
    });
    assert.deepEqual([...momentEnds], [1, 2, 4]);
    assert.deepEqual([...steps].map(stepTile), [2, 3, 1, 5]);
  });

  it("walk the guard as the plain simulation does, with any obstruction", () => {
    const property = fc.property(guardRows(), fc.nat(), (rows, place) => {
      const grid = gridFromRows(rows);
      const tile = place % grid.tiles.length;
      const obstruction = grid.tiles[tile] === EMPTY ? tile : undefined;
      const trace = traceGuard(grid, obstruction);
      const { visited, loops } = walkGuard(rows, obstruction);
      const faced = new Map();
      for (const step of trace.steps) {
        faced.set(stepTile(step), new Set(faced.get(stepTile(step))).add(stepHeading(step)));
      }
      assert.deepEqual([...faced], [...visited]);
      assert.equal(trace.loopStart !== undefined, loops);
    });
    fc.assert(property, propertyOptions(300));
  });
});
