// The first step of reading: cuts the text into pieces that are each a row or something else.
import type { Source } from "./alphabet";
import { isRowLike } from "./likeness";
import { lineReader, startOfText, type Line } from "./lines";
import { fragmentsOf, type Fragment } from "./literals";
import { Lookahead } from "./lookahead";
import { MarkerStripper } from "./markers";
import type { Row } from "./rows";

/** A line without its marker, or one fragment of a line. */
export interface Piece extends Line {
  readonly rowLike: boolean;
  readonly marker: string;
  /** Whether it was cut out of its line at quotes or written line breaks. */
  readonly quoted: boolean;
  readonly opens: boolean;
  readonly closes: boolean;
}

export class Pieces extends Lookahead<Piece> {
  constructor(private readonly source: Source) {
    super(pieceReader(source, startOfText(source.text), 0));
  }

  /** Carries on from the start of the line that `row` is on. */
  jumpTo({ start, column, line }: Row): void {
    this.restart(pieceReader(this.source, start - column, line));
  }
}

function pieceReader(source: Source, from: number, fromLine: number): () => Piece | undefined {
  const { text, alphabet } = source;
  const lines = new Lookahead(lineReader(text, from, fromLine));
  const markers = new MarkerStripper(alphabet, lines);
  let fragments: Iterator<Fragment> | undefined;
  let marker = "";
  let blanks = 0;

  function piece(part: Line, fragment?: Fragment): Piece {
    const { content, start, length, line, column } = part;
    const before = blanks + (fragment ? part.blanks : 0);
    blanks = 0;
    return {
      content,
      start,
      length,
      line,
      column,
      blanks: before,
      marker,
      rowLike: isRowLike(alphabet, content),
      quoted: fragment !== undefined,
      opens: fragment?.opens ?? false,
      closes: fragment?.closes ?? false,
    };
  }

  return () => {
    while (true) {
      const fragment = fragments?.next();
      if (fragment && !fragment.done) return piece(fragment.value.part, fragment.value);
      fragments = undefined;
      const line = lines.take();
      if (!line) return undefined;
      const unmarked = markers.strip(line);
      const { rest } = unmarked;
      marker = unmarked.marker;
      blanks += line.blanks + (rest.length === 0 ? 1 : 0);
      if (rest.length === 0) continue;
      fragments = fragmentsOf(source, rest);
      if (!fragments) return piece(rest);
    }
  };
}
