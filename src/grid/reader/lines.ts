import type { Row } from "./rows";

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARK = "\uFEFF";
const REST_OF_LINE = /[^\r\n]*/y;

/** A line that is not blank, or a part of one, without the white space around it. */
export interface Line extends Row {
  readonly content: string;
  /** The number of blank lines just before it. */
  readonly blanks: number;
}

/** Editors hide a byte order mark, so it takes up no column. */
export function startOfText(text: string): number {
  return text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
}

export function startOfLine(text: string, at: number): number {
  const first = startOfText(text);
  let start = at;
  while (start > first) {
    const code = text.charCodeAt(start - 1);
    if (code === LINE_FEED || code === CARRIAGE_RETURN) break;
    start--;
  }
  return start;
}

export function endOfLine(text: string, from: number): number {
  REST_OF_LINE.lastIndex = from;
  REST_OF_LINE.test(text);
  return REST_OF_LINE.lastIndex;
}

/** The length of the line break at `at`. */
export function breakLength(text: string, at: number): 1 | 2 {
  return text.charCodeAt(at) === CARRIAGE_RETURN && text.charCodeAt(at + 1) === LINE_FEED ? 2 : 1;
}

/** Gives the lines that are not blank, one for each call, from line `fromLine` at offset `from`. */
export function lineReader(text: string, from: number, fromLine: number): () => Line | undefined {
  let next = from;
  let nextLine = fromLine;
  return () => {
    for (let blanks = 0; next < text.length; blanks++) {
      const start = next;
      const line = nextLine++;
      const end = endOfLine(text, start);
      next = end + breakLength(text, end);
      const found = trimmed(text.slice(start, end), start, line, 0, blanks);
      if (found.length > 0) return found;
    }
    return undefined;
  };
}

/** The characters of `whole` from `from` up to `to`. */
export function partOf(whole: Line, from: number, to = whole.length): Line {
  const { content, start, line, column } = whole;
  return trimmed(content.slice(from, to), start + from, line, column + from, 0);
}

function trimmed(raw: string, start: number, line: number, column: number, blanks: number): Line {
  const content = raw.trim();
  const indent = content.length === raw.length ? 0 : raw.length - raw.trimStart().length;
  const { length } = content;
  return { content, start: start + indent, length, line, column: column + indent, blanks };
}
