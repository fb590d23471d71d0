import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows, pointOf } from "../../../src/grid/grid";
import { INK_SHIFT } from "../../../src/webview/picture/ink-map";
import { Replay } from "../../../src/webview/picture/replay";
import { puzzleById } from "../../../src/puzzles";
import { sceneAt } from "../../../src/puzzles/scene";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { beamMoments, guardMoments } from "../../support/moments";

const DEPTHS = [0, 1, 2, 3];
const runs = fc
  .tuple(
    fc.oneof(
      fc.tuple(fc.constant("beam"), beamRows({ maxSide: 20 })),
      fc.tuple(fc.constant("guard"), guardRows({ maxSide: 20 })),
    ),
    fc.option(fc.nat()),
    fc.constantFrom(1, 2),
  )
  .map(([[id, rows], place, part]) => {
    const [puzzle, grid] = [puzzleById(id), gridFromRows(rows)];
    const tile = place % grid.tiles.length;
    const obstructed = id === "guard" && place !== null && puzzle.probesAt(grid, tile).length > 0;
    const scene = puzzle.explore(grid).scene({
      part: id === "guard" ? part : 1,
      probe: obstructed ? pointOf(grid, tile) : undefined,
    });
    const moments = id === "beam" ? beamMoments(rows) : guardMoments(rows, obstructed ? tile : -1);
    return { grid, scene, moments, replay: () => new Replay(puzzle, grid, scene, null) };
  });

const layersOf = ({ strokes, loopStrokes, inks, touchedCount }) =>
  structuredClone([strokes, loopStrokes, DEPTHS.map((depth) => inks.level(depth)), touchedCount]);

describe("a replay", () => {
  it("counts the tiles of the plain simulation at every moment", () => {
    fc.assert(
      fc.property(runs, ({ moments, replay }) => {
        const played = replay();
        assert.equal(played.length, moments.length);
        const seen = new Set();
        moments.forEach((tiles, moment) => {
          for (const tile of tiles) seen.add(tile);
          played.seek(moment);
          assert.equal(played.touchedCount, seen.size);
          assert.equal(played.fronts.length, tiles.length);
        });
      }),
      propertyOptions(200),
    );
  });

  it("ends with the lines of the whole trace, whether played or opened at its end", () => {
    fc.assert(
      fc.property(runs, ({ scene, replay }) => {
        const [played, opened] = [replay(), replay()];
        played.seek(0);
        for (const each of [played, opened]) each.seek(each.length);
        assert.deepEqual(layersOf(opened), layersOf(played));
        const lines = played.strokes.map((leadIn, tile) => leadIn | played.loopStrokes?.[tile]);
        assert.deepEqual(lines, scene.trace.strokes);
      }),
      propertyOptions(300),
    );
  });

  it("has at each moment the lines that the editor and the text views are given", () => {
    fc.assert(
      fc.property(runs, fc.nat(), ({ scene, replay }, seed) => {
        const played = replay();
        const moment = seed % (played.length + 1);
        played.seek(moment);
        const { trace } = sceneAt(scene, moment);
        const lines = played.strokes.map((leadIn, tile) => leadIn | played.loopStrokes?.[tile]);
        assert.deepEqual([trace.strokes, trace.touchedCount], [lines, played.touchedCount]);
      }),
      propertyOptions(300),
    );
  });

  it("looks the same at a moment, by whatever steps it got there", () => {
    fc.assert(
      fc.property(runs, fc.array(fc.integer({ min: -2, max: 4 })), ({ replay }, moves) => {
        const played = replay();
        let moment = 0;
        for (const move of moves) {
          moment = Math.min(Math.max(0, moment + move), played.length);
          const direct = replay();
          for (const each of [played, direct]) each.seek(moment);
          assert.deepEqual(layersOf(played), layersOf(direct));
        }
      }),
      propertyOptions(200),
    );
  });

  it("keeps the highest ink of every block of tiles when seen from afar", () => {
    fc.assert(
      fc.property(runs, fc.constantFrom(...DEPTHS), ({ grid, replay }, depth) => {
        const played = replay();
        played.seek(played.length);
        const { cells, width } = played.inks.level(depth);
        const highest = new Uint8Array(cells.length);
        played.inks.level(0).cells.forEach((cell, tile) => {
          const { x, y } = pointOf(grid, tile);
          const block = (y >> depth) * width + (x >> depth);
          highest[block] = Math.max(highest[block], cell >> INK_SHIFT);
        });
        assert.deepEqual(
          cells.map((cell) => cell >> INK_SHIFT),
          highest,
        );
      }),
      propertyOptions(200),
    );
  });
});
