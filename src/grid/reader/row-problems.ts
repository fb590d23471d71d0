// What is wrong with single rows: a character that is no tile, or a length unlike the others'.
import { quoteCharacter } from "../quote";
import type { GridKind, Problem, Span } from "../reading";
import { counted, listed, withArticle } from "../wording";
import type { Source } from "./alphabet";
import { escapedWidth, shapeOf, type Shape } from "./backslashes";
import { LOOK_ALIKES, type LookAlike } from "./look-alikes";
import { positionIn, spanIn, textOf, type Row, type Rows } from "./rows";

export const MAX_PROBLEMS = 20;
const REPLACEMENT_CHARACTER = "\uFFFD";

export class RowChecker {
  readonly shape: Shape;
  private readonly tiles: string;

  constructor(
    private readonly source: Source,
    private readonly rows: Rows,
    private readonly kind: GridKind,
    private readonly escaped: boolean,
  ) {
    this.tiles = source.alphabet.tilesOf(kind);
    this.shape = shapeOf(rows, escaped, (row) => this.widthOf(row));
  }

  problems(): Problem[] {
    const problems: Problem[] = [];
    this.rows.some((row, y) => {
      const before = problems.length;
      this.findStrays(row, problems);
      const isOdd = problems.length === before && this.widthOf(row) !== this.shape.width;
      if (isOdd) problems.push(this.oddRow(row, y));
      return problems.length >= MAX_PROBLEMS;
    });
    return problems;
  }

  /** The width that `row` was meant to have, with `…` as three tiles. */
  private widthOf(row: Row): number {
    const { text } = this.source;
    let width = this.escaped ? escapedWidth(text, row) : row.length;
    for (let at = row.start; at < row.start + row.length; at++) {
      if (text[at] === "…") width += "...".length - 1;
    }
    return width;
  }

  /** A stretch of characters that are no tiles is one problem, but each look-alike is its own. */
  private findStrays(row: Row, problems: Problem[]): void {
    const content = textOf(this.source.text, row);
    const isTile = (at: number): boolean => this.tiles.includes(content[at]);
    let excess: number | undefined;
    for (let at = 0; at < content.length && problems.length < MAX_PROBLEMS; at++) {
      if (isTile(at)) continue;
      excess ??= this.widthOf(row) - this.shape.width;
      const from = at;
      if (from === this.shape.width && content[from].trim() === "") {
        const message = "There is more text after this row. Move it to a line of its own.";
        problems.push({ code: "trailing-text", message, span: spanIn(row, from) });
        return;
      }
      const character = String.fromCodePoint(content.codePointAt(at) ?? 0);
      const lookAlike = LOOK_ALIKES.get(character);
      if (lookAlike && this.tiles.includes(lookAlike.meanings[0].charAt(0))) {
        problems.push(lookAlikeProblem(character, lookAlike, spanIn(row, at, at + 1), excess));
        continue;
      }
      while (at + 1 < content.length && !isTile(at + 1) && !LOOK_ALIKES.has(content[at + 1])) at++;
      const span = spanIn(row, from, at + 1);
      const fix = excess === at + 1 - from && { fix: { title: "Remove it", span, text: "" } };
      problems.push({ ...this.explainStray(character), span, ...fix });
    }
  }

  private explainStray(character: string): Pick<Problem, "code" | "message"> {
    const { id } = this.kind;
    const quoted = quoteCharacter(character);
    for (const other of this.source.alphabet.kinds) {
      const tile = other.tileKinds.find((tileKind) => tileKind.character === character);
      if (!tile) continue;
      const what = `${quoted} is ${withArticle(tile.name)} from the ${other.id} puzzle`;
      return { code: "mixed-puzzles", message: `${what}, but this is ${withArticle(id)} grid.` };
    }
    const subject = { " ": "A space", "\t": "A tab" }[character] ?? quoted;
    const advice =
      character === REPLACEMENT_CHARACTER
        ? "It stands for bytes that are not UTF-8; save the file as UTF-8."
        : `The tiles of ${withArticle(id)} grid are ${listed(Array.from(this.tiles, quoteCharacter))}.`;
    return { code: "stray-character", message: `${subject} is not a tile. ${advice}` };
  }

  private oddRow(row: Row, y: number): Problem {
    const { width, oddRows } = this.shape;
    const own = this.widthOf(row);
    const evenRows = this.rows.height - oddRows;
    const others =
      evenRows === 1 ? "the first row has" : `${oddRows === 1 ? "the" : evenRows} other rows have`;
    const message = `This row has ${counted(own, "tile")} where ${others} ${width}.`;
    const fix = own < width ? this.joinFix(row, y, width - own) : this.splitFix(row);
    const code = own < width ? "short-row" : "long-row";
    return { code, message, span: spanIn(row), ...(fix && { fix }) };
  }

  private joinFix(row: Row, y: number, missing: number): Problem["fix"] {
    const next = y + 1 < this.rows.height ? this.rows.at(y + 1) : undefined;
    if (!next || this.widthOf(next) !== missing) return undefined;
    if (this.source.text.slice(row.start + row.length, next.start).trim() !== "") return undefined;
    const span = { start: positionIn(row, row.length), end: positionIn(next, 0) };
    return { title: "Join it with the next line", span, text: "" };
  }

  private splitFix(row: Row): Problem["fix"] {
    const { width } = this.shape;
    if (this.escaped || row.column > 0 || row.length !== 2 * width) return undefined;
    return { title: "Split it into two rows", span: spanIn(row, width, width), text: "\n" };
  }
}

/** `excess` is how much too wide the row is; it tells how many hyphens a dash stands for. */
function lookAlikeProblem(
  character: string,
  { meanings, explanation }: LookAlike,
  span: Span,
  excess: number,
): Problem {
  const text =
    meanings.length === 1 ? meanings[0] : meanings.find(({ length }) => length === 1 - excess);
  return {
    code: "look-alike",
    message: `${quoteCharacter(character)} is not a tile: it ${explanation}.`,
    span,
    ...(text !== undefined && { fix: { title: `Replace it with "${text}"`, span, text } }),
  };
}
