import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inputRulesOf } from "../../../../src/aids/inputs";
import { catalogueOf } from "../../../../src/aids/mistakes/catalogues";
import { isRefusal } from "../../../../src/aids/solver-test/part-report";
import { testSolver } from "../../../../src/aids/solver-test/test-solver";
import { gridFromRows, gridToRows } from "../../../../src/grid/grid";
import { PUZZLES, puzzleById } from "../../../../src/puzzles";
import { ROOT, toRows } from "../../../support/fixtures";
import { fireBeam, walkGuard } from "../../../support/simulation";
import {
  assertSameFailure,
  beam,
  guard,
  INPUTS,
  isInput,
  loops,
  MAP,
  RIGHT,
  test,
  tooManyLoops,
  verdicts,
  visited,
  withoutDiagnosis,
} from "../../../support/solver-tests";
import { BUGGY_SOLVERS, HANG, inProcess, solverNamed } from "../../../support/solvers";

describe("testSolver", () => {
  it("holds the same examples as the samples do", () => {
    for (const puzzle of PUZZLES) {
      const { id } = puzzle;
      const sample = readFileSync(join(ROOT, "media", "samples", `${id}-example.grid`), "utf8");
      assert.deepEqual(inputRulesOf(puzzle).example, toRows(sample));
    }
  });

  describe("with a faulty solver", () => {
    for (const { name, puzzle: id, part, mistake } of BUGGY_SOLVERS) {
      const long = ["guard-turns-and-steps", "beam-moves-first"].includes(name) ? "" : " @long";
      it(`shows ${name} erring the same way on a small grid like the input${long}`, async () => {
        const [puzzle, solve] = [puzzleById(id), solverNamed(name)];
        const rightOn = (grid) => puzzle.answer(grid)[`part${part}`];
        const input = [1, 2, 3, 4, 5, 6, 7, 8]
          .map((seed) => puzzle.generate(44, 44, seed))
          .find((grid) => solve(gridToRows(grid)) !== rightOn(grid));
        const [report] = await testSolver(puzzle, input, inProcess(solve), { part });
        const rows = assertSameFailure(report, id, part, solve);
        assert.equal(
          report.verdict,
          solve(gridToRows(input)) > rightOn(input) ? "too high" : "too low",
        );
        const allowed = inputRulesOf(puzzle).traits(input, part);
        for (const trait of inputRulesOf(puzzle).traits(gridFromRows(rows), part)) {
          assert.ok(allowed.includes(trait), trait);
        }
        assert.deepEqual(
          report.mistakes.map((each) => each.id),
          [mistake],
        );
      });
    }

    it("does not slip to a fault in the other direction, or to one that the input cannot show", async () => {
      const solve = (rows) => {
        if (rows[0].includes("^") || rows.at(-1).includes("^")) return loops(rows) + 1;
        return rows.length < 6 ? loops(rows) - 1 : tooManyLoops(rows);
      };
      const [report] = await test(guard, solve, withoutDiagnosis());
      const rows = assertSameFailure(report, "guard", 2, solve);
      assert.ok(tooManyLoops(rows) > loops(rows));
    });

    it("shrinks the input itself where no other grid fails, and guesses at no cause @long", async () => {
      const solve = (rows) => visited(rows) + +(rows.length > 48);
      const [report] = await test(guard, solve);
      const rows = assertSameFailure(report, "guard", 1, solve, 49);
      assert.ok(rows.join("").split("#").length < MAP.join("").split("#").length / 2);
      assert.match(report.notes.join(), /No small grid/);
      assert.doesNotMatch(JSON.stringify(report), /limit/);
    });

    it("names a walk that recurses too deep, which no small grid can show @long", async () => {
      const solve = (rows) => {
        const moves = [...walkGuard(rows).visited.values()].reduce(
          (sum, { size }) => sum + size,
          0,
        );
        if (moves > 1000) throw new RangeError("too deep");
        return visited(rows);
      };
      const program = inProcess(solve, { msFor: () => 200 });
      const [{ verdict, mistakes }] = await testSolver(guard, guard.generate(90, 90, 1), program);
      assert.deepEqual([verdict, mistakes.map(({ id }) => id)], ["crash", ["recursion-per-tile"]]);
    });

    it("keeps to the crash that the input has", async () => {
      const [{ verdict, failing }] = await test(beam, (rows) => {
        if (rows.length < 5) throw new TypeError("too few rows");
        if (rows.join("").includes("|")) throw new RangeError("a splitter");
        return fireBeam(rows).size;
      });
      assert.deepEqual([verdict, failing.detail], ["crash", "RangeError: a splitter"]);
      assert.equal(toRows(failing.text).length, 5);
    });

    it("says when the fault lies in reading the file", async () => {
      const solve = (rows, _, { form }) => visited(rows) + +(form !== "without a final newline");
      const [{ failing, mistakes }] = await test(guard, solve, { part: 1 });
      assert.match(
        failing.notes.join(),
        /no longer fails once the file is .* without a final newline/,
      );
      assert.deepEqual(mistakes, []);
    });

    it("gives no all-clear to one that prints part 1 and then always crashes", async () => {
      const solve = (rows, print, { form }) => {
        print(`Part 1: ${visited(rows)}`);
        if (form !== "without a final newline") throw new RangeError("an empty row");
        print(`Part 2: ${loops(rows)}`);
      };
      const [first, ...others] = await test(guard, solve);
      assert.deepEqual([first.verdict, others], ["right", []]);
      assert.match(first.notes.join(), /Part 2 is not judged.*ends with an error/);
      assert.equal(first.exception, "RangeError: an empty row");
      const [{ verdict, failing }] = await test(guard, solve, { part: 2 });
      assert.equal(verdict, "crash");
      assert.match(failing.notes.join(), /without a final newline/);
    });

    it("learns from other grids where it crashes on all that are like the input", async () => {
      const leavesByFarEdge = (rows) => {
        const traits = inputRulesOf(guard).traits(gridFromRows(rows), 1);
        return traits.some((trait) => /leaves heading (down|right)/.test(trait));
      };
      const solve = (rows) => {
        if (leavesByFarEdge(rows)) throw new RangeError("beyond the edge");
        return visited(rows);
      };
      const input = [1, 2, 3, 4, 5, 6]
        .map((seed) => guard.generate(30, 30, seed))
        .find((grid) => leavesByFarEdge(gridToRows(grid)));
      const [{ part, verdict, mistakes }] = await testSolver(guard, input, inProcess(solve));
      assert.deepEqual(
        [part, verdict, mistakes.map(({ id }) => id)],
        [1, "crash", ["reads-beyond-edge"]],
      );
    });

    it("takes the rejected number in place of a run on the input", async () => {
      const program = inProcess((rows, print) => void print(visited(rows), tooManyLoops(rows)));
      const reports = await testSolver(guard, INPUTS.guard, program, { answer: tooManyLoops(MAP) });
      assert.deepEqual(
        reports.map(({ part }) => part),
        [2],
      );
      assertSameFailure(reports[0], "guard", 2, tooManyLoops);
      assert.ok(!program.seen.some(isInput));
    });

    it("blames nothing for a rejected number that the program no longer gives", async () => {
      const answer = RIGHT.part2 - 1;
      const [report] = await test(guard, loops, { part: 2, answer }, { msFor: () => 2000 });
      assert.deepEqual(
        [report.summary, report.failing, report.mistakes],
        [`${answer} is too low.`, undefined, []],
      );
      assert.match(report.notes.join(), new RegExp(`not seen to give ${answer}`));
    });

    it("never hands the input back, nor gives its answer away", async () => {
      const solve = (rows) => visited(rows) + +isInput(rows);
      const reports = [];
      const stop = withoutDiagnosis();
      const onProgress = (progress) => (reports.push(progress.reports), stop.onProgress(progress));
      const [report] = await test(guard, solve, { ...stop, onProgress }, { msFor: () => 4000 });
      assert.deepEqual([report.verdict, report.failing], ["too high", undefined]);
      assert.ok(!JSON.stringify([report, reports]).includes(String(RIGHT.part1)));
    });

    it("hides the answer on a grid that is nearly the input, unless asked for it @long", async () => {
      const solve = (rows) => visited(rows) + +(visited(rows) === RIGHT.part1);
      const expectedWith = async (reveal) =>
        (await test(guard, solve, { ...withoutDiagnosis(), reveal }, { msFor: () => 1000 }))[0]
          .failing.expected;
      assert.deepEqual([await expectedWith(false), await expectedWith(true)], [null, RIGHT.part1]);
    });

    it("shrinks an endless beam to its bare cycle", async () => {
      const hasCycle = (rows) =>
        catalogueOf(beam)
          .featuresOf(gridFromRows(rows))
          .some(({ name }) => name === "cycle");
      const main = (rows) => {
        if (hasCycle(rows)) throw HANG;
        return fireBeam(rows).size;
      };
      // On a busy machine, each hang takes seconds.
      const [{ failing }] = await test(beam, main, withoutDiagnosis(), { msFor: () => 1000 });
      const rows = toRows(failing.text);
      assert.ok(hasCycle(rows) && rows.length <= 5, failing.text);
      // The first tile stays as the input has it.
      for (const { index } of failing.text.matchAll(/(?<=.|\n)[^.\n]/g)) {
        const without = `${failing.text.slice(0, index)}.${failing.text.slice(index + 1)}`;
        assert.ok(!hasCycle(toRows(without)), without);
      }
    });

    it("shows a crash, and guesses no part, where no answer is ever printed", async () => {
      const [report] = await test(beam, (rows) => rows.length > 0 && rows.nothing());
      assert.deepEqual(
        [report.part, report.verdict, report.failing.expected],
        [null, "crash", null],
      );
      assert.deepEqual([isRefusal(report), toRows(report.failing.text).length], [false, 1]);
    });
  });

  describe("with a solver whose runs differ", () => {
    it("accuses none whose runs only get in each other's way", async () => {
      let scratch;
      const write = inProcess((rows) => void (scratch = rows.length && visited(rows)));
      const read = inProcess(() => `Part 1: ${scratch}`);
      const run = async (request) => (await write.run(request), read.run(request));
      const [{ verdict }] = await testSolver(guard, INPUTS.guard, { ...read, run });
      assert.equal(verdict, "right");
    });

    it("accuses none that fails only in a copy that has been used", async () => {
      const main = (rows, _, { inFreshCopy }) => visited(rows) + +(isInput(rows) && !inFreshCopy);
      assert.deepEqual(await verdicts(guard, main), { 1: "right" });
    });

    it("says so, and names no mistake, where they differ even one at a time", async () => {
      let count = 0;
      const [report] = await test(guard, (rows) => `Part 1: ${visited(rows) + ++count}`);
      assert.deepEqual(
        [report.verdict, report.failing, report.mistakes],
        ["cannot tell", undefined, []],
      );
      assert.match(report.notes[0], /gives \d+ in one run and gives \d+ in the next/);
    });
  });

  describe("with a solver that is right on the input", () => {
    const needsSquare = (rows) => (rows.length === rows[0].length ? visited(rows) : -1);

    it("says so, whatever it does on other grids", async () => {
      const [{ verdict, status, failing }] = await test(guard, needsSquare);
      assert.deepEqual([verdict, status, failing], ["right", "no failure found", undefined]);
    });

    it("looks for edge cases on request, and labels them", async () => {
      const [{ verdict, failing }] = await test(guard, needsSquare, { edgeCases: true });
      assert.deepEqual([verdict, failing.isEdgeCase], ["right", true]);
      assert.match(
        failing.notes.join(),
        /an edge case, which does not affect your input\..* it is (wider|taller)/,
      );
      const [square] = await test(guard, needsSquare, { edgeCases: true, shape: "square" });
      assert.match(square.notes.join(), /No edge case was found/);
    });

    it("cannot tell where the puzzle has no answer", async () => {
      const input = gridFromRows([".#..", ".^.#", "#...", "..#."]);
      const [{ verdict, summary }] = await testSolver(
        guard,
        input,
        inProcess((rows) => loops(rows) ?? 0),
      );
      assert.equal(verdict, "cannot tell");
      assert.match(summary, /never leaves/);
    });
  });

  describe("with a solver that is made for one size", () => {
    it("learns that a solver needs the input's size @long", async () => {
      const solve = (rows) => (assert.equal(rows.length, 50), tooManyLoops(rows));
      const [report] = await test(guard, solve);
      assert.equal(assertSameFailure(report, "guard", 2, solve, 50).length, 50);
      assert.match(report.failing.notes.join(), /padded to the size/);
    });

    it("does not pad for a fault at the edge, which padding would hide", async () => {
      const isNearEdge = (rows) =>
        [...rows.slice(-2), ...rows.map((row) => row.slice(-2))].join().includes("#");
      const solve = (rows) => visited(rows) + +isNearEdge(rows);
      const [report] = await test(guard, solve, { ...withoutDiagnosis(), part: 1 });
      assertSameFailure(report, "guard", 1, solve);
      assert.doesNotMatch(report.failing.notes.join(), /padded/);
    });

    it("learns that a solver has the input's start written into it @long", async () => {
      const y = MAP.findIndex((row) => row.includes("^"));
      const x = MAP[y].indexOf("^");
      const solve = (rows) => {
        const moved = rows.map((row) => row.replace("^", "."));
        moved[y] = `${moved[y].slice(0, x)}^${moved[y].slice(x + 1)}`;
        return tooManyLoops(moved);
      };
      const [report] = await test(guard, solve);
      assert.equal(assertSameFailure(report, "guard", 2, solve, 50)[y][x], "^");
      assert.deepEqual(
        report.mistakes.map(({ id }) => id),
        ["mid-walk-obstacle"],
      );
    });
  });
});
