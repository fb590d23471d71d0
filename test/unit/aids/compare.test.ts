import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import fc from "fast-check";
import { compareTiles } from "../../../src/aids/compare/compare";
import { CONVENTIONS } from "../../../src/aids/compare/conventions";
import { gridFromRows, gridToRows } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { CASES, fixturePath, fixtureText, ROOT, toRows } from "../../support/fixtures";
import { joined, LISTS, painted, PICTURES, UNUSUAL } from "../../support/prints";
import { beamEntries, fireBeam, loopTiles, walkGuard } from "../../support/simulation";

const rowsOf = (name) => CASES.find(({ file }) => file === `${name}.txt`).rows;
const [BEAM, GUARD] = [rowsOf("beam-example"), rowsOf("guard-example")];
const LIT = [...fireBeam(BEAM).keys()];
const WALK = [...walkGuard(GUARD).visited.keys()];

const REFUSAL = /Print each tile on a line of its own as x,y|every tile of the grid/;

function compare(id, rows, part, text, convention?) {
  const [puzzle, grid] = [puzzleById(id), gridFromRows(rows)];
  return compareTiles({ puzzle, grid, solution: puzzle.explore(grid) }, { part, text, convention });
}

const pairsOf = (tiles, width = 10) =>
  tiles.map((tile) => [tile % width, Math.floor(tile / width)]);
const written = (pairs, { order, base }) =>
  pairs.map((pair) => (order === "x,y" ? pair : pair.toReversed()).map((n) => n + base));
const listOf = (tiles, width?) => JSON.stringify(pairsOf(tiles, width));
const differences = ({ missing, extra, offGrid, message }) =>
  message ?? [[...missing], [...extra], offGrid];
