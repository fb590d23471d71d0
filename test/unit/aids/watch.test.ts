import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { CONVENTIONS } from "../../../src/aids/compare/conventions";
import { watchTiles } from "../../../src/aids/compare/watch";
import { gridFromRows } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { CASES, ROOT } from "../../support/fixtures";
import { painted } from "../../support/prints";
import { fireBeam, loopTiles, walkGuard } from "../../support/simulation";

const rowsOf = (name) => CASES.find(({ file }) => file === `${name}.txt`).rows;
const [BEAM, GUARD] = [rowsOf("beam-example"), rowsOf("guard-example")];
const walkOf = (rows) => [...walkGuard(rows).visited.keys()];
const WALK = walkOf(GUARD);
const PART_1 = { part: 1 };

const map = (entries) => ({ entries });
const set = (items) => map(items.map((item) => [item, true]));
const object = (fields) => map(Object.entries(fields));
const pairOf = (tile, width = 10) => [tile % width, Math.floor(tile / width)];
const pairs = (tiles, width?) => set(tiles.map((tile) => pairOf(tile, width)));
const blocked = (rows, tile) =>
  painted(rows, [tile], (cell, isAt) => (isAt ? "#" : cell)).map((row) => row.join(""));

/** A watch, as a function from the next value to the result. `order` answers its question. */
function watch(id, rows, collected, order?) {
  const [puzzle, grid] = [puzzleById(id), gridFromRows(rows)];
  const solved = { puzzle, grid, solution: puzzle.explore(grid) };
  let memory, convention;
  return (value, isFinished = false) => {
    let result = watchTiles(solved, { value, collected, memory, convention, isFinished });
    if (result.choices && order) {
      convention = { order, base: 0 };
      result = watchTiles(solved, { value, collected, memory, convention, isFinished });
    }
    memory = result.memory ?? memory;
    return result;
  };
}

const items = (collect, write) => (tiles, rows) =>
  collect(tiles.map((tile, at) => write(...pairOf(tile, rows[0].length), at, tile)));
const list = (items) => items;
const cells = (paint) => (tiles, rows) => painted(rows, tiles, paint);
const flags = cells((_, has) => has);

/** Each writes the row first, and takes tiles and the grid's rows. */
const VALUES = {
  "a set of pairs": items(set, (x, y) => [y, x]),
  "a list of strings": items(list, (x, y) => `${y},${x}`),
  "states with vectors": items(set, (x, y) => [y, x, -1, 0]),
  "states with vectors first": items(set, (x, y) => [
    [0, -1],
    [y, x],
  ]),
  "states with names": items(set, (x, y) => [[y, x], "UP"]),
  "a map to headings": items(map, (x, y) => [`${y}|${x}`, ["R"]]),
  objects: items(list, (x, y) => object({ way: object({ x: 0, y: -1 }), at: object({ y, x }) })),
  "objects whose x is the row": items(list, (x, y) => object({ x: y, y: x })),
  "flat indices": items(set, (x, y, at, tile) => tile),
  booleans: flags,
  "flat booleans": (tiles, rows) => flags(tiles, rows).flat(),
  "the marked map": cells((cell, has) => (has ? "X" : cell)),
  "the marked map as strings": (tiles, rows) =>
    painted(rows, tiles, (cell, has) => (has ? "X" : cell)).map((row) => row.join("")),
  "the marked map by key": (tiles, rows) =>
    map(
      painted(rows, tiles, (cell, has, tile) => [
        pairOf(tile, rows[0].length).reverse(),
        has ? "X" : cell,
      ]).flat(),
    ),
  "lists of headings": cells((_, has) => (has ? ["up"] : [])),
  "cell objects": cells((cell, lit) => object({ cell, isWall: cell === "#", lit })),
};

