// Where quotes stand between two rows, the text between them tells one grid from the next.
import { ROW_BREAK } from "./literals";
import { withoutNumbers } from "./markers";
import type { Piece } from "./pieces";

const COMMENT = /(?:\/\/|\s#|--).*|\/\*.{0,200}?\*\//g;
const CONCATENATION = /^[+.&_\\>*]*$/;
const LIST_PUNCTUATION = /^[,+.&_\\>*-]*$/;
/** Shorter literals beside code are characters that the code compares tiles with. */
const MIN_ROW_BESIDE_CODE = 3;

/** Follows the literals of one block. */
export class Seams {
  private rowsInLiteral = 1;
  private lastGlue: string | undefined;

  constructor(private readonly text: string) {}

  /** Whether `next` carries on the grid of `last`. Ask once for each row, in order. */
  joins(last: Piece, next: Piece, afterNext: Piece | undefined): boolean {
    if (!last.closes && !next.opens) {
      this.rowsInLiteral++;
      return true;
    }
    const between = this.text.slice(last.start + last.length, next.start);
    const glue = glueIn(between);
    const startsLongLiteral = !next.closes && afterNext?.rowLike === true && !afterNext.opens;
    const joins =
      this.rowsInLiteral > 1 || startsLongLiteral
        ? CONCATENATION.test(glue) &&
          (between.search(ROW_BREAK) !== -1 || last.closes !== next.opens)
        : LIST_PUNCTUATION.test(glue) || this.repeats(glue, Math.min(last.length, next.length));
    this.rowsInLiteral = 1;
    this.lastGlue = glue;
    return joins;
  }

  /** Rows may each have code around them, as in `add("…");`, as long as it is the same code. */
  private repeats(glue: string, rowLength: number): boolean {
    return this.lastGlue === undefined ? rowLength >= MIN_ROW_BESIDE_CODE : glue === this.lastGlue;
  }
}

/** The code between two rows, without what may differ from row to row. */
function glueIn(between: string): string {
  const code = between.replace(ROW_BREAK, "").replace(COMMENT, "");
  return withoutNumbers(code.replace(/(?:\b[a-zA-Z]|@)?["'`]|\s/g, ""));
}
