import assert from "node:assert/strict";
import { EMPTY } from "../../../src/grid/grid";
import { reuseSolvers } from "../../../src/puzzles/common/reuse";

function gridOf(width, height, filled) {
  const tiles = new Uint8Array(width * height).fill(EMPTY).fill("#".charCodeAt(0), 0, filled);
  return { width, height, tiles };
}

describe("reusing solvers", () => {
  it("gives every grid a solver with room for it, in any order", () => {
    const solverFor = reuseSolvers((capacity) => capacity);
    const shapes = [
      [3, 3, 1],
      [1, 65_536, 65_536],
      [261, 261, 10],
      [261, 261, 261 * 261],
      [70_000, 1, 10],
      [300, 300, 10],
    ];
    for (const [width, height, filled] of [...shapes, ...shapes.toReversed()]) {
      const { tiles, filledTiles, lines } = solverFor(gridOf(width, height, filled)).solver;
      assert.ok(tiles >= width * height && filledTiles >= filled && lines >= width + height);
    }
  });

  it("makes no new solver for a grid that fits", () => {
    const solverFor = reuseSolvers(() => ({}));
    const small = solverFor(gridOf(3, 3, 1)).solver;
    const large = solverFor(gridOf(320, 320, 70_000)).solver;
    assert.equal(solverFor(gridOf(130, 130, 900)).solver, small);
    assert.equal(solverFor(gridOf(256, 256, 256 * 256)).solver, small);
    assert.equal(solverFor(gridOf(320, 300, 50)).solver, large);
    assert.equal(solverFor(gridOf(320, 320, 70_001)).solver, large);
  });

  it("carries on with smaller grids after a failed allocation", () => {
    const solverFor = reuseSolvers((capacity, filled) => {
      if (capacity.tiles > 100_000) throw new RangeError("Array buffer allocation failed");
      return filled;
    });
    solverFor(gridOf(300, 300, 5));
    assert.throws(() => solverFor(gridOf(400, 400, 5)), RangeError);
    const { solver: filled, filledCount } = solverFor(gridOf(260, 260, 2));
    assert.deepEqual([...filled.subarray(0, filledCount)], [0, 1]);
  });
});
