// The ways in which programs print a set of tiles.
import { inspect } from "node:util";

const each =
  (write, between, open = "", close = "") =>
  (pairs) =>
    open + pairs.map(([x, y], at) => write(x, y, at)).join(between) + close;
const complex = (x, y) => (x === 0 ? `${y}j` : `(${x}+${y}j)`);

/** Each takes a list of pairs. */
export const LISTS = {
  "one to a line": each((x, y) => `${x},${y}`, "\r\n"),
  "with spaces": each((x, y) => `${x} ${y}`, "\n"),
  "on one line": each((x, y) => `${x},${y}`, " "),
  "between commas": each((x, y) => `${x},${y}`, ", "),
  "between semicolons": each((x, y) => `${x}, ${y}`, "; "),
  "as a log": each((x, y) => `step 7: at (${x}, ${y}) going left`, "\n"),
  "as JSON": (pairs) => JSON.stringify(pairs),
  "as indented JSON": (pairs) => JSON.stringify(pairs, null, 2),
  "as JSON objects": (pairs) =>
    JSON.stringify(
      pairs.map(([x, y]) => ({ y, x, dx: 1, dy: 0 })),
      null,
      2,
    ),
  "as a coloured Node set": (pairs) =>
    inspect(new Set(pairs.map(String)), { colors: true, maxArrayLength: null }),
  "as a Python set": each((x, y) => `(${x}, ${y})`, ", ", "{", "}"),
  "as a wrapped Python set": each((x, y) => `(${x}, ${y})`, ",\n ", "seen: {", "}"),
  "with named headings": each((x, y) => `(${x}, ${y}, 'R')`, ", ", "[", "]"),
  "with headings first": each((x, y) => `('up', ${x}, ${y})`, ", ", "[", "]"),
  "with flat vectors": each((x, y) => `(${x}, ${y}, 0, -1)`, ", ", "{", "}"),
  "with nested vectors": each((x, y) => `((${x}, ${y}), (0, -1))`, ", ", "{", "}"),
  "with vectors first": each((x, y) => `((0, -1), (${x}, ${y}))`, ", ", "{", "}"),
  "with vectors on each line": each((x, y) => `(${x}, ${y}) (1, 0)`, "\n"),
  "as a dictionary of vectors": each((x, y) => `(${x}, ${y}): {(0, 1), (-1, 0)}`, ", ", "{", "}"),
  "as complex numbers": each(complex, ", ", "{", "}"),
  "as complex numbers with headings": each((x, y) => `(${complex(x, y)}, (-0-1j))`, ", ", "{", "}"),
  "as Rust structs": each((x, y) => `Point { x: ${x}, y: ${y} }`, ", ", "{", "}"),
  "as Java records": each((x, y) => `Pos[x=${x}, y=${y}]`, ", ", "[", "]"),
  "as a Go map": each((x, y) => `{${x} ${y}}:true`, " ", "map[", "]"),
  "under a heading": each((x, y) => `${x} ${y}`, "\n", "Day 16, part 1: 46 tiles\n", "\nTook 3 ms"),
  "between captions": each((x, y) => `(${x}, ${y})`, "\n", "Size: (10, 10)\n", "\nExit (9, 9)"),
  "after the start": each((x, y) => `(${x}, ${y})`, ", ", "Start: (9, 8)\nPart 1: 41 {", "}"),
  "as numpy integers": each((x, y) => `(np.int64(${x}), np.int64(${y}))`, ", ", "{", "}"),
  "as a numpy array": each((x, y) => `[${x}. ${y}.]`, "\n ", "[", "]"),
  "with Python enums": each((x, y) => `(${x}, ${y}, <Way.UP: (0, -1)>)`, ", ", "{", "}"),
  "with a vector last": each((x, y) => `(${x}, ${y}, (0, -1))`, ", ", "{", "}"),
  "with numbered headings": each((x, y, at) => `(${x}, ${y}, ${at % 4})`, ", ", "{", "}"),
  "as a dictionary of steps": each((x, y, at) => `(${x}, ${y}): ${at}`, ", ", "{", "}"),
  "as a dictionary of lists": each(
    (x, y) => `(${x}, ${y}): [2, 3]`,
    ", ",
    "defaultdict(<class 'list'>, {",
    ", (2, 2): []})",
  ),
  "as a dictionary of flags": each((x, y) => `(${x}, ${y}): True`, ", ", "{(1, 2): False, ", "}"),
  "as a Node map": (pairs) =>
    inspect(new Map(pairs.map((pair) => [pair.join("|"), new Set([0, 1])])), {
      maxArrayLength: null,
    }),
  "as keys with a dot": each((x, y) => `'${x}.${y}': 1`, ", ", "{", "}"),
  "as a Java set of strings": each((x, y) => `${x}-${y}`, ", ", "[", "]"),
  "as a Go map of strings": each((x, y) => `${x},${y}:{}`, " ", "map[", "]"),
  "as nested Rust structs": each(
    (x, y) => `Beam { at: P { x: ${x}, y: ${y} }, way: P { x: 1, y: 0 } }`,
    ",\n",
    "{",
    "}",
  ),
  "as labelled lines": each((x, y, at) => `step ${at}: y=${y} x=${x}`, "\n"),
  "as a Julia matrix": each((x, y) => `${x} ${y}`, "; ", "[", "]"),
  "with headings as numbers first": each((x, y, at) => `(${at % 4}, ${x}, ${y})`, "\n"),
  "as an indexed table": each((x, y, at) => `${at}   ${x}  ${y}`, "\n", "    x  y\n"),
  "as a log with a start": each((x, y, at) => `${at ? "Moved to" : "Began at"} ${x},${y}`, "\n"),
  "after their number": (pairs) => `${pairs.length} ${JSON.stringify(pairs)}`,
  "among misses": each((x, y) => `Found at ${x},${y}\nNot found at ${y},${x + 1}`, "\n"),
};

