import assert from "node:assert/strict";
import fc from "fast-check";
import { gridToRows } from "../../../src/grid/grid";
import { readGrids } from "../../../src/grid/read";
import { beamKind } from "../../../src/puzzles/beam/kind";
import { guardKind } from "../../../src/puzzles/guard/kind";
import { beamRows, guardRows, propertyOptions } from "../../support/arbitraries";
import {
  ALL_FORMS,
  anyForm,
  ESCAPED_FORMS,
  LITERAL_FORMS,
  LOOSE_FORMS,
  PREFIXED_FORMS,
  RAW_FORMS,
  UNCLEAR_FORMS,
} from "../../support/forms";

const KINDS = [beamKind, guardKind];

const anyRows = (sides) => fc.oneof(beamRows(sides), guardRows(sides));

/** Amid other text, rules and columns of one sign may be frame, and empty rows are no grid. */
function hasNoFrameOfTiles(rows) {
  const isEvenColumn = (tile) => rows.filter((row) => row[0] === tile).length >= rows.length - 2;
  return (
    rows.every((row) => row.includes(".")) &&
    rows.some((row) => /[^.]/.test(row)) &&
    !rows.every((row) => row.endsWith("\\")) &&
    ![..."#/\\|->"].some(isEvenColumn)
  );
}
/** A square is whole, so one that an edit parts from a taller grid is read by itself. */
const holdsNoSquare = (rows) => rows.length <= rows[0].length;
const puzzleRows = (sides) => anyRows(sides).filter(hasNoFrameOfTiles);
const linesOf = (text) => text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
const everyForm = fc.oneof(
  anyForm(RAW_FORMS),
  anyForm(LITERAL_FORMS),
  anyForm(LITERAL_FORMS, { escaped: true }),
  anyForm(ESCAPED_FORMS).map((form) => ({ ...form, escaped: true })),
);

/** Reads as a person would who answers the reader's one question. */
function readAs(text, { escaped }) {
  const reading = readGrids(text, KINDS);
  const asks = reading.blocks[0].problems?.[0].code === "ambiguous-backslashes";
  return asks ? readGrids(text, KINDS, { backslashes: escaped ? "escaped" : "raw" }) : reading;
}

const contents = ({ blocks }) =>
  blocks.map((block) => (block.grid ? gridToRows(block.grid) : block.problems[0].message));

function assertLocated({ blocks, notes }, text) {
  const lines = linesOf(text);
  const problems = [...notes, ...blocks.flatMap((block) => block.problems ?? [])];
  for (const { span, message } of problems) {
    for (const { line, column } of [span.start, span.end]) {
      assert.ok(column >= 0 && column <= lines[line].length, `${line}:${column} is off the text`);
    }
    assert.doesNotMatch(message, /\p{C}|undefined|NaN/u);
  }
  for (const block of blocks) assert.ok(block.grid ?? block.problems.length > 0);
}

function assertLayout({ grid, layout }, text, escaped) {
  const lines = linesOf(text);
  gridToRows(grid).forEach((row, y) => {
    [...row].forEach((tile, x) => {
      const { start, end } = layout.spanOf(y, x, x + 1);
      const written = lines[start.line].slice(start.column, end.column);
      assert.equal(written, escaped && tile === "\\" ? "\\\\" : tile);
      for (let column = start.column; column < end.column; column++) {
        assert.equal(layout.tileAt({ line: start.line, column }), y * grid.width + x);
      }
    });
    const { start, end } = layout.spanOf(y, 0, grid.width);
    assert.equal(layout.tileAt(end), undefined);
    assert.equal(layout.tileAt({ ...start, column: start.column - 1 }), undefined);
    assert.equal(layout.spanOf(layout.rowFrom(start.line), 0, 1).start.line, start.line);
    assert.ok(layout.rowFrom(start.line + 1) > y);
  });
}

const typed = fc.oneof(
  fc.constantFrom(...`./\\|-#^>vV<`),
  fc.constantFrom(..." \t\"'`n,;*%+=()1lXOo…—\u00A0\u200B\0"),
  fc.string({ unit: "binary-ascii", minLength: 1, maxLength: 1 }).filter((c) => !/[\r\n]/.test(c)),
);
/** Favours the first and last rows and columns, where a slip is easiest to miss. */
const place = fc.oneof(fc.constantFrom(0, 1, -1, -2), fc.noBias(fc.nat(100)));
const slipOf = (character) =>
  fc.record({ x: place, y: place, character, kind: fc.constantFrom("wrong", "missing", "extra") });

