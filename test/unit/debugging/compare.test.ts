import assert from "node:assert/strict";
import { inspect } from "node:util";
import fc from "fast-check";
import { compareTiles } from "../../../src/debugging/compare";
import { CONVENTIONS } from "../../../src/debugging/conventions";
import { gridFromRows } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { CASES } from "../../support/fixtures";
import { fireBeam, loopTiles, walkGuard } from "../../support/simulation";

const rowsOf = (name) => CASES.find(({ file }) => file === `${name}.txt`).rows;
const [BEAM, GUARD] = [rowsOf("beam-example"), rowsOf("guard-example")];
const LIT = [...fireBeam(BEAM).keys()];
const WALK = [...walkGuard(GUARD).visited.keys()];

function compare(id, rows, part, text, convention?) {
  const [puzzle, grid] = [puzzleById(id), gridFromRows(rows)];
  return compareTiles(puzzle, grid, puzzle.explore(grid), { part, text, convention });
}

const pairsOf = (tiles, width = 10) =>
  tiles.map((tile) => [tile % width, Math.floor(tile / width)]);
const listOf = (tiles, width?) => JSON.stringify(pairsOf(tiles, width));
const differences = ({ missing, extra, offGrid, message }) =>
  message ?? [[...missing], [...extra], offGrid];
const each =
  (write, between, open = "", close = "") =>
  (pairs) =>
    open + pairs.map(([x, y]) => write(x, y)).join(between) + close;
const complex = (x, y) => (x === 0 ? `${y}j` : `(${x}+${y}j)`);

const LISTS = {
  "one to a line": each((x, y) => `${x},${y}`, "\r\n"),
  "with spaces": each((x, y) => `${x} ${y}`, "\n"),
  "on one line": each((x, y) => `${x},${y}`, " "),
  "between commas": each((x, y) => `${x},${y}`, ", "),
  "between semicolons": each((x, y) => `${x}, ${y}`, "; "),
  "as a log": each((x, y) => `step 7: at (${x}, ${y}) going left`, "\n"),
  "as JSON": (pairs) => JSON.stringify(pairs),
  "as indented JSON": (pairs) => JSON.stringify(pairs, null, 2),
  "as JSON objects": (pairs) =>
    JSON.stringify(
      pairs.map(([x, y]) => ({ y, x, dx: 1, dy: 0 })),
      null,
      2,
    ),
  "as a coloured Node set": (pairs) => inspect(new Set(pairs.map(String)), { colors: true }),
  "as a Python set": each((x, y) => `(${x}, ${y})`, ", ", "{", "}"),
  "as a wrapped Python set": each((x, y) => `(${x}, ${y})`, ",\n ", "seen: {", "}"),
  "with named headings": each((x, y) => `(${x}, ${y}, 'R')`, ", ", "[", "]"),
  "with headings first": each((x, y) => `('up', ${x}, ${y})`, ", ", "[", "]"),
  "with flat vectors": each((x, y) => `(${x}, ${y}, 0, -1)`, ", ", "{", "}"),
  "with nested vectors": each((x, y) => `((${x}, ${y}), (0, -1))`, ", ", "{", "}"),
  "with vectors first": each((x, y) => `((0, -1), (${x}, ${y}))`, ", ", "{", "}"),
  "with vectors on each line": each((x, y) => `(${x}, ${y}) (1, 0)`, "\n"),
  "as a dictionary of vectors": each((x, y) => `(${x}, ${y}): {(0, 1), (-1, 0)}`, ", ", "{", "}"),
  "as complex numbers": each(complex, ", ", "{", "}"),
  "as complex numbers with headings": each((x, y) => `(${complex(x, y)}, (-0-1j))`, ", ", "{", "}"),
  "as Rust structs": each((x, y) => `Point { x: ${x}, y: ${y} }`, ", ", "{", "}"),
  "as Java records": each((x, y) => `Pos[x=${x}, y=${y}]`, ", ", "[", "]"),
  "as a Go map": each((x, y) => `{${x} ${y}}:true`, " ", "map[", "]"),
  "under a heading": each((x, y) => `${x} ${y}`, "\n", "Day 16, part 1: 46 tiles\n", "\nTook 3 ms"),
  "between captions": each((x, y) => `(${x}, ${y})`, "\n", "Size: (10, 10)\n", "\nExit (9, 9)"),
};

