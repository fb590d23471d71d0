import assert from "node:assert/strict";
import fc from "fast-check";
import { gridToRows } from "../../../../src/grid/grid";
import { generateGuard } from "../../../../src/puzzles/guard/generate";
import { OBSTACLE } from "../../../../src/puzzles/guard/rules";
import { solveGuard } from "../../../../src/puzzles/guard/solve";
import { propertyOptions } from "../../../support/arbitraries";
import { GUARD_FAMILIES } from "../../../support/guard-families";
import { walkGuard } from "../../../support/simulation";

function assertBetween(value, least, most) {
  assert.ok(value >= least && value <= most, `${value} is not between ${least} and ${most}`);
}

function sharesOf(grid) {
  const { part1, part2 } = solveGuard(grid);
  assert.notEqual(part2, null);
  return {
    obstacles: grid.tiles.filter((tile) => tile === OBSTACLE).length / grid.tiles.length,
    walked: part1 / grid.tiles.length,
    loopMaking: part2 / part1,
  };
}

describe("generated guard maps", () => {
  it("have the size asked for, and one guard who faces up and leaves", () => {
    const side = fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 60 }));
    const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
      const rows = gridToRows(generateGuard(width, height, seed));
      assert.deepEqual([rows[0].length, rows.length], [width, height]);
      assert.match(rows.join(""), /^[.#]*\^[.#]*$/);
      assert.equal(walkGuard(rows).loops, false);
    });
    fc.assert(property, propertyOptions(200));
  });

  it("depend on the seed alone", () => {
    assert.deepEqual(generateGuard(40, 30, 1), generateGuard(40, 30, 1));
    assert.notDeepEqual(generateGuard(40, 30, 1), generateGuard(40, 30, 2));
  });

  it("are like real inputs at the usual size", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { obstacles, walked, loopMaking } = sharesOf(generateGuard(130, 130, seed));
      assertBetween(obstacles, 0.043, 0.055);
      assertBetween(walked, 0.27, 0.33);
      assertBetween(loopMaking, 0.2, 0.45);
    }
  });

  it("keep their shares of obstacles and of walked tiles at other sizes", () => {
    for (const [width, height] of [
      [200, 200],
      [2000, 60],
      [60, 2000],
      [900, 700],
    ]) {
      const { obstacles, walked } = sharesOf(generateGuard(width, height, 1));
      assertBetween(obstacles, 0.043, 0.055);
      assertBetween(walked, 0.27, 0.33);
    }
  });

  it("come in families that differ as their names say", () => {
    const shares = (name) => sharesOf(GUARD_FAMILIES[name](200, 1));
    assertBetween(shares("long patrol").walked, 0.45, 0.55);
    assertBetween(shares("spiral").walked, 0.45, 0.55);
    assertBetween(shares("dense").obstacles, 0.5, 0.7);
    assertBetween(shares("one row").walked, 0.45, 0.55);
    assertBetween(shares("one column").walked, 0.45, 0.55);
  });
});
