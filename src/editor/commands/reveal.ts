import * as vscode from "vscode";
import type { Span } from "../../grid/reading";
import type { GridDocument } from "../grid-document";
import { toRange } from "../text";

/** Scrolls the document's editor, where it has one in view, to `span`. */
export function revealSpan({ text }: GridDocument, span: Span, { moveCursor = false } = {}): void {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = [activeTextEditor, ...visibleTextEditors].find((each) => each?.document === text);
  if (!editor) return;
  const range = toRange(span);
  if (moveCursor) editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** The group that is showing text, so that a grid never opens over the panel or the walkthrough. */
export function textColumn(): vscode.ViewColumn | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.viewColumn)?.viewColumn;
}
