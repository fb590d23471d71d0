// Part of step 7: looks beside a grid for signs that it does not have all of its rows. A square is
// whole whatever stands beside it, but for the marks of a merge conflict.
import type { Problem } from "../reading";
import { escapeForPattern, tilesOf } from "./alphabet";
import { endOf, type Candidate } from "./candidate";
import { rowLeftOut } from "./messages";
import type { Range } from "./positions";
import { TILE_SEPARATORS } from "./rows";
import type { Source } from "./source";
import { countOf, isSquare } from "./tiles";

/** Shorter runs of tiles are common in prose and code. */
const MIN_LOST_ROW_WIDTH = 4;
const CONFLICT_MARK = /(?<!\S)(?:<{7}|>{7}) \w.*/;
/** By itself: not the end of a word, a row or a spread. */
const ELLIPSIS = /(?<![\w.#|/\\^-])(?:\.{3}|[…⋮])(?![\w.#|/\\^[-])/;

/** `room` is the stretch of text round the candidate that belongs to no other grid. */
export function lostRows(source: Source, candidate: Candidate, room: Range): Problem | undefined {
  const conflict = mergeConflict(source, candidate);
  if (conflict || candidate.block.status === "broken" || isSquare(candidate.tiles)) return conflict;
  const lost = strayRow(source, candidate, room);
  return lost ? rowLeftOut(source, lost) : cutShort(source, candidate, room);
}

/** The text from the rows to the far end of the `lines`th line above and below them. */
function beside(source: Source, { rows, width }: Candidate, lines: number, room?: Range): Range[] {
  const [{ start }, { end }] = [rows[0], rows[rows.length - 1]];
  const top = source.linesFrom(start, "up", lines, width).at(-1)?.start ?? start;
  const bottom = source.linesFrom(end, "down", lines, width).at(-1)?.end ?? end;
  return [
    { start: Math.max(top, room?.start ?? 0), end: start },
    { start: end, end: Math.min(bottom, room?.end ?? bottom) },
  ];
}

/** A typo in its frame can hide a row from every step so far, but its tiles are still there. */
function strayRow(source: Source, candidate: Candidate, room: Range): Range | undefined {
  const { width, gap, kind, tiles } = candidate;
  if (width < MIN_LOST_ROW_WIDTH) return undefined;
  const tileClass = escapeForPattern(tilesOf(kind));
  const run = `[${tileClass}][${tileClass}${tiles.parted ? TILE_SEPARATORS : ""}]*`;
  const typo = tiles.parted ? String.raw`\S\W{0,4}?` : String.raw`\s+|\S`;
  // The backslashes of `\r\n` may start it, so it has up to four runs.
  const row = new RegExp(`(?<![a-z]{2})${run}(?:(?:${typo})${run}){0,3}`, "g");
  // A row that was broken in two takes one more line.
  for (const near of beside(source, candidate, (gap?.distance ?? 1) + 1, room)) {
    for (const { 0: found, index } of source.slice(near).matchAll(row)) {
      const isRule = /^(?:[^.]*|[^.]{1,3} +\.{3})$/.test(found);
      if (isRule || countOf([found], tilesOf(kind)) < width - 1) continue;
      return { start: near.start + index, end: near.start + index + found.search(/[\r\n]|$/) };
    }
  }
  return undefined;
}

/** Consoles and debuggers print only part of a long list, and so do people. */
function cutShort(source: Source, candidate: Candidate, room: Range): Problem | undefined {
  const { text, positions } = source;
  const { rows, width, height, kind, block } = candidate;
  const problemAt = (start: number, end: number): Problem => ({
    code: "cut-short",
    message: "The grid was cut short here. Copy all of its rows, from the file itself.",
    span: positions.span(start, end),
    alternatives: [block.span],
  });
  // An ellipsis before every row is a prompt.
  const last = rows[rows.length - 1];
  if (!text.slice(last.from, last.start).startsWith("...")) {
    for (const near of beside(source, candidate, 1, room)) {
      const mark = ELLIPSIS.exec(source.slice(near));
      if (mark) return problemAt(near.start + mark.index, near.start + mark.index + mark[0].length);
    }
  }
  if (width !== kind.usualSize || height > width) return undefined;
  const below = endOf(candidate) + text.slice(endOf(candidate)).search(/\S|$/);
  return below < text.length ? problemAt(below, below + 1) : undefined;
}

/** Both sides of a conflict are rows, so neither those above its marks nor all of them are the grid. */
export function mergeConflict(source: Source, candidate: Candidate): Problem | undefined {
  const [{ start }, { end }] = beside(source, candidate, 1);
  const mark = CONFLICT_MARK.exec(source.slice({ start, end }));
  if (!mark) return undefined;
  const span = source.positions.span(start + mark.index, start + mark.index + mark[0].length);
  const message = "A merge conflict runs through this grid. Resolve it first.";
  return { code: "merge-conflict", message, span };
}
