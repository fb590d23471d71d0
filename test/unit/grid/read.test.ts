import assert from "node:assert/strict";
import { gridToRows, MAX_TILES } from "../../../src/grid/grid";
import { readGrids } from "../../../src/grid/read";
import { mayBePlain, SAMPLE_LENGTH } from "../../../src/grid/sample";
import { beamKind } from "../../../src/puzzles/beam/kind";
import { guardKind } from "../../../src/puzzles/guard/kind";
import { fixtureText } from "../../support/fixtures";
import { NON_GRIDS } from "../../support/non-grids";

const KINDS = [beamKind, guardKind];
const GUARD = ["..#...", ".....#", "#.^...", "....#.", ".#...."];
const BEAM = [".|..\\.", "-./...", "..\\\\.|", "./..-.", "\\....."];

const lines = (...parts) => parts.flat().join("\n");
const escaped = (rows) => rows.map((row) => row.replaceAll("\\", "\\\\"));
const prefixed = (prefix, rows) => rows.map((row) => prefix + row);
const spaced = (rows) => rows.map((row) => [...row].join(" "));
const SQUARE = [...BEAM, "..-./."];
const LARGE = [...SQUARE, ...BEAM.slice(1)].map((row) => `${row}..-.`);
const MAP = [...GUARD, "......"];
const DOTTED = MAP.with(2, "..^...");
const WALLED = ["######", "#.^..#", "#..#.#", "######"];
const notebook = (source) => JSON.stringify({ cells: [{ source }] }, null, 1);
const read = (text, options?) => readGrids(text, KINDS, options);
const placed = ({ code, span }) => `${code} ${span.start.line + 1}:${span.start.column + 1}`;
const problemsOf = (text) => read(text).blocks.flatMap((block) => block.problems ?? []);

/** The rows of each grid, and the first problem of each broken block. */
const outcome = (text, options?) =>
  read(text, options).blocks.map((block) =>
    block.grid ? gridToRows(block.grid) : placed(block.problems[0]),
  );

function applyFix(text, { span, text: replacement }) {
  const offset = ({ line, column }) =>
    text.split("\n", line).reduce((sum, before) => sum + before.length + 1, column);
  return text.slice(0, offset(span.start)) + replacement + text.slice(offset(span.end));
}

