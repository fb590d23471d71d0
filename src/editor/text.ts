// Between VS Code's documents and the core's plain text and positions.
import * as vscode from "vscode";
import type { LineRange } from "../analysis/paint";
import type { Position, Problem, Span } from "../grid/reading";

export const GRID_LANGUAGE = "grid";

/** Takes about a millisecond to gather and to post. */
const PIECE_LENGTH = 250_000;

export function toRange({ start, end }: Span): vscode.Range {
  return new vscode.Range(start.line, start.column, end.line, end.column);
}

export function fromPosition({ line, character }: vscode.Position): Position {
  return { line, column: character };
}

/**
 * The text in pieces of about `length` characters, so that no caller pays for more than it takes.
 * Lines outside `only` come out blank, which keeps every position true.
 */
export function* piecesOf(
  document: vscode.TextDocument,
  only?: LineRange,
  length = PIECE_LENGTH,
): Generator<string, undefined> {
  const last = Math.min(only?.last ?? Infinity, document.lineCount - 1);
  let piece = "\n".repeat(only?.first ?? 0);
  for (let line = only?.first ?? 0; line <= last; line++) {
    piece += document.lineAt(line).text;
    if (line < last) piece += "\n";
    if (piece.length >= length) {
      yield piece;
      piece = "";
    }
  }
  if (piece !== "") yield piece;
}

/** At least the first `length` characters, and at most the rest of that line. */
export function headOf(document: vscode.TextDocument, length: number, only?: LineRange): string {
  return piecesOf(document, only, length).next().value ?? "";
}

/** Where `lines` stand after an edit. */
export function followEdit(
  lines: LineRange,
  { range, text }: vscode.TextDocumentContentChangeEvent,
): LineRange {
  if (range.start.line > lines.last) return lines;
  const added = text.split("\n").length - 1 - (range.end.line - range.start.line);
  const above = range.end.isBeforeOrEqual(new vscode.Position(lines.first, 0));
  const first = above ? lines.first + added : Math.min(lines.first, range.start.line);
  return { first, last: Math.max(first, lines.last + added) };
}

/** Notifications turn `[label](address)` into a link, so quoted text must not keep that form. */
export function asPlainMessage(text: string): string {
  return text.replaceAll("](", "]\u200b(");
}

export function describeProblem({ span, message }: Problem): string {
  return `Line ${span.start.line + 1}, column ${span.start.column + 1}: ${message}`;
}
