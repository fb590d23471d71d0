// The text being read, and what can be said of it as a whole.
import { MAX_CAPTION_LINES, type Backslashes, type GridKind } from "../reading";
import type { Alphabet } from "./alphabet";
import { Positions, type Range } from "./positions";

/** What a text holds besides rows: nothing, titles and answers, longer writing, or code and markup. */
export type Surroundings = "nothing" | "captions" | "prose" | "code";

const MAX_CAPTION_LENGTH = 100;
const CODE = /[{}`]|^(?:["'|]|~~~|\/[/*]|#!|-- )|[;"([|\\]$|'''|\w\(|<<|<\/?\w+>/;
/** Many a "v" is no word: it is a tile. */
const WRITING = /(?!vv)[a-z]{3}|<!--/i;
const LINE = /\S[^\r\n]*/g;
const NOTEBOOK = /^\s*\{\s*"(?:cells|metadata|nbformat)"\s*:/;
/** How much of the text before and after some rows is looked at. */
const REACH = 200;
/** The longest that a tile is written: `'.', `. */
const LONGEST_TILE = 5;

export class Source<Kind extends GridKind = GridKind> {
  readonly text: string;
  readonly positions: Positions;
  /** A notebook is code within JSON, so all in it is escaped once more. */
  readonly isNotebook: boolean;
  readonly surroundings: Surroundings;
  readonly trimmedLength: number;

  constructor(
    text: string,
    readonly alphabet: Alphabet<Kind>,
    readonly backslashes: Backslashes | undefined,
  ) {
    this.isNotebook = NOTEBOOK.test(text);
    this.text = this.isNotebook ? text.replace(/\\\\n|\\./g, unescapeInPlace) : text;
    this.positions = new Positions(this.text);
    this.trimmedLength = text.trim().length;
    this.surroundings = surroundingsOf(text, alphabet);
  }

  /** Whether it has at most titles and answers besides rows. */
  get isSparse(): boolean {
    return this.surroundings === "nothing" || this.surroundings === "captions";
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  before(offset: number): string {
    return this.text.slice(Math.max(0, offset - REACH), offset);
  }

  /** The rest of the line at `offset`, then up to `count` more lines, each without white space. */
  linesFrom(offset: number, direction: "up" | "down", count: number, width: number): Range[] {
    const reach = REACH + LONGEST_TILE * width * (count + 1);
    const from = direction === "up" ? Math.max(0, offset - reach) : offset;
    const near = this.text.slice(from, direction === "up" ? offset : offset + reach);
    const lines = Array.from(near.matchAll(/(?<=^|\n|\r(?!\n))[^\r\n]*/g), ({ 0: line, index }) => {
      const start = from + index + line.length - line.trimStart().length;
      return { start, end: start + line.trim().length };
    });
    return (direction === "up" ? lines.reverse() : lines).slice(0, count + 1);
  }

  after(offset: number): string {
    return this.text.slice(offset, offset + REACH);
  }
}

/** Pads with spaces, so that every offset stays what it was. */
function unescapeInPlace(escape: string): string {
  return { '\\"': ' "', "\\t": "  ", "\\\\n": " \\n" }[escape] ?? escape;
}

function surroundingsOf(text: string, alphabet: Alphabet): Surroundings {
  if (!new RegExp(`[^${alphabet.tileClass}\\s]`).test(text)) return "nothing";
  let found: Surroundings = "nothing";
  let captionLines = 0;
  for (const [match] of text.matchAll(LINE)) {
    const line = match.trimEnd();
    if (alphabet.isMostlyTiles(line) && !WRITING.test(line)) {
      captionLines = 0;
      continue;
    }
    if (CODE.test(line)) return "code";
    if (++captionLines > MAX_CAPTION_LINES || line.length > MAX_CAPTION_LENGTH) found = "prose";
    else if (found === "nothing") found = "captions";
  }
  return found;
}
