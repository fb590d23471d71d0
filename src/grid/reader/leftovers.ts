// The last line of defence for rows in quotes or comments. A slip in a row's quotes or marker can
// cut it off from the rest, so the text around the rows is searched for anything like one more.
import type { GridKind, Position, Problem } from "../reading";
import { oncePer, type Alphabet, type Source } from "./alphabet";
import { broken, type Finding } from "./interpret";
import { startOfLine } from "./lines";
import { MIN_PLAIN_SIDE } from "./relevance";
import { spanIn, type Row } from "./rows";

/** How far beyond the length of a few rows the search goes. */
const REACH = 200;
const ROWS_OF_REACH = 3;
const LINE_BREAK = /\r\n?|\n/g;
const ONLY_MARKER = /^\s*(?:[/#>*;%-]{1,3}(?:\s+>)?\s*)?$/;
const LINE = /[^\r\n]+/g;

const stretchPatternOf = oncePer(
  ({ tileClass }: Alphabet) => new RegExp(`[${tileClass}]+(?:["'\`][${tileClass}]+)?`, "g"),
);

/** `finding`, or a problem if a row was left out of it between the offsets `from` and `to`. */
export function checkForLeftovers<Kind extends GridKind>(
  source: Source,
  finding: Finding<Kind>,
  from: number,
  to: number,
): Finding<Kind> {
  const { block, body } = finding;
  if (block.status !== "grid" || !body?.framed) return finding;
  const { rows, width } = body;
  if (width < MIN_PLAIN_SIDE) return finding;
  const { text } = source;
  const reach = ROWS_OF_REACH * width + REACH;
  const first = rows.at(0);
  const above = text.slice(Math.max(from, first.start - reach), first.start);
  const below = text.slice(rows.end, Math.min(to, rows.end + reach));

  let problem: Problem | undefined;
  let gapStart = first.start - nearPart(above, "above");
  const search = (gapEnd: number, row: Row): boolean => {
    const leftover = findLeftover(source, gapStart, gapEnd, width);
    problem = leftover && leftoverProblem(text, row, leftover);
    gapStart = row.start + row.length;
    return problem !== undefined;
  };
  if (!rows.some((row) => search(row.start, row))) {
    search(rows.end + nearPart(below, "below"), rows.at(rows.height - 1));
  }
  return problem ? broken(finding, problem) : finding;
}

/** The length of `outside` from the rows through the nearest other line with more than a marker. */
function nearPart(outside: string, side: "above" | "below"): number {
  const lines = Array.from(outside.matchAll(LINE)).filter(({ 0: line, index }) => {
    const isRowsOwnLine = side === "above" ? index + line.length === outside.length : index === 0;
    return !isRowsOwnLine && !ONLY_MARKER.test(line);
  });
  const line = lines.at(side === "above" ? -1 : 0);
  if (!line) return outside.length;
  return side === "above" ? outside.length - line.index : line.index + line[0].length;
}

type Stretch = Pick<Row, "start" | "length">;

function findLeftover(
  source: Source,
  from: number,
  to: number,
  width: number,
): Stretch | undefined {
  if (to - from < width - 1) return undefined;
  const gap = source.text.slice(from, to);
  for (const { 0: tiles, index } of gap.matchAll(stretchPatternOf(source.alphabet))) {
    const isRule = !tiles.includes(".") && tiles === tiles[0].repeat(tiles.length);
    const isRow = tiles.length >= width - 1 && tiles !== "..." && !isRule;
    if (isRow) return { start: from + index, length: tiles.length };
  }
  return undefined;
}

function leftoverProblem(text: string, near: Row, leftover: Stretch): Problem {
  const message =
    "This looks like one more row, but it is not quoted or prefixed like the others. " +
    "Write it as they are written, or move it away from the grid.";
  const span = spanIn({ ...leftover, ...positionNear(text, near, leftover.start) });
  return { code: "row-left-out", message, span };
}

function positionNear(text: string, near: Row, offset: number): Position {
  const between = text.slice(Math.min(near.start, offset), Math.max(near.start, offset));
  const lines = (between.match(LINE_BREAK)?.length ?? 0) * Math.sign(offset - near.start);
  return { line: near.line + lines, column: offset - startOfLine(text, offset) };
}
