// Finds the editors in view, the active one first, and moves about in them.
import * as vscode from "vscode";
import type { Span } from "../grid/reading";
import { ignoreInterruption } from "../worker/outdated";
import type { EditorGrid, GridDocument, GridText } from "./grid-document";
import { toRange } from "./text";

/** While the panel has the focus there is no active editor, and a split text has several. */
const lastFocused = new WeakMap<GridText, vscode.TextEditor>();

function findEditor(test: (editor: vscode.TextEditor) => unknown): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor && test(editor));
}

export function noteFocus(editor: vscode.TextEditor): void {
  lastFocused.set(editor.document, editor);
}

/** Of several, the one that had the focus last. */
export function editorOf(text: GridText): vscode.TextEditor | undefined {
  return (
    findEditor((editor) => editor === lastFocused.get(text)) ??
    findEditor(({ document }) => document === text)
  );
}

/** A group that shows text, else an empty one, else a new one: a grid never covers the panel or the walkthrough. */
export function textColumn(): vscode.ViewColumn {
  const place =
    findEditor(({ viewColumn }) => viewColumn) ??
    vscode.window.tabGroups.all.find(({ tabs }) => tabs.length === 0);
  return place?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Scrolls the document's editor, where it has one in view, to `span`. */
export function revealSpan(
  { text }: Pick<GridDocument, "text">,
  span: Span,
  { moveCursor = false } = {},
): void {
  const editor = editorOf(text);
  if (!editor) return;
  const range = toRange(span);
  if (moveCursor) editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Scrolls to the grid's pin, or else to where its run begins. The focus and the cursor stay. */
export function revealRun(grid: EditorGrid): void {
  grid
    .ask("startOf", grid.state.view)
    .then((span) => revealSpan(grid.document, span), ignoreInterruption);
}

/** Gives the focus to `span`, in the editor group that already has the file. */
export async function goToSpan({ text }: GridDocument, { start }: Span): Promise<void> {
  const holdsFile = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === text.uri.toString();
  const viewColumn =
    editorOf(text)?.viewColumn ??
    vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(holdsFile))?.viewColumn ??
    textColumn();
  await vscode.window.showTextDocument(text.uri, {
    viewColumn,
    selection: toRange({ start, end: start }),
  });
}
