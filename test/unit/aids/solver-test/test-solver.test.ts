import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { testSolver } from "../../../../src/aids/solver-test/test-solver";
import { gridFromRows, gridToRows, gridToText } from "../../../../src/grid/grid";
import { PUZZLES, puzzleById } from "../../../../src/puzzles";
import { ROOT, toRows } from "../../../support/fixtures";
import { fireBeam, simulateBeam, simulateGuard, walkGuard } from "../../../support/simulation";
import { BUGGY_SOLVERS, HANG, inProcess, solverNamed } from "../../../support/solvers";
import { inputRulesOf } from "../../../../src/aids/inputs";

const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];
const SIMULATIONS = { beam: simulateBeam, guard: simulateGuard };
const INPUTS = { beam: beam.generate(40, 40, 1), guard: guard.generate(50, 50, 4) };
const MAP = gridToRows(INPUTS.guard);
const RIGHT = simulateGuard(MAP);

const test = (puzzle, main, options = {}, programOptions = {}) =>
  testSolver(puzzle, INPUTS[puzzle.id], inProcess(main, programOptions), options);
const verdicts = async (...args) =>
  Object.fromEntries((await test(...args)).map(({ part, verdict }) => [part, verdict]));

const visited = (rows) => walkGuard(rows).visited.size;
const loops = (rows) => guard.answer(gridFromRows(rows)).part2;
const tooManyLoops = solverNamed("guard-mid-walk");
const isInput = (rows) => rows.join() === MAP.join();

function assertSameFailure({ verdict, failing }, id, part, solve, mostSide = 12) {
  const rows = toRows(failing.text);
  const expected = SIMULATIONS[id](rows)[`part${part}`];
  const actual = solve(rows);
  assert.deepEqual(
    [failing.expected, failing.failure],
    [expected, { kind: "wrong number", actual }],
  );
  assert.equal(verdict, actual > expected ? "too high" : actual < expected && "too low");
  assert.ok(rows.length <= mostSide && rows.length === rows[0].length, failing.text);
  return rows;
}

