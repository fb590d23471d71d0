import assert from "node:assert/strict";
import { GridError, solve, solveAll } from "../../src/library";
import { CASES, fixtureText } from "../support/fixtures";

const form = (file) => fixtureText("forms", file);

describe("the library", () => {
  for (const { file, text, rows, puzzle, part1, part2 } of CASES) {
    it(`solves ${file}`, () => {
      const size = { width: rows[0].length, height: rows.length };
      assert.deepEqual(solve(text), { puzzle, part1, part2, line: 1, ...size, notes: [] });
    });
  }

  it("throws an error with the place of every problem", () => {
    const text = "\uFEFF..l.\r\n./..\r\n...\r\n....\r\n";
    for (const call of [solve, solveAll]) {
      assert.throws(
        () => call(text),
        (error) => {
          assert.ok(error instanceof GridError);
          assert.match(error.message, /^Line 1, column 3: "l" is not a tile/);
          assert.deepEqual([error.code, error.line, error.column], ["stray-character", 1, 3]);
          assert.deepEqual(
            error.problems.map(({ line }) => line),
            [1, 3],
          );
          return true;
        },
      );
    }
  });

  it("refuses several grids in solve, and returns each from solveAll", () => {
    const text = form("two-grids.md");
    assert.throws(() => solve(text), {
      code: "several-grids",
      line: 20,
      message: /lines 8 and 20\./,
    });
    const found = solveAll(text).map(({ puzzle, line, part1 }) => [puzzle, line, part1]);
    assert.deepEqual(found, [
      ["beam", 8, 33],
      ["guard", 20, 7],
    ]);
  });

  it("says when a blank line parts the rows of a square, and refuses any other shape", () => {
    const { height, notes } = solve("./.\n...\n\n.|.\n");
    assert.deepEqual(
      [height, notes.map(({ code, line }) => [code, line])],
      [3, [["joined-grid", 3]]],
    );
    assert.throws(() => solve("./.\n...\n\n.|.\n...\n"), { code: "one-grid-or-two", line: 3 });
  });

  it("names only the first few of many grids", () => {
    assert.throws(() => solve("..\n..\n\n".repeat(1000)), { message: /25, 28 and more\./ });
  });

  it("takes the choice of backslashes", () => {
    const text = String.raw`rows = ["\\..", "..\\"]`;
    assert.throws(() => solve(text), { code: "ambiguous-backslashes" });
    assert.equal(solve(text, { backslashes: "raw" }).width, 4);
    assert.equal(solve(text, { backslashes: "escaped" }).width, 3);
  });

  it("says what is wrong with its arguments", () => {
    assert.throws(() => solve(Buffer.from("..")), { name: "TypeError", message: /string/ });
    assert.throws(() => solveAll("..", { backslashes: true }), {
      name: "TypeError",
      message: /raw/,
    });
  });
});