describe("compareTiles", () => {
  // One tile of the path gives way to one off it, so that reading nothing cannot pass.
  const [LOST, STRAY] = [2, 99];
  const theirs = [...LIT.filter((tile) => tile !== LOST), STRAY];

  for (const [name, text] of [
    ...Object.entries(LISTS).map(([name, write]) => [name, write(pairsOf(theirs))]),
    ...Object.entries(PICTURES).map(([name, write]) => [name, write(BEAM, theirs)]),
  ]) {
    it(`${UNUSUAL.includes(name) ? "refuses" : "reads"} tiles printed ${name}`, () => {
      const result = compare("beam", BEAM, 1, text);
      if (UNUSUAL.includes(name)) assert.match(result.message, REFUSAL);
      else assert.deepEqual(differences(result), [[LOST], [STRAY], []]);
    });
  }

  it("reads flat indices, alone or with a heading", () => {
    for (const text of [
      `{${theirs.join(", ")}}`,
      theirs.join("\n"),
      inspect(new Set(theirs), { maxArrayLength: null }),
      inspect(theirs, { maxArrayLength: null }),
      JSON.stringify(theirs.map((tile) => [tile, tile % 4])),
    ]) {
      const result = compare("beam", BEAM, 1, text);
      assert.deepEqual(differences(result), [[LOST], [STRAY], []], text);
      assert.match(result.summary, /^Read as y \* width \+ x/);
    }
    const otherStride = pairsOf(WALK).map(([x, y]) => y * 1000 + x);
    assert.match(compare("guard", GUARD, 1, otherStride.join()).message, REFUSAL);
  });

  it("refuses source code", () => {
    const folder = join(ROOT, "test", "support", "buggy-solvers");
    const files = [
      ...readdirSync(folder).map((name) => join(folder, name)),
      join(ROOT, "media", "playground", "day06.js"),
      ...["guard.py", "values.py", "beam.js"].map((name) => fixturePath("watched", name)),
    ];
    for (const text of [
      ...files.map((file) => readFileSync(file, "utf8")),
      "WAYS = [(0, -1), (1, 0), (0, 1), (-1, 0)]\nway = 0",
    ]) {
      assert.match(compare("guard", GUARD, 1, text).message, REFUSAL, text);
    }
  });

  for (const { file, grid, part, refusal } of JSON.parse(fixtureText("prints", "expected.json"))) {
    it(`${refusal ? "refuses" : "finds no difference in"} ${file}`, () => {
      const rows = toRows(fixtureText("prints", grid));
      const id = grid.includes("beam") ? "beam" : "guard";
      const result = compare(id, rows, part, fixtureText("prints", file));
      if (refusal) assert.match(result.message, new RegExp(refusal));
      else assert.deepEqual(differences(result), [[], [], []]);
    });
  }

  for (const [id, rows, part, tilesOf] of [
    ["beam", beamRows({ minSide: 2 }), 1, (rows) => [...fireBeam(rows).keys()]],
    ["guard", guardRows({ minSide: 2 }), 1, (rows) => [...walkGuard(rows).visited.keys()]],
    ["guard", guardRows({ minSide: 2 }), 2, (rows) => loopTiles(rows) ?? []],
  ]) {
    it(`shows no difference in any print of the ${id}'s right tiles for part ${part}`, () => {
      const property = fc.property(rows, fc.constantFrom(...CONVENTIONS), (rows, convention) => {
        const tiles = tilesOf(rows);
        const pairs = written(pairsOf(tiles, rows[0].length), convention);
        const straight = pairsOf(tiles, rows[0].length);
        const texts = [
          // Labels say which number is x.
          ...Object.entries(LISTS).map(([name, write]) => [
            name,
            write(/x"?[:=]/.test(write([[0, 0]])) ? straight : pairs),
          ]),
          ...Object.entries(PICTURES).map(([name, write]) => [name, write(rows, tiles)]),
        ];
        // One position with its heading cannot be told from two positions.
        for (const [name, text] of tiles.length > 1 ? texts : []) {
          const { totals, message } = compare(id, rows, part, text);
          assert.equal(totals, undefined, `${name}:\n${text}`);
          // A few tiles may leave a print in doubt, but refusing everything must not pass.
          if (
            tiles.length > 15 &&
            rows[0].length > 6 &&
            text !== rows.join("\n") &&
            !UNUSUAL.includes(name)
          )
            assert.equal(message, undefined, `${name}:\n${text}`);
        }
      });
      fc.assert(property, propertyOptions(60));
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
      const text = joined(painted(GUARD, [], (cell, _, tile) => paint(cell, tile)));
      assert.equal(compare("guard", GUARD, part, text).verdict, "Your tiles are right.");
    }
  });

  for (const convention of CONVENTIONS) {
    it(`works out ${convention.order} from ${convention.base}`, () => {
      const pairs = written(pairsOf(theirs), convention);
      const result = compare("beam", BEAM, 1, JSON.stringify(pairs));
      assert.deepEqual(result.convention, convention);
      assert.deepEqual(differences(result), [[LOST], [STRAY], []]);
      assert.equal(result.alternatives.length, 3);
    });
  }

  it("takes the convention that it is given, and offers the better one", () => {
    const result = compare("guard", GUARD, 1, listOf(WALK), { order: "row,column", base: 1 });
    assert.match(
      result.summary,
      /^Read as row,column from 1\. They would fit far better as x,y from 0/,
    );
    assert.deepEqual(result.alternatives[0], CONVENTIONS[0]);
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
    assert.match(compare("guard", GUARD, 2, "set()\n").totals, /You have 6 missing tiles\.$/);
  });

  it("explains the first place where the paths part", () => {
    const sentenceFor = (id, rows, tiles) =>
      compare(id, rows, 1, listOf(tiles, rows[0].length), CONVENTIONS[0]).explanations[0].sentence;
    assert.equal(
      sentenceFor("guard", GUARD, WALK.slice(1)),
      "Your tiles lack (4, 6), where the guard starts.",
    );
    assert.equal(
      sentenceFor("guard", GUARD, WALK.slice(0, 6)),
      "At (4, 1), the guard turns right, to face right, and then reaches (5, 1), which your tiles lack.",
    );
    assert.equal(
      sentenceFor("beam", rowsOf("beam-first-tile-ignored"), [0, 1, 2, 3]),
      "At (0, 0), the beam meets the mirror \\ and turns down, but your tiles go right to (1, 0).",
    );
  });

  it("offers to replay the first missing and the first extra obstruction", () => {
    const [lost, ...kept] = loopTiles(GUARD);
    const { explanations } = compare("guard", GUARD, 2, listOf([...kept, 54]));
    assert.deepEqual(
      explanations.map(({ tile, probe }) => [tile, probe]),
      [
        [54, { x: 4, y: 5 }],
        [lost, { x: 3, y: 6 }],
      ],
    );
    assert.match(
      explanations[0].sentence,
      /^You have \(4, 5\), but .* leave the map from \(9, 6\)/,
    );
    assert.match(explanations[1].sentence, /^You lack \(3, 6\): .* for ever/);
  });

  it("offers no replay where no obstruction may stand", () => {
    const [finding] = compare("guard", GUARD, 2, listOf([...loopTiles(GUARD), 64])).explanations;
    assert.deepEqual(finding, {
      tile: 64,
      sentence: "You have (4, 6), but the guard starts there, so no obstruction may be added.",
    });
  });

  it("knows another entry's beam, and from it how a position is written", () => {
    const beam = puzzleById("beam");
    for (let seed = 1; seed <= 30; seed++) {
      const rows = gridToRows(beam.generate(30, 30, seed));
      const runs = [...beamEntries(rows)].map((entry) => [...fireBeam(rows, entry).keys()]);
      const most = Math.max(...runs.map(({ length }) => length));
      const [second] = runs
        .filter(({ length }) => length < most)
        .sort((a, b) => b.length - a.length);
      for (const convention of CONVENTIONS) {
        const result = compare(
          "beam",
          rows,
          2,
          JSON.stringify(written(pairsOf(second, 30), convention)),
        );
        assert.deepEqual([result.convention, result.alternatives.length], [convention, 3]);
        assert.match(
          result.summary,
          /exactly the tiles of the beam that enters .*, which is not the best\.$/,
        );
      }
    }
  });

  it("accepts any of the entries that tie for best", () => {
    const rows = ["....", "....", ".../"];
    const tiles = [...fireBeam(rows, { x: 0, y: 2, heading: 1 }).keys()];
    assert.match(
      compare("beam", [...rows.slice(0, 2), "...."], 2, "(0, 1) (1, 1) (2, 1) (3, 1)").verdict,
      /are right/,
    );
    assert.match(compare("beam", rows, 2, listOf(tiles, 4)).verdict, /are right/);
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
        const { explanations } = compare(
          id,
          rows,
          1,
          listOf([...tiles], rows[0].length),
          CONVENTIONS[0],
        );
        assert.equal(explanations[0].tile, changed);
      });
      fc.assert(property, propertyOptions(200));
    });
  }

  describe("a beam that ignores the mirror at its entry", () => {
    const rows = ["\\.....|.", ...Array(6).fill("........"), "-......."];
    const line = [0, 1, 2, 3, 4, 5].map((column) => [0, column]);

    it("asks, since the reading that fits best is the wrong one", () => {
      const { choices } = compare("beam", rows, 1, JSON.stringify(line));
      assert.deepEqual(
        choices.map(({ convention }) => convention),
        CONVENTIONS.slice(0, 2),
      );
      assert.match(choices[0].verdict, /reaches \(0, 6\), which your tiles lack/);
      assert.match(choices[1].verdict, /^At \(0, 0\), .* but your tiles go right to \(0, 1\)/);
    });

    it("goes by labels", () => {
      for (const label of [([y, x]) => ({ x, y }), ([row, col]) => ({ col, row })]) {
        assert.equal(compare("beam", rows, 1, JSON.stringify(line.map(label))).focus, 1);
      }
    });

    it("does not call a line right without saying how it was read", () => {
      const { verdict } = compare("beam", ["\\..", "...", "..."], 1, "0,0 0,1 0,2");
      assert.equal(verdict, "Your tiles are right, if your program writes x,y from 0.");
    });
  });

  it("never transposes labelled positions unasked, but says when that would fit", () => {
    const text = JSON.stringify(pairsOf(WALK).map(([y, x]) => ({ x, y })));
    const { summary, totals } = compare("guard", GUARD, 1, text);
    assert.equal(summary, "Read as x,y from 0. They would fit far better as row,column from 0.");
    assert.match(totals, /missing/);
    assert.equal(compare("guard", GUARD, 1, text, { order: "row,column" }).totals, undefined);
  });

  it("says what it skipped", () => {
    const summaryOf = (file) => compare("guard", GUARD, 1, fixtureText("prints", file)).summary;
    assert.equal(summaryOf("input-then-list.txt"), "Read as x,y from 0. Skipped lines 1–10.");
    assert.match(summaryOf("heading-first.txt"), /Took the second and third number/);
  });

  it("refuses two lists, as either may be meant", () => {
    const [example, real] = [listOf(WALK), listOf(theirs)];
    for (const text of [`${example}\n${real}`, `${real}\nExample\n${example}`]) {
      assert.match(compare("beam", BEAM, 1, text).message, REFUSAL);
    }
  });

  it("never takes the dots for the marks, however well that would fit", () => {
    const rows = ["....\\", "\\.../"];
    assert.match(compare("beam", rows, 1, "#....\n.....").totals, /^You have 9 missing tiles/);
  });

  it("takes the last of several pictures", () => {
    const text = [LIT, theirs].map((tiles) => PICTURES["with marks alone"](BEAM, tiles));
    assert.deepEqual(differences(compare("beam", BEAM, 1, text.join("\n"))), [[LOST], [STRAY], []]);
  });

  it("puts the first difference first, and the rest in the order of the run", () => {
    const { focus, missing } = compare("guard", GUARD, 1, listOf(WALK.slice(0, 20)));
    assert.deepEqual([focus, ...missing], [WALK[20], ...WALK.slice(20)]);
  });

  it("refuses a list that is cut short", () => {
    const list = pairsOf(WALK.slice(0, 30))
      .map(([x, y]) => `(${x}, ${y})`)
      .join(", ");
    for (const text of [
      `{${list}, …}`,
      `{${list}, (3`,
      `${list}}`,
      `Seen: ${list} ...`,
      `${list}\n..  ..\n[41 rows x 2 columns]`,
    ]) {
      assert.match(compare("guard", GUARD, 1, text).message, /cut short/, text);
    }
    assert.match(compare("guard", GUARD, 1, `Solving ...\n{${list}}`).totals, /11 missing/);
  });

  it("refuses a print of something else", () => {
    assert.match(compare("guard", GUARD, 2, listOf(WALK)).message, /all the tiles of the run/);
    const everyTile = Array.from({ length: 100 }, (_, tile) => tile);
    assert.match(compare("guard", GUARD, 1, listOf(everyTile)).message, /every tile/);
    const turned = PICTURES["as digits"](
      GUARD,
      pairsOf(WALK).map(([x, y]) => x * 10 + y),
    );
    assert.match(compare("guard", GUARD, 1, turned).message, /rows and columns exchanged/);
  });

  it("says why it cannot compare", () => {
    for (const text of [
      "",
      "Part 1: 41",
      "1,2,3,4,5,6,7,8",
      "a;".repeat(80_000),
      GUARD.slice(1).join("\n"),
    ]) {
      assert.match(compare("guard", GUARD, 1, text).message, /neither a printed grid of 10 × 10/);
    }
    assert.match(compare("guard", GUARD, 1, "[[4,6], ... 40 more items]").message, /cut short/);
    assert.match(compare("guard", rowsOf("guard-already-loops"), 2, "1,1").message, /never leaves/);
  });
});