describe("testSolver", () => {
  it("holds the same examples as the samples do", () => {
    for (const puzzle of PUZZLES) {
      const { id } = puzzle;
      const sample = readFileSync(join(ROOT, "media", "samples", `${id}-example.grid`), "utf8");
      assert.deepEqual(inputRulesOf(puzzle).example, toRows(sample));
    }
  });

  describe("with a list of coordinates after the answer", () => {
    const tilesOf = (rows) =>
      [...walkGuard(rows).visited.keys()]
        .map((tile) => `(${tile % rows.length}, ${Math.floor(tile / rows.length)})`)
        .join(", ");

    it("judges the number before the list", async () => {
      const main = (rows) => `The guard visited ${visited(rows) + 1} tiles\n{${tilesOf(rows)}}`;
      const [{ summary }] = await test(guard, main);
      assert.match(
        summary,
        new RegExp(`gives ${RIGHT.part1 + 1} on your input, which is too high`),
      );
    });

    it("judges both bare numbers before the list", async () => {
      const main = (rows) => `${visited(rows)}\n${tooManyLoops(rows)}\n{${tilesOf(rows)}}`;
      assert.deepEqual(await verdicts(guard, main), { 1: "right", 2: "too high" });
    });

    it("takes no coordinate for an answer", async () => {
      assert.deepEqual(await verdicts(guard, tilesOf, { part: 1 }), { 1: "cannot tell" });
    });
  });

  describe("with a faulty solver", () => {
    for (const { name, puzzle: id, part, mistake } of BUGGY_SOLVERS) {
      it(`shows ${name} erring the same way on a small grid like the input`, async () => {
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
      const [report] = await test(guard, solve);
      const rows = assertSameFailure(report, "guard", 2, solve);
      assert.ok(tooManyLoops(rows) > loops(rows));
    });

    it("shrinks the input itself where no other grid fails", async () => {
      const solve = (rows) => visited(rows) + +(rows.length > 48);
      const [report] = await test(guard, solve);
      const rows = assertSameFailure(report, "guard", 1, solve, 49);
      assert.ok(rows.join("").split("#").length < MAP.join("").split("#").length / 2);
      assert.match(report.failing.summary, /No small grid failed like this/);
    });

    it("names a walk that recurses too deep, which no small grid can show", async () => {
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
      const solve = (rows, _, form) => visited(rows) + +(form !== "without a final newline");
      const [{ failing, mistakes }] = await test(guard, solve);
      assert.match(failing.summary, /right once the file is .* without a final newline/);
      assert.deepEqual(mistakes, []);
    });

    it("gives no all-clear to one that prints part 1 and then always crashes", async () => {
      const solve = (rows, print, form) => {
        print(`Part 1: ${visited(rows)}`);
        if (form !== "without a final newline") throw new RangeError("an empty row");
        print(`Part 2: ${loops(rows)}`);
      };
      const [first, ...others] = await test(guard, solve);
      assert.deepEqual([first.verdict, others], ["right", []]);
      assert.match(first.summary, /After that it crashes/);
      const [{ verdict, failing }] = await test(guard, solve, { part: 2 });
      assert.equal(verdict, "crash");
      assert.match(failing.summary, /without a final newline/);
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
      const [{ part, verdict, summary, mistakes }] = await testSolver(
        guard,
        input,
        inProcess(solve),
      );
      assert.deepEqual(
        [part, verdict, mistakes.map(({ id }) => id)],
        [1, "crash", ["reads-beyond-edge"]],
      );
      assert.doesNotMatch(summary, /guess/);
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

    it("hands in its best grid when cancelled, without giving away the input's answer", async () => {
      const cancelOnShrinking = async (reveal) => {
        const signal = { aborted: false };
        const onProgress = ({ size }) => (signal.aborted ||= size !== undefined);
        const solve = (rows) => visited(rows) + +isInput(rows);
        // A slow program is given fewer grids before the input itself is shrunk.
        return (await test(guard, solve, { signal, onProgress, reveal }, { msFor: () => 5000 }))[0];
      };
      const report = await cancelOnShrinking(false);
      assert.deepEqual(
        [report.status, report.failing.text, report.failing.expected],
        ["cancelled", gridToText(INPUTS.guard), null],
      );
      assert.ok(!JSON.stringify(report).includes(String(RIGHT.part1)));
      assert.equal((await cancelOnShrinking(true)).failing.expected, RIGHT.part1);
    });
  });

  describe("with a solver that is right on the input", () => {
    const needsSquare = (rows) => (rows.length === rows[0].length ? visited(rows) : -1);

    it("says so after a few runs, whatever it does on other grids", async () => {
      const [{ verdict, status, failing, runs }] = await test(guard, needsSquare);
      assert.deepEqual([verdict, status, failing], ["right", "no failure found", undefined]);
      assert.ok(runs < 12, `${runs} runs`);
    });

    it("looks for edge cases on request, and labels them", async () => {
      const [{ verdict, failing }] = await test(guard, needsSquare, { edgeCases: true });
      assert.deepEqual([verdict, failing.isEdgeCase], ["right", true]);
      assert.match(
        failing.summary,
        /^An edge case, which does not affect your input\..* it is (wider|taller)/,
      );
      const [square] = await test(guard, needsSquare, { edgeCases: true, shape: "square" });
      assert.match(square.summary, /No edge case was found/);
    });

    it("is content with one that copes with no other grid", async () => {
      const asserts = (rows) => (assert.equal(loops(rows), RIGHT.part2), loops(rows));
      assert.deepEqual(await verdicts(guard, asserts), { 2: "right" });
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

  describe("reading the output", () => {
    const EXAMPLE = inputRulesOf(guard).example;
    const STYLES = {
      "two bare numbers": (a, b) => `${a}\n${b}`,
      "part 2 first": (a, b) => `loops ${b}, tiles ${a}`,
      "labels with digits": (a, b) => `2024 day 6\nPart 1: ${a}\nPart 2: ${b}`,
      "an object": (a, b) => JSON.stringify({ day: 6, part1: a, part2: b }),
      timings: (a, b, rows) => `${a} (${rows.length * 3} ms)\n${b} in 0.25s\ntime: ${rows.length}`,
      "colours and separators": (a, b) =>
        `\u001b[32m${(a * 1).toLocaleString("en")}\u001b[0m\n${b}.0`,
      progress: (a, b) => `${a}\n${Array.from({ length: a }, (_, done) => done).join("\n")}\n${b}`,
      "the example's answers first": (a, b) => `Part 1: 41\nPart 2: 6\nPart 1: ${a}\nPart 2: ${b}`,
      "the example's answers last": (a, b) => `${a}\n${visited(EXAMPLE)}\n${b}\n${loops(EXAMPLE)}`,
      "a check against a constant": (a, b) =>
        `${a}\n${b === RIGHT.part2 ? "yes" : "no"} ${b} of ${RIGHT.part2}`,
      "the map": (a, b, rows) => `${rows.join("\n")}\nsum=${a}\nsum=${b}`,
    };
    for (const [name, style] of Object.entries(STYLES)) {
      it(`finds both parts amid ${name}`, async () => {
        const printing = (part2) => (rows) => style(visited(rows), part2(rows), rows);
        assert.deepEqual(await verdicts(guard, printing(loops)), { 1: "right", 2: "right" });
        assert.deepEqual(await verdicts(guard, printing(tooManyLoops)), {
          1: "right",
          2: "too high",
        });
      });
    }

    it("takes no debugging output for a part", async () => {
      const start = (rows) => rows.findIndex((row) => row.includes("^"));
      const steps = (rows) =>
        [...walkGuard(rows).visited.values()].flatMap((each) => [...each]).length;
      const first = (rows) => `${visited(rows)}\nsteps: ${steps(rows)}\nstart row ${start(rows)}`;
      assert.deepEqual(await verdicts(guard, first), { 1: "right" });
      const second = (rows) => `candidates: ${visited(rows) - 1}\n${loops(rows)}`;
      assert.deepEqual(await verdicts(guard, second), { 2: "right" });
    });

    it("finds the part of a solver that is right on no grid", async () => {
      assert.deepEqual(await verdicts(guard, (rows) => visited(rows) - 1), { 1: "too low" });
      assert.deepEqual(await verdicts(guard, (rows) => loops(rows) + 1), { 2: "too high" });
      const neverLoops = (rows) => `Part 1: ${visited(rows)}\nPart 2: 0`;
      assert.deepEqual(await verdicts(guard, neverLoops), { 1: "right", 2: "too low" });
    });

    it("goes by its words or its command where the size of the number misleads", async () => {
      const anyTile = (rows) => rows.join("").split(".").length - 1;
      const worded = (rows) => `${anyTile(rows)} positions cause a loop`;
      assert.deepEqual(await verdicts(guard, worded), { 2: "too high" });
      const command = "python3 2024/day6/part2.py";
      assert.deepEqual(await verdicts(guard, anyTile, {}, { command }), { 2: "too high" });
      const hangs = (rows) => {
        if (rows.length > 0) throw HANG;
      };
      assert.deepEqual(await verdicts(guard, hangs, {}, { command }), { 2: "timeout" });
      assert.deepEqual(await verdicts(guard, visited, {}, { command }), { 1: "right" });
      const nearPart1 = (rows) => visited(rows) + 3;
      assert.deepEqual(await verdicts(guard, nearPart1, {}, { command }), { 1: "too high" });
    });

    it("finds a bare part 1 that is wrong on all but the example", async () => {
      const forgetsStart = (rows) => {
        const tiles = walkGuard(rows).visited;
        return tiles.size - +([...tiles.values()][0].size === 1);
      };
      const input = [1, 2, 3]
        .map((seed) => guard.generate(30, 30, seed))
        .find((grid) => forgetsStart(gridToRows(grid)) !== guard.answer(grid).part1);
      const both = inProcess((rows) => `${forgetsStart(rows)}\n${loops(rows)}`);
      const reports = await testSolver(guard, input, both);
      assert.deepEqual(
        reports.map(({ verdict }) => verdict),
        ["too low", "right"],
      );
      const candidates = (rows) => `${visited(rows) - 1}\n${loops(rows)}`;
      assert.deepEqual(await verdicts(guard, candidates), { 2: "right" });
    });

    it("finds a bare part 1 where the example's answers stand between the real ones", async () => {
      const example = inputRulesOf(guard).example;
      // The set is not emptied after the example.
      const withLeftovers = (rows) =>
        new Set([...walkGuard(example).visited.keys(), ...walkGuard(rows).visited.keys()]).size;
      const solve = (rows) =>
        [visited(example), withLeftovers(rows), loops(example), loops(rows)].join("\n");
      assert.deepEqual(await verdicts(guard, solve), { 1: "too high", 2: "right" });
    });

    it("asks more grids about a bare last number that is right on few of the first", async () => {
      const first = new Set();
      const solve = (rows) => {
        if (first.size < 7) first.add(rows.join());
        return `${visited(rows)}\n${loops(rows) + (first.has(rows.join()) ? 40 : 0)}`;
      };
      const [, second] = await test(guard, solve);
      assert.equal(second.verdict, "too high");
    });

    it("takes a last number for part 2 where it was made to fit the example", async () => {
      const obstacles = (rows) => rows.join("").split("#").length - 1;
      const fitted = (rows) => (obstacles(rows) === 8 ? 6 : 100 + obstacles(rows));
      const [first, second] = await test(guard, (rows) => `${visited(rows)}\n${fitted(rows)}`);
      assert.equal(first.verdict, "right");
      assert.equal(second.failing.failure.actual, fitted(toRows(second.failing.text)));
    });

    it("finds a bare part 2 that is always 0", async () => {
      const solve = (rows) => `${visited(rows)}\n0`;
      assert.deepEqual(await verdicts(guard, solve), { 1: "right", 2: "too low" });
    });

    it("neither clears nor accuses a last number that may be part 2", async () => {
      for (const solve of [
        (rows) => `${visited(rows)}\nrows: ${rows.length}\n${visited(rows) * 3}`,
        (rows) => `${visited(rows)}\n${rows.findIndex((row) => row.includes("^"))}`,
        (rows) => `${visited(rows)} tiles\nfound 0`,
      ]) {
        const [first, second] = await test(guard, solve);
        assert.deepEqual(
          [first.verdict, second.verdict, second.failing],
          ["right", "cannot tell", undefined],
        );
        assert.match(second.summary, /meant for part 2/);
        assert.match((await verdicts(guard, solve, { part: 2 }))[2], /^too/);
      }
    });

    it("takes a last number for part 2 where it follows tiles that part 1 never meets", async () => {
      const addsEdges = (rows) => beam.answer(gridFromRows(rows)).part2 + 4 * rows.length;
      // No known mistake does this, and finding that out takes the whole budget.
      const signal = { aborted: false };
      const onProgress = ({ stage }) => (signal.aborted = stage === "explaining");
      const main = (rows) => `${fireBeam(rows).size}\n${addsEdges(rows)}`;
      const [first, second] = await test(beam, main, { signal, onProgress });
      assert.equal(first.verdict, "right");
      assertSameFailure(second, "beam", 2, addsEdges);
    });

    it("does so however many tiles it counts", async () => {
      const manyLoops = (rows) => 5 * loops(rows) + 1;
      const [first, second] = await test(guard, (rows) => `${visited(rows)}\n${manyLoops(rows)}`);
      assert.equal(first.verdict, "right");
      assertSameFailure(second, "guard", 2, manyLoops);
    });

    it("accuses nobody who lists every entry's count and picks the best by eye", async () => {
      const counts = (rows) =>
        rows.flatMap((_, at) =>
          [
            { x: 0, y: at, heading: 1 },
            { x: rows.length - 1, y: at, heading: 3 },
            { x: at, y: 0, heading: 2 },
            { x: at, y: rows.length - 1, heading: 0 },
          ].map((entry) => fireBeam(rows, entry).size),
        );
      const input = [1, 2, 3, 4, 5, 6, 7, 8]
        .map((seed) => beam.generate(30, 30, seed))
        .find((grid) => {
          const share = counts(gridToRows(grid)).at(-1) / beam.answer(grid).part2;
          return share > 0.5 && share < 1;
        });
      const program = inProcess((rows) => counts(rows).join("\n"));
      const reports = await testSolver(beam, input, program);
      assert.deepEqual(
        reports.map(({ verdict }) => verdict),
        ["right", "cannot tell"],
      );
    });

    it("takes no count, time or checksum for part 2, however near it is", async () => {
      const count = (rows, pattern) => rows.join("").match(pattern)?.length ?? 0;
      let clock = 0;
      for (const stray of [
        (rows) => [...fireBeam(rows).values()].flatMap((each) => [...each]).length,
        (rows) => count(rows, /\./g),
        (rows) => fireBeam(rows).size + 20 + ((clock += 7) % 31),
        (rows) => [...rows.join("")].reduce((sum, each, at) => sum + each.charCodeAt(0) * at, 0),
      ]) {
        const [first, second] = await test(
          beam,
          (rows) => `${fireBeam(rows).size}\n${stray(rows)}`,
        );
        assert.deepEqual(
          [first.verdict, second.verdict, second.failing],
          ["right", "cannot tell", undefined],
        );
      }
    });

    it("knows part 2 by its words where it is never right", async () => {
      const none = (rows) =>
        `The guard visits ${visited(rows)} tiles\nThere are 0 ways to make a loop`;
      assert.deepEqual(await verdicts(guard, none), { 1: "right", 2: "too low" });
      const twice = (rows) => `Visited: ${visited(rows)}\nLoops: ${2 * loops(rows) + 1}`;
      assert.deepEqual(await verdicts(guard, twice), { 1: "right", 2: "too high" });
      const few = (rows) => `Loops: ${loops(rows) >> 2}\nWalked ${visited(rows) * 3} steps`;
      assert.deepEqual(await verdicts(guard, few), { 2: "too low" });
    });

    it("accuses nobody for a count with the words of part 2", async () => {
      const obstacles = (rows) => rows.join("").split("#").length - 1;
      const solve = (rows) => `Visited: ${visited(rows)}\nObstructions: ${obstacles(rows)}`;
      assert.deepEqual(await verdicts(guard, solve), { 1: "right", 2: "cannot tell" });
    });

    it("takes no number for part 2 that is labelled as part 1", async () => {
      const solve = (rows) => `${visited(rows)}\nPart 1 answer is: 0`;
      assert.deepEqual(await verdicts(guard, solve), { 1: "right" });
    });

    it("lets the person say which integer is which part", async () => {
      const twice = (rows) => `${visited(rows)} ${visited(rows) + 3}`;
      assert.deepEqual(await verdicts(guard, twice, { part: 1, integer: -1 }), { 1: "too high" });
    });

    it("learns that a solver needs the input's size", async () => {
      const solve = (rows) => (assert.equal(rows.length, 50), tooManyLoops(rows));
      const [report] = await test(guard, solve);
      assert.equal(assertSameFailure(report, "guard", 2, solve, 50).length, 50);
      assert.match(report.failing.summary, /padded to the size/);
    });

    it("does not pad for a fault at the edge, which padding would hide", async () => {
      const isNearEdge = (rows) =>
        [...rows.slice(-2), ...rows.map((row) => row.slice(-2))].join().includes("#");
      const solve = (rows) => visited(rows) + +isNearEdge(rows);
      const [report] = await test(guard, solve);
      assertSameFailure(report, "guard", 1, solve);
      assert.doesNotMatch(report.failing.summary, /padded/);
    });

    it("learns that a solver has the input's start written into it", async () => {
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

    for (const [what, main, status, words] of [
      ["cannot start", () => assert.fail("no module"), "cannot start", /cannot start/],
      ["reads another file", () => RIGHT.part1 + 1, "ignores the grid", /ignores the grid/],
      ["prints no answer", (rows) => "x".repeat(visited(rows)), "no failure found", /^Cannot tell/],
    ]) {
      it(`accuses no program that ${what}`, async () => {
        const [report, ...others] = await test(guard, main);
        assert.deepEqual(
          [report.verdict, report.status, report.failing, others],
          ["cannot tell", status, undefined, []],
        );
        assert.match(report.summary, words);
      });
    }
  });

  describe("with a slow solver", () => {
    /** Ten minutes on the input. */
    const bruteForce = {
      msFor: (rows) => 10 + 600_000 * (rows.length / 50) ** 4.4 * +(rows.length > 12),
    };

    it("waits for it, and shows for how long", async () => {
      let seconds = 0;
      const onProgress = ({ inputSeconds = 0 }) => (seconds = Math.max(seconds, inputSeconds));
      assert.deepEqual(await verdicts(guard, loops, { onProgress }, bruteForce), { 2: "right" });
      assert.ok(seconds > 500);
    });

    it("cannot tell when time runs out and no small grid hangs", async () => {
      const [report] = await test(guard, loops, { timeoutMs: 5000 }, bruteForce);
      assert.deepEqual([report.verdict, report.failing], ["cannot tell", undefined]);
      assert.match(report.summary, /may only be slow/);
    });

    it("does not take it for hanging because some small grid does", async () => {
      const main = (rows) => {
        if (rows.length === 8) throw HANG;
        return loops(rows);
      };
      const msFor = (rows) => 10 + 20_000 * (rows.length / 50) ** 4;
      assert.deepEqual(await verdicts(guard, main, {}, { msFor }), { 2: "right" });
    });

    describe("that is slow on the input alone, and hangs on a few small grids", () => {
      const main = (rows) => {
        if (rows.length === 8) throw HANG;
        return loops(rows);
      };
      const taking = (ms) => ({ msFor: (rows) => (isInput(rows) ? ms : 10) });

      it("is given a minute and more", async () => {
        assert.deepEqual(await verdicts(guard, main, {}, taking(90_000)), { 2: "right" });
      });

      it("is not said to hang on the input", async () => {
        const [report] = await test(guard, main, {}, taking(600_000));
        assert.equal(report.verdict, "cannot tell");
        assert.match(report.summary, /hangs on some small grids/);
        assert.equal(toRows(report.failing.text).length, 8);
      });
    });

    it("calls it a hang on the evidence of a small grid, and only in the part that hangs", async () => {
      const reports = await test(guard, (rows, print) => {
        print(visited(rows));
        if (loops(rows) > 0) throw HANG;
        return 0;
      });
      assert.deepEqual(
        reports.map(({ verdict }) => verdict),
        ["right", "timeout"],
      );
      const rows = toRows(reports[1].failing.text);
      assert.ok(loops(rows) > 0 && rows.length <= 12);
    });

    it("knows the part of one that ends only where there is no loop", async () => {
      const main = (rows, print) => {
        print(`(${rows.length - 1}, ${rows.length - 1})`);
        if (loops(rows) > 0) throw HANG;
        return 0;
      };
      assert.deepEqual(await verdicts(guard, main), { 2: "timeout" });
    });

    it("lays a hang to part 2 where both parts are printed at the end", async () => {
      // Leaving to the left takes three turns, after which nearly any grid has a loop.
      const input = gridFromRows(["..#..", "....#", ".....", "..^..", "...#."]);
      const program = inProcess((rows) => {
        if (loops(rows) > 0) throw HANG;
        return `${visited(rows)}\n0`;
      });
      const [first, second] = await testSolver(guard, input, program);
      assert.deepEqual(
        [first.verdict, first.failing, second.verdict],
        ["cannot tell", undefined, "timeout"],
      );
      assert.ok(loops(toRows(second.failing.text)) > 0);
    });

    it("lays a crash to part 1 where part 2 is not written yet", async () => {
      const [first, second] = await test(guard, (rows) => {
        if (visited(rows) > 50) throw new RangeError("too far");
        return `Part 1: ${visited(rows)}\nPart 2: 0`;
      });
      assert.deepEqual(
        [first.verdict, second.verdict, second.failing],
        ["crash", "cannot tell", undefined],
      );
      assert.ok(visited(toRows(first.failing.text)) > 50);
      assert.match(second.summary, /See part 1/);
    });

    describe("that crashes late on the input", () => {
      const crossesTrack = (rows) =>
        [...walkGuard(rows).visited.values()].some(({ size }) => size > 1);
      const msFor = (rows) =>
        rows.length > 0 && crossesTrack(rows) && rows.length !== 10 ? 20_000 : 10;

      it("waits for a small grid to fill the memory as well", async () => {
        const main = (rows) => {
          if (msFor(rows) > 10) throw new RangeError("out of memory");
          return visited(rows);
        };
        const [{ verdict, failing }] = await test(guard, main, {}, { msFor });
        assert.deepEqual([verdict, failing.detail], ["crash", "RangeError: out of memory"]);
        assert.ok(toRows(failing.text).length <= 12, failing.text);
      });

      it("shows no grid that only hangs", async () => {
        const main = (rows) => {
          if (isInput(rows)) throw new RangeError("too far");
          if (msFor(rows) > 10) throw HANG;
          return visited(rows);
        };
        const [{ verdict, failing }] = await test(guard, main, {}, { msFor });
        assert.deepEqual([verdict, toRows(failing.text)], ["crash", MAP]);
      });
    });

    it("waits less long for part 1 once a small grid has hung", async () => {
      const [{ summary, failing }] = await test(guard, (rows) => {
        if (rows.length === 8 || isInput(rows)) throw HANG;
        return visited(rows);
      });
      assert.match(summary, /no answer on your input in 3\d s/);
      assert.equal(toRows(failing.text).length, 8);
    });

    it("learns from small grids alone, where one that hangs prints much", async () => {
      const program = inProcess((rows, print) => {
        print(Array.from({ length: 200 }, (_, step) => step).join());
        if (loops(rows) > 0) throw HANG;
        return `answer: [${visited(rows)}, 0]\n1. Example 2. Input 3. File 4. Type 5. Quit`;
      });
      const reports = await testSolver(guard, INPUTS.guard, program);
      assert.deepEqual(
        reports.map(({ part, verdict }) => [part, verdict]),
        [[2, "timeout"]],
      );
      assert.equal(program.seen.filter((rows) => rows.length === MAP.length).length, 1);
    });

    it("does not wait for part 2 when asked about part 1", async () => {
      let seconds = 0;
      const onProgress = ({ inputSeconds = 0 }) => (seconds = Math.max(seconds, inputSeconds));
      const both = (rows) => `${visited(rows)}\n${loops(rows)}`;
      const options = [
        { part: 1, onProgress },
        { ...bruteForce, flushes: true },
      ];
      assert.deepEqual(await verdicts(guard, both, ...options), { 1: "right" });
      assert.ok(seconds < 60);
    });
  });
});
