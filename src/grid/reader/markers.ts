// A marker is what stands before every row, with a space after it: `//`, `> >`, `[debug]`, `12:`.
// It counts only where nearby lines agree on it, so a space typed into one row never makes one.
import type { Alphabet } from "./alphabet";
import { isRowLike } from "./likeness";
import { partOf, type Line } from "./lines";
import type { Lookahead } from "./lookahead";

const MAX_MARKER_LENGTH = 80;
/** The longest word of tiles that passes for a marker, as `///` does. */
const MAX_TILE_WORD = 3;
/** How far agreement reaches: far enough to get past one line with a typo in its marker. */
const REACH = 2;
const LEAD = new RegExp(`^(.{1,${MAX_MARKER_LENGTH}})\\s(?=[^\\s"'\`]{2})`);
const HOLDS_LITERAL = /["`]|'[^']*'/;
const NEXT_WORD = /(\S+)\s*/y;

/** Its words, with every number as 0 so that line numbers and times agree. */
type Marker = readonly string[];

interface Unmarked {
  /** Empty where the line is only a marker, or the start of one. */
  readonly rest: Line;
  /** Empty where there is none. */
  readonly marker: string;
}

export class MarkerStripper {
  private current: Marker | undefined;
  private misses = 0;

  constructor(
    private readonly alphabet: Alphabet,
    private readonly lines: Lookahead<Line>,
  ) {}

  /** `line` is the one that was last taken from the lines. */
  strip(line: Line): Unmarked {
    const inherited = this.current && withoutMarker(line, this.current);
    const isSettled = inherited ? !/\s/.test(inherited.rest.content) : !mayHaveMarker(line.content);
    const found = isSettled ? inherited : (this.stripByLinesBelow(line) ?? inherited);
    this.misses = found ? 0 : this.misses + 1;
    if (this.misses >= REACH) this.current = undefined;
    return found ?? { rest: line, marker: "" };
  }

  private stripByLinesBelow(line: Line): Unmarked | undefined {
    for (let skip = 0; skip < REACH; skip++) {
      const marker = this.markerOf(this.lines.peek(skip)?.content ?? "");
      const found = marker && withoutMarker(line, marker);
      if (found) {
        this.current = marker;
        return found;
      }
    }
    return undefined;
  }

  private markerOf(content: string): Marker | undefined {
    const lead = LEAD.exec(content);
    if (!lead || HOLDS_LITERAL.test(content)) return undefined;
    if (!isRowLike(this.alphabet, content.slice(lead[0].length))) return undefined;
    const words = lead[1].trim().split(/\s+/);
    const isPartOfRow = (word: string): boolean =>
      isRowLike(this.alphabet, word) && (word.length > MAX_TILE_WORD || word.includes("."));
    return words.some(isPartOfRow) ? undefined : words.map(withoutNumbers);
  }
}

function mayHaveMarker(content: string): boolean {
  return content.length <= MAX_TILE_WORD ? !content.includes(".") : /\s/.test(content);
}

function withoutMarker(line: Line, marker: Marker): Unmarked | undefined {
  NEXT_WORD.lastIndex = 0;
  for (const expected of marker) {
    if (NEXT_WORD.lastIndex === line.length) break;
    if (withoutNumbers(NEXT_WORD.exec(line.content)?.[1] ?? "") !== expected) return undefined;
  }
  return { rest: partOf(line, NEXT_WORD.lastIndex), marker: marker.join(" ") };
}

export function withoutNumbers(text: string): string {
  return text.replace(/\d+/g, "0");
}
