// Step 3: tells the tiles of a group from its frame. The frame is what most rows have before them
// (the lead: `//`, `12:`, `[debug]`) and after them (the tail). Whatever else a segment holds counts
// as part of its row, so a typo is reported and never skipped.
import { escapeForPattern } from "./alphabet";
import { lengthOf } from "./positions";
import { isSign, LINE_END, WRITTEN_BREAK, type Row } from "./rows";
import type { Source } from "./source";
import { commonest, type Enclosure } from "./tiles";

const MAX_FRAME_LENGTH = 80;
const MIN_CONTINUED_ROWS = 3;
const FENCE = /^(?:```|~~~)|<!--$|<(?:pre|code)\b|<<[-~<]?\s?["']?\w+|\[\[$|: [|>]-?$/;
export const RULE = /^(?:\+?--+\+?|####+|\/\/\/\/+)$/;

export interface Framed {
  /** Each without its frame. */
  readonly rows: readonly Row[];
  readonly enclosure: Enclosure;
  /** Whether it has quotes, a fence, a lead or a tail. */
  readonly hasFrame: boolean;
  /** A row that lacks the lead of the others. */
  readonly oddOneOut?: Row;
}

export function takeOffFrame(source: Source, found: readonly Row[]): Framed {
  const { lead, tail, rows, oddOneOut } = cutByFrame(source, found);
  const enclosure = enclosureOf(source, rows);
  const hasFrame = enclosure !== "none" || lead !== "" || tail !== "";
  return { rows: withoutContinuations(source, rows, enclosure), enclosure, hasFrame, oddOneOut };
}

/** Without white space, and with every number as 0, so that line numbers and times agree. */
function generalised(text: string): string {
  return text.replace(/\d+/g, "0").replace(/\s/g, "");
}

export function leadOf({ text }: Source, row: Row): string {
  return generalised(text.slice(row.from, row.start));
}

function tailOf({ text }: Source, row: Row): string {
  return generalised(text.slice(row.end, row.to));
}

/** Lines such as a lone `//` have no say in what the rows are like. */
export function typicalRows(source: Source, rows: readonly Row[]): readonly Row[] {
  const typical = rows.filter((row) => !isSign(source.slice(row)));
  return typical.length > 0 ? typical : rows;
}

function sharedByMost(texts: readonly string[]): string {
  const { value, count } = commonest(texts);
  // Dots are tiles, but for the prompt of a doctest.
  const holdsTiles = value.replace(/^\.{3}/, "").includes("..");
  return count * 2 > texts.length && !holdsTiles && value.length <= MAX_FRAME_LENGTH ? value : "";
}

interface CutRows {
  readonly lead: string;
  readonly tail: string;
  readonly rows: readonly Row[];
  readonly oddOneOut?: Row;
}

/** Widens each row to all of its segment that is not frame. */
export function cutByFrame(source: Source, found: readonly Row[]): CutRows {
  if (found.every(({ from, start, end, to }) => from === start && end === to)) {
    return { lead: "", tail: "", rows: found };
  }
  const typical = typicalRows(source, found);
  const lead = sharedByMost(typical.map((row) => leadOf(source, row)));
  const tail = sharedByMost(typical.map((row) => tailOf(source, row)));
  const parts = Array.from(lead, (each) => (each === "0" ? "\\d+(?!\\d)" : escapeForPattern(each)));
  const leadPattern = new RegExp(`^${parts.map((part) => `${part}\\s*`).join("")}`);
  let oddOneOut: Row | undefined;
  const rows = found.map((row, y) => {
    let { start, end } = row;
    const [ownLead, ownTail] = [leadOf(source, row), tailOf(source, row)];
    const opens = y === 0 && followsOpening(source, row, ownLead);
    if (ownLead !== lead && !opens) {
      const match = leadPattern.exec(source.text.slice(row.from, row.to));
      start = row.from + (match?.[0].length ?? 0);
      if (!match) oddOneOut ??= row;
    }
    const closes = y === found.length - 1 && /^[)\]}]/.test(ownTail);
    if (ownTail !== tail && !closes) end = row.to;
    return { ...row, start: Math.min(start, end), end };
  });
  return { lead, tail, rows, oddOneOut };
}

/** The first row may follow a quote, a tag or a bracket in place of the lead. */
function followsOpening(source: Source, { start }: Row, ownLead: string): boolean {
  if (ownLead !== "") return /[([{]$/.test(ownLead);
  return /(?:["'`>]|\/\*+) ?$/.test(source.before(start));
}

export function enclosureOf(source: Source, rows: readonly Row[]): Enclosure {
  const [first] = rows;
  const before = source.before(first.from);
  const hasWrittenBreak = source.after(first.to).trimStart().search(WRITTEN_BREAK) === 0;
  if (hasWrittenBreak || /["'`] *$/.test(before.slice(-2))) return "literal";
  const above = before.trimEnd().split(LINE_END).pop()?.trim() ?? "";
  if (FENCE.test(above)) return "fence";
  return /["'`][\\(]?$/.test(above) ? "literal" : "none";
}

/** In a literal, a backslash after every row but the last carries the string on. */
function withoutContinuations(
  source: Source,
  rows: readonly Row[],
  enclosure: Enclosure,
): readonly Row[] {
  const last = rows[rows.length - 1];
  const upper = rows.slice(0, -1);
  const continues = (row: Row): boolean =>
    lengthOf(row) > lengthOf(last) && /^\\[\r\n]/.test(source.text.slice(row.end - 1, row.end + 1));
  if (enclosure !== "literal" || rows.length < MIN_CONTINUED_ROWS || !upper.every(continues))
    return rows;
  return [...upper.map((row) => ({ ...row, end: row.end - 1 })), last];
}
