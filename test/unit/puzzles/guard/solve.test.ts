import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows, gridToRows } from "../../../../src/grid/grid";
import { generateGuard } from "../../../../src/puzzles/guard/generate";
import { solveGuard, surveyGuard } from "../../../../src/puzzles/guard/solve";
import { guardRows, propertyOptions } from "../../../support/arbitraries";
import { CASES } from "../../../support/fixtures";
import { GUARD_FAMILIES } from "../../../support/guard-families";
import { loopTiles, walkGuard } from "../../../support/simulation";

function assertAgrees(rows, grid = gridFromRows(rows)) {
  const expected = loopTiles(rows);
  const answers = { part1: walkGuard(rows).visited.size, part2: expected?.length ?? null };
  assert.deepEqual(solveGuard(grid), answers);
  assert.deepEqual(surveyGuard(grid), { answers, loopTiles: Int32Array.from(expected ?? []) });
}

describe("the guard solver", () => {
  for (const { file, rows, part1, part2 } of CASES.filter(({ puzzle }) => puzzle === "guard")) {
    it(`solves ${file}`, () => {
      assert.deepEqual(solveGuard(gridFromRows(rows)), { part1, part2 });
    });
  }

  it("agrees with the plain simulation on random maps", () => {
    fc.assert(
      fc.property(guardRows(), (rows) => assertAgrees(rows)),
      propertyOptions(1000),
    );
  });

  // On a random map the guard soon leaves, which tries few obstructions.
  it("agrees with the plain simulation on long walks among any number of obstacles", () => {
    const side = fc.noBias(fc.integer({ min: 3, max: 24 }));
    const extras = fc.array(fc.noBias(fc.nat()), { maxLength: 150, size: "max" });
    const property = fc.property(side, side, fc.nat(), extras, (width, height, seed, extra) => {
      const grid = generateGuard(width, height, seed);
      const { visited } = walkGuard(gridToRows(grid));
      for (const tile of extra.map((number) => number % grid.tiles.length)) {
        if (!visited.has(tile)) grid.tiles[tile] = "#".charCodeAt(0);
      }
      assertAgrees(gridToRows(grid));
    });
    fc.assert(property, propertyOptions(200));
  });

  for (const [name, family] of Object.entries(GUARD_FAMILIES)) {
    it(`agrees with the plain simulation on the family "${name}"`, () => {
      assertAgrees(gridToRows(family(33, 1)));
      assertAgrees(gridToRows(family(56, 2)));
    });
  }

  it("agrees with the plain simulation on a sample of the tiles of a large map", () => {
    const grid = generateGuard(420, 300, 1);
    const rows = gridToRows(grid);
    const visited = [...walkGuard(rows).visited.keys()];
    const found = new Set(surveyGuard(grid).loopTiles);
    assert.deepEqual(solveGuard(grid), { part1: visited.length, part2: found.size });
    for (let index = 1; index < visited.length; index += 499) {
      assert.equal(found.has(visited[index]), walkGuard(rows, visited[index]).loops);
    }
  });

  it("takes tiles that start anywhere in their buffer", () => {
    const grid = generateGuard(20, 20, 1);
    const tiles = Uint8Array.of(0, ...grid.tiles).subarray(1);
    assertAgrees(gridToRows(grid), { ...grid, tiles });
  });

  it("leaves the map, and the tiles that it gave before, as they were", () => {
    const grid = generateGuard(30, 30, 1);
    const found = surveyGuard(grid).loopTiles;
    surveyGuard(generateGuard(30, 30, 2));
    assert.deepEqual(grid, generateGuard(30, 30, 1));
    assert.deepEqual([...found], loopTiles(gridToRows(grid)));
  });
});
