import assert from "node:assert/strict";
import { readGrids } from "../../../src/grid/read";
import { PUZZLES } from "../../../src/puzzles";
import { fixtureText, toRows } from "../../support/fixtures";
import { LITERAL_FORMS, RAW_FORMS } from "../../support/forms";

const GRIDS = [
  toRows(fixtureText("forms", "clean-beam.txt")),
  toRows(fixtureText("forms", "clean-guard.txt")),
  ["\\..|", ".-..", "../.", "|..."],
  [".#..", "...#", ".^..", "#..."],
];

function* slipsOf(text) {
  for (let at = 0; at < text.length; at++) {
    for (const typed of ["", "\n", '"', " "]) {
      for (const erased of [0, 1]) yield text.slice(0, at) + typed + text.slice(at + erased);
    }
  }
}

describe("one slip anywhere in the text, quotes and prefixes included", () => {
  for (const [name, write] of Object.entries({ ...RAW_FORMS, ...LITERAL_FORMS })) {
    it(`never silently changes the size of a grid in the form "${name}"`, () => {
      for (const rows of GRIDS) {
        for (const text of slipsOf(`${write(rows).join("\n")}\n`)) {
          const { blocks, notes } = readGrids(text, PUZZLES);
          const { grid } = blocks[0];
          if (!grid || blocks.length > 1 || notes.length > 0) continue;
          assert.deepEqual([grid.width, grid.height], [rows[0].length, rows.length], text);
        }
      }
    });
  }
});
