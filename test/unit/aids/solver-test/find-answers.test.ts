import assert from "node:assert/strict";
import { inputRulesOf } from "../../../../src/aids/inputs";
import { fireBeam, walkGuard } from "../../../support/simulation";
import {
  beam,
  guard,
  isInput,
  loops,
  MAP,
  RIGHT,
  test,
  tooManyLoops,
  verdicts,
  visited,
} from "../../../support/solver-tests";

const EXAMPLE = inputRulesOf(guard).example;
const startRow = (rows) => rows.findIndex((row) => row.includes("^"));
const steps = (rows) => [...walkGuard(rows).visited.values()].flatMap((each) => [...each]).length;
const tilesOf = (rows) =>
  [...walkGuard(rows).visited.keys()]
    .map((tile) => `(${tile % rows.length}, ${Math.floor(tile / rows.length)})`)
    .join(", ");

describe("finding a solver's answers", () => {
  const STYLES = {
    "two bare numbers": (a, b) => `${a}\n${b}`,
    "part 2 first": (a, b) => `loops ${b}, tiles ${a}`,
    "labels with digits": (a, b) => `2024 day 6\nPart 1: ${a}\nPart 2: ${b}`,
    "labels of the wrong part": (a, b) => `Part 1: ${a}\nPart 1: ${b}`,
    "an object": (a, b) => JSON.stringify({ day: 6, part1: a, part2: b }),
    timings: (a, b, rows) => `${a} (${rows.length * 3} ms)\n${b} in 0.25s\ntime: ${rows.length}`,
    "the word took": (a, b) => `The guard took ${a} distinct steps\n${b}`,
    progress: (a, b) => `${a}\n${Array.from({ length: a }, (_, done) => done).join("\n")}\n${b}`,
    "the example's answers first": (a, b) => `Part 1: 41\nPart 2: 6\nPart 1: ${a}\nPart 2: ${b}`,
    "the example's answers last": (a, b) => `${a}\n${visited(EXAMPLE)}\n${b}\n${loops(EXAMPLE)}`,
    "a check against a constant": (a, b) =>
      `${a}\n${b === RIGHT.part2 ? "yes" : "no"} ${b} of ${RIGHT.part2}`,
    "the map": (a, b, rows) => `${rows.join("\n")}\nsum=${a}\nsum=${b}`,
    "a list of coordinates": (a, b, rows) => `${a}\n${b}\n{${tilesOf(rows)}}`,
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

  it("finds an answer amid hundreds of labels whose numbers never change", async () => {
    const label = (at) => [...String(at % 600)].map((digit) => "abcdefghij"[digit]).join("");
    const lines = Array.from({ length: 10_000 }, (_, at) => `${label(at)} ${at * 7}`).join("\n");
    const main = (rows) => `${lines}\nPart 1: ${visited(rows)}`;
    assert.deepEqual(await verdicts(guard, main), { 1: "right" });
  });

  it("goes by a label or a heading where the number is right on no grid", async () => {
    const both = (rows) => `Part 1: ${visited(rows) - 1}\nPart 2: 0`;
    assert.deepEqual(await verdicts(guard, both), { 1: "too low", 2: "too low" });
    assert.deepEqual(await verdicts(guard, (rows) => `== PART 2 ==\n${loops(rows) + 99}`), {
      2: "too high",
    });
  });

  it("believes a label before a number on the way to it, which is right", async () => {
    const main = (rows) => `${visited(rows)}\nPart 1: ${visited(rows) + 1}`;
    assert.deepEqual(await verdicts(guard, main), { 1: "too high" });
  });

  it("calls no program right for the last step but one of a running count", async () => {
    const main = (rows) =>
      Array.from({ length: visited(rows) + 2 }, (_, count) => count).join("\n");
    assert.deepEqual(await verdicts(guard, main), { null: "asks" });
  });

  it("reads the answer from a test runner that fails, on standard error", async () => {
    const runner = (solve) => (rows) => {
      throw `FAIL part 2\n  Expected: 4711\n  Received: ${solve(rows)}`;
    };
    assert.deepEqual(await verdicts(guard, runner(loops)), { 2: "right" });
    assert.deepEqual(await verdicts(guard, runner(tooManyLoops)), { 2: "too high" });
  });

  it("is content with one that handles no grid but the input", async () => {
    const asserts = (rows) => (assert.equal(loops(rows), RIGHT.part2), loops(rows));
    assert.deepEqual(await verdicts(guard, asserts), { 2: "right" });
  });

  it("says that a part is not judged, and does not take a count of errors for it", async () => {
    const [report, ...others] = await test(guard, (rows) => `Part 1: ${visited(rows)}\nErrors: 0`);
    assert.deepEqual([report.verdict, report.question, others], ["right", undefined, []]);
    assert.match(report.notes[0], /^Part 2 is not judged/);
  });

  for (const [what, puzzle, main, expected] of [
    ["a number that is right on no grid", guard, (rows) => visited(rows) - 1, { null: "asks" }],
    [
      "a part 2 that is always 0",
      guard,
      (rows) => `${visited(rows)}\nLoops: 0`,
      { 1: "right", 2: "asks" },
    ],
    [
      "the guard's row, which is 6 on the example",
      guard,
      (rows) => `${visited(rows)}\n${startRow(rows)}`,
      { 1: "right", 2: "asks" },
    ],
    [
      "a count of steps, which is part 1 on simple grids",
      guard,
      (rows) => `${steps(rows)}\n${loops(rows)}`,
      { 1: "asks", 2: "right" },
    ],
    ["coordinates", guard, tilesOf, { null: "asks" }],
    [
      "the beam's steps, which are 51 on the example",
      beam,
      (rows) =>
        `${fireBeam(rows).size}\n${[...fireBeam(rows).values()].flatMap((each) => [...each]).length}`,
      { 1: "right", 2: "asks" },
    ],
  ]) {
    it(`asks about ${what}`, async () => assert.deepEqual(await verdicts(puzzle, main), expected));
  }

  it("takes no count of steps for part 1 on padded grids, which lack the example", async () => {
    // On simple grids the track may never cross itself, so that steps and tiles are as many.
    const count = (rows) => (isInput(rows) ? steps(rows) : visited(rows));
    const main = (rows) => `Trying ${count(rows)} steps\n${loops(rows)}`;
    const shape = { width: MAP.length, height: MAP.length };
    assert.deepEqual(await verdicts(guard, main, { shape }), { 1: "asks", 2: "right" });
  });

  describe("with a reply", () => {
    const main = (rows) =>
      `${visited(rows)}\nstart row ${startRow(rows)}\u0007\nloops: ${loops(rows) + 99}`;
    let question;
    before(async () => ([, { question }] = JSON.parse(JSON.stringify(await test(guard, main)))));

    it("shows the candidates in the program's own lines, safe to print", () => {
      const { parts, printedOn, lines, candidates } = question;
      assert.deepEqual([parts, printedOn], [[2], "your input"]);
      assert.deepEqual(lines, [`start row ${startRow(MAP)}<U+0007>`, `loops: ${RIGHT.part2 + 99}`]);
      for (const { value, line, columns } of candidates)
        assert.equal(lines[line].slice(...columns), String(value));
    });

    it("judges the number that was picked", async () => {
      const answerPlaces = { 2: question.candidates[1].place };
      assert.deepEqual(await verdicts(guard, main, { answerPlaces }), {
        1: "right",
        2: "too high",
      });
    });

    it("asks again once that number is gone", async () => {
      const answerPlaces = { 2: question.candidates[1].place };
      const changed = (rows) => main(rows).replace("loops:", "steps:");
      assert.deepEqual(await verdicts(guard, changed, { answerPlaces }), { 1: "right", 2: "asks" });
    });

    it("does not ask about a part that is not printed, but judges it once it is", async () => {
      const answerPlaces = { 2: "not printed" };
      assert.deepEqual(await verdicts(guard, main, { answerPlaces }), { 1: "right" });
      const both = (rows) => `${visited(rows)}\n${loops(rows)}`;
      assert.deepEqual(await verdicts(guard, both, { answerPlaces }), { 1: "right", 2: "right" });
    });
  });

  it("takes the last number that changes with the grid for the part that is named", async () => {
    let clock = 0;
    const main = (rows) => `${startRow(rows)}\n${loops(rows) + 99}\nDay 6, clock ${(clock += 7)}`;
    const stop = { signal: { aborted: false } };
    const [{ summary }] = await test(guard, main, {
      part: 2,
      ...stop,
      onProgress: ({ reports }) => (stop.signal.aborted ||= reports?.[0]?.isWaiting === false),
    });
    assert.equal(
      summary,
      `Your solver gives ${RIGHT.part2 + 99} on your input, which is too high.`,
    );
  });

  it("lets the person say which integer is which part", async () => {
    const twice = (rows) => `${visited(rows)} ${visited(rows) + 3}`;
    const integer = { stream: "stdout", index: -1 };
    assert.deepEqual(await verdicts(guard, twice, { part: 1, integer }), { 1: "too high" });
  });

  it("does not keep a person waiting for the input, only to ask", async () => {
    const msFor = (rows) => (isInput(rows) ? 600_000 : 10);
    const [{ question }] = await test(guard, (rows) => loops(rows) + 99, {}, { msFor });
    assert.deepEqual([question.printedOn, question.lines], ["the example", ["105"]]);
  });

  it("does not call a program silent that has printed on the input alone", async () => {
    const main = (rows) => (isInput(rows) ? `Part 1: ${RIGHT.part1}` : undefined);
    const msFor = (rows) => (isInput(rows) ? 60_000 : 10);
    assert.deepEqual(await verdicts(guard, main, {}, { msFor, flushes: true }), { 1: "right" });
  });

  for (const [what, main, status, words] of [
    ["cannot start", () => assert.fail("no module"), "cannot start", /cannot start/],
    [
      "reads another file",
      () => `Part 1: ${RIGHT.part1 + 1}`,
      "ignores the grid",
      /ignores the grid/,
    ],
    ["prints nothing", () => undefined, "no failure found", /printed nothing on any grid/],
    [
      "prints no number",
      (rows) => "x".repeat(visited(rows)),
      "no failure found",
      /no answer was found/,
    ],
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
