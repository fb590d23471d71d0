// Step 3: tells the tiles of a group from its frame. The frame is what most rows have before them
// (the lead: `//`, `12:`, `[debug]`) and after them (the tail). Whatever else a segment holds counts
// as part of its row, so a typo is reported and never skipped.
import { escapeForPattern, tilesOf } from "./alphabet";
import { lengthOf } from "./positions";
import { isParted, isSign, LINE_END, WRITTEN_BREAK, type Row } from "./rows";
import type { Source } from "./source";
import { commonest, countOf, likeliestKind, readTiles, type Enclosure, type Tiles } from "./tiles";

const MAX_FRAME_LENGTH = 80;
/** More rows or tiles than one typo could account for. */
const MIN_EVIDENCE = 3;
const FENCE = /^(?:```|~~~)|<!--$|<(?:pre|code)\b|<<[-~<]?\s?["']?\w+|\[\[$|: [|>]-?$/;
/** Frames that touch the rows and are made of tiles, the longest first. */
const SIGNS = ["///", "//!", "//", "\\\\", "--", ">>", ">", "#", "|", "-", "\\"];
/** Kotlin and Scala strip a bar, or the sign that they are given. */
const MARGIN = /(?:strip|trim)Margin(?:\(["'](.+?)["']\))?/;
const HASKELL_GAP = /^.?(?:\\n)?\\\s+\\(?:\\\\)*[^\\]/;

export interface Framed extends Tiles {
  readonly enclosure: Enclosure;
  /** Whether it has quotes, a fence, a lead or a tail. */
  readonly hasFrame: boolean;
  /** A row that lacks the lead of the others. */
  readonly oddOneOut?: Row;
  /** What every row starts with, where that may be tiles or frame. */
  readonly doubtfulSign?: string;
}

export function takeOffFrame(source: Source, found: readonly Row[]): Framed {
  const { lead, tail, rows, oddOneOut } = cutByFrame(source, found);
  const enclosure = enclosureOf(source, rows);
  const hasFrame = enclosure !== "none" || lead !== "" || tail !== "";
  const whole = readTiles(source, withoutContinuations(source, rows, enclosure), enclosure);
  const framed = { ...whole, enclosure, hasFrame, oddOneOut };
  return (rows.length > 1 && withoutSign(source, framed)) || framed;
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
  const above = lastLineOf(before);
  if (FENCE.test(above)) return "fence";
  return /["'`][\\(]?$/.test(above) ? "literal" : "none";
}

function lastLineOf(text: string): string {
  return text.trimEnd().split(LINE_END).pop()?.trim() ?? "";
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
  if (enclosure !== "literal" || rows.length < MIN_EVIDENCE || !upper.every(continues)) return rows;
  return [...upper.map((row) => ({ ...row, end: row.end - 1 })), last];
}

/** Takes off a sign that starts the rows, such as the `//` of `//..#.`, unless it is tiles. */
function withoutSign(source: Source, whole: Framed): Framed | undefined {
  const { text, surroundings } = source;
  const { rows, enclosure, width, hasFrame } = whole;
  const height = rows.length;
  const lacking = (sign: string): Row[] =>
    rows.filter((row) => lengthOf(row) <= sign.length || !text.startsWith(sign, row.start));
  const signs = SIGNS.filter((sign) => lacking(sign).length <= 1);
  const declared = signs.find((sign) => isDeclared(source, whole, sign));
  const sign = declared ?? signs.find(({ length }) => width - length === height) ?? signs.at(0);
  if (sign === undefined || (!declared && height < MIN_EVIDENCE)) return undefined;

  const odd = lacking(sign).at(0);
  const isBoxed = !declared && sign === "|" && rows.every(({ end }) => text[end - 1] === "|");
  const innerRows = rows.map((row) => (row === odd ? row : shortened(source, row, sign, isBoxed)));
  const inner = readTiles(source, innerRows, enclosure);
  // The first row of a literal may follow the quote instead of the sign.
  const followsQuote = odd === rows[0] && enclosure === "literal";
  const oddOneOut = whole.oddOneOut ?? (followsQuote ? undefined : odd);
  const stripped = { ...whole, ...inner, hasFrame: true, oddOneOut };
  if (declared || cannotBeTiles(source, inner, sign)) return stripped;
  if (surroundings === "nothing" || width === height) return undefined;

  const doubtful = { ...whole, doubtfulSign: sign };
  if (surroundings === "code" && !hasFrame) return inner.width === height ? stripped : doubtful;
  // Walls are common in maps, and a few rows may start alike by chance.
  return sign === "#" || height <= MIN_EVIDENCE * (odd ? 2 : 1) ? undefined : doubtful;
}

/** Whether the text around the rows says that `sign` is frame. */
function isDeclared(source: Source, { rows, enclosure }: Framed, sign: string): boolean {
  const after = source.after(rows[rows.length - 1].to);
  const margin = MARGIN.exec(after);
  if (margin && sign === (margin.at(1) ?? "|")) return true;
  switch (sign) {
    case "\\\\": // Zig's literal of several lines, which has no quotes
      return source.surroundings === "code" && !/^(?:\\n|\s)*["'`]/.test(after);
    case "\\": // Haskell's gap in a string, which is no half of an escaped backslash
      return (
        enclosure === "literal" &&
        rows.slice(0, 2).some(({ to }) => HASKELL_GAP.test(source.after(to - 1)))
      );
    case "//": // A literal that is commented out, from the line that opens it
      return (
        enclosure === "literal" &&
        /[\r\n]\s*$/.test(source.before(rows[1].start)) &&
        lastLineOf(source.before(rows[0].from)).startsWith(sign)
      );
    case "|": // A bar after line numbers
      return /\d$/.test(source.before(rows[1].start));
    case "-": // Deleted lines in a diff
      return /@@ -\d|```diff/.test(source.before(rows[0].from));
    default:
      return false;
  }
}

/** Whether `inner` is plainly of a kind that cannot have a column of `sign`. */
function cannotBeTiles({ alphabet }: Source, { lines }: Tiles, sign: string): boolean {
  const kind = likeliestKind(alphabet, lines);
  if (alphabet.kinds.some(({ exactlyOne }) => exactlyOne?.characters.includes(sign[0])))
    return true;
  const own = tilesOf(kind);
  return !own.includes(sign[0]) && countOf(lines, own.replace(".", "")) >= MIN_EVIDENCE;
}

/** Without `sign` and the separators after it, and in a box without the bar at its end. */
function shortened(source: Source, row: Row, sign: string, isBoxed: boolean): Row {
  const [start, end] = [row.start + sign.length, row.end - Number(isBoxed)];
  const rest = source.slice({ start, end }).trimEnd();
  const skipped = isParted(source, row) ? rest.search(/[^\s,;'"]|$/) : 0;
  return { ...row, start: start + skipped, end: start + rest.length };
}