function withSlip(rows, { x, y, character, kind }) {
  const at = (index, count) => (index + count) % count;
  const row = rows[at(y, rows.length)];
  const column = at(x, row.length + (kind === "extra" ? 1 : 0));
  const after = row.slice(kind === "extra" ? column : column + 1);
  return rows.with(
    at(y, rows.length),
    row.slice(0, column) + (kind === "missing" ? "" : character) + after,
  );
}

/** The text may be refused, or read as several grids. Read as one, it must be all of `rows`. */
function assertNoMisread(reading, rows, text) {
  if (reading.blocks.length > 1 || reading.blocks[0].status === "broken") return;
  const meant = rows.flatMap((row) => row.split("\n")).map((row) => row.trim());
  assert.deepEqual(contents(reading), [meant.filter(Boolean)], text);
}

function assertSlipIsSeen(rows, form, slip) {
  const changed = withSlip(rows, slip);
  const text = form.write(changed);
  const reading = readGrids(text, KINDS);
  assertLocated(reading, text);
  assert.equal(reading.blocks.length, 1, text);
  assertNoMisread(reading, changed, text);
}

describe("the reader, on generated texts", () => {
  it("reads a clean grid of any size as it stands", () => {
    const bare = anyForm({ bare: (rows) => rows });
    const property = fc.property(anyRows({ maxSide: 6 }), bare, (rows, form) => {
      const text = form.write(rows);
      const reading = readGrids(text, KINDS);
      assert.deepEqual(contents(reading), [rows]);
      assertLayout(reading.blocks[0], text, false);
    });
    fc.assert(property, propertyOptions(1500));
  });

  it("finds a grid in any form, and maps each tile to its own characters", () => {
    const property = fc.property(
      puzzleRows({ minSide: 4, maxSide: 12 }),
      everyForm,
      (rows, form) => {
        const text = form.write(rows);
        const reading = readAs(text, form);
        assert.deepEqual(contents(reading), [rows], text);
        assertLayout(reading.blocks[0], text, form.escaped);
      },
    );
    fc.assert(property, propertyOptions(2500));
  });

  it("finds a square in any frame of tiles", () => {
    const squares = anyRows({ minSide: 5, maxSide: 9 })
      .map((rows) => rows.slice(0, rows[0].length).map((row) => row.slice(0, rows.length)))
      .filter(
        (rows) => hasNoFrameOfTiles(rows) && readGrids(rows.join("\n"), KINDS).blocks[0].grid,
      );
    const property = fc.property(squares, anyForm(UNCLEAR_FORMS), (rows, form) => {
      const text = form.write(rows);
      const reading = readGrids(text, KINDS);
      assert.deepEqual(contents(reading), [rows], text);
      assertLayout(reading.blocks[0], text, false);
    });
    fc.assert(property, propertyOptions(500));
  });

  it("keeps apart several grids in different forms", () => {
    const written = fc.tuple(
      guardRows({ minSide: 4, maxSide: 6 }).filter(hasNoFrameOfTiles),
      everyForm,
    );
    const property = fc.property(fc.array(written, { minLength: 2, maxLength: 4 }), (grids) => {
      const text = grids.map(([rows, form]) => form.write(rows)).join("\n\nAnd another:\n\n");
      assert.deepEqual(
        contents(readGrids(text, KINDS)),
        grids.map(([rows]) => rows),
        text,
      );
    });
    fc.assert(property, propertyOptions(500));
  });

  it("reports one wrong, missing or extra character in a row, or reads the changed grid", () => {
    const slips = slipOf(typed.filter((character) => !/["'`()[\]{}]/.test(character)));
    const forms = anyForm({ ...LOOSE_FORMS, ...PREFIXED_FORMS });
    const property = fc.property(
      puzzleRows({ minSide: 4, maxSide: 7 }),
      forms,
      slips,
      assertSlipIsSeen,
    );
    fc.assert(property, propertyOptions(4000));
  });

  it("does the same within a string literal", () => {
    const slips = slipOf(typed.filter((character) => !/["'`()[\]{}]/.test(character)));
    const maps = guardRows({ minSide: 4, maxSide: 7 }).filter(hasNoFrameOfTiles);
    const property = fc.property(maps, anyForm(LITERAL_FORMS), slips, assertSlipIsSeen);
    fc.assert(property, propertyOptions(3000));
  });

  it("gives no grid but the right one after one edit anywhere in any form", () => {
    const edit = fc.record({
      at: fc.noBias(fc.nat()),
      erased: fc.nat(1),
      text: fc.oneof(typed, fc.constantFrom("", "\n", '"')),
    });
    const forms = fc.constantFrom(...Object.keys(ALL_FORMS));
    const grids = puzzleRows({ minSide: 5, maxSide: 9 }).filter(holdsNoSquare);
    const property = fc.property(grids, forms, edit, (rows, form, edit) => {
      const before = `${ALL_FORMS[form](rows).join("\n")}\n`;
      const at = edit.at % before.length;
      const text = before.slice(0, at) + edit.text + before.slice(at + edit.erased);
      const reading = readGrids(text, KINDS);
      assertLocated(reading, text);
      for (const { grid } of reading.blocks.filter(({ grid }) => grid)) {
        assert.deepEqual([grid.width, grid.height], [rows[0].length, rows.length], text);
        // An edit in a row with `\\` may spell another grid, raw or escaped, to the letter.
        const found = gridToRows(grid);
        const spellings = [found, found.map((row) => row.replaceAll("\\", "\\\\"))];
        const writeRaw = ALL_FORMS[form.replace(", escaped", "")];
        const isSpelled = (spelling) => text.replaceAll("\n", "") === writeRaw(spelling).join("");
        if (before.includes("\\\\") && spellings.some(isSpelled)) continue;
        const tiles = rows.join("");
        const changed = [...found.join("")].filter((tile, at) => tile !== tiles[at]);
        assert.ok(["", edit.text].includes(changed.join("")), text);
      }
    });
    fc.assert(property, propertyOptions(10_000));
  });

  it("loses no row to a line break that is missing or extra", () => {
    const sides = { minSide: 4, maxSide: 7 };
    const puzzleRows = (range) => anyRows(range).filter(hasNoFrameOfTiles).filter(holdsNoSquare);
    const joined = fc
      .tuple(puzzleRows(sides), fc.nat(2))
      .map(([rows, y]) => rows.toSpliced(y, 2, rows[y] + rows[y + 1]));
    const split = fc
      .tuple(puzzleRows(sides), slipOf(fc.constant("\n")))
      .map(([rows, slip]) => withSlip(rows, slip));
    const property = fc.property(
      fc.oneof(joined, split),
      anyForm({ ...LOOSE_FORMS, fence: RAW_FORMS.fence }),
      (rows, form) => {
        const text = form.write(rows);
        const reading = readGrids(text, KINDS);
        assertLocated(reading, text);
        assertNoMisread(reading, rows, text);
        const isSilent = reading.notes.length === 0 && reading.blocks.every((block) => block.grid);
        assert.ok(reading.blocks.length === 1 || !isSilent, text);
      },
    );
    fc.assert(property, propertyOptions(3000));
  });

  it("places every problem within any text, and every tile on its own characters", () => {
    const scraps = fc.constantFrom(
      ...`./\\|-#^>v \t"'\`,+…X\r`,
      ...["\n", "\n", "\n\n", "\\n", "\\\\", "// ", "# ", '"""', "```", 'R"(', ')"', "word", "1"],
      ...["....\n", ".|./\n", ".#..\n", "..^.\n", "-----\n", '"..#.",\n', "\uD83D", "\u2028"],
    );
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: scraps, size: "medium" }),
    );
    const property = fc.property(texts, (text) => {
      const reading = readGrids(text, KINDS);
      assert.ok(reading.blocks.length > 0);
      assertLocated(reading, text);
      const lines = linesOf(text);
      for (const { grid, layout } of reading.blocks.filter(({ grid }) => grid)) {
        grid.tiles.forEach((code, tile) => {
          const x = tile % grid.width;
          const { start } = layout.spanOf(Math.floor(tile / grid.width), x, x + 1);
          assert.equal(lines[start.line].charCodeAt(start.column), code, text);
        });
      }
    });
    fc.assert(property, propertyOptions(4000));
  });
});
