import assert from "node:assert/strict";
import { testSolver } from "../../../../src/aids/solver-test/test-solver";
import { gridFromRows } from "../../../../src/grid/grid";
import { toRows } from "../../../support/fixtures";
import { walkGuard } from "../../../support/simulation";
import {
  guard,
  INPUTS,
  isInput,
  loops,
  MAP,
  RIGHT,
  test,
  tooManyLoops,
  until,
  verdicts,
  visited,
} from "../../../support/solver-tests";
import { HANG, inProcess } from "../../../support/solvers";

describe("testSolver with a slow solver @long", () => {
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

  describe("that fails on a small grid meanwhile", () => {
    const aMinute = { msFor: (rows) => (isInput(rows) ? 60_000 : 50) };
    const isShown = ({ reports }) => reports?.[0]?.failing?.isShrinking === false;

    it("shows the example and the grid as waiting, and keeps them when cancelled", async () => {
      let early;
      const stop = until((progress) => isShown((early = progress)));
      const [report] = await test(guard, tooManyLoops, stop, aMinute);
      const [{ isWaiting, verdict, example, failing, mistakes }] = early.reports;
      assert.deepEqual([isWaiting, verdict, example.isRight], [true, "cannot tell", true]);
      assert.equal(mistakes[0].id, "mid-walk-obstacle");
      assert.deepEqual(
        [report.status, report.verdict, report.failing.text],
        ["cancelled", "cannot tell", failing.text],
      );
      assert.match(report.failing.notes[0], /not known whether your input/);
    });

    for (const [what, error, expected] of [
      ["is right", 0, "right"],
      ["fails another way", -1, "too low"],
    ]) {
      it(`withdraws the grid if the input ${what}`, async () => {
        const main = (rows) => (isInput(rows) ? RIGHT.part2 + error : tooManyLoops(rows));
        let wasShown = false;
        const stop = until(
          (progress) => (
            (wasShown ||= isShown(progress)),
            progress.reports?.[0]?.isWaiting === false
          ),
        );
        const [{ verdict, failing, mistakes, inputMs }] = await test(guard, main, stop, aMinute);
        assert.deepEqual(
          [wasShown, verdict, failing, mistakes, inputMs],
          [true, expected, undefined, [], 60_000],
        );
      });
    }
  });

  it("cannot tell when time runs out and no small grid hangs", async () => {
    const [report] = await test(guard, loops, { timeoutMs: 5000 }, bruteForce);
    assert.deepEqual([report.verdict, report.failing], ["cannot tell", undefined]);
    assert.match(report.notes.join(), /may only be slow/);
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
      assert.match(report.notes.join(), /does not end on some small grids/);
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
    assert.equal((await verdicts(guard, main))[2], "timeout");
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
    assert.match(second.notes[0], /neither part/);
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
      assert.deepEqual([verdict, failing], ["crash", undefined]);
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
    assert.equal(reports.find(({ part }) => part === 2).verdict, "timeout");
    assert.equal(program.seen.filter((rows) => rows.length === MAP.length).length, 1);
  });

  it("soon shows a grid for one that prints without end on any", async () => {
    const program = inProcess(() => {
      throw HANG;
    });
    const run = ({ shouldStop, ...request }) =>
      program
        .run({ ...request, shouldStop: (state) => shouldStop({ ...state, bytes: 1e8 }, false) })
        .then((result) => ({ ...result, bytes: 1e8 }));
    let seconds = 0;
    const onProgress = ({ inputSeconds = 0 }) => (seconds = Math.max(seconds, inputSeconds));
    const [report] = await testSolver(guard, INPUTS.guard, { ...program, run }, { onProgress });
    assert.ok(seconds < 20);
    assert.deepEqual([report.verdict, report.failing.failure.kind], ["timeout", "too much output"]);
  });

  it("does not wait for a part that it has to ask about", async () => {
    const main = (rows, print) => {
      print(visited(rows));
      if (isInput(rows)) throw HANG;
      return loops(rows) + 99;
    };
    let seconds = 0;
    const onProgress = ({ inputSeconds = 0 }) => (seconds = Math.max(seconds, inputSeconds));
    assert.deepEqual(await verdicts(guard, main, { onProgress }), { 1: "right", 2: "asks" });
    assert.ok(seconds < 10);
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
