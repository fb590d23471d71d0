// What a watch shows: the tiles and their story on the grid, and a mark on a line of the program.
import * as vscode from "vscode";
import type { Watched } from "../../aids/compare/watch";
import { sameView } from "../../model/choices";
import type { Comparison } from "../../puzzles/comparison";
import type { View } from "../../puzzles/puzzle";
import type { EditorGrid } from "../grid-document";
import { comparisonOf } from "./showing";

const NO_TILES = new Int32Array();

export class WatchDisplay {
  private shown: Comparison | null = null;
  private shownView?: View;
  private lineMark?: vscode.TextEditorDecorationType;
  private readonly viewBefore: View;

  constructor(
    private readonly grid: EditorGrid,
    private readonly expression: string,
  ) {
    this.viewBefore = grid.state.view;
  }

  /** Whether the grid has since been edited, or shows something else. It reads signals. */
  get isReplaced(): boolean {
    const { choices, version } = this.grid;
    return choices?.comparison !== this.shown || version.aborted;
  }

  get hasTiles(): boolean {
    return this.shown?.theirs !== undefined;
  }

  /** `lead` goes before the verdict. */
  show(result: Watched, action?: Comparison["action"], lead = ""): void {
    const comparison = comparisonOf(result);
    const view = { ...result.view, probe: result.explanations.at(0)?.probe ?? result.view.probe };
    // A view that the person has chosen since is left alone.
    const isNew = !this.shownView || !sameView(this.shownView, view);
    this.shownView = view;
    const summary = `${lead} ${comparison.summary}`.trim();
    this.put({ ...comparison, summary, action }, isNew ? view : undefined);
  }

  showProblem(summary: string): void {
    this.put({ summary, missing: NO_TILES, extra: NO_TILES });
  }

  /** It goes with the next thing shown. */
  markLine({ uri, range }: vscode.Location): void {
    const mark = vscode.window.createTextEditorDecorationType({
      after: {
        contentText: "← first wrong tile",
        color: new vscode.ThemeColor("editorError.foreground"),
        margin: "0 0 0 2ch",
      },
    });
    this.lineMark = mark;
    for (const editor of vscode.window.visibleTextEditors) {
      if (editor.document.uri.fsPath !== uri.fsPath) continue;
      const { end } = editor.document.lineAt(range.start.line).range;
      editor.setDecorations(mark, [new vscode.Range(end, end)]);
      editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  /** Takes away whatever is still its own. */
  clear(): void {
    this.lineMark?.dispose();
    if (!this.shown || this.isReplaced) return;
    [this.shown, this.shownView] = [null, undefined];
    this.grid.choose({ view: this.viewBefore, comparison: null });
  }

  private put(comparison: Comparison, view?: View): void {
    this.lineMark?.dispose();
    this.shown = { ...comparison, summary: `Watching ${this.expression}. ${comparison.summary}` };
    this.grid.show({ comparison: this.shown, ...(view && { view }) });
  }
}
