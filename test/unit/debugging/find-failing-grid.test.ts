import assert from "node:assert/strict";
import { judgeOutput } from "../../../src/debugging/failure";
import { findFailingGrid } from "../../../src/debugging/find-failing-grid";
import { gridFromRows, gridToRows, gridToText } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { toRows } from "../../support/fixtures";
import { simulateBeam, simulateGuard, walkGuard, fireBeam } from "../../support/simulation";
import { BUGGY_SOLVERS, inProcess, solverNamed } from "../../support/solvers";

const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];
const SIMULATIONS = { beam: simulateBeam, guard: simulateGuard };
const INPUTS = { beam: beam.generate(50, 50, 1), guard: guard.generate(50, 50, 1) };

const search = (puzzle, part, solve, options = {}, input = INPUTS[puzzle.id]) =>
  findFailingGrid(puzzle, input, { part, runSolver: inProcess(solve), ...options });
const isFairMap = (rows) => rows.join("").includes("^") && !walkGuard(rows).loops;
const countVisited = (rows) => walkGuard(rows).visited.size;
const wrongWhenWide = (rows) => countVisited(rows) + +(rows[0].length > 45);

/** Every grid with one row, column or tile less. */
function reductions(rows) {
  return [
    ...rows.map((_, y) => rows.toSpliced(y, 1)),
    ...[...rows[0]].map((_, x) => rows.map((row) => row.slice(0, x) + row.slice(x + 1))),
    ...rows.flatMap((row, y) =>
      [...row].map((_, x) => rows.with(y, [...row].with(x, ".").join(""))),
    ),
  ].filter((smaller) => smaller[0] && smaller.join() !== rows.join());
}

function assertMinimalFailure({ status, failing }, id, part, solve) {
  const answerOf = (rows) => SIMULATIONS[id](rows)[`part${part}`];
  const rows = toRows(failing.text);
  assert.equal(status, "found");
  assert.equal(failing.expected, answerOf(rows));
  assert.deepEqual(failing.failure, { kind: "wrong number", actual: solve(rows) });
  assert.notEqual(failing.failure.actual, failing.expected);
  for (const smaller of reductions(rows).filter((each) => id === "beam" || isFairMap(each))) {
    assert.equal(solve(smaller), answerOf(smaller), smaller.join("\n"));
  }
  return rows;
}

describe("findFailingGrid", () => {
  for (const { name, puzzle, part } of BUGGY_SOLVERS) {
    it(`takes ${name} to a minimal grid of at most 8 × 8`, async () => {
      const result = await search(puzzleById(puzzle), part, solverNamed(name));
      const rows = assertMinimalFailure(result, puzzle, part, solverNamed(name));
      assert.ok(rows.length <= 8 && rows[0].length <= 8, result.failing.text);
    });
  }

  it("shrinks a fault that only larger grids show", async () => {
    const solve = solverNamed("beam-glued-keys");
    const rows = assertMinimalFailure(await search(beam, 1, solve), "beam", 1, solve);
    assert.ok(rows.length > 10);
  });

  it("finds no failure in a correct solver, and gives it only fair maps and then the input", async () => {
    const seen = [];
    const stages = new Set();
    const solve = (rows) => (seen.push(rows), solverNamed("guard-correct")(rows));
    const result = await search(guard, 2, solve, { onProgress: ({ stage }) => stages.add(stage) });
    assert.deepEqual([result.status, result.failing], ["no failure found", undefined]);
    assert.equal(result.runs, seen.length);
    assert.ok(seen.every(isFairMap));
    assert.deepEqual(seen.at(-1), gridToRows(INPUTS.guard));
    assert.deepEqual([...stages], ["known cases", "random grids", "your input"]);
  });

  it("says when the input is not a fair one to try", async () => {
    const { summary } = await search(guard, 1, countVisited, {}, gridFromRows(["..<"]));
    assert.match(summary, /input was not tried, because the guard does not start facing up/);
  });

  it("keeps to one kind of failure", async () => {
    const { failing } = await search(beam, 1, (rows) => {
      if (rows.length < 2) throw new Error("no second row");
      return -1;
    });
    assert.deepEqual(failing, {
      text: ".\n.\n",
      expected: 1,
      failure: { kind: "wrong number", actual: -1 },
    });
  });

  it("shrinks a timeout", async () => {
    const runSolver = async (text) =>
      text.includes("|") ? { kind: "timeout" } : inProcess((rows) => fireBeam(rows).size)(text);
    const { failing } = await findFailingGrid(beam, INPUTS.beam, { part: 1, runSolver });
    assert.deepEqual(failing, { text: "|\n", expected: 1, failure: { kind: "timeout" } });
  });

  it("gives advice when the solver gets nothing right", async () => {
    assert.match((await search(guard, 1, () => 5242)).summary, /reads the grid it is given/);
  });

  for (const [shape, fits] of [
    ["square", (rows) => rows.length === rows[0].length],
    [{ width: 9, height: 7 }, (rows) => rows.length === 7 && rows[0].length === 9],
  ]) {
    it(`keeps to the shape ${JSON.stringify(shape)}`, async () => {
      const seen = [];
      const solve = (rows) => (seen.push(rows), solverNamed("guard-mid-walk")(rows));
      assert.equal((await search(guard, 2, solve, { shape })).status, "found");
      assert.ok(seen.every(fits));
    });
  }

  it("keeps the best grid so far when cancelled, without giving away the input's answer", async () => {
    const cancelOnShrinking = async (reveal) => {
      const signal = { aborted: false };
      const onProgress = ({ stage }) => (signal.aborted = stage === "shrinking");
      return search(guard, 1, wrongWhenWide, { signal, onProgress, reveal });
    };
    const answer = countVisited(gridToRows(INPUTS.guard));
    const { status, failing, summary } = await cancelOnShrinking(false);
    assert.deepEqual(
      [status, failing.text, failing.expected],
      ["cancelled", gridToText(INPUTS.guard), null],
    );
    assert.ok(!summary.includes(`is ${answer}`));
    assert.equal((await cancelOnShrinking(true)).failing.expected, answer);
  });

  it("shrinks the input itself", async () => {
    const rows = assertMinimalFailure(
      await search(guard, 1, wrongWhenWide),
      "guard",
      1,
      wrongWhenWide,
    );
    assert.deepEqual([rows.length, rows[0].length], [1, 46]);
  });

  it("stops at a command that cannot start", async () => {
    const runSolver = async () => ({ kind: "cannot start", detail: "not found" });
    const { status, detail, runs } = await findFailingGrid(beam, INPUTS.beam, {
      part: 1,
      runSolver,
    });
    assert.deepEqual([status, detail, runs], ["cannot start", "not found", 1]);
  });
});

describe("judgeOutput", () => {
  for (const [output, which, actual] of [
    ["Part 1: 41\nPart 2: 6\n", undefined, 6],
    ["Part 1: 41\nPart 2: 6\n", 2, 41],
    ["Part 1: 41\nPart 2: 6\n", -3, 41],
    ["\u001b[32m41\u001b[0m", undefined, 41],
    ["It is 41. (part1, 10.25 s)", undefined, 41],
    ["41.0", undefined, 41],
    ["-1", undefined, -1],
  ]) {
    it(`reads ${actual} from ${JSON.stringify(output)}`, () => {
      assert.deepEqual(judgeOutput(output, 0, which), { kind: "wrong number", actual });
    });
  }

  it("tells no number from a wrong one", () => {
    assert.deepEqual(judgeOutput("done\n", 0), { kind: "no number", detail: "done" });
  });
});
