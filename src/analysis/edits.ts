// What an edit does to a text, and to the places in it.
import type { Position, Span } from "../grid/reading";

/** `span` is replaced by `text`, whose lines end in "\n". Several apply one after the other. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
}

export function applyEdit(before: string, { span: { start, end }, text }: Edit): string {
  return before.slice(0, offsetOf(before, start)) + text + before.slice(offsetOf(before, end));
}

/** The lines of `span` alone. Those above are left blank, which keeps every position true. */
export function onlyLines(text: string, { start, end }: Span): string {
  const [from, to] = [start.line, end.line + 1].map((line) => offsetOf(text, { line, column: 0 }));
  return "\n".repeat(start.line) + text.slice(from, to);
}

function offsetOf(text: string, { line, column }: Position): number {
  let offset = 0;
  for (let passed = 0; passed < line; passed++) {
    offset = text.indexOf("\n", offset) + 1;
    if (offset === 0) return text.length;
  }
  return offset + column;
}

export function comparePositions(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

export function isEmpty({ start, end }: Span): boolean {
  return comparePositions(start, end) >= 0;
}

/** Where the text of `span` is after `edit`. What is typed at its edge stays outside, unless it is empty. */
export function followEdit(span: Span, edit: Edit): Span {
  const oldEnd = edit.span.end;
  const newEnd = endOf(edit);
  const move = (position: Position, staysBeforeInsertion: boolean): Position => {
    const order = comparePositions(position, oldEnd);
    if (order < 0) return comparePositions(position, newEnd) < 0 ? position : newEnd;
    if (order === 0 && staysBeforeInsertion && isEmpty(edit.span)) return position;
    const shift = position.line === oldEnd.line ? newEnd.column - oldEnd.column : 0;
    return { line: position.line + newEnd.line - oldEnd.line, column: position.column + shift };
  };
  return { start: move(span.start, isEmpty(span)), end: move(span.end, !isEmpty(span)) };
}

/** Where the text that `edit` puts in ends. */
export function endOf({ span: { start }, text }: Edit): Position {
  let line = start.line;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) line++;
  const lastLineLength = text.length - text.lastIndexOf("\n") - 1;
  return { line, column: lastLineLength + (line === start.line ? start.column : 0) };
}

/** About how many characters of `grid` lie within `other`. Its last row stands for the length of each. */
function overlap(grid: Span, other: Span): number {
  const lineLength = grid.end.column + 1;
  const offset = ({ line, column }: Position): number =>
    line * lineLength + Math.min(column, lineLength);
  const from = Math.max(offset(grid.start), offset(other.start));
  return Math.max(0, Math.min(offset(grid.end), offset(other.end)) - from);
}

/** How much of `grid` lies within `other`, from 0 to 1. */
export function shareOf(grid: Span, other: Span): number {
  return overlap(grid, other) / overlap(grid, grid);
}

/** Like `followEdit`, but undefined if the edits replace the grid: they take or bring more than they leave. */
export function followGrid(grid: Span, edits: readonly Edit[]): Span | undefined {
  let kept = overlap(grid, grid);
  let [removed, inserted] = [0, 0];
  for (const edit of edits) {
    const taken = overlap(grid, edit.span);
    const isWithin =
      comparePositions(grid.start, edit.span.start) < 0 &&
      comparePositions(edit.span.end, grid.end) < 0;
    kept -= taken;
    removed += taken;
    if (taken > 0 || isWithin) inserted += edit.text.length;
    grid = followEdit(grid, edit);
  }
  return Math.max(removed, inserted) > kept ? undefined : grid;
}