const painted = (rows, paint) =>
  rows.map((row, y) => [...row].map((cell, x) => paint(cell, y * row.length + x)));
const joined = (cells, between = "") => cells.map((row) => row.join(between)).join("\n");

describe("compareTiles", () => {
  // One tile of the path gives way to one off it, so that reading nothing cannot pass.
  const [LOST, STRAY] = [2, 99];
  const theirs = [...LIT.filter((tile) => tile !== LOST), STRAY];

  for (const [name, write] of Object.entries(LISTS)) {
    it(`reads coordinates ${name}`, () => {
      const result = compare("beam", BEAM, 1, write(pairsOf(theirs)));
      assert.deepEqual(differences(result), [[LOST], [STRAY], []]);
    });
  }

  const has = (tile) => theirs.includes(tile);
  const PRINTOUTS = {
    "as in the puzzle": joined(painted(BEAM, (_, tile) => (has(tile) ? "#" : "."))),
    "over the devices": joined(painted(BEAM, (cell, tile) => (has(tile) ? "#" : cell))),
    "with arrows": joined(painted(BEAM, (cell, tile) => (has(tile) && cell === "." ? ">" : cell))),
    "as digits": joined(
      painted(BEAM, (_, tile) => +has(tile)),
      " ",
    ),
    "as lists": painted(BEAM, (cell, tile) => (has(tile) ? "#" : cell))
      .map((row) => JSON.stringify(row))
      .join("\n"),
    "as booleans": joined(
      painted(BEAM, (_, tile) => has(tile)),
      ", ",
    ),
    "after the input": `${BEAM.join("\n")}\n\nEnergized\n${joined(painted(BEAM, (_, tile) => (has(tile) ? "█" : " ")))}\n46`,
  };
  for (const [name, text] of Object.entries(PRINTOUTS)) {
    it(`reads a grid printed ${name}`, () => {
      assert.deepEqual(differences(compare("beam", BEAM, 1, text)), [[LOST], [STRAY], []]);
    });
  }

  it("reads a guard's map that keeps the guard, redraws obstacles or marks obstructions", () => {
    const loops = loopTiles(GUARD);
    const walked = (cell, tile) =>
      cell === "." && WALK.includes(tile) ? "X" : cell.replace("#", "█");
    const blocked = (cell, tile) => (loops.includes(tile) ? "O" : walked(cell, tile));
    for (const [part, paint] of [
      [1, walked],
      [1, blocked],
      [2, blocked],
    ]) {
      const { summary } = compare("guard", GUARD, part, joined(painted(GUARD, paint)));
      assert.match(summary, /printed grid.* Your tiles are right/);
    }
  });

  for (const convention of CONVENTIONS) {
    it(`works out ${convention.order} from ${convention.base}`, () => {
      const pairs = pairsOf(theirs).map((pair) =>
        (convention.order === "x,y" ? pair : pair.toReversed()).map((n) => n + convention.base),
      );
      const result = compare("beam", BEAM, 1, JSON.stringify(pairs));
      assert.deepEqual(result.convention, convention);
      assert.deepEqual(differences(result), [[LOST], [STRAY], []]);
      assert.equal(result.alternatives.length, 3);
    });
  }

  it("takes the convention that it is given, and offers the better one", () => {
    const result = compare("guard", GUARD, 1, listOf(WALK), { order: "row,column", base: 1 });
    assert.match(result.summary, /^Read as row,column from 1\. You have/);
    assert.deepEqual(result.alternatives[0], { convention: CONVENTIONS[0], differences: 0 });
  });

  it("lists positions off the grid", () => {
    const result = compare("beam", BEAM, 1, JSON.stringify([[-1, 0], ...pairsOf(LIT), [10, 2]]));
    assert.deepEqual(differences(result), [
      [],
      [],
      [
        { x: -1, y: 0 },
        { x: 10, y: 2 },
      ],
    ]);
  });

  it("takes an empty list for no tiles", () => {
    assert.match(compare("guard", GUARD, 2, "set()\n").summary, /You have 6 missing tiles\.$/);
  });

  it("explains the first place where the paths part", () => {
    const sentenceFor = (id, rows, tiles) =>
      compare(id, rows, 1, listOf(tiles, rows[0].length), CONVENTIONS[0]).findings[0].sentence;
    assert.equal(
      sentenceFor("guard", GUARD, WALK.slice(1)),
      "Your tiles lack (4, 6), where the guard starts.",
    );
    assert.equal(
      sentenceFor("guard", GUARD, WALK.slice(0, 6)),
      "At (4, 1), the guard heading up meets an obstacle, turns to head right and then reaches (5, 1), which your tiles lack.",
    );
    assert.equal(
      sentenceFor("beam", rowsOf("beam-first-tile-ignored"), [0, 1, 2, 3]),
      "At (0, 0), the beam heading right meets \\, goes down, but your tiles go right to (1, 0).",
    );
  });

  it("offers to replay the first missing and the first extra obstruction", () => {
    const [lost, ...kept] = loopTiles(GUARD);
    const { findings } = compare("guard", GUARD, 2, listOf([...kept, 54]));
    assert.deepEqual(
      findings.map(({ tile, probe }) => [tile, probe]),
      [
        [54, { x: 4, y: 5 }],
        [lost, { x: 3, y: 6 }],
      ],
    );
    assert.match(findings[0].sentence, /^You have \(4, 5\), but .* leave the map from \(9, 6\)/);
    assert.match(findings[1].sentence, /^You lack \(3, 6\): .* for ever/);
  });

  it("offers no replay where no obstruction may stand", () => {
    const [finding] = compare("guard", GUARD, 2, listOf([...loopTiles(GUARD), 64])).findings;
    assert.deepEqual(finding, {
      tile: 64,
      sentence: "You have (4, 6), but the guard starts there, so no obstruction may be added.",
    });
  });

  it("accepts any of the entries that tie for best", () => {
    const rows = ["....", "....", ".../"];
    const tiles = [...fireBeam(rows, { x: 0, y: 2, heading: 1 }).keys()];
    assert.match(
      compare("beam", [...rows.slice(0, 2), "...."], 2, "(0, 1) (1, 1) (2, 1) (3, 1)").summary,
      /are right/,
    );
    assert.match(compare("beam", rows, 2, listOf(tiles, 4)).summary, /are right/);
  });

  for (const [id, rows, tilesOf] of [
    ["beam", beamRows({ minSide: 3 }), (rows) => fireBeam(rows)],
    ["guard", guardRows({ minSide: 3 }), (rows) => walkGuard(rows).visited],
  ]) {
    it(`points at the one ${id} tile that differs`, () => {
      const property = fc.property(rows, fc.nat(), (rows, place) => {
        const changed = place % (rows.length * rows[0].length);
        const tiles = new Set(tilesOf(rows).keys());
        if (!tiles.delete(changed)) tiles.add(changed);
        fc.pre(tiles.size > 0);
        const { findings } = compare(
          id,
          rows,
          1,
          listOf([...tiles], rows[0].length),
          CONVENTIONS[0],
        );
        assert.equal(findings[0].tile, changed);
      });
      fc.assert(property, propertyOptions(200));
    });
  }

  it("says why it cannot compare", () => {
    for (const text of ["", "Part 1: 41", "1,2,3,4,5,6,7,8", GUARD.slice(1).join("\n")]) {
      assert.match(compare("guard", GUARD, 1, text).message, /neither a printed grid of 10 × 10/);
    }
    assert.match(compare("guard", GUARD, 1, "[[4,6], ... 40 more items]").message, /cut short/);
    assert.match(compare("guard", rowsOf("guard-already-loops"), 2, "1,1").message, /never leaves/);
  });
});
