import assert from "node:assert/strict";
import fc from "fast-check";
import { gridToRows, gridToText } from "../../../../src/grid/grid";
import { generateBeam } from "../../../../src/puzzles/beam/generate";
import { propertyOptions } from "../../../support/arbitraries";
import { fireBeam } from "../../../support/simulation";

describe("the beam generator", () => {
  it("fills any size with beam tiles, starting with a mirror", () => {
    const side = fc.integer({ min: 1, max: 150 });
    const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
      const grid = generateBeam(width, height, seed);
      assert.deepEqual([grid.width, grid.height], [width, height]);
      assert.equal(grid.tiles.length, width * height);
      assert.match(gridToRows(grid).join(""), /^\\[./\\|-]*$/);
    });
    fc.assert(property, propertyOptions(50));
  });

  it("gives the same grid for the same seed, and another for another", () => {
    assert.deepEqual(generateBeam(30, 20, 7), generateBeam(30, 20, 7));
    assert.notDeepEqual(generateBeam(30, 20, 7), generateBeam(30, 20, 8));
  });

  it("puts each device on about one tile in forty", () => {
    const text = gridToText(generateBeam(400, 400, 1));
    for (const device of "/\\|-") {
      const share = (text.split(device).length - 1) / (400 * 400);
      assert.ok(Math.abs(share - 0.025) < 0.002, `${device} is on ${share} of the tiles`);
    }
  });

  it("lets the first beam light much of the grid", () => {
    for (let seed = 0; seed < 10; seed++) {
      const lit = fireBeam(gridToRows(generateBeam(110, 110, seed))).size;
      assert.ok(lit > (110 * 110) / 3, `seed ${seed} lights ${lit} tiles`);
    }
  });
});
