import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows, pointOf } from "../../../src/grid/grid";
import { beam } from "../../../src/puzzles/beam";
import { guard } from "../../../src/puzzles/guard";
import { lengthOf } from "../../../src/puzzles/trace";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { beamMoments, guardMoments } from "../../support/moments";
import { walkGuard } from "../../support/simulation";

/** The sentence for each moment, from the start to the end. */
function story(puzzle, rows, probe) {
  const grid = gridFromRows(rows);
  const { trace } = puzzle.explore(grid).scene({ part: 1, probe });
  return Array.from({ length: lengthOf(trace) + 1 }, (_, at) => puzzle.narrate(grid, trace, at));
}

const placeIn = (sentence) =>
  sentence
    .match(/\((\d+), (\d+)\)/)
    .slice(1)
    .map(Number);

describe("a step in words", () => {
  it("tells a guard's moves, turns and exit, and an obstruction from an obstacle", () => {
    assert.deepEqual(story(guard, ["#.", "..", "^."], { x: 1, y: 1 }), [
      "The guard starts on (0, 2) heading up.",
      "The guard moves up to (0, 1).",
      "Obstacle ahead at (0, 0): the guard turns right, to face right.",
      "Obstruction ahead at (1, 1): the guard turns right, to face down.",
      "The guard moves down to (0, 2).",
      "At (0, 2), the guard leaves the map heading down.",
    ]);
  });

  it("tells the most eventful of several beams, and how each ends", () => {
    assert.deepEqual(story(beam, ["-\\..", ".-.\\", "...."]), [
      "The beam enters (0, 0) heading right, where it meets the pointy end of - and goes on right.",
      "At (1, 0), the beam meets the mirror \\ and turns down.",
      "At (1, 1), the beam meets the flat side of - and splits right and left.",
      "At (0, 1), one of 2 beams leaves the grid heading left.",
      "At (3, 1), the beam meets the mirror \\ and turns down.",
      "At (3, 2), the beam leaves the grid heading down.",
      "The run is over: each beam has left the grid, or follows an earlier one.",
    ]);
    assert.equal(
      story(beam, ["-\\", "\\/"]).at(-2),
      "At (0, 0), the beam meets the flat side of - and splits right and left, where a beam has gone before.",
    );
  });

  it("names the tiles on which the plain simulation has the guard", () => {
    const property = fc.property(guardRows(), (rows) => {
      const [sentences, tiles] = [story(guard, rows), guardMoments(rows).flat()];
      tiles.forEach((tile, moment) => {
        const [x, y] = placeIn(sentences[moment]);
        const turned = tile === tiles[moment - 1];
        assert.equal(sentences[moment].includes("turns right"), turned);
        if (turned) assert.equal(rows[y][x], "#");
        else assert.deepEqual({ x, y }, pointOf(gridFromRows(rows), tile));
      });
      assert.match(sentences.at(-1), walkGuard(rows).loops ? /a loop\.$/ : /leaves the map/);
    });
    fc.assert(property, propertyOptions(200));
  });

  it("names a tile that a beam has reached, and what stands on it", () => {
    const property = fc.property(beamRows(), (rows) => {
      const sentences = story(beam, rows);
      beamMoments(rows).forEach((tiles, moment) => {
        const sentence = sentences[moment];
        assert.equal(Number(sentence.match(/(\d+) beams/)?.[1] ?? 1), tiles.length);
        if (sentence.endsWith("straight on.")) {
          assert.ok(tiles.every((tile) => rows.join("")[tile] === "."));
          return;
        }
        const [x, y] = placeIn(sentence);
        assert.ok(tiles.includes(y * rows[0].length + x));
        assert.equal(sentence.match(/ ([-|/\\]) /)?.[1] ?? ".", rows[y][x]);
      });
    });
    fc.assert(property, propertyOptions(200));
  });
});
