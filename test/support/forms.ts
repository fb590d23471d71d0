// Writes a grid in the ways that people keep one, for the reader to find again.
import fc from "fast-check";

const escape = (row) => row.replaceAll("\\", "\\\\");
const prefixed = (prefix) => (rows) => rows.map((row) => prefix + row);
const touching = (opening, closing) => (rows) => (opening + rows.join("\n") + closing).split("\n");

/** The rows on lines of their own, with no code around them. */
export const LOOSE_FORMS = {
  bare: (rows) => rows,
  "double-spaced": (rows) => rows.flatMap((row) => [row, ""]),
  "title above": (rows) => ["Day 6, my input", ...rows],
  "banner above": (rows) => ["--- Day 16 ---", ...rows],
  "answers below": (rows) => [...rows, "46", "part 2: 51"],
  "title and answers, double-spaced": (rows) =>
    ["Example", ...rows, "41"].flatMap((line) => [line, ""]),
};

/** The rows on lines of their own, in a fence or after a prefix. */
export const PREFIXED_FORMS = {
  fence: (rows) => ["# Notes", "", "---", "", "```text", ...rows, "```", "Done..."],
  "line comment": (rows) => ["// The example:", "//", ...prefixed("// ")(rows), "//", "fn a() {}"],
  "hash comment": (rows) => ["import os", "", ...prefixed("# ")(rows), "print(1)"],
  "dash comment": (rows) => [...prefixed("--  ")(rows), "main = pure ()"],
  "block comment": (rows) => ["/**", ...prefixed(" * ")(rows), " */", "int a;"],
  "HTML comment": (rows) => ["<!--", ...rows, "-->"],
  "nested reply": (rows) => ["Ann wrote:", ...prefixed("> > ")(rows), ">", "> Why?"],
  "line numbers": (rows) => rows.map((row, y) => `${String(y + 7).padStart(2)}: ${row}`),
};

export const RAW_FORMS = {
  ...LOOSE_FORMS,
  ...PREFIXED_FORMS,
  "touching line numbers": (rows) => rows.map((row, y) => `${y + 7}:${row}`),
  "numbers on both sides": (rows) => ["Map", ...rows.map((row, y) => `${y} ${row} ${y}`)],
  "comment around each row": (rows) => ["let a = 1;;", ...rows.map((row) => `(* ${row} *)`)],
  "table cells": (rows) => ["Given the map", ...rows.map((row) => `  | ${row} |`)],
  HTML: (rows) => ["<p>My map</p>", ...touching("<pre><code>", "</code></pre>")(rows)],
  "HTML line breaks": (rows) => ["<h1>Map</h1>", ...rows.map((row) => `${row}<br>`)],
  "Zig literal": (rows) => ["const lab =", ...prefixed("    \\\\")(rows), "    \\\\", ";"],
  "Kotlin margin": (rows) => ['val lab = """', ...prefixed("  |")(rows), '""".trimMargin()'],
  "Lua brackets": touching("local lab = [[", "]]"),
  "deleted in a diff": (rows) => [
    "--- a/in",
    "+++ /dev/null",
    "@@ -1,9 +0,0 @@",
    ...prefixed("-")(rows),
  ],
  "added in a diff": (rows) => [
    "--- /dev/null",
    "+++ b/in",
    "@@ -0,0 +1,9 @@",
    ...prefixed("+")(rows),
  ],
  "parted by spaces": (rows) => rows.map((row) => [...row].join(" ")),
  "parted by commas": (rows) => rows.map((row) => [...row].join(",")),
  "printed arrays": (rows) => touching("[", "]")(rows.map((row) => `[${[...row].join(" ")}]`)),
  "here document": (rows) => ["cat <<'END'", ...rows, "END"],
};

/** Each can be read in more ways than one, so it holds only a square. */
export const UNCLEAR_FORMS = {
  "numbers with dots": (rows) => rows.map((row, y) => `${y + 7}.${row}`),
  "numbers and bars": (rows) => rows.map((row, y) => `${y} |${row}|`),
  "touching slashes": (rows) => [...prefixed("//")(rows), "fn a() {}"],
  "rule above": (rows) => ["My input", "-".repeat(rows.length), ...rows],
  "rule below": (rows) => [...rows, "-".repeat(rows.length), "Part 1: 46"],
  "stray blank line": (rows) => rows.toSpliced(3, 0, ""),
  "remark inside": (rows) => rows.toSpliced(3, 0, "lower half"),
};

/** Each takes its rows raw or escaped. */
export const LITERAL_FORMS = {
  template: (rows) => ["const sample = `", ...rows, "`;"],
  "touching backticks": touching("const sample = `", "`"),
  "touching triple quotes": touching('lab = """', '""".split()'),
  "continued quote": (rows) => ['lab = """\\', ...rows, '"""'],
  "raw with hashes": touching('let lab = r#"', '"#;'),
  "raw with hashes, apart": (rows) => ['let lab = r#"', ...rows, '"#'],
  "raw with brackets": touching('auto lab = R"(', ')";'),
  "list of rows": (rows) => ["rows = [", ...rows.map((row) => `  '${row}',`), "]"],
  "list with comments": (rows) => rows.map((row, y) => `"${row}", // row (${y}) isn't last`),
  "list on one line": (rows) => [`rows = [${rows.map((row) => `"${row}"`).join(", ")}];`],
  "call for each row": (rows) => rows.map((row, y) => `rows[${y}] = parse("${row}");`),
  "one line": (rows) => [`solve("${rows.join("\\n")}\\n", '#');`],
  "one line with CRLF": (rows) => [`{"name": "example", "input": "${rows.join("\\r\\n")}"}`],
  concatenation: (rows) => ["String lab =", ...rows.map((row) => `  "${row}\\n" +`), '  "";'],
  continuation: (rows) => ['let lab = "\\', ...rows.map((row) => `  ${row}\\n\\`), '";'],
};

/** Each escapes its rows itself. */
export const ESCAPED_FORMS = {
  "lists of characters": (rows) => [
    "lab = [",
    ...rows.map((row) => `  [${[...row].map((tile) => `'${escape(tile)}'`).join(", ")}],`),
    "]",
  ],
  "Haskell gaps": (rows) => ['lab = "\\', ...rows.map((row) => `  \\${escape(row)}\\n\\`), '  \\"'],
};

/** Every form, the literals both raw and escaped. */
export const ALL_FORMS = {
  ...RAW_FORMS,
  ...LITERAL_FORMS,
  ...ESCAPED_FORMS,
  ...Object.fromEntries(
    Object.entries(LITERAL_FORMS).map(([name, write]) => [
      `${name}, escaped`,
      (rows) => write(rows.map(escape)),
    ]),
  ),
};

const padding = fc.record({
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  bom: fc.constantFrom("", "\uFEFF"),
  indent: fc.constantFrom("", "  ", "\t"),
  trailing: fc.constantFrom("", " ", " \t"),
  above: fc.nat(2),
  below: fc.nat(3),
});

/** A form and some padding, as a name and a function from rows to a text. */
export function anyForm(forms, { escaped = false } = {}) {
  return fc.tuple(fc.constantFrom(...Object.keys(forms)), padding).map(([name, pad]) => ({
    name,
    escaped,
    write(rows) {
      const lines = forms[name](escaped ? rows.map(escape) : rows);
      const padded = lines.map((line) => pad.indent + line + pad.trailing);
      const { bom, lineEnd } = pad;
      return bom + lineEnd.repeat(pad.above) + padded.join(lineEnd) + lineEnd.repeat(pad.below);
    },
  }));
}
