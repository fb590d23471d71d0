// Part of steps 6 and 7: looks beside a grid for signs that it does not have all of its rows.
import type { GridKind, Problem } from "../reading";
import { escapeForPattern, tilesOf } from "./alphabet";
import { endOf, isScrap, isSquare, refused, standsAlone, type Candidate } from "./candidate";
import type { Framed } from "./frame";
import { gapBetween, LINE_GAP, MAX_TYPO_LENGTH, NEW_LIST } from "./groups";
import { linesBeside, rowLeftOut } from "./messages";
import type { Range } from "./positions";
import { TILE_SEPARATORS } from "./rows";
import type { Source } from "./source";
import { countOf } from "./tiles";

/** Shorter runs of tiles are common in prose and code. */
const MIN_LOST_ROW_WIDTH = 4;
/** A rule, or an ellipsis after a comment sign. */
const NO_ROW = /^(?:[^.]*|[^.]{1,3} +\.{3})$/;
const DASHES = /^-+$/;
const CONFLICT_MARK = /(?<!\S)(?:<{7}|>{7}) \w.*/;
const MORE_ITEMS =
  /^\W{0,20}?(?:\.{3}|…)\W{0,3}(?:\d[\d,]* )?(?:more|lines|rows|trunc|omit|snip)|\d more (?:item|elem|line|row|char)/i;
const OMISSION =
  /(?:lines|rows|output|is) (?:omitted|truncated|hidden)|^\W*(?:snip|truncated|omitted|etc)\W*$/i;
const ELLIPSIS = /(?:^["'`,\s]*(?:\/\/|#|[[(])?|= ?[[(]) ?(?:\.{3}|…|⋮)(?:[\]),]*|, ?["'`])$/;

/** A typo in its frame can hide a row from every step so far, but its tiles are still there. */
export function withNoRowLost<Kind extends GridKind>(
  source: Source,
  candidate: Candidate<Kind>,
  above?: Candidate,
  below?: Candidate,
): Candidate<Kind> {
  const { block, rows, width, height, gap } = candidate;
  if (block.status === "broken" || width < MIN_LOST_ROW_WIDTH) return candidate;
  // A row that was broken in two takes one more line.
  const lines = (gap?.distance ?? 1) + 1;
  const [{ start }, { end }] = [rows[0], rows[height - 1]];
  let from = source.linesFrom(start, "up", lines, width).at(-1)?.start ?? start;
  let to = source.linesFrom(end, "down", lines, width).at(-1)?.end ?? end;
  if (above && isGridBeside(source, above, candidate)) from = Math.max(from, endOf(above));
  if (below && isGridBeside(source, below, candidate)) to = Math.min(to, below.rows[0].from);
  const lost = rowIn(source, from, start, candidate) ?? rowIn(source, end, to, candidate);
  return lost ? refused(candidate, rowLeftOut(source, lost)) : candidate;
}

/** Whether `other` is a grid of its own, whole or broken, and no scrap of this one. */
function isGridBeside(source: Source, other: Candidate, candidate: Candidate): boolean {
  const { width, height } = other;
  if (isScrap(other)) return false;
  if (other.block.status === "grid") return width * height > candidate.width + 1;
  // Only a typo in a frame can hide rows.
  const areBare = standsAlone(source, candidate) && standsAlone(source, other);
  const [upper, lower] = endOf(other) < endOf(candidate) ? [other, candidate] : [candidate, other];
  const gap = gapBetween(source, upper.rows[upper.height - 1], lower.rows[0]);
  const usual = candidate.gap ?? LINE_GAP;
  // In a list, one line break more is a typo too.
  const isFar = usual.quotes < 2 && gap.distance > usual.distance;
  const isNoTypo = isFar || gap.code.length > usual.code.length + MAX_TYPO_LENGTH;
  const isOtherLiteral = gap.quotes === 2 && NEW_LIST.test(gap.code) && isNoTypo;
  return areBare || isOtherLiteral || (width === candidate.width && isSquare(other));
}

/** A row's worth of tiles, in up to four runs: the backslashes of `\r\n` may start them. */
export function rowIn(
  source: Source,
  start: number,
  end: number,
  like: Candidate,
): Range | undefined {
  const tiles = tilesOf(like.kind);
  const tileClass = escapeForPattern(tiles);
  const run = `[${tileClass}][${tileClass}${like.tiles.parted ? TILE_SEPARATORS : ""}]*`;
  const typo = like.tiles.parted ? String.raw`\S\W{0,4}?` : String.raw`\s+|\S`;
  const runs = new RegExp(`(?<![a-z]{2})${run}(?:(?:${typo})${run}){0,3}`, "g");
  const text = source.slice({ start, end });
  const alone = text.trim();
  for (const { 0: found, index } of text.matchAll(runs)) {
    if (countOf([found], tiles) < like.width - 1) continue;
    // A line break typed over a row's only dot leaves a blank line and what looks like a rule.
    const isRestOfRow = found.length === like.width - 1 && found === alone && !DASHES.test(found);
    if (NO_ROW.test(found) && !isRestOfRow) continue;
    return { start: start + index, end: start + index + found.search(/[\r\n]|$/) };
  }
  return undefined;
}

/** Consoles and debuggers print only part of a long list, and so do people. */
export function cutShort(source: Source, { rows, width }: Framed): Problem | undefined {
  const [{ from }, { to }] = [rows[0], rows[rows.length - 1]];
  // Below a grid a mark counts across blank lines. Above, it would be the end of other text.
  const next = source.linesFrom(to + source.after(to).search(/\S|$/), "down", 0, width);
  const line = [...linesBeside(source, from, to, width), ...next].find((each) =>
    [MORE_ITEMS, OMISSION, ELLIPSIS].some((mark) => mark.test(source.slice(each))),
  );
  if (!line) return undefined;
  const start = line.start + Math.max(0, source.slice(line).search(/\.{3}|[…⋮]/));
  const message = "The grid was cut short here. Copy all of its rows, from the file itself.";
  return { code: "cut-short", message, span: source.positions.span(start, line.end) };
}

/** Both sides of a conflict are rows, so neither those above its marks nor all of them are the grid. */
export function mergeConflict(source: Source, { rows, width }: Framed): Problem | undefined {
  const start = source.linesFrom(rows[0].from, "up", 1, width).at(-1)?.start ?? 0;
  const end = source.linesFrom(rows[rows.length - 1].to, "down", 1, width).at(-1)?.end ?? start;
  const mark = CONFLICT_MARK.exec(source.slice({ start, end }));
  if (!mark) return undefined;
  const span = source.positions.span(start + mark.index, start + mark.index + mark[0].length);
  const message = "A merge conflict runs through this grid. Resolve it first.";
  return { code: "merge-conflict", message, span };
}
