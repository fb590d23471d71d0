// Finds rows within one line: between quotes, touching a quote, or parted by a written `\n`.
import type { Source } from "./alphabet";
import { isRowLike } from "./likeness";
import { partOf, type Line } from "./lines";

/** A written line break, or one of the Unicode line breaks that editors keep within a line. */
export const ROW_BREAK = /(?:\\r)?\\n|[\u0085\u2028\u2029]/g;
const QUOTE = /"""|'''|["'`]/g;
const QUOTE_OR_BREAK = new RegExp(`${QUOTE.source}|${ROW_BREAK.source}`);
const ENDS_IN_BREAK = new RegExp(`(?:${ROW_BREAK.source})\\\\?$`);
/** What follows a quote as part of it: the `#` that closes a raw string. */
const QUOTE_TAIL = /^#{1,2}$/;
const CONTINUATION = "\\";
const LIST_COMMA = /["'`], ?["'`]/;
const LIST_COMMA_LENGTH = '", "'.length;
const MAX_MARKER_BEFORE_QUOTE = 3;

export interface Fragment {
  readonly part: Line;
  /** Whether a quote comes just before it. */
  readonly opens: boolean;
  /** Whether a quote comes just after it. */
  readonly closes: boolean;
}

/** The fragments of `line`, or `undefined` if it is to be taken whole. */
export function fragmentsOf(source: Source, line: Line): Iterator<Fragment> | undefined {
  if (!QUOTE_OR_BREAK.test(line.content) || isTypo(source, line)) return undefined;
  for (const { part } of cut(source, line)) {
    if (isRowLike(source.alphabet, part.content)) return cut(source, line);
  }
  return undefined;
}

/** Whether the line is a row in which a stray character happens to make a quote or a `\n`. */
function isTypo({ text, alphabet }: Source, { content, start }: Line): boolean {
  const at = alphabet.endOfTiles(content, 0);
  if (at === content.length || alphabet.endOfTiles(content, at + 1) < content.length) return false;
  const stray = content[at];
  if (stray === "n") return !ENDS_IN_BREAK.test(content);
  if (!`"'\``.includes(stray)) return false;
  const after = content.slice(at + 1);
  if (at > 0 && after !== "" && !(stray === '"' && QUOTE_TAIL.test(after))) return true;
  return at === 0
    ? !text.includes(stray, start + 1)
    : text.lastIndexOf(stray, start + at - 1) === -1;
}

function* cut(source: Source, line: Line): Generator<Fragment> {
  for (const stretch of quotedStretches(source, line)) {
    const { content } = stretch.part;
    if (content.search(ROW_BREAK) !== -1) yield* cutAtBreaks(stretch);
    else if (isPartOfQuote(stretch, line) || isCharacterInList(source.text, stretch)) continue;
    else if (isRowLike(source.alphabet, content) || isListItem(source.text, stretch)) yield stretch;
  }
}

/** As in `"\` before the first row of a literal, and `"#` after its last. */
function isPartOfQuote({ part, opens, closes }: Fragment, line: Line): boolean {
  const isTail = part.start === line.start + 1 && QUOTE_TAIL.test(part.content);
  return opens && !closes && (isTail || part.content === CONTINUATION);
}

/** In `['.', '#']` the items are tiles, and taking each for a row would turn the grid. */
function isCharacterInList(text: string, stretch: Fragment): boolean {
  return stretch.part.length === 1 && isListItem(text, stretch);
}

/** An item in a list of rows matters even if it is nothing like a row. Other strings do not. */
function isListItem(text: string, { part: { start, length }, closes }: Fragment): boolean {
  const before = text.slice(Math.max(0, start - LIST_COMMA_LENGTH), start);
  const after = text.slice(start + length, start + length + LIST_COMMA_LENGTH);
  return closes && length > 0 && (LIST_COMMA.test(before) || LIST_COMMA.test(after));
}

/** The stretches between quotes that are within a literal, or that hold rows for all that. */
function* quotedStretches(source: Source, line: Line): Generator<Fragment> {
  const { content } = line;
  let from = 0;
  let openQuote: string | undefined;
  for (const { 0: quote, index } of content.matchAll(QUOTE)) {
    if (openQuote !== undefined && quote !== openQuote) continue;
    const part = withoutRawBrackets(line, from, index);
    const isInside =
      openQuote !== undefined ||
      (from === 0 && endsLiteral(source, part, content, index + quote.length));
    if (isInside || holdsRows(source, part)) yield { part, opens: from > 0, closes: true };
    openQuote = isInside ? undefined : quote;
    from = index + quote.length;
  }
  const part = withoutRawBrackets(line, from, content.length);
  if (from === 0 || openQuote !== undefined || holdsRows(source, part)) {
    yield { part, opens: from > 0, closes: false };
  }
}

/** C++ writes a raw literal as `R"(` … `)"`. */
function withoutRawBrackets(line: Line, from: number, to: number): Line {
  const opening = from > 1 && line.content.startsWith('R"(', from - 2) ? 1 : 0;
  const closing = to > from && line.content.startsWith(')"', to - 1) ? 1 : 0;
  return partOf(line, from + opening, to - closing);
}

/** Whether `lead`, before a line's first quote, is the last row of a literal and not a marker. */
function endsLiteral({ alphabet }: Source, lead: Line, content: string, after: number): boolean {
  const tilesAfter = alphabet.endOfTiles(content, after) - after;
  const isMarker = lead.length <= MAX_MARKER_BEFORE_QUOTE && tilesAfter > lead.length;
  return !isMarker && isRowLike(alphabet, lead.content);
}

/** A stray quote turns a literal inside out, and the rows after it must not be lost. */
function holdsRows({ alphabet }: Source, { content }: Line): boolean {
  return content.search(ROW_BREAK) !== -1 && isRowLike(alphabet, content);
}

function* cutAtBreaks({ part: whole, opens, closes }: Fragment): Generator<Fragment> {
  let from = 0;
  let blanks = 0;
  for (const { 0: rowBreak, index } of whole.content.matchAll(ROW_BREAK)) {
    const part = { ...partOf(whole, from, index), blanks };
    const isFirst = from === 0;
    from = index + rowBreak.length;
    if (part.length > 0)
      yield { part, opens: opens && isFirst, closes: closes && from === whole.length };
    blanks = part.length === 0 && !isFirst ? blanks + 1 : 0;
  }
  const part = { ...partOf(whole, from), blanks };
  if (part.length > 0 && (closes || part.content !== CONTINUATION)) {
    yield { part, opens: false, closes };
  }
}
