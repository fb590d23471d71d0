import assert from "node:assert/strict";
import { checkAnswer, HANGS_OR_CRASHES } from "../../../src/aids/mistakes/check";
import { gridFromRows, gridToRows } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { CASES, toRows } from "../../support/fixtures";
import { fireBeam } from "../../support/simulation";
import { BUGGY_SOLVERS, solverNamed } from "../../support/solvers";
import { catalogueOf } from "../../../src/aids/mistakes/catalogues";

const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];
const caseGrid = (name) => gridFromRows(CASES.find(({ file }) => file === `${name}.txt`).rows);
const idsOf = (result) => result.matches.map(({ id }) => id);

describe("checkAnswer", () => {
  for (const { name, puzzle: id, part, mistake } of BUGGY_SOLVERS.filter((each) => each.mistake)) {
    const long = part === 2 ? " @long" : "";
    it(`names the mistake of ${name} with an example that shows it${long}`, () => {
      const puzzle = puzzleById(id);
      // A rare mistake shows on few inputs.
      const grid = Array.from({ length: 40 }, (_, seed) => puzzle.generate(64, 64, seed + 1)).find(
        (each) => solverNamed(name)(gridToRows(each)) !== puzzle.answer(each)[`part${part}`],
      );
      const claim = solverNamed(name)(gridToRows(grid));
      const result = checkAnswer(puzzle, grid, { part, claim });
      assert.ok(idsOf(result).includes(mistake), `${result.summary} ${idsOf(result)}`);
      assert.match(result.summary, /may be chance/);

      // The solver does on its own example what is promised, and on the others' something else.
      for (const { id, example } of result.matches) {
        assert.equal(solverNamed(name)(toRows(example.text)) === example.mistaken, id === mistake);
        assert.notEqual(example.mistaken, example.right);
      }
    });
  }

  for (const puzzle of [beam, guard]) {
    it(`tries every mistake on a full-size ${puzzle.id} grid @long`, () => {
      const grid = puzzle.generate(puzzle.usualSize, puzzle.usualSize, 1);
      const claim = puzzle.answer(grid).part2 + 1;
      assert.deepEqual(checkAnswer(puzzle, grid, { part: 2, claim }).notTried, []);
    });
  }

  it("explains each match on its own tiny grid", () => {
    const grid = beam.generate(30, 30, 1);
    const claim = solverNamed("beam-moves-first")(gridToRows(grid));
    const { example, explanation } = checkAnswer(beam, grid, { part: 1, claim }).matches.find(
      ({ id }) => id === "first-tile-ignored",
    );
    const { sentence, moment, missing, extra } = explanation;
    assert.match(sentence, /turned on its very first tile/);
    assert.deepEqual(
      [moment, extra.length - missing.length],
      [0, example.mistaken - example.right],
    );
  });

  it("has no match for a number that no model gives", () => {
    const grid = beam.generate(110, 110, 1);
    const claim = beam.answer(grid).part1 - 1234;
    assert.deepEqual(checkAnswer(beam, grid, { part: 1, claim }), {
      verdict: "too low",
      summary: `${claim} is too low. No known mistake gives the same number on this grid.`,
      matches: [],
      notTried: [],
    });
  });

  it("says when a number is what another entry gives", () => {
    const grid = caseGrid("beam-example");
    const claim = fireBeam(gridToRows(grid), { x: 0, y: 0, heading: 1 }).size;
    const { summary } = checkAnswer(beam, grid, { part: 2, claim });
    assert.match(summary, /It is what the beam entering \(\d, \d\) heading \w+.* energizes/);
    assert.doesNotMatch(checkAnswer(beam, grid, { part: 2, claim: 1000 }).summary, /entering/);
  });

  it("gives the right answer only when asked", () => {
    const request = { part: 1, claim: 1000 };
    const result = checkAnswer(guard, caseGrid("guard-example"), request);
    assert.equal(result.verdict, "too high");
    assert.doesNotMatch(JSON.stringify(result), /41/);
    assert.equal(
      checkAnswer(guard, caseGrid("guard-example"), { ...request, reveal: true }).answer,
      41,
    );
  });

  it("blames nothing for a right answer, though mistakes give it too", () => {
    const result = checkAnswer(guard, caseGrid("guard-example"), { part: 2, claim: 6 });
    assert.deepEqual([result.verdict, result.matches], ["right", []]);
  });

  it("lists the tiles that a mistake gets wrong, as data that crosses threads", () => {
    const result = checkAnswer(beam, caseGrid("beam-first-tile-ignored"), { part: 1, claim: 4 });
    const { tiles } = structuredClone(result).matches.find(({ id }) => id === "first-tile-ignored");
    assert.deepEqual(tiles, {
      missing: Int32Array.of(4, 8, 9, 10, 11),
      extra: Int32Array.of(1, 2, 3),
    });
  });

  it("lists the mistakes that hang or crash on this grid", () => {
    const request = { part: 1, claim: HANGS_OR_CRASHES };
    const idsFor = (name) => idsOf(checkAnswer(beam, caseGrid(name), request));
    assert.deepEqual(idsFor("beam-recursion-per-tile"), ["recursion-per-tile"]);
    assert.deepEqual(idsFor("beam-loop-check-only-on-dots"), [
      "no-loop-check",
      "loop-check-only-on-dots",
    ]);
    assert.deepEqual(idsFor("beam-first-tile-ignored"), []);
    assert.match(
      checkAnswer(beam, caseGrid("beam-example"), request).summary,
      /only a possibility/,
    );
  });

  it("says so where the part has no answer", () => {
    const result = checkAnswer(guard, caseGrid("guard-already-loops"), { part: 2, claim: 3 });
    assert.equal(result.verdict, "no answer");
    assert.match(result.summary, /never leaves/);
  });

  it("names the mistakes that it had no time to try", () => {
    const endless = (_grid, _part, budget) => {
      for (;;) budget.spend(1000);
    };
    const mistakes = [{ id: "slow", title: "Slow", parts: [1], variants: [{}] }];
    const catalogue = { ...catalogueOf(beam), mistakes, modelWith: () => endless };
    const result = checkAnswer(beam, caseGrid("beam-example"), { part: 1, claim: 1 }, catalogue);
    assert.deepEqual(result.notTried, [{ id: "slow", title: "Slow" }]);
    assert.match(result.summary, /too large to try 1 mistake\./);
  });

  it("takes no more steps on a large grid than its limit for a real input", () => {
    let steps = 0;
    const modelWith = (changes) => (grid, part, budget, wanted) => {
      const before = budget.left;
      try {
        return catalogueOf(beam).modelWith(changes)(grid, part, budget, wanted);
      } finally {
        steps += before - budget.left;
      }
    };
    const catalogue = { ...catalogueOf(beam), modelWith, stepsForAll: 5_000_000 };
    const result = checkAnswer(
      beam,
      beam.generate(350, 350, 1),
      {
        part: 2,
        claim: 1e6,
      },
      catalogue,
    );
    assert.ok(steps > 0 && steps <= catalogue.stepsForAll, String(steps));
    assert.notDeepEqual(result.notTried, []);
  });
});