/** The cells of `rows`, each as `paint(cell, isInSet, tile)` gives it. */
export const painted = (rows, tiles, paint) =>
  rows.map((row, y) =>
    [...row].map((cell, x) => paint(cell, tiles.includes(y * row.length + x), y * row.length + x)),
  );
export const joined = (cells, between = "") => cells.map((row) => row.join(between)).join("\n");
const picture =
  (paint, write = joined) =>
  (rows, tiles) =>
    write(painted(rows, tiles, paint), undefined, rows);
const marks = (on, off, write?) => picture((_, has) => (has ? on : off), write);
const spaced = (between) => (cells) => joined(cells, between);

/** Each takes the grid's rows and a list of tiles. */
export const PICTURES = {
  "with marks alone": marks("#", "."),
  "over the input": picture((cell, has) => (has ? "X" : cell)),
  "with arrows": picture((cell, has, tile) => (has && cell === "." ? "^>v<"[tile % 4] : cell)),
  "double-spaced": marks("X", ".", (cells) => joined(cells).replaceAll("\n", "\n\n")),
  "as digits": marks(1, 0, spaced(" ")),
  "as counts": picture((_, has, tile) => (has ? 1 + tile : 0), spaced("\t")),
  "as T and F": marks("T", "F", spaced(" ")),
  "as booleans": marks(true, false, spaced(", ")),
  "as emoji": marks("🟨", "⬛️"),
  "with dashes for empty": picture((cell, has) => (has ? "X" : cell.replace(".", "-"))),
  "as one list a line": picture(
    (cell, has) => (has ? "X" : cell),
    (cells) => cells.map((row) => JSON.stringify(row)).join("\n"),
  ),
  "as a nested list": marks(1, 0, JSON.stringify),
  "as a flat list": marks(true, false, (cells) => JSON.stringify(cells.flat())),
  "as a list of strings": picture(
    (cell, has) => (has ? "X" : cell),
    (cells) => JSON.stringify(cells.map((row) => row.join(""))),
  ),
  "as lists of headings": marks(["up"], [], JSON.stringify),
  "as flags for each heading": marks(
    [false, true, false, false],
    Array(4).fill(false),
    JSON.stringify,
  ),
  "as objects": picture((cell, lit) => ({ cell, lit }), JSON.stringify),
  "as wrapped numpy floats": marks(
    "1.",
    "0.",
    (cells) =>
      `[${cells.map((row) => `[${row.join(" ").replace(/.{12}/g, "$&\n  ")}]`).join("\n ")}]`,
  ),
  "as a dictionary of every tile": picture(
    (cell, has) => (has ? "X" : cell),
    (cells) =>
      `{${cells.flatMap((row, y) => row.map((cell, x) => `(${x}, ${y}): '${cell}'`)).join(", ")}}`,
  ),
  "with numbered rows": marks("X", ".", (cells) =>
    cells.map((row, y) => `${y}: ${row.join("")}`).join("\n"),
  ),
  "between rules": marks("X", ".", (cells) =>
    ["=".repeat(cells[0].length), joined(cells), "=".repeat(cells[0].length)].join("\n"),
  ),
  "after the input": marks(
    "█",
    " ",
    (cells, _, rows) => `${rows.join("\n")}\n\nEnergized\n${joined(cells)}\nTotal: 46`,
  ),
  "beside the input": marks("X", ".", (cells, _, rows) =>
    cells.map((row, y) => `${row.join("")}  |  ${rows[y]}`).join("\n"),
  ),
};

/** Forms that the manual does not name. Each may be refused, but never misread. */
export const UNUSUAL = [
  "as a dictionary of lists",
  "as lists of headings",
  "as flags for each heading",
  "as objects",
  "as a dictionary of every tile",
  "with numbered rows",
  "beside the input",
];
