import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows, tileOf } from "../../../src/grid/grid";
import { headingsIn, neighbour } from "../../../src/grid/heading";
import { beam } from "../../../src/puzzles/beam";
import { findCycle } from "../../../src/puzzles/cycle";
import { guard } from "../../../src/puzzles/guard";
import { stepExits, stepHeading, stepPose, stepTile } from "../../../src/puzzles/trace";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { fireBeam, walkGuard } from "../../support/simulation";

describe("what a person checks their program against", () => {
  it("lists each tile of the guard's walk but the start, with what an obstruction there does", () => {
    const property = fc.property(guardRows(), (rows) => {
      const [grid, walk] = [gridFromRows(rows), walkGuard(rows)];
      fc.pre(!walk.loops);
      const listed = guard.explore(grid).checklist();
      assert.deepEqual(
        listed.map(({ probe, outcome }) => [tileOf(grid, probe), outcome]),
        [...walk.visited.keys()]
          .slice(1)
          .map((tile) => [tile, walkGuard(rows, tile).loops ? "loops" : "leaves"]),
      );
    });
    fc.assert(property, propertyOptions(200));
  });

  it("lists each entry of the beam with its count", () => {
    const property = fc.property(beamRows(), (rows) => {
      const listed = beam.explore(gridFromRows(rows)).checklist();
      assert.equal(
        new Set(listed.map(({ name }) => name)).size,
        2 * (rows.length + rows[0].length),
      );
      for (const { probe, outcome } of listed)
        assert.equal(outcome, String(fireBeam(rows, probe).size));
    });
    fc.assert(property, propertyOptions(100));
  });

  it("finds a cycle in a beam exactly where one that remembers nothing goes on for ever", () => {
    const property = fc.property(beamRows(), (rows) => {
      const grid = gridFromRows(rows);
      const { trace } = beam.explore(grid).scene({ part: 1 });
      const byPose = new Map(
        Array.from(trace.steps, (step) => [`${stepTile(step)},${stepHeading(step)}`, step]),
      );
      const successors = (step) =>
        headingsIn(stepExits(step)).flatMap(
          (heading) => byPose.get(`${neighbour(grid, stepTile(step), heading)},${heading}`) ?? [],
        );
      let fronts = [trace.steps[0]];
      for (let moves = 0; moves < trace.steps.length; moves++)
        fronts = [...new Set(fronts.flatMap(successors))];

      const cycle = findCycle(grid, trace);
      assert.equal(cycle !== undefined, fronts.length > 0);
      cycle?.forEach((step, index) => {
        const next = stepPose(cycle[(index + 1) % cycle.length]);
        const whole = byPose.get(`${stepTile(step)},${stepHeading(step)}`);
        assert.deepEqual(successors(step).map(stepPose), [next]);
        assert.equal(stepExits(whole) & stepExits(step), stepExits(step));
      });
    });
    fc.assert(property, propertyOptions(500));
  });
});
