// What the debugging aids ask the person, and how they show what they found.
import * as vscode from "vscode";
import type { Compared } from "../../aids/compare/report";
import { describeConvention, type Convention } from "../../aids/compare/conventions";
import type { Comparison } from "../../puzzles/comparison";
import { pointOf } from "../../grid/grid";
import type { Part, View } from "../../puzzles/puzzle";
import type { Services } from "../services";
import { findGrid, findGridIn } from "../commands/find-grid";
import { orCancel } from "../commands/messages";
import type { Documents } from "../documents";
import type { EditorGrid, GridDocument } from "../grid-document";
import { editorOf, revealSpan, textColumn } from "../editors";

/** The active file's grid. When that is the person's program, it is the grid beside it, or an open one. */
export async function findAidsGrid(documents: Documents): Promise<EditorGrid> {
  // A failing grid has no tab, so it is open only while the panel shows it.
  const isOpen = (document: GridDocument): boolean =>
    documents.inPanel.value === document ||
    vscode.workspace.textDocuments.some((text) => text === document.text);
  const open = documents.all.value.filter(
    (document) => document.recognised.value && isOpen(document),
  );
  const inView = open.filter(
    (document) => documents.inPanel.value === document || editorOf(document.text),
  );
  const others = vscode.debug.activeDebugSession && inView.length === 0 ? open : inView;
  if (others.length === 0 || documents.active.value?.recognised.value) return findGrid(documents);

  const items = others.map((document) => ({
    document,
    label: vscode.workspace.asRelativePath(document.text.uri),
  }));
  const title = "Which grid does your program run on?";
  const { document } =
    items.length === 1 ? items[0] : await orCancel(vscode.window.showQuickPick(items, { title }));
  return findGridIn(document);
}

export function partItems({ puzzle }: EditorGrid): (vscode.QuickPickItem & { part: Part })[] {
  return ([1, 2] as const).map((part) => ({
    part,
    label: `Part ${part}`,
    description: puzzle.words.parts[part],
  }));
}

/** Asks how the person's program numbers its tiles. A `verdict` is what that reading would find. */
export async function askForConvention(
  choices: readonly { readonly convention: Convention; readonly verdict?: string }[],
): Promise<Convention> {
  const items = choices.map(({ convention, verdict }) => ({
    convention,
    label: describeConvention(convention),
    detail: verdict,
  }));
  const options = { title: "How does your program write a position?", ignoreFocusOut: true };
  return (await orCancel(vscode.window.showQuickPick(items, options))).convention;
}

/** What is drawn of `result`. Its words lead with the difference in focus. */
export function comparisonOf(result: Compared, index = 0): Comparison {
  const { summary, totals, theirs, missing, extra, verdict } = result;
  const { sentence = verdict, tile } = result.explanations.at(index) ?? {};
  return { summary: `${sentence} ${summary}`, totals, theirs, missing, extra, focus: tile };
}

/** Marks the person's tiles in the editor and the panel, and goes to the focus. It reveals no answer. */
export async function showComparison(
  { documents, panel }: Services,
  grid: EditorGrid,
  view: View,
  comparison: Comparison,
): Promise<void> {
  const { document } = grid;
  grid.show({ view, comparison });
  if (!editorOf(document.text) && documents.inPanel.value !== document)
    await vscode.window.showTextDocument(document.text.uri, { viewColumn: textColumn() });
  panel.show(document);
  if (comparison.focus === undefined) return;
  const span = await grid.ask("spanOf", pointOf(grid, comparison.focus));
  revealSpan(document, span, { moveCursor: true });
}
