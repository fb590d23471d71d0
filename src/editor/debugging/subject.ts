// What the three aids have in common: the grid they are about, and ways to show what they found.
import * as vscode from "vscode";
import type { Comparison } from "../../debugging/differences";
import { pointOf } from "../../grid/grid";
import type { Part, View } from "../../puzzles/puzzle";
import { openGrid } from "../commands/new-grids";
import { picked, Refusal } from "../commands/refusal";
import type { Services } from "../commands/services";
import { findTarget, type Target } from "../commands/target";
import { editorOf, revealSpan, textColumn } from "../editors";

/** The grid as it was when the aid began. Results are about that version only. */
export interface Subject extends Target {
  readonly version: number;
}

export async function findSubject({ documents }: Services): Promise<Subject> {
  const target = await findTarget(documents);
  return { ...target, version: target.document.text.version };
}

export function assertUnchanged({ document: { text }, version }: Subject): void {
  if (text.isClosed || text.version !== version) {
    throw new Refusal("The grid has been edited or closed since. Run the command again.");
  }
}

export function partItems({ grid }: Subject): (vscode.QuickPickItem & { part: Part })[] {
  return ([1, 2] as const).map((part) => ({
    part,
    label: `Part ${part}`,
    description: grid.puzzle.words.parts[part],
  }));
}

/** Marks the person's wrong tiles in the editor and the panel. No answer is revealed by it. */
export async function showComparison(
  { panel }: Services,
  subject: Subject,
  shown: { readonly view: View; readonly comparison: Comparison; readonly tile?: number },
): Promise<void> {
  assertUnchanged(subject);
  const {
    document,
    grid: { block, width },
  } = subject;
  const { view, comparison, tile } = shown;
  if (!editorOf(document.text)) await vscode.window.showTextDocument(document.text, textColumn());
  await document.settled();
  document.choose({ engaged: true, highlighted: true, block, view, comparison });
  panel.show(document);

  const { grid } = document;
  if (tile === undefined || !grid) return;
  const span = await picked(grid.ask("spanOf", block, pointOf({ width }, tile)));
  revealSpan(document, span, { moveCursor: true });
}

/** Opens a grid that exposes a mistake, with `remark` above it and, unless it is a spoiler, solved. */
export async function openExhibit(
  { documents }: Services,
  exhibit: {
    readonly text: string;
    readonly remark: string;
    readonly part: Part;
    readonly spoiler?: boolean;
  },
): Promise<void> {
  const document = documents.modelOf(await openGrid(exhibit.text));
  document.choose({ remark: exhibit.remark });
  if (!exhibit.spoiler) document.show({ part: exhibit.part });
}
