// The problems and notes that concern a whole block. Those of single rows are in problems.ts.
import { MAX_TILES } from "../grid";
import type { BrokenBlock, Problem, Span } from "../reading";
import { grouped, listed } from "../wording";
import type { Framed } from "./frame";
import { MAX_ROWS } from "./groups";
import type { Range } from "./positions";
import type { Source } from "./source";

/** A shorter edge may be even by chance. */
const MIN_EDGE_LENGTH = 4;
const RULE = /^(?:\|?----+\|?|####+|\/\/\/\/+)$/;

export function doubtAbout(source: Source, tiles: Framed): Problem | undefined {
  const { oddOneOut, doubtfulSign, escapedWidth, rows, width } = tiles;
  if (oddOneOut) return rowLeftOut(source, oddOneOut);
  if (doubtfulSign) {
    const message =
      `Every row starts with "${doubtfulSign}", which may be tiles or a prefix. ` +
      "If it is a prefix, put a space after it. If not, put the grid in a file of its own.";
    const span = source.positions.span(rows[0].start, rows[0].start + doubtfulSign.length);
    return { code: "ambiguous-prefix", message, span };
  }
  if (escapedWidth === undefined) return doubtfulEdge(source, tiles);
  const widths =
    escapedWidth === width
      ? "if it is escaped, one row is too short"
      : `the grid is ${width} tiles wide if raw and ${escapedWidth} if escaped`;
  const message = `"\\\\" may be two tiles or one escaped backslash: ${widths}. Choose how to read it.`;
  return { code: "ambiguous-backslashes", message, span: firstPair(source, tiles) };
}

/** Rules, boxes and line continuations are made of tiles too. A square grid vouches for one rule. */
function doubtfulEdge(source: Source, tiles: Framed): Problem | undefined {
  const { rows, lines, width, enclosure } = tiles;
  if (source.surroundings === "nothing" || rows.length < MIN_EDGE_LENGTH) return undefined;
  const isWalled = lines.every((line) => line.startsWith("#"));
  const ruled = [0, rows.length - 1].filter((y) => RULE.test(lines[y]));
  const edges: Range[] = enclosure === "none" && !isWalled ? ruled.map((y) => rows[y]) : [];
  if (edges.length === 1 && width === rows.length) edges.pop();
  if (lines.every((line) => line.endsWith("\\"))) {
    edges.push({ start: rows[0].end - 1, end: rows[0].end });
  }
  if (edges.length === 0) return undefined;
  const message =
    "This edge of the grid is one sign repeated, which may be tiles or a frame. " +
    "If it is a frame, remove it. If not, put the grid in a file of its own.";
  const span = source.positions.span(edges[0].start, edges[0].end);
  return { code: "ambiguous-edge", message, span };
}

function firstPair({ text, positions }: Source, { rows }: Framed): Span {
  const at = text.indexOf("\\\\", rows[0].start);
  return positions.span(at, at + 2);
}

export function rowLeftOut({ positions }: Source, { start, end }: Range): Problem {
  const message =
    "This looks like one more row, but it is not quoted or prefixed like the others. " +
    "Write it as they are written, or move it away from the grid.";
  return { code: "row-left-out", message, span: positions.span(start, end) };
}

/** The rest of the first and last rows' lines, and one more line each way. */
export function linesBeside(source: Source, from: number, to: number, width: number): Range[] {
  return [...source.linesFrom(from, "up", 1, width), ...source.linesFrom(to, "down", 1, width)];
}

export function choicesMade(source: Source, tiles: Framed): Problem[] {
  const { rows, width, escaped, parted, enclosure, hasFrame } = tiles;
  const notes: Problem[] = [];
  if (escaped && !parted && enclosure !== "literal" && !source.backslashes) {
    const message = `Each "\\\\" was read as one escaped backslash, which makes the rows equally long.`;
    notes.push({ code: "escaped-backslashes", message, span: firstPair(source, tiles) });
  }
  if (hasFrame || source.surroundings === "nothing") return notes;
  const lines = linesBeside(source, rows[0].start, rows[rows.length - 1].end, width);
  for (const { start, end } of lines) {
    const line = source.slice({ start, end });
    if (line.length !== width || /\s/.test(line) || !/\w|[^ -~]/.test(line)) continue;
    const span = source.positions.span(start, end);
    const message = `Line ${span.start.line + 1} is as wide as the grid, but was read as text and not as a row.`;
    notes.push({ code: "text-as-wide-as-grid", message, span });
  }
  return notes;
}

const PARTED_ROWS = {
  "two-grids": "are equally wide. They were read as two grids.",
  "joined-grid": "only together make a whole grid. They were read as one.",
  "one-grid-or-two":
    "may be one grid or two. If one, remove what stands between them. " +
    "If two, select one or put each in a file of its own.",
};

/** Placed at the start of the line below the upper block, unless the blocks share their line. */
export function atCut(code: keyof typeof PARTED_ROWS, { start, end }: Span): Problem {
  const place =
    start.line === end.line && start.column > 0 ? end : { line: end.line + 1, column: 0 };
  const message = `Line ${place.line + 1} parts rows that ${PARTED_ROWS[code]}`;
  return { code, message, span: { start: place, end: place } };
}

export function tooLarge({ positions }: Source, { start }: Range): Problem {
  const message =
    `This grid is too large: a grid may have ${grouped(MAX_TILES)} tiles (4096 × 4096), and ` +
    `${grouped(MAX_ROWS)} rows unless it is all that its file holds.`;
  return { code: "too-large", message, span: positions.span(start, start + 1) };
}

export function noGridFound({ alphabet }: Source): string {
  const ids = alphabet.kinds.map(({ id }) => id);
  return `No ${listed(ids, "or")} grid found`;
}

/** Why a text in which nothing was found holds no grid. */
export function absence(source: Source): BrokenBlock {
  const start = { line: 0, column: 0 };
  const span = { start, end: start };
  const hint = source.text.includes("\0")
    ? " The file is not text, or it is UTF-16 without a byte order mark."
    : "";
  const problem =
    source.trimmedLength > 0
      ? { code: "no-grid", message: `${noGridFound(source)}.${hint}`, span }
      : { code: "empty", message: "The file is empty.", span };
  return { status: "broken", span, problems: [problem] };
}
