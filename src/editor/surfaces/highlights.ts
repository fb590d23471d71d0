import { signal } from "@preact/signals-core";
import * as vscode from "vscode";
import type { Layer, Paint, Viewport } from "../../analysis/paint";
import { follow } from "../../worker/outdated";
import type { Documents } from "../documents";
import type { GridDocument } from "../grid-document";
import { settings } from "../settings";
import { fromPosition, toRange } from "../text";
import { layerStyles, overprint } from "./styles";

interface LayerType {
  readonly puzzleId: string;
  readonly layer: Layer;
  readonly type: vscode.TextEditorDecorationType;
}

interface PaintedEditor {
  paint: Paint | null;
  readonly repaint: () => void;
  readonly stop: () => void;
}

/** Paints the current grid's run onto every editor that shows its document. */
export class Highlights implements vscode.Disposable {
  private readonly editors = new Map<vscode.TextEditor, PaintedEditor>();
  /** Those of a puzzle are made when it is first painted. */
  private readonly layerTypes: LayerType[] = [];
  private readonly arrowType = createType(overprint("arrow"));
  private readonly windowNotice = vscode.window.createStatusBarItem(
    "window",
    vscode.StatusBarAlignment.Left,
  );
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly documents: Documents) {
    this.windowNotice.name = "Energize Grid: Highlighted Columns";
    this.windowNotice.tooltip =
      "This grid is too wide to highlight whole, so the highlight follows the cursor. The panel shows all of it.";
    this.subscriptions = vscode.Disposable.from(
      { dispose: documents.visibleEditors.subscribe((editors) => this.followEditors(editors)) },
      vscode.window.onDidChangeActiveTextEditor(() => this.updateNotice()),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        const painted = this.editors.get(textEditor);
        if (!painted?.paint?.whole) painted?.repaint();
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        const painted = this.editors.get(textEditor);
        if (!painted?.paint || painted.paint.columns) painted?.repaint();
      }),
      this.arrowType,
      this.windowNotice,
    );
  }

  dispose(): void {
    this.followEditors([]);
    this.subscriptions.dispose();
    for (const { type } of this.layerTypes) type.dispose();
  }

  private followEditors(visible: readonly vscode.TextEditor[]): void {
    for (const [editor, { stop }] of this.editors) {
      if (visible.includes(editor)) continue;
      stop();
      this.editors.delete(editor);
    }
    for (const editor of visible) {
      const document = this.documents.get(editor.document);
      if (document && !this.editors.has(editor))
        this.editors.set(editor, this.keepPainted(editor, document));
    }
    this.updateNotice();
  }

  private keepPainted(editor: vscode.TextEditor, document: GridDocument): PaintedEditor {
    // An editor is no signal, so this one is set anew whenever it scrolls.
    const scrolled = signal({ editor });
    const stop = follow(
      (run) => document.paint(run, viewportOf(scrolled.value.editor)),
      (paint) => this.draw(editor, paint),
    );
    return { paint: null, repaint: () => (scrolled.value = { editor }), stop };
  }

  private draw(editor: vscode.TextEditor, paint: Paint | null): void {
    const painted = this.editors.get(editor);
    if (!painted || (!paint && !painted.paint)) return;
    painted.paint = paint;
    if (paint && !this.layerTypes.some(({ puzzleId }) => puzzleId === paint.puzzleId))
      this.layerTypes.push(...createLayerTypes(paint.puzzleId));
    for (const { type, layer, puzzleId } of this.layerTypes) {
      const spans = puzzleId === paint?.puzzleId ? paint.layers[layer] : undefined;
      editor.setDecorations(type, spans?.map(toRange) ?? []);
    }
    const arrows = paint?.arrows.map(({ span, text }) => ({
      range: toRange(span),
      renderOptions: { before: { contentText: text } },
    }));
    editor.setDecorations(this.arrowType, arrows ?? []);
    this.updateNotice();
  }

  private updateNotice(): void {
    const editor = vscode.window.activeTextEditor;
    const columns = editor && this.editors.get(editor)?.paint?.columns;
    if (!columns) {
      this.windowNotice.hide();
      return;
    }
    this.windowNotice.text = `$(info) Highlighting columns ${columns.fromX + 1}–${columns.toX}`;
    this.windowNotice.show();
  }
}

function viewportOf({ visibleRanges, selection }: vscode.TextEditor): Viewport {
  return {
    lines: visibleRanges.map(({ start, end }) => ({ first: start.line, last: end.line })),
    cursor: fromPosition(selection.active),
    arrows: settings.showArrows.value,
  };
}

function createLayerTypes(puzzleId: string): LayerType[] {
  return Object.entries(layerStyles(puzzleId)).map(([layer, style]) => ({
    puzzleId,
    layer: layer as Layer,
    type: createType(style),
  }));
}

function createType(style: vscode.DecorationRenderOptions): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    ...style,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
}
