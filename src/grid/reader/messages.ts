// The problems and notes that concern a whole block. Those of single rows are in problems.ts.
import { MAX_TILES } from "../grid";
import type { BrokenBlock, Problem, Span } from "../reading";
import { grouped, listed } from "../wording";
import { MAX_ROWS } from "./groups";
import type { Range } from "./positions";
import type { Source } from "./source";
import type { Tiles } from "./tiles";

export function unclearPrefix({ positions }: Source, sign: string, { start }: Range): Problem {
  const message =
    `It is unclear whether the "${sign}" that starts every row is a prefix. ` +
    "If it is, put a space after it. If not, put the grid in a file of its own.";
  const span = positions.span(start, start + sign.length);
  return { code: "ambiguous-prefix", message, span, alternatives: [] };
}

export function unclearEdge(span: Span, alternatives: readonly Span[]): Problem {
  const message =
    "It is unclear whether this edge is part of the grid or a line drawn beside it. " +
    "Remove it, or put the grid in a file of its own.";
  return { code: "ambiguous-edge", message, span, alternatives };
}

export function unclearBackslashes(source: Source, tiles: Tiles): Problem {
  const message = `It is unclear whether "\\\\" is two tiles or one escaped backslash. Choose how to read it.`;
  const span = firstPair(source, tiles);
  return { code: "ambiguous-backslashes", message, span, alternatives: [] };
}

export function escapedBackslashes(source: Source, tiles: Tiles): Problem {
  const message = `Each "\\\\" was read as one escaped backslash, which makes the rows equally long.`;
  return { code: "escaped-backslashes", message, span: firstPair(source, tiles) };
}

function firstPair({ text, positions }: Source, { rows }: Tiles): Span {
  const at = text.indexOf("\\\\", rows[0].start);
  return positions.span(at, at + 2);
}

export function oneGridOrTwo(parts: readonly Span[]): Problem {
  const span = cutBelow(parts[0]);
  const message =
    `It is unclear whether line ${span.start.line + 1} parts two grids or has strayed into one. ` +
    "If two, select one or put each in a file of its own. If one, remove what parts its rows.";
  return { code: "one-grid-or-two", message, span, alternatives: parts };
}

export function joinedGrid(upper: Span): Problem {
  const span = cutBelow(upper);
  const message = `Line ${span.start.line + 1} parts rows that together are square. They were read as one grid.`;
  return { code: "joined-grid", message, span };
}

/** The start of the line below a block, unless the block has only a part of one line. */
function cutBelow({ start, end }: Span): Span {
  const place =
    start.line === end.line && start.column > 0 ? end : { line: end.line + 1, column: 0 };
  return { start: place, end: place };
}

export function rowLeftOut({ positions }: Source, { start, end }: Range): Problem {
  const message =
    "This looks like one more row, but it is not quoted or prefixed like the others. " +
    "Write it as they are written, or move it away from the grid.";
  return { code: "row-left-out", message, span: positions.span(start, end) };
}

export function tooLittle(span: Span): Problem {
  const message =
    "These rows are too few, too empty or too full to tell from other text. Put them in a file of their own.";
  return { code: "no-grid", message, span };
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