describe("watchTiles", () => {
  for (const [name, write] of Object.entries(VALUES)) {
    it(`finds the first wrong tile, and none before it, in ${name}`, () => {
      const step = watch("guard", GUARD, PART_1, "row,column");
      for (let count = 0; count <= 10; count++) {
        const { theirs, verdict } = step(write(WALK.slice(0, count), GUARD));
        assert.equal(verdict, "No wrong tile so far.");
        // One flag on the start may as well say that the guard starts there.
        if (count > 1) assert.deepEqual(new Set(theirs), new Set(WALK.slice(0, count)));
      }
      assert.deepEqual([...step(write([...WALK.slice(0, 10), 8], GUARD)).extra], [8]);
    });
  }

  const guardRuns = (rows) => [
    walkOf(rows),
    ...walkOf(rows)
      .slice(1)
      .map((tile) => walkOf(blocked(rows, tile))),
  ];
  const beamRuns = (rows) =>
    [
      ...rows.flatMap((row, y) => [
        { x: 0, y, heading: 1 },
        { x: row.length - 1, y, heading: 3 },
      ]),
      ...[...rows[0]].flatMap((_, x) => [
        { x, y: 0, heading: 2 },
        { x, y: rows.length - 1, heading: 0 },
      ]),
    ].map((entry) => [...fireBeam(rows, entry).keys()]);

  for (const [id, arbitrary, runsOf] of [
    ["guard", guardRows({ minSide: 2, maxSide: 7 }), guardRuns],
    ["beam", beamRows({ minSide: 2, maxSide: 5 }), beamRuns],
  ]) {
    it(`never accuses a right ${id} solver that uses one variable for every run`, () => {
      const [forms, parts] = [
        fc.constantFrom(...Object.keys(VALUES)),
        fc.constantFrom(PART_1, "each run"),
      ];
      const property = fc.property(arbitrary, forms, parts, (rows, form, collected) => {
        // Flags on mirrors alone are no marks yet, so a first run of only mirrors ends unseen.
        fc.pre(form !== "cell objects" || collected !== PART_1);
        const step = watch(id, rows, collected, "row,column");
        for (const run of runsOf(rows)) {
          for (let count = 0; count <= run.length; count++) {
            const { message, totals, verdict } = step(VALUES[form](run.slice(0, count), rows));
            assert.equal(
              message ?? totals,
              undefined,
              `${run.slice(0, count)}: ${message ?? verdict}`,
            );
          }
        }
      });
      fc.assert(property, propertyOptions(40));
    });
  }

  it("never accuses the mended sample solver, in either part", () => {
    const source = readFileSync(join(ROOT, "media", "playground", "day06.js"), "utf8")
      .replace("[dx, dy] = [-dy, dx];", "$& continue;")
      .replace(/visited\.add.*/, "$& look(visited);");
    const solve = new Function("require", "console", "look", source);
    const property = fc.property(guardRows({ minSide: 2, maxSide: 8 }), (turned) => {
      const rows = turned.map((row) => row.replace(/[>vV<]/, "^"));
      fc.pre(Array.isArray(loopTiles(rows)));
      const steps = [PART_1, "each run"].map((collected) => watch("guard", rows, collected, "x,y"));
      const fs = { readFileSync: () => rows.join("\n") };
      solve(
        () => fs,
        { log() {} },
        (visited) => {
          for (const { message, totals } of steps.map((step) => step(set([...visited]))))
            assert.equal(message ?? totals, undefined);
        },
      );
    });
    fc.assert(property, propertyOptions(100));
  });

  it("names the run that the tiles fit, also when a trial starts in mid-walk", () => {
    const step = watch("guard", GUARD, "each run");
    assert.match(step(pairs(WALK)).summary, /^They fit the walk with no obstruction\./);
    const trial = walkOf(blocked(GUARD, 44));
    for (const tiles of [trial, trial.slice(1)]) {
      const { summary, view } = step(pairs(tiles));
      assert.match(summary, /^They fit the walk with an obstruction at \(4, 4\)\./);
      assert.deepEqual(view, { part: 2, probe: { x: 4, y: 4 } });
    }
  });

  it("explains a step into an obstacle by the run that turns there, and keeps to it", () => {
    const rows = [".....", ".....", "..#..", ".^...", "....."];
    const step = watch("guard", rows, "each run");
    step(pairs([16, 11], 5));
    const { verdict, summary } = step(pairs([16, 11, 12], 5));
    assert.equal(
      verdict,
      "At (1, 2), the guard turns right, to face down, but your tiles go right to (2, 2), which is blocked.",
    );
    assert.match(summary, /they follow the walk with an obstruction at \(1, 1\) longest/);
    const later = step(pairs([16, 11, 12, 13, 14], 5));
    assert.deepEqual([later.verdict, later.focus, later.view.probe], [verdict, 12, { x: 1, y: 1 }]);
    assert.equal(step(pairs([16], 5)).verdict, "No wrong tile so far.");
  });

  it("explains a wrong beam by the entry that it came from, though another fits more tiles", () => {
    const step = watch("beam", [".\\.", ".|.", "..."], "each run", "x,y");
    const results = [1, 2, 3, 4, 5].map((count) => step(pairs([0, 1, 4, 3, 5].slice(0, count), 3)));
    assert.match(results[4].verdict, /^At \(1, 1\), the beam meets the pointy end/);
    assert.match(results[4].summary, /the beam that enters \(0, 0\) heading right longest/);
  });

  it("explains a wrong tile by where the program has got to, not by a tile that it passed", () => {
    const step = watch("beam", ["..\\.", "....", "..-.", "...."], PART_1, "x,y");
    const { verdict } = step(pairs([0, 1, 2, 6, 10, 11, 7], 4));
    assert.match(verdict, /^At \(3, 2\), .* go up to \(3, 1\)/);
  });

  it("says so if tiles that are wrong in part 1 fit a run of part 2", () => {
    const { extra, summary } = watch("guard", GUARD, PART_1)(pairs([64, 54, 55]));
    assert.deepEqual([...extra], [55]);
    assert.match(summary, /no fault if your program is in part 2: .* obstruction at \(4, 4\)/);
  });

  it("takes an obstruction on the program's own map for no tile", () => {
    const trial = walkOf(blocked(GUARD, 44));
    for (const symbol of ["#", "O"]) {
      const value = painted(GUARD, trial, (cell, has, tile) =>
        tile === 44 ? symbol : has ? "X" : cell,
      );
      const { theirs, totals } = watch("guard", GUARD, "each run")(value);
      assert.deepEqual([theirs.length, totals], [trial.length, undefined]);
    }
  });

  it("reads a grid that has a border, takes the column first, or is filled with -1", () => {
    const tiles = WALK.slice(0, 20);
    const rows = flags(tiles, GUARD);
    const edge = Array(12).fill(false);
    for (const value of [
      [edge, ...rows.map((row) => [false, ...row, false]), edge],
      rows.map((_, x) => rows.map((row) => row[x])),
      painted(GUARD, tiles, (_, has, tile) => (has ? tiles.indexOf(tile) % 4 : -1)),
    ]) {
      assert.deepEqual(new Set(watch("guard", GUARD, PART_1)(value).theirs), new Set(tiles));
    }
  });

  it("names a position one step off the grid, and accuses one further off", () => {
    const step = watch("guard", GUARD, PART_1);
    const walk = WALK.map((tile) => pairOf(tile));
    const { verdict, summary } = step([...walk, [7, 10]]);
    assert.equal(verdict, "No wrong tile so far.");
    assert.match(summary, /^It also holds \(7, 10\), just off the grid/);
    assert.equal(
      step([...walk, [7, 10], [7, 11]]).verdict,
      "You have (7, 11), which is off the grid.",
    );
  });

  it("judges the loop-making tiles, and says what is missing only at the end", () => {
    const step = watch("guard", GUARD, { part: 2 }, "x,y");
    const [lost, ...kept] = loopTiles(GUARD);
    assert.equal(step(pairs(kept)).verdict, "No wrong tile so far.");
    assert.deepEqual([...step(pairs(kept), true).missing], [lost]);
    assert.match(step(pairs([...kept, 54])).verdict, /^You have \(4, 5\), but .* leave the map/);
  });

  it("keeps its reading when the program strays onto the mirror image of the run", () => {
    const step = watch("guard", GUARD, PART_1);
    step(pairs([WALK[0]]));
    const mirrored = WALK.slice(1).map((tile) => pairOf(tile).reverse());
    assert.deepEqual(step([pairOf(WALK[0]), [0, 0], ...mirrored]).convention, CONVENTIONS[0]);
  });

  it("asks as soon as a tile is right in one order and wrong in the other", () => {
    const step = watch("beam", BEAM, PART_1);
    assert.equal(step([[0, 0]]).verdict, "No wrong tile so far.");
    assert.deepEqual(
      step([
        [0, 0],
        [0, 1],
      ]).choices.map(({ convention }) => convention.order),
      ["row,column", "x,y"],
    );
  });

  it("finds the position after a heading, though the first entry could not show it", () => {
    const step = watch("beam", BEAM, PART_1);
    const entries = [...fireBeam(BEAM).keys()].map((tile) => [0, ...pairOf(tile)]);
    step(entries.slice(0, 1));
    const { theirs, totals } = step(entries);
    assert.deepEqual([theirs.length, totals], [entries.length, undefined]);
  });

  it("says when wrong tiles may be another grid's, such as the example's", () => {
    const wide = (...rows) => [...rows, ...Array(10 - rows.length).fill(".".repeat(10))];
    const lab = wide("..........", ".^........");
    for (const [id, rows, collected, tiles, isOther] of [
      ["guard", [".^."], "each run", [99], true],
      ["guard", lab, PART_1, WALK.slice(0, 1), true],
      ["guard", lab, { part: 2 }, loopTiles(GUARD).slice(0, 1), true],
      ["beam", wide(), PART_1, [0, 1, 11], true],
      ["beam", wide(), PART_1, [0, 11], false],
      ["guard", lab, "each run", [99], false],
    ]) {
      const { summary, totals } = watch(id, rows, collected, "x,y")(pairs(tiles));
      assert.ok(totals);
      assert.equal(/solving another grid/.test(summary), isOther, `${id} ${tiles}`);
    }
  });

  it("asks whether x is the row where that changes the wrong tile, and names it as it is written", () => {
    const rows = [".....", "..#..", "..^..", ".....", "....."];
    const [start, ahead] = [
      [2, 2],
      [1, 2],
    ];
    for (const [first, second] of ["xy", "yx"]) {
      const value = [start, ahead].map(([a, b]) => object({ [first]: a, [second]: b }));
      assert.equal(watch("guard", rows, PART_1)(value).choices.length, 2);
      assert.match(
        watch("guard", rows, PART_1, "row,column")(value).verdict,
        /up to \(1, 2\), which is blocked/,
      );
    }
  });

  it("refuses what holds no tiles", () => {
    for (const value of [["up", "down"], "hello", [6400, 5400], GUARD.slice(1)]) {
      assert.match(watch("guard", GUARD, PART_1)(value).message, /neither a set, list or map/);
    }
  });
});
