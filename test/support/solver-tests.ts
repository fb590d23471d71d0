// Tests stand-ins for programs, in this process, on a generated input.
import assert from "node:assert/strict";
import { testSolver } from "../../src/aids/solver-test/test-solver";
import { gridFromRows, gridToRows } from "../../src/grid/grid";
import { puzzleById } from "../../src/puzzles";
import { toRows } from "./fixtures";
import { simulateBeam, simulateGuard, walkGuard } from "./simulation";
import { inProcess, solverNamed } from "./solvers";

export const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];
export const INPUTS = { beam: beam.generate(40, 40, 1), guard: guard.generate(50, 50, 4) };
export const MAP = gridToRows(INPUTS.guard);
export const RIGHT = guard.answer(INPUTS.guard);

export const visited = (rows) => walkGuard(rows).visited.size;
export const loops = (rows) => guard.answer(gridFromRows(rows)).part2;
export const tooManyLoops = solverNamed("guard-mid-walk");
export const isInput = (rows) => rows.join() === MAP.join();

export const test = (puzzle, main, options = {}, programOptions = {}) =>
  testSolver(puzzle, INPUTS[puzzle.id], inProcess(main, programOptions), options);

/** Options that cancel a test as soon as `isEnough` holds for its progress. */
export function until(isEnough) {
  const signal = { aborted: false };
  return { signal, onProgress: (progress) => void (signal.aborted ||= isEnough(progress)) };
}

/** Looking for a mistake that is in no catalogue is most of a test's work. */
export const withoutDiagnosis = () => until(({ stage }) => stage === "explaining");

/** By part. It does not wait for a failing grid. */
export async function verdicts(puzzle, main, options = {}, programOptions = {}) {
  const isFailed = ({ verdict }) => verdict !== "right" && verdict !== "cannot tell";
  const stop = until(({ reports }) => reports?.some(isFailed));
  const reports = await test(puzzle, main, { ...stop, ...options }, programOptions);
  return Object.fromEntries(
    reports.map(({ part, verdict, question }) => [part, question ? "asks" : verdict]),
  );
}

/** Gives the rows of the failing grid. */
export function assertSameFailure({ verdict, failing }, id, part, solve, mostSide = 12) {
  const rows = toRows(failing.text);
  const expected = { beam: simulateBeam, guard: simulateGuard }[id](rows)[`part${part}`];
  const actual = solve(rows);
  assert.deepEqual(
    [failing.expected, failing.failure],
    [expected, { kind: "wrong number", actual }],
  );
  assert.equal(verdict, actual > expected ? "too high" : actual < expected && "too low");
  assert.ok(rows.length <= mostSide && rows.length === rows[0].length, failing.text);
  return rows;
}
