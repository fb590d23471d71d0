import * as vscode from "vscode";
import type { Columns, Layer, Paint } from "../../analysis/paint";
import type { Documents } from "../documents";
import { isOn } from "../settings";
import { fromPosition, toRange } from "../text";
import { layerStyles, overprint } from "./styles";

interface LayerType {
  readonly puzzleId: string;
  readonly layer: Layer;
  readonly type: vscode.TextEditorDecorationType;
}

/** What one editor shows, and what is on its way there. */
interface Canvas {
  paint?: Paint;
  waiting: boolean;
  outdated: boolean;
}

/** Paints the chosen view onto every editor that shows its document. */
export class Highlights implements vscode.Disposable {
  private readonly canvases = new WeakMap<vscode.TextEditor, Canvas>();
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
      documents.onDidChange(({ document, change }) => {
        if (change !== "content") return;
        for (const editor of vscode.window.visibleTextEditors) {
          if (editor.document === document.text) void this.repaint(editor);
        }
      }),
      documents.onDidChangeActive(() => {
        for (const editor of vscode.window.visibleTextEditors) {
          if (!this.canvases.has(editor)) void this.repaint(editor);
        }
        this.updateNotice();
      }),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        if (!this.canvases.get(textEditor)?.paint?.whole) void this.repaint(textEditor);
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (this.canvases.get(textEditor)?.paint?.columns) void this.repaint(textEditor);
      }),
      this.arrowType,
      this.windowNotice,
    );
  }

  dispose(): void {
    vscode.Disposable.from(
      this.subscriptions,
      ...this.layerTypes.map(({ type }) => type),
    ).dispose();
  }

  private async repaint(editor: vscode.TextEditor): Promise<void> {
    const canvas = this.canvases.get(editor) ?? { waiting: false, outdated: false };
    this.canvases.set(editor, canvas);
    const document = this.documents.get(editor.document);
    const grid = document?.grid;
    canvas.outdated = true;
    if (!grid || !document.choices.highlighted) {
      this.apply(editor, canvas);
      return;
    }
    // Scrolling asks faster than a worker replies: keep one question open, then ask again.
    if (canvas.waiting) return;

    const { choices } = document;
    Object.assign(canvas, { waiting: true, outdated: false });
    const viewport = {
      lines: editor.visibleRanges.map(({ start, end }) => ({ first: start.line, last: end.line })),
      cursor: fromPosition(editor.selection.active),
      arrows: isOn("showArrows"),
    };
    const paint = await grid.ask("paint", grid.block, choices.view, viewport, choices.comparison);
    canvas.waiting = false;
    if (paint && choices === document.choices) this.apply(editor, canvas, paint, grid.puzzleId);
    if (this.canvases.get(editor)?.outdated) await this.repaint(editor);
  }

  private apply(editor: vscode.TextEditor, canvas: Canvas, paint?: Paint, puzzleId?: string): void {
    if (!paint && !canvas.paint) return;
    canvas.paint = paint;
    if (puzzleId !== undefined && !this.layerTypes.some((made) => made.puzzleId === puzzleId)) {
      this.layerTypes.push(...createLayerTypes(puzzleId));
    }
    for (const { type, layer, puzzleId: owner } of this.layerTypes) {
      editor.setDecorations(
        type,
        paint && owner === puzzleId ? paint.layers[layer].map(toRange) : [],
      );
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
    const columns = editor && this.canvases.get(editor)?.paint?.columns;
    if (!columns) {
      this.windowNotice.hide();
      return;
    }
    this.windowNotice.text = describeColumns(columns);
    this.windowNotice.show();
  }
}

function describeColumns({ fromX, toX }: Columns): string {
  return `$(info) Highlighting columns ${fromX + 1}–${toX}`;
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
