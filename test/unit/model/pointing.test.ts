// The cursor decides which grid is meant, and a grid that is being typed is a draft.
import assert from "node:assert/strict";
import fc from "fast-check";
import { gridFromRows, gridToRows } from "../../../src/grid/grid";
import { beam } from "../../../src/puzzles/beam";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import { fixtureText, toRows } from "../../support/fixtures";
import { LITERAL_FORMS, PREFIXED_FORMS } from "../../support/forms";
import { simulateBeam, simulateGuard } from "../../support/simulation";
import { OpenDocument } from "./open-document";

const BEAM = toRows(fixtureText("cases", "beam-example.txt"));
const GUARD = toRows(fixtureText("cases", "guard-example.txt"));
const SMALL_MAP = ["..#...", ".....#", "#.^...", "....#."];
const SMALL_BEAM = [".|..\\.", "-./...", "...\\.|", "./..-."];

const literal = (name, rows) => [`${name} = """`, ...rows, '"""', ""];
const answersOf = (rows) => (/[#^>vV<]/.test(rows.join("")) ? simulateGuard : simulateBeam)(rows);

describe("the grid at the cursor", () => {
  let text;
  /** What the status bar shows, and Copy Answer copies. */
  const shown = async () => (await text.grid())?.answers();
  afterEach(() => text.close());

  describe("in a test file that also has the example", () => {
    async function openAt(rows) {
      text = new OpenDocument([...literal("example", GUARD), ...literal("other", rows)]);
      text.moveCursor(15, 1);
      await text.model.engage();
    }

    const MAPS = {
      "a maze": ["#.#####", "#.>...#", "#.###.#", "#.....#", "#####.#"],
      "a map without obstacles": [".....", ".....", "..^..", "....."],
    };
    for (const [name, rows] of Object.entries(MAPS)) {
      it(`may be ${name}`, async () => {
        await openAt(rows);
        assert.deepEqual(await shown(), simulateGuard(rows));
        assert.ok(text.model.oneOfSeveral.value);
      });
    }

    it("gives way to no other when it has no empty tile", async () => {
      await openAt(["###", "#^#", "###"]);
      assert.equal(await shown(), undefined);
      assert.match(text.model.problem.value.message, /too full/);
    });

    it("gives way to no other when its guard is mistyped, now or earlier", async () => {
      await openAt(SMALL_MAP);
      text.overtype(16, 2, "6");
      assert.equal(await shown(), undefined);
      assert.match(text.model.problem.value.message, /"6" is not a tile/);
      text.close();

      await openAt(SMALL_MAP.map((row) => row.replace("^", "6")));
      assert.equal(await shown(), undefined);
      assert.match(text.model.problem.value.message, /"6" is not a tile/);
      text.moveCursor(2, 0);
      assert.deepEqual(await shown(), { part1: 41, part2: 6 });
      assert.ok(text.model.oneOfSeveral.value);
    });
  });

  for (const [name, [above, below]] of Object.entries({
    "after a blank line": ["\n", "\n"],
    "right below it": ["", "\n"],
    "without a final line end": ["\n", ""],
  })) {
    it(`is an input that is pasted under the example, ${name}`, async () => {
      const input = gridToRows(beam.generate(110, 110, 1));
      text = new OpenDocument([...BEAM, ""]);
      text.moveCursor(10, 0);
      assert.deepEqual(await shown(), { part1: 46, part2: 51 });
      text.type(above + input.join("\n") + below);
      assert.deepEqual(await shown(), beam.answer(gridFromRows(input)));
    });
  }

  describe("while it is typed, key by key", () => {
    const ABOVE = {
      "in an empty file": [],
      "under the beam example": [...BEAM, ""],
      "under the guard example": [...GUARD, ""],
      "under a map that is not square": [...SMALL_MAP, ""],
    };
    const DRAWN = {
      map: ["......", "..#...", ".....#", "#.^...", "....#."],
      "map as wide as the examples": GUARD.with(0, "#........."),
      "beam grid": SMALL_BEAM,
    };
    for (const [place, above] of Object.entries(ABOVE)) {
      for (const [name, rows] of Object.entries(DRAWN)) {
        it(`has no problem, and a number only for whole rows: a ${name} ${place}`, async () => {
          text = new OpenDocument([...above, ""]);
          text.languageId = "grid";
          text.model.reread();
          text.moveCursor(above.length, 0);
          for (const key of rows.join("\n")) {
            text.type(key);
            const answers = await shown();
            const typed = text.lines.slice(above.length).filter(Boolean);
            const where = typed.join("\n");
            assert.equal(text.model.problem.value, undefined, where);
            const isWhole = typed.length > 1 && typed.at(-1).length === rows[0].length;
            const awaitsGuard = name !== "beam grid" && !where.includes("^");
            if (!isWhole || awaitsGuard) assert.equal(answers, undefined, where);
            else assert.deepEqual(answers, answersOf(typed), where);
          }
        });
      }
    }

    it("shows no other grid's number from its first key on, in code", async () => {
      text = new OpenDocument([...literal("example", GUARD), ...literal("other", [""])]);
      await text.model.engage();
      text.moveCursor(14, 0);
      for (const key of "..#.\n#...\n.^.") {
        text.type(key);
        assert.equal(await shown(), undefined);
        assert.equal(text.model.problem.value, undefined);
      }
      text.type(".");
      assert.deepEqual(await shown(), simulateGuard(["..#.", "#...", ".^.."]));
    });

    it("shows its problem once the cursor leaves it, or a command asks", async () => {
      text = new OpenDocument([...GUARD, "", ""]);
      await text.grid();
      text.moveCursor(10, 0);
      text.type(".");
      await text.grid();
      assert.equal(text.model.draft.value, 0);
      text.moveCursor(11, 0);
      assert.equal(text.model.problem.value.code, "short-row");
      text.moveCursor(10, 1);
      await text.model.engage();
      assert.equal(text.model.problem.value.code, "short-row");
    });
  });

  it("is the only one whose number shows, in any file and after any typo or paste", async () => {
    const sides = { minSide: 4, maxSide: 7 };
    const anyRows = fc.oneof(beamRows(sides), guardRows(sides));
    const { template, "list of rows": list } = LITERAL_FORMS;
    const form = fc.constantFrom(template, list, PREFIXED_FORMS.fence);
    const place = { block: fc.nat(), x: fc.nat(), y: fc.nat() };
    const step = fc.oneof(
      fc.record(place),
      fc.record({ ...place, key: fc.constantFrom("", ...".#^|/6x") }),
      fc.record({ ...place, pasted: anyRows }),
    );
    const blocks = fc.array(fc.record({ rows: anyRows, form }), { minLength: 2, maxLength: 4 });

    const property = fc.asyncProperty(blocks, fc.array(step), async (initial, steps) => {
      const file = initial.map((block) => ({ ...block }));
      const linesOf = (some) => some.flatMap(({ rows, form }) => [...form(rows), "", "next()", ""]);
      /** Where the row `y` of a block starts. */
      const startOf = (index, y) => {
        const { rows, form } = file[index];
        const lines = form(rows.with(y, "\0"));
        const line = lines.findIndex((each) => each.includes("\0"));
        return [linesOf(file.slice(0, index)).length + line, lines[line].indexOf("\0")];
      };
      text?.close();
      text = new OpenDocument(linesOf(file));
      await text.model.engage();

      for (const { block, key, pasted, ...point } of steps) {
        const index = block % file.length;
        const current = file[index];
        const y = point.y % current.rows.length;
        const x = point.x % Math.max(1, current.rows[y].length);
        const [line, column] = startOf(index, y);
        text.moveCursor(line, column + x);
        if (key !== undefined) {
          const row = current.rows[y];
          current.rows = current.rows.with(y, row.slice(0, x) + key + row.slice(x + 1));
          text.replace([line, column + x], [line, column + Math.min(x + 1, row.length)], key);
          text.moveCursor(line, column + x + key.length);
        } else if (pasted) {
          const top = linesOf(file.slice(0, index)).length;
          const lines = current.form(pasted);
          text.paste(lines, top, top + current.form(current.rows).length - 1);
          current.rows = pasted;
          text.moveCursor(top + lines.length - 1, lines.at(-1).length);
        }
        const grid = await text.grid();
        if (!grid) continue;
        // A column of one sign is a prefix, if the rest is square.
        const { rows } = current;
        const meant = grid.width === rows.length ? rows.map((row) => row.slice(-grid.width)) : rows;
        assert.deepEqual(await grid.answers(), answersOf(meant), text.lines.join("\n"));
      }
    });
    await fc.assert(property, propertyOptions(300));
  });
});