describe("the reader", () => {
  describe("takes a text that is wholly a grid as it stands", () => {
    const grids = {
      beam: [
        ["."],
        ["|"],
        ["---"],
        ["--", "--"],
        [".", "/", "."],
        ["...", "..."],
        ["//.", "//|", "//-"],
        ["|..", "|./", "|.."],
        ["\\\\.", ".\\\\"],
      ],
      guard: [["^"], [">.."], ["#", "V", "#"], ["#.^", "#..", "#.."], [">..", "#.."]],
    };
    for (const [id, list] of Object.entries(grids)) {
      for (const rows of list) {
        it(rows.join(" "), () => {
          assert.deepEqual(outcome(lines(rows)), [rows]);
          assert.equal(read(lines(rows)).blocks[0].kind.id, id);
        });
      }
    }
  });

  describe("finds a grid", () => {
    const texts = {
      "under an underlined title": [lines("Example", "-------", GUARD), GUARD],
      "above a rule and an answer": [lines(BEAM, "----------", "41"), BEAM],
      "above a rule as wide as it is": [lines(GUARD, "------", "41"), GUARD],
      "under a heading": [lines("# Day 6", GUARD), GUARD],
      "under its size": [lines("5 6", GUARD), GUARD],
      "in a terminal's output": [lines("$ cat ../input", GUARD, "$"), GUARD],
      "of two by two under a title": [lines("Day 6", ".^", ".."), [".^", ".."]],
      "after touching slashes": [lines(prefixed("//", GUARD)), GUARD],
      "after touching hashes": [lines(prefixed("#", BEAM)), BEAM],
      "after touching reply marks": [lines(prefixed(">", GUARD)), GUARD],
      "after a log's prefix": [lines(prefixed("[debug] 12:30 ", BEAM)), BEAM],
      "within a margin": [lines('x = """', prefixed("  |", BEAM), '""".trimMargin()'), BEAM],
      "within a margin of its own choice": [
        lines('x = """', prefixed("  #", GUARD), `""".stripMargin('#')`),
        GUARD,
      ],
      "in a literal that is commented out": [`// lab = @"${SQUARE.join("\n//")}";`, SQUARE],
      "within walls under a title": [lines("Title", WALLED), WALLED],
      "between named bars and braces": [`let x = {map|${lines(BEAM)}|map}`, BEAM],
      "above a title that speaks of more": [lines(BEAM, "2 more examples"), BEAM],
      "above a literal that holds a trace": [
        lines(`lab = """${lines(GUARD)}"""`, "", `walked = """${lines(prefixed("XX", GUARD))}"""`),
        GUARD,
      ],
      "within a margin from the second row": [
        `x = """${GUARD.join("\n  |")}""".stripMargin`,
        GUARD,
      ],
      "with written line breaks and no quotes": [escaped(BEAM).join("\\n"), BEAM],
      "with Unicode line separators": [GUARD.join("\u2028"), GUARD],
      "with only some backslashes doubled": [
        lines('s = """', ".\\..", "...\\\\", "\\\\\\\\..", '"""'),
        [".\\..", "...\\", "\\\\.."],
      ],
      "with a comma after each row": [lines(GUARD.map((row) => `${row},`)), GUARD],
      "that is square between two rules": [
        lines("Input", "------", SQUARE, "------", "46"),
        SQUARE,
      ],
      "that is square under a rule of hashes": [lines("Title", "######", MAP), MAP],
      "that is square under a rule of parted dashes": [
        lines("Title", spaced(["------", ...SQUARE])),
        SQUARE,
      ],
      "that is square under the rule of a table": [
        lines(["Map", "------", ...SQUARE].map((row) => `| ${row} |`)),
        SQUARE,
      ],
      "that is square without a backslash after each row": [
        lines(
          "Title",
          SQUARE.map((row) => `${row}\\`),
        ),
        SQUARE,
      ],
      "that is square without the dot after each line number": [
        lines(MAP.map((row, y) => `${y + 1}.${row}`)),
        MAP,
      ],
      "that is square with the dot after each line number": [
        lines(DOTTED.map((row, y) => `${y + 1}${row}`)),
        DOTTED,
      ],
      "that is square above an ellipsis": [lines("Title", SQUARE, "..."), SQUARE],
      "that is square under a count of rows left out": [lines("[... 12 lines]", SQUARE), SQUARE],
      "that is square above a caption with many dots": [lines(LARGE, "Running ........"), LARGE],
      "that is square above a stray row": [lines(SQUARE, "", BEAM[0]), SQUARE],
      "that is square in a list that ends in an ellipsis": [
        lines(
          "rows = [",
          escaped(SQUARE).map((row) => `  '${row}',`),
          "  ...",
          "]",
        ),
        SQUARE,
      ],
      "above English words": [lines(BEAM, "(truncated)"), BEAM],
      "above a word that ends in dots": [lines(BEAM, "Solving..."), BEAM],
      "within walls in a literal, one column wider than a square": [
        lines('x = """', [...WALLED, "######"], '"""'),
        [...WALLED, "######"],
      ],
      "above a short rule and an answer": [lines(BEAM, "--", "46"), BEAM],
      "that is square with its row of dashes": [
        lines("Title", "------", BEAM),
        ["------", ...BEAM],
      ],
      "that is square without the slashes in code": [
        lines(prefixed("//", SQUARE), "fn main() {}"),
        SQUARE,
      ],
      "that is square without the hashes in code": [
        lines(prefixed("#", [...GUARD, "......"]), "print(1)"),
        [...GUARD, "......"],
      ],
      "with a row of dashes at the top of a literal": [
        lines('x = """', "------", BEAM.slice(1), '"""'),
        ["------", ...BEAM.slice(1)],
      ],
      "with a row of dashes at the top of a fence": [
        lines("```", "------", BEAM.slice(1), "```"),
        ["------", ...BEAM.slice(1)],
      ],
      "with a row of dashes in its middle": [
        lines("Title", BEAM.with(2, "------")),
        BEAM.with(2, "------"),
      ],
      "with a wall down its side": [
        lines('x = """', prefixed("#", GUARD), '"""'),
        prefixed("#", GUARD),
      ],
      "that is square with a column of splitters": [
        lines("Title", prefixed("|", [...SQUARE, "......"])),
        prefixed("|", [...SQUARE, "......"]),
      ],
      "of two by two in one literal": ['solve(".#\\n.^");', [".#", ".^"]],
      "in a box": [
        lines(
          "Map",
          "+------+",
          GUARD.map((row) => `|${row}|`),
          "+------+",
        ),
        GUARD,
      ],
      "parted by spaces after a comment sign": [
        lines("import os", prefixed("# ", spaced([...GUARD, "......"])), "print(1)"),
        [...GUARD, "......"],
      ],
      "in a doctest": [lines(">>> solve('''", prefixed("...   ", BEAM), "... ''')", "46"), BEAM],
      "in a notebook, escaped twice": [
        notebook(['s = """\n', ...escaped(BEAM).map((row) => `${row}\n`), '"""']),
        BEAM,
      ],
      "in a notebook's list": [
        notebook(["s = [\n", ...GUARD.map((row) => `  "${row}",\n`), "]"]),
        GUARD,
      ],
      "in a notebook, on one line": [notebook([`s = ${JSON.stringify(lines(BEAM))}`]), BEAM],
      "across a comment within a list": [
        lines(
          "rows = [",
          escaped(BEAM)
            .map((row) => `  "${row}",`)
            .toSpliced(1, 0, "  # The beam", "  # turns here."),
          "]",
        ),
        BEAM,
      ],
      "across a long block comment within a list": [
        lines(GUARD.map((row) => `"${row}",`).toSpliced(3, 0, "/* the", ..."abcdef", "half */")),
        GUARD,
      ],
      "across a blank line, as a square": [lines(MAP.toSpliced(3, 0, "")), MAP],
      "across a comment, as a square": [lines(SQUARE.toSpliced(3, 0, "# lower half")), SQUARE],
      "across two blank lines, as a square": [
        lines(SQUARE.toSpliced(4, 0, "").toSpliced(2, 0, "")),
        SQUARE,
      ],
      "joined as Eclipse pastes it": [lines(GUARD.map((row) => `  "${row}\\r\\n" + //`)), GUARD],
      "between bars and braces": [`let x = {|${lines(BEAM)}|}`, BEAM],
      "in an F# array": [
        lines(
          "let x = [|",
          BEAM.map((row) => `  @"${row}"`),
          "|]",
        ),
        BEAM,
      ],
      "after line numbers and a bar": [lines(BEAM.map((row, y) => `${y + 1}|${row}`)), BEAM],
      "under a banner of hashes": [
        lines("#".repeat(20), "# Example", "#".repeat(20), GUARD),
        GUARD,
      ],
      "in a PHP here document": [lines("$x = <<<EOT", GUARD, "EOT;"), GUARD],
      "in nested lists on one line": [
        `[${spaced(GUARD)
          .map((row) => `[${row}]`)
          .join(", ")}]`,
        GUARD,
      ],
      "in a list with a quote too many": [
        JSON.stringify(GUARD).replace('"....#."', '""....#."'),
        GUARD,
      ],
      "in a list beside a character": [
        lines("wall = '#'", `rows = ${JSON.stringify(GUARD)}`),
        GUARD,
      ],
      "in a literal that a stray quote cuts": [
        `"${GUARD.slice(0, 2).join("\\n")}"\\n${GUARD.slice(2).join("\\n")}"`,
        GUARD,
      ],
    };
    for (const [name, [text, rows]] of Object.entries(texts)) {
      it(name, () => assert.deepEqual(outcome(text), [rows]));
    }
  });

  describe("keeps two grids apart", () => {
    const oneLine = JSON.stringify(lines(BEAM));
    const texts = {
      "in two assignments": lines(`a = ${oneLine}`, `b = ${oneLine}`),
      "in JSON lines": lines(oneLine, oneLine),
      "in nested lists": JSON.stringify([BEAM, BEAM]),
      "in indented JSON": JSON.stringify({ a: BEAM, b: BEAM }, null, 2),
      "where one is commented out": lines(BEAM, prefixed("// ", BEAM)),
      "around a divider": lines(BEAM, "", "---", "", BEAM),
      "under their titles": lines("First", BEAM, "", "Second one", BEAM),
    };
    for (const [name, text] of Object.entries(texts)) {
      it(name, () => assert.deepEqual(outcome(text), [BEAM, BEAM]));
    }
  });

  it("keeps whole grids apart that only a blank line parts", () => {
    const trace = GUARD.map((row) => row.replace("..", "XX"));
    assert.deepEqual(outcome(lines(SQUARE, "", SQUARE)), [SQUARE, SQUARE]);
    assert.deepEqual(outcome(lines(GUARD, "", GUARD.slice(1))), [GUARD, GUARD.slice(1)]);
    assert.deepEqual(outcome(lines(BEAM, "", GUARD.slice(1))), [BEAM, GUARD.slice(1)]);
    assert.deepEqual(outcome(lines(SQUARE, "", BEAM)), [SQUARE, BEAM]);
    assert.deepEqual(outcome(lines(GUARD, "", trace)), [GUARD, "printed-trace 7:1"]);
    assert.deepEqual(outcome(lines(SQUARE, "", BEAM.with(1, "-./.x."))), [
      SQUARE,
      "stray-character 9:5",
    ]);
  });

  it("keeps squares of different sizes apart where they touch", () => {
    assert.deepEqual(outcome(lines(SQUARE, LARGE, MAP)), [SQUARE, LARGE, MAP]);
  });

  it("takes a real input with rows missing and text below for cut short", () => {
    const rows = Array(22)
      .fill(BEAM)
      .flat()
      .map((row) => row.padEnd(110, "."));
    assert.deepEqual(outcome(lines(rows.slice(0, 60), "[Message clipped]")), ["cut-short 61:1"]);
    assert.deepEqual(outcome(lines("Top half", rows.slice(0, 60))), [rows.slice(0, 60)]);
    assert.deepEqual(outcome(lines(rows, "[Message clipped]")), [rows]);
  });

  it("offers the rows to select where it is unclear", () => {
    const offered = (text) =>
      problemsOf(text)[0].alternatives.map(({ start, end }) => [start.line + 1, end.line + 1]);
    assert.deepEqual(offered(lines(BEAM.toSpliced(2, 0, ""))), [
      [1, 2],
      [4, 6],
    ]);
    assert.deepEqual(offered(lines("Title", "------", BEAM.slice(1))), [
      [3, 6],
      [2, 6],
    ]);
  });

  describe("locates", () => {
    const texts = {
      "a space in a row": [lines(GUARD.with(2, "# .^...")), "stray-character 3:2"],
      "a space over the first tile": [lines(GUARD.with(0, " .#...")), "short-row 1:2"],
      "a last row that was cut off": [lines(GUARD.with(4, "#")), "short-row 5:1"],
      "a remark after the first row": [
        lines(GUARD.with(0, "..#...  <- the first row of the map")),
        "trailing-text 1:7",
      ],
      "a label before the first row": [
        lines(GUARD.with(0, "Here is my input: ..#...")),
        "stray-character 1:1",
      ],
      "a first row of scrawl": [lines(BEAM.with(0, "xx.xxx")), "stray-character 1:1"],
      "a word in the place of a row": [lines(BEAM.with(2, "abcdef")), "stray-character 3:1"],
      "a quote that cuts off the first row": [
        "const sample = `" + lines(GUARD.with(0, "..`#...")) + "`",
        "short-row 1:20",
      ],
      "a row without the prefix of the others": [
        lines(prefixed("// ", BEAM).with(4, BEAM[4]), "fn main() {}"),
        "row-left-out 5:1",
      ],
      "a row that is commented out of a list": [
        lines(
          "rows = [",
          GUARD.map((row, y) => `${y === 3 ? "// " : ""}"${row}",`),
          "]",
        ),
        "row-left-out 5:5",
      ],
      "a quote between a comment sign and its row": [
        lines(
          "/// ```",
          BEAM.map((row, y) => `///${y === 3 ? "`" : " "}${row}`),
          "/// ```",
          "fn a() {}",
        ),
        "row-left-out 5:5",
      ],
      "a row that has lost its line": [`My input${lines(BEAM)}`, "stray-character 1:1"],
      "a list that a console cut short": [
        lines(
          "[",
          GUARD.map((row) => `  '${row}',`),
          "  ... 125 more items",
          "]",
        ),
        "cut-short 7:3",
      ],
      "a list that ends in an ellipsis": [
        lines(
          "rows = [",
          GUARD.map((row) => `  '${row}',`),
          "  ...",
          "]",
        ),
        "cut-short 7:3",
      ],
      "a list that ends in a commented ellipsis": [
        lines(
          "rows = [",
          GUARD.map((row) => `  '${row}',`),
          "  // ...",
          "]",
        ),
        "cut-short 7:6",
      ],
      "a string that a console cut short": [
        `'${GUARD.join("\\n")}\\n'... 70 more characters`,
        "cut-short 1:43",
      ],
      "an ellipsis below the rows": [lines(BEAM, "[... and so on]"), "cut-short 6:2"],
      "two rules": [lines("Input", "------", BEAM.slice(2), "------", "46"), "ambiguous-edge 2:1"],
      "a title between two blocks of one width": [
        lines("First", BEAM, "Second one", BEAM),
        "one-grid-or-two 7:1",
      ],
      "a blank line in a map that is not square": [
        lines(GUARD.toSpliced(3, 0, "")),
        "one-grid-or-two 4:1",
      ],
      "a dot after each line number": [
        lines(GUARD.map((row, y) => `${y + 1}.${row}`)),
        "ambiguous-prefix 1:2",
      ],
      "a table with a tile in each cell": [
        lines(BEAM.map((row) => `| ${[...row].join(" | ")} |`)),
        "ambiguous-prefix 1:1",
      ],
      "an ellipsis above the rows of a list": [
        lines(
          "rows = [",
          "  ...",
          GUARD.map((row) => `  '${row}',`),
          "]",
        ),
        "cut-short 2:3",
      ],
      "an ellipsis before the rows of a list": [
        `rows = [..., ${GUARD.map((row) => `'${row}'`).join(", ")}]`,
        "cut-short 1:9",
      ],
      "a page's footer within a square": [
        lines(LARGE.toSpliced(4, 0, "", "Page 1 of 2", "")),
        "one-grid-or-two 5:1",
      ],
      "a square on three pages": [
        lines(LARGE.toSpliced(7, 0, "", "Page 2", "").toSpliced(3, 0, "", "Page 1", "")),
        "one-grid-or-two 4:1",
      ],
      "a title above a last row that makes a square": [
        lines(LARGE.toSpliced(9, 0, "", "Page 2", "")),
        "one-grid-or-two 10:1",
      ],
      "a title that leaves half a map without a guard": [
        lines(GUARD.toSpliced(3, 0, "", "Page 2")),
        "one-grid-or-two 4:1",
      ],
      "a title above the last row of a map": [
        lines(GUARD.toSpliced(4, 0, "", "Page 2")),
        "one-grid-or-two 5:1",
      ],
      "a square in two fences": [
        lines("```", SQUARE.toSpliced(2, 0, "```", "", "```text"), "```"),
        "one-grid-or-two 4:1",
      ],
      "hashes that may be a rule": [lines("Title", "######", GUARD.slice(1)), "ambiguous-edge 2:1"],
      "a box of tiles": [
        lines(
          "Map",
          "--------",
          SQUARE.map((row) => `|${row}|`),
          "--------",
        ),
        "ambiguous-prefix 3:1",
      ],
      "backslashes that may break lines": [
        lines(
          "Title",
          BEAM.map((row) => `${row}\\`),
        ),
        "ambiguous-edge 2:7",
      ],
      "many blank lines that may part two grids": [
        lines(BEAM.toSpliced(2, 0, "\n".repeat(8))),
        "one-grid-or-two 3:1",
      ],
      "a square in two literals": [
        lines('s = """', SQUARE.toSpliced(2, 0, '""" + """'), '"""'),
        "one-grid-or-two 4:1",
      ],
      "a blank line that may part two grids": [
        lines(BEAM.toSpliced(2, 0, "")),
        "one-grid-or-two 3:1",
      ],
      "a blank line through the very middle of a tall grid": [
        lines(SQUARE.slice(0, 4), "", SQUARE.slice(2)),
        "one-grid-or-two 5:1",
      ],
      "a remark between two halves": [
        lines(GUARD.toSpliced(3, 0, "lower half")),
        "one-grid-or-two 4:1",
      ],
      "a typo in parted tiles": [lines(spaced(GUARD.with(1, "..x..#"))), "stray-character 2:5"],
      "slashes within a comment's literal": [
        `// lab = "${prefixed("//", escaped(BEAM)).join("\\n")}";`,
        "ambiguous-prefix 1:11",
      ],
      "a margin that nothing strips": [
        lines('x = """', prefixed("|", BEAM), '"""'),
        "ambiguous-prefix 2:1",
      ],
      "a tile on the blank line between two rows": [
        lines(GUARD.flatMap((row, y) => [row, y === 1 ? "<" : ""])),
        "short-row 4:1",
      ],
      "a blank line above rows of nothing but dots": [
        lines("Title", ".|...", "./...", "..-..", "", ".....", ".....", "....."),
        "one-grid-or-two 5:1",
      ],
      "a typo in a first row without dots": [
        lines("```", "##*#", "....", ".#.#", "<#..", "```"),
        "stray-character 2:3",
      ],
      "a typo that makes an escaped grid rectangular when raw": [
        lines("s = `", "\\\\....", ".\\\\...", "..\\.|.", "...\\\\.", "`"),
        "ambiguous-backslashes 2:1",
      ],
      "a lone quote": [lines(BEAM.with(0, `"${BEAM[0]}`)), "stray-character 1:1"],
      "one backslash too many": [lines(BEAM.with(0, ".|..\\\\.")), "long-row 1:1"],
      "a typo in a tiny grid": [lines(".x", ".."), "stray-character 1:2"],
      "a typo in one column": [lines(".", "|", "x", "."), "stray-character 3:1"],
      "a typo in an escaped row": [
        lines("s = `", escaped(BEAM.with(2, "..\\\\l|")), "`"),
        "stray-character 4:7",
      ],
      "a comma after one row": [lines(GUARD.with(1, `${GUARD[1]},`)), "stray-character 2:7"],
      "a guard map joined to a beam grid": [lines(BEAM, GUARD), "mixed-puzzles 6:3"],
      "two guard maps joined": [lines(GUARD, GUARD), "several-guards 8:3"],
      "a trace of arrows": [lines(">|<<<\\", "|v-.\\^", ".v..2|", ".v...^"), "printed-trace 1:1"],
      "a trace of lines": [lines("..#...", "..+-+#", "#.^.|.", "----+."), "printed-trace 2:3"],
      "slashes in code that may be a comment": [
        lines(prefixed("//", BEAM), "fn main() {}"),
        "ambiguous-prefix 1:1",
      ],
      "white space alone": [" \n\t\n", "empty 1:1"],
    };
    for (const [name, [text, expected]] of Object.entries(texts)) {
      it(name, () => assert.deepEqual(outcome(text), [expected]));
    }
  });

  describe("repairs", () => {
    const texts = {
      "an ellipsis": BEAM.with(1, "-./…"),
      "a dash for one hyphen": BEAM.with(1, "—./..."),
      "a yen sign": BEAM.with(4, "¥....."),
      "an invisible character": BEAM.with(0, `\u200B${BEAM[0]}`),
      "an extra letter": BEAM.with(3, "./.x.-."),
      "an extra emoji": BEAM.with(1, "-./.😀.."),
      "a missing line break": BEAM.toSpliced(1, 2, BEAM[1] + BEAM[2]),
      "an extra line break, from either half": BEAM.toSpliced(1, 1, "-.", "/..."),
    };
    for (const [name, rows] of Object.entries(texts)) {
      it(name, () => {
        const text = lines(rows);
        const repaired = problemsOf(text).map(({ fixes }) =>
          fixes.map((fix) => applyFix(text, fix)),
        );
        assert.deepEqual(repaired, Array(rows.length > BEAM.length ? 2 : 1).fill([lines(BEAM)]));
      });
    }
  });

  it("says when any one tile of a row may be the extra one", () => {
    assert.ok(problemsOf(lines(BEAM.with(1, "-./....")))[0].hasExtraTile);
    assert.ok(!problemsOf(lines(BEAM.with(1, "-./.....")))[0].hasExtraTile);
  });

  it("offers no repair that guesses a tile or removes other text", () => {
    for (const row of [
      "-./..",
      "-./....",
      "-./.....",
      "-./.,.",
      "-./.😀.",
      "—./",
      `let lab ${BEAM[0]}`,
      `${BEAM[0]} the top`,
    ]) {
      const fixes = problemsOf(lines(BEAM.with(0, row))).map(({ fixes = [] }) => fixes);
      assert.deepEqual(fixes, [[]], row);
    }
  });

  it("offers to remove no code or answer that touches a row", () => {
    const texts = [
      lines(GUARD.with(0, `a=${GUARD[0]}`)),
      `${lines(GUARD)}41`,
      lines(GUARD.map((row, y) => `add("${row}${y === 2 ? "" : '"'});`)),
      lines(
        "rows = [",
        GUARD.map((row, y) => `"${row}${y === 2 ? "" : '"'},`),
        "]",
      ),
    ];
    for (const text of texts) {
      const fixes = problemsOf(text).map(({ fixes = [] }) => fixes);
      assert.deepEqual(fixes, [[]], text);
    }
  });

  it("takes lines of dots amid text for no grid", () => {
    assert.deepEqual(outcome(lines("Running", "......", "......", "Done")), ["no-grid 1:1"]);
  });

  it("names control and invisible characters by code point", () => {
    for (const [character, name] of [
      ["\x1b", "U+001B"],
      ["\u202E", "U+202E"],
      ["\u0301", "U+0301"],
      ["😀", '"😀" (U+1F600)'],
    ]) {
      const [{ message }] = problemsOf(lines(BEAM.with(1, `-./${character}..`)));
      assert.ok(message.startsWith(`${name} is not a tile.`), message);
    }
  });

  describe("in code", () => {
    const quoted = (rows) =>
      lines(
        "const rows = [",
        rows.map((row) => `  "${row}",`),
        "];",
      );
    const grids = {
      "a maze": ["#.#####", "#.>...#", "#.###.#", "#####.#"],
      "a guard on open ground": [".....", "..^..", "....."],
      "dashes among dots": ["-...", "-.-.", "..-.", ".---"],
    };
    for (const [name, rows] of Object.entries(grids)) {
      it(`reads ${name}`, () => assert.deepEqual(outcome(quoted(rows)), [rows]));
    }

    const others = {
      "relative paths": "const up = !path ? '.' : path.startsWith('..') ? path : './' + path;",
      "statements that end in a dot": lines("reset", "  count := 0.", "  total := 0."),
    };
    for (const [name, text] of Object.entries(others)) {
      it(`finds no grid in ${name}`, () => assert.deepEqual(outcome(text), ["no-grid 1:1"]));
    }

    const pictures = {
      "no-guard 2:4": GUARD.with(2, "#....."),
      "stray-character 4:6": GUARD.with(2, "#.6..."),
      "no-grid 2:4": ["....", "...."],
    };
    for (const [problem, rows] of Object.entries(pictures)) {
      it(`passes over a picture, and knows its ${problem}`, () => {
        assert.deepEqual(outcome(quoted(rows)), ["no-grid 1:1"]);
        assert.deepEqual(
          read(quoted(rows)).pictures.map(({ problems }) => placed(problems[0])),
          [problem],
        );
      });
    }
  });

  it("gives no grid that a merge conflict runs through", () => {
    const conflict = (ours, theirs) => ["<<<<<<< HEAD", ours, "=======", theirs, ">>>>>>> main"];
    for (const rows of [BEAM, GUARD, LARGE]) {
      for (const written of [rows, escaped(rows).map((row) => `  "${row}",`)]) {
        written.forEach((row, y) => {
          const text = lines(written.toSpliced(y, 1, ...conflict(row, written.at(y - 1))));
          const codes = read(text).blocks.map(({ problems }) => problems?.[0].code);
          assert.ok(codes.includes("merge-conflict") && !codes.includes(undefined), text);
        });
      }
    }
  });

  it("keeps a map apart from a picture of it, and from a test without a guard", () => {
    const left = GUARD.map((row) => row.replace("^", "."));
    assert.deepEqual(outcome(lines(MAP, "", "After:", left)), [MAP, "no-guard 9:1"]);
    const tests = lines(`a = """${lines(GUARD)}"""`, "", `b = """${lines(left.slice(1))}"""`);
    assert.deepEqual(outcome(tests), [GUARD]);
  });

  it("reads a whole grid beside a broken one", () => {
    const [sameSize, wider] = [
      BEAM.with(1, "-./.x."),
      BEAM.map((row) => `.${row}`).with(1, "x......"),
    ];
    assert.deepEqual(outcome(lines(SQUARE, "", sameSize)), [SQUARE, "stray-character 9:5"]);
    assert.deepEqual(outcome(lines(BEAM, "", wider)), [BEAM, "stray-character 8:1"]);
  });

  it("loses no last row to a quote within it", () => {
    const rows = BEAM.map((row) => `..${row}`).with(4, '../"..|.');
    assert.equal(problemsOf(`input = "${rows.join("\\r\\n")}"`)[0].code, "row-left-out");
  });

  it("loses no last row to a line break in a list of characters", () => {
    const rows = GUARD.map((row) => `  [${[...row].map((tile) => `'${tile}'`).join(", ")}],`);
    const text = lines("lab = [", rows.with(4, "  ['.', '.', '.', '\n.', '.', '#'],"), "]");
    assert.equal(problemsOf(text)[0].code, "row-left-out");
  });

  it("loses no last row to a typo that spells a line break", () => {
    const text = lines(BEAM.with(4, "\\n./..").map((row, y) => `${y + 1}: ${row}`));
    assert.deepEqual(outcome(text), ["short-row 5:6"]);
  });

  it("points to every other guard", () => {
    const [{ related }] = problemsOf(lines(GUARD.with(0, ">.#..<")));
    assert.deepEqual(
      related.map(({ span }) => span.start),
      [
        { line: 0, column: 0 },
        { line: 2, column: 2 },
      ],
    );
  });

  it("caps the problems of a block", () => {
    assert.equal(problemsOf(".…./.\n".repeat(100)).length, 20);
  });

  it("notes the choices that it makes", () => {
    const notes = (text) => read(text).notes.map(placed);
    assert.deepEqual(notes(lines(BEAM)), []);
    assert.deepEqual(notes(lines(MAP.toSpliced(1, 0, ""))), ["joined-grid 2:1"]);
    assert.deepEqual(notes(lines(escaped(BEAM))), ["escaped-backslashes 1:5"]);
  });

  it("asks about backslashes only in a literal that is rectangular both ways, and square in neither", () => {
    const rows = ["\\\\...", ".\\\\..", "...\\\\"];
    const literal = lines("s = `", rows, "`");
    const unescaped = ["\\...", ".\\..", "...\\"];
    const square = [...unescaped, "..\\."];
    assert.deepEqual(outcome(lines("s = `", escaped(square), "`")), [square]);
    assert.deepEqual(outcome(literal), ["ambiguous-backslashes 2:1"]);
    assert.deepEqual(outcome(literal, { backslashes: "raw" }), [rows]);
    assert.deepEqual(outcome(literal, { backslashes: "escaped" }), [unescaped]);
    assert.deepEqual(outcome(lines("```", rows, "```")), [rows]);
    assert.deepEqual(outcome(lines(rows)), [rows]);
    assert.deepEqual(outcome(lines(rows), { backslashes: "escaped" }), [unescaped]);
  });

  it("reads a puzzle that it is told of", () => {
    const tileKinds = [..."._S"].map((character) => ({ character, name: character }));
    const maze = { id: "maze", tileKinds, exactlyOne: { name: "start", characters: "S" } };
    assert.equal(readGrids("._\nS.", [...KINDS, maze]).blocks[0].kind, maze);
    assert.equal(readGrids("._\n..", [...KINDS, maze]).blocks[0].problems[0].code, "no-start");
  });

  describe("at the limits", () => {
    it("reads the most tiles in any shape", () => {
      for (const width of [1, 4096, MAX_TILES]) {
        const [{ grid }] = read(`${".".repeat(width)}\n`.repeat(MAX_TILES / width)).blocks;
        assert.deepEqual([grid.width, grid.tiles.length], [width, MAX_TILES]);
      }
    });

    it("refuses a tile or a row more", () => {
      assert.deepEqual(outcome(".".repeat(MAX_TILES + 1)), ["too-large 1:1"]);
      assert.deepEqual(outcome(`Title\n${`${".".repeat(4096)}\n`.repeat(4097)}`), [
        "too-large 2:1",
      ]);
    });

    it("takes a very long rule in its stride", () => {
      for (const sign of "-#/") {
        assert.deepEqual(outcome(lines("Title", sign.repeat(10_000_000), GUARD)), [GUARD]);
      }
    });

    it("finds a grid beyond long stretches of whatever its rules look for", () => {
      for (const scrap of ['"', " ", "\\n", "\\", "/*", "// ", "'.', ", ". ", "1", "a(", "<a"]) {
        const stretch = scrap.repeat(100_000);
        const text = lines(`"...." ${stretch} "...."`, `${stretch}x`, "", "Next:", "", GUARD);
        assert.deepEqual(outcome(text).at(-1), GUARD, scrap);
      }
    });
  });
});

describe("a plain grid file", () => {
  const plain = [
    "clean-beam.txt",
    "clean-guard.txt",
    "crlf-bom.txt",
    "padded.in",
    "title-above.txt",
    "answers-below.txt",
    "double-spaced.txt",
    "short-row.txt",
    "typo-first-row.txt",
    "typo-middle-row.txt",
    "ellipsis.txt",
    "two-guards.txt",
    "mixed-puzzles.txt",
  ];
  const waiting = [
    "two-grids.md",
    "raw-literal.go.txt",
    "indented-literal.py.txt",
    "quoted-rows.java.txt",
    "escaped-template.ts.txt",
    "one-line.js.txt",
    "in-comment.rs.txt",
    "no-guard.txt",
    "trace.txt",
    "other-puzzle.txt",
    "other-day-pipes.txt",
    "other-day-blizzards.txt",
    "placeholder-table.md",
    "empty.txt",
  ];
  for (const file of plain) {
    it(`is ${file}`, () => assert.ok(read(fixtureText("forms", file)).plain));
  }
  for (const file of waiting) {
    it(`is not ${file}`, () => assert.ok(!read(fixtureText("forms", file)).plain));
  }
  for (const [name, text] of Object.entries(NON_GRIDS)) {
    it(`is not ${name}`, () => assert.ok(!read(text).plain));
  }

  it("stays plain with a typo anywhere but on the guard", () => {
    for (const file of ["beam-example.txt", "guard-example.txt"]) {
      const text = fixtureText("cases", file);
      for (const { index } of text.matchAll(/[^\n^]/g)) {
        for (const typed of ["", "x", " ", "..", "#", "|", ">", '"', "`", "{", ";", "…"]) {
          const changed = text.slice(0, index) + typed + text.slice(index + 1);
          assert.ok(read(changed).plain, changed);
        }
      }
    }
  });

  it("is not a map that somebody has marked", () => {
    for (const mark of "OX") assert.ok(!read(lines(GUARD.with(1, `.${mark}...#`))).plain);
  });

  it("is not a Markdown table, though that is wholly a grid", () => {
    assert.ok(!read(lines("|...|...|", "|---|---|", "|...|...|", "|...|...|")).plain);
  });

  it("is not tiny", () => assert.ok(!read(lines(".|.", "./.", "...")).plain));

  it("may have rows longer than the sample", () => {
    const text = lines(GUARD.map((row) => row.padStart(SAMPLE_LENGTH + 1, ".")));
    assert.ok(read(text).plain);
  });

  it("is ruled out by the start of prose, code and logs", () => {
    const names = [
      "letter.txt",
      "contents.txt",
      "build.log",
      "table.md",
      "box.txt",
      "dashes.txt",
      "banner.c",
      "config.yaml",
      "imports.js",
    ];
    for (const name of names) assert.ok(!mayBePlain(NON_GRIDS[name], KINDS), name);
  });
});
