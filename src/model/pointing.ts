// What the cursor and the last edit say about a text: which block is meant, and whether it is done.
import { comparePositions, endOf, isEmpty, type Edit } from "../analysis/edits";
import { blockAt, blocksOnLines, type Outline } from "../analysis/outline";
import { alphabetOf } from "../grid/reader/alphabet";
import type { Position, Span } from "../grid/reading";
import { PUZZLES } from "../puzzles";
import type { Text } from "./analysis-client";

export interface LastEdit {
  /** What it put in. */
  readonly span: Span;
  /** Whether it was of a line at most, unlike the paste of a grid. */
  readonly isTyping: boolean;
  /** Whether it added one character, and took none away. */
  readonly isOneKey: boolean;
}

export function lastEditOf(edit: Edit): LastEdit {
  const { start, end } = edit.span;
  const span = { start, end: endOf(edit) };
  return {
    span,
    isTyping: Math.max(end.line, span.end.line) <= start.line + 1,
    isOneKey: isEmpty(edit.span) && edit.text.length === 1 && edit.text !== "\n",
  };
}

/** The block at the cursor. A paste or a line break leaves the cursor just past the block that it made. */
export function blockPointedAt(
  outline: Outline,
  cursor: Position,
  edit: LastEdit | undefined,
): number | undefined {
  const edited = edit && isIn(edit, cursor) ? blocksOnLines(outline, edit.span) : [];
  return blockAt(outline, cursor) ?? edited.at(-1);
}

function isIn({ span }: LastEdit, cursor: Position): boolean {
  return comparePositions(span.start, cursor) <= 0 && comparePositions(cursor, span.end) <= 0;
}

/** Whether a line of only tiles is being typed. In code, a grid's first row is too little to be a block. */
export function isTypingRow(text: Text, cursor: Position, edit: LastEdit | undefined): boolean {
  if (!edit?.isTyping || !isIn(edit, cursor)) return false;
  const row = text.lineAt(edit.span.start.line).text.replace(/^[\s"']+|["',]+$/g, "");
  return row !== "" && alphabetOf(PUZZLES).isAllTiles(row);
}

/** Whether the person has just typed in `block`, and more typing may well make a grid of it. */
export function isBeingTyped(outline: Outline, block: number, edit: LastEdit | undefined): boolean {
  if (!edit?.isTyping || !blocksOnLines(outline, edit.span).includes(block)) return false;
  const found = outline.blocks[block];
  // Until it is square or has its guard, a new grid may be taken for the rest of the one above it.
  const mayBeTwo =
    found.status === "broken"
      ? found.problems[0].alternatives !== undefined
      : outline.notes.some(
          ({ code, span }) => code === "joined-grid" && blockAt(outline, span.start) === block,
        );
  return found.isUnfinished === true || (mayBeTwo && edit.span.end.line >= found.span.end.line);
}

/** Selected lines end at the start of the next one. */
export function isWithinLines({ start, end }: Span, position: Position): boolean {
  return (
    position.line >= start.line &&
    comparePositions(position, { line: end.line + 1, column: 0 }) <= 0
  );
}
