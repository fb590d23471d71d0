import assert from "node:assert/strict";
import fc from "fast-check";
import { findExamples } from "../../../src/aids/mistakes/examples";
import { gridFromRows, gridToText } from "../../../src/grid/grid";
import { readGrids } from "../../../src/grid/read";
import { puzzleById, PUZZLES } from "../../../src/puzzles";
import { Budget } from "../../../src/aids/mistakes/budget";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { CASES, toRows } from "../../support/fixtures";
import { fireBeam, simulateBeam, simulateGuard } from "../../support/simulation";
import { inputRulesOf } from "../../../src/aids/inputs";
import { catalogueOf } from "../../../src/aids/mistakes/catalogues";

const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];
const SIMULATIONS = { beam: simulateBeam, guard: simulateGuard };
const outcomeOf = (puzzle, changes, rows, part, wanted?) =>
  catalogueOf(puzzle).modelWith(changes)(gridFromRows(rows), part, new Budget(Infinity), wanted)
    .outcome;
const mistakeOf = (puzzle, id) => catalogueOf(puzzle).mistakes.find((mistake) => mistake.id === id);

/** People's scripts look for these in the JSON. */
const RELEASED_IDS = {
  beam: `first-tile-ignored visited-without-heading state-kept-between-entries every-tile-is-an-entry
    corners-entered-one-way width-height-swapped off-grid-counted outside-start-counted mirrors-swapped
    stop-when-count-stalls no-loop-check loop-check-only-on-dots recursion-per-tile`,
  guard: `mid-walk-obstacle start-tile-counted start-tile-turns-guard turn-and-step look-right-only
    duplicates-counted tile-without-heading turn-tile-without-heading last-heading-only
    tile-after-turn-skipped new-obstacle-hit-once loop-must-pass-start boxed-in-spins
    start-tile-left-out last-tile-left-out step-off-map-counted`,
};

describe("the models of mistakes", () => {
  for (const [puzzle, rows] of [
    [beam, beamRows()],
    [guard, guardRows()],
  ]) {
    it(`rest on a ${puzzle.id} model that agrees with the plain simulation, in every style`, () => {
      const property = fc.property(rows, (rows) => {
        const { part1, part2 } = SIMULATIONS[puzzle.id](rows);
        for (const style of [{}, ...catalogueOf(puzzle).styles]) {
          assert.equal(outcomeOf(puzzle, style, rows, 1), part1);
          if (part2 !== null) assert.equal(outcomeOf(puzzle, style, rows, 2), part2);
        }
      });
      fc.assert(property, propertyOptions(200));
    });

    it(`keep the released ${puzzle.id} ids, and use none twice`, () => {
      const ids = catalogueOf(puzzle).mistakes.map(({ id }) => id);
      assert.equal(new Set(ids).size, ids.length);
      assert.deepEqual(
        RELEASED_IDS[puzzle.id].split(/\s+/).filter((id) => !ids.includes(id)),
        [],
      );
    });
  }

  it("skip no interior entry that could win", () => {
    const [variant] = mistakeOf(beam, "every-tile-is-an-entry").variants;
    const property = fc.property(beamRows({ maxSide: 6 }), (rows) => {
      const counts = rows.flatMap((row, y) =>
        [...row].flatMap((_, x) =>
          [0, 1, 2, 3].map((heading) => fireBeam(rows, { x, y, heading }).size),
        ),
      );
      assert.equal(outcomeOf(beam, variant, rows, 2), Math.max(...counts));
    });
    fc.assert(property, propertyOptions(100));
  });

  it("give the same number when they skip entries as when they fire each", () => {
    const variants = catalogueOf(beam).mistakes.flatMap(({ variants, rareVariants = [] }) => [
      ...variants,
      ...rareVariants,
    ]);
    const property = fc.property(
      beamRows({ maxSide: 12 }),
      fc.noBias(fc.constantFrom(...variants)),
      (rows, variant) => {
        // With a limit on the depth, no entry is skipped.
        const outcome = outcomeOf(beam, { depthLimit: 1e9, ...variant }, rows, 2);
        fc.pre(typeof outcome === "number");
        assert.equal(outcomeOf(beam, variant, rows, 2), outcome);
        assert.equal(outcomeOf(beam, variant, rows, 2, outcome), outcome);
        for (const other of [outcome - 1, outcome + 1]) {
          assert.notEqual(outcomeOf(beam, variant, rows, 2, other || -1), other || -1);
        }
      },
    );
    fc.assert(property, propertyOptions(600));
  });

  for (const { file, puzzle: id, rows, withMistake } of CASES.filter((each) => each.withMistake)) {
    it(`give the mistaken answers of ${file}`, () => {
      const puzzle = puzzleById(id);
      const { variants } = mistakeOf(puzzle, file.replace(/^\w+-|\.txt$/g, ""));
      const outcomes = [1, 2].map((part) => outcomeOf(puzzle, variants[0], rows, part));
      assert.deepEqual(outcomes, withMistake);
    });
  }

  for (const puzzle of PUZZLES) {
    for (const mistake of catalogueOf(puzzle).mistakes) {
      it(`explain ${puzzle.id} ${mistake.id} with a fair grid for each variant`, () => {
        const { cause, parts, example, variants } = mistake;
        const grid = gridFromRows(example);
        assert.equal(cause.match(/\.( |$)/g).length, 2);
        assert.equal(inputRulesOf(puzzle).whyInvalid(grid), undefined);
        assert.deepEqual(readGrids(gridToText(grid), PUZZLES).blocks[0].grid, grid);
        for (const part of parts) {
          const rightOn = (rows) => SIMULATIONS[puzzle.id](rows)[`part${part}`];
          assert.notEqual(outcomeOf(puzzle, variants[0], example, part), rightOn(example));
          for (const variant of variants) {
            const models = [catalogueOf(puzzle).modelWith(variant)];
            const [{ text, right, mistaken }] = findExamples(puzzle, part, [{ mistake, models }]);
            assert.equal(right, rightOn(toRows(text)));
            assert.equal(mistaken, outcomeOf(puzzle, variant, toRows(text), part));
            assert.notEqual(mistaken, right);
          }
        }
      });
    }
  }
});
