import assert from "node:assert/strict";
import fc from "fast-check";
import { Analysis } from "../../../src/analysis/analysis";
import { RANGE_BUDGET } from "../../../src/analysis/paint";
import { beamRows, propertyOptions } from "../../support/arbitraries";
import { fireBeam } from "../../support/simulation";

const viewport = (first, last, column = 0, arrows = false) => ({
  lines: [{ first, last }],
  cursor: { line: first, column },
  arrows,
});

function paintOf(text, viewport) {
  const analysis = new Analysis();
  analysis.append(text);
  const [{ span }] = analysis.read([]).outline.blocks;
  const state = { moment: null, concealed: false, comparison: null };
  return analysis.paint({ span, view: { part: 1 } }, state, viewport);
}

const tilesOf = (spans, width) =>
  spans.flatMap(({ start, end }) =>
    Array.from(
      { length: end.column - start.column },
      (_, x) => start.line * width + start.column + x,
    ),
  );

describe("painting", () => {
  it("covers exactly the energized tiles, in runs that cannot be merged", () => {
    const property = fc.property(beamRows(), (rows) => {
      const { layers, whole } = paintOf(rows.join("\n"), viewport(0, 0));
      assert.ok(whole);
      assert.deepEqual(
        tilesOf(layers.touched, rows[0].length),
        [...fireBeam(rows).keys()].sort((a, b) => a - b),
      );
      layers.touched
        .slice(1)
        .forEach(({ start }, index) => assert.notDeepEqual(start, layers.touched[index].end));
    });
    fc.assert(property, propertyOptions(200));
  });

  it("puts each arrow on its own tile, and none on the code of a list of characters", () => {
    const rows = ["...\\", ".|..", "-...", "..-."];
    const quoted = (tile) => JSON.stringify(tile).replaceAll('"', "'");
    const lines = rows.map((row) => `[${[...row].map(quoted).join(", ")}],`);
    const { arrows } = paintOf(lines.join("\n"), viewport(0, 3, 0, true));
    assert.deepEqual(
      arrows.map(({ span: { start, end }, text }) => [start.line, start.column, end.column, text]),
      [
        ...[2, 7, 12].map((column) => [0, column, column + 1, "→"]),
        ...[1, 2, 3].map((line) => [line, 17, 18, "↓"]),
      ],
    );
  });

  it("keeps to the budget on a grid of stripes, around the cursor and on every visible row", () => {
    const text = zigzag(3000, 400);
    for (const arrows of [false, true]) {
      const paint = paintOf(text, viewport(100, 200, 1500, arrows));
      const { fromX, toX } = paint.columns;
      assert.ok(fromX < 1490 && toX > 1510);
      assert.ok(paint.layers.touched.length + paint.arrows.length <= RANGE_BUDGET);
      const lines = new Set(paint.layers.touched.map(({ start }) => start.line));
      for (let line = 100; line <= 200; line++) assert.ok(lines.has(line));
    }
  });
});

/** A beam that runs down and up every other column. */
function zigzag(width, height) {
  const top = "\\.".padEnd(width, "/.\\.");
  const bottom = "".padEnd(width, "\\./.");
  return [top, ...Array(height - 2).fill(".".repeat(width)), bottom].join("\n");
}
