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
/** A comment sign, a line number, or the end of a `\n` that was cut in two. */
const ONLY_MARKER = /^\s*(?:(?:[/#>*;%-]{1,3}(?:\s+>)?|\d+[:|)]?|n\\)\s*)?$/;
const LINE = /[^\r\n]+/g;

const QUOTE = /["'`]/;
/** A quote or a line break that was typed into a row. */
const SLIP = /["'`]|\r\n?|\n/g;

const stretchPatternOf = oncePer(
  ({ tileClass }: Alphabet) =>
    new RegExp(`[${tileClass}]+(?:(?:${SLIP.source})[${tileClass}]+){0,2}`, "g"),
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
  let gapStart = first.start - nearPart(source, above, "above");
  const search = (gapEnd: number, row: Row): boolean => {
    const leftover = findLeftover(source, gapStart, gapEnd, width);
    problem = leftover && leftoverProblem(text, row, leftover);
    gapStart = row.start + row.length;
    return problem !== undefined;
  };
  if (!rows.some((row) => search(row.start, row))) {
    search(rows.end + nearPart(source, below, "below"), rows.at(rows.height - 1));
  }
  return problem ? broken(finding, problem) : finding;
}

/**
 * The length of `outside` from the rows through the nearest other line with more than a marker,
 * and through the line beyond if tiles run on across the break.
 */
function nearPart({ alphabet }: Source, outside: string, side: "above" | "below"): number {
  const isAbove = side === "above";
  const lines = Array.from(outside.matchAll(LINE)).filter(({ 0: line, index }) => {
    const isRowsOwnLine = isAbove ? index + line.length === outside.length : index === 0;
    return !isRowsOwnLine && !ONLY_MARKER.test(line);
  });
  if (isAbove) lines.reverse();
  const nearest = lines.at(0)?.[0] ?? "";
  const runsOn = alphabet.isTile(nearest.charCodeAt(isAbove ? 0 : nearest.length - 1));
  const line = lines.at(runsOn ? 1 : 0);
  if (!line) return outside.length;
  return isAbove ? outside.length - line.index : line.index + line[0].length;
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
  for (const { 0: stretch, index } of gap.matchAll(stretchPatternOf(source.alphabet))) {
    const tiles = stretch.replace(SLIP, "");
    const isRule = !tiles.includes(".") && tiles === tiles[0].repeat(tiles.length);
    const isEllipsis = stretch === "..." && !QUOTE.test(gap.charAt(index - 1));
    if (tiles.length >= width - 1 && !isEllipsis && !isRule) {
      return { start: from + index, length: stretch.split(LINE_BREAK)[0].length };
    }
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
