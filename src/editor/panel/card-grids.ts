// The grid under a card. It needs no tab and no file, until the person asks for one.
import * as vscode from "vscode";
import { sameView } from "../../model/choices";
import { GRID_LANGUAGE } from "../../model/document-model";
import type { View } from "../../puzzles/puzzle";
import { ignoreInterruption } from "../../worker/outdated";
import type { Documents } from "../documents";
import { textColumn } from "../editors";
import type { GridDocument } from "../grid-document";
import { saveFile } from "./save-file";

const SCHEME = "energize-grid";

export interface CardGrid {
  /** Where it would be saved. That also tells it from other grids. */
  readonly file: vscode.Uri;
  readonly text: string;
  readonly view: View;
  /** Its answer may be the one for the person's input, so it shows only as that input's would. */
  readonly keepsAnswer?: boolean;
}

function addressOf({ file }: CardGrid): vscode.Uri {
  return vscode.Uri.from({ scheme: SCHEME, path: file.path });
}

export class CardGrids implements vscode.Disposable {
  private latest?: { readonly grid: CardGrid; readonly document: GridDocument };
  /** By address, for the tabs that show them. */
  private readonly texts = new Map<string, string>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  private readonly provider = vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    onDidChange: this.changes.event,
    provideTextDocumentContent: (uri) =>
      this.texts.get(uri.toString()) ?? "This grid was not kept. Run the command again.",
  });

  constructor(private readonly documents: Documents) {}

  /** The model of the grid before is closed, unless this is the same one. */
  modelOf(grid: CardGrid): GridDocument {
    const [uri, { latest }] = [addressOf(grid), this];
    const isSameText =
      latest?.grid.text === grid.text && String(latest.grid.file) === String(grid.file);
    if (isSameText && sameView(latest.grid.view, grid.view)) return latest.document;
    if (latest) this.documents.close(latest.document.text);

    this.texts.set(uri.toString(), grid.text);
    this.changes.fire(uri);
    const lines = grid.text.split("\n");
    const document = this.documents.modelOf({
      uri,
      languageId: GRID_LANGUAGE,
      lineCount: lines.length,
      lineAt: (line) => ({ text: lines[line] }),
    });
    const choice = { view: grid.view, revealed: !grid.keepsAnswer };
    document.engage().then(() => document.grid.value?.show(choice), ignoreInterruption);
    this.latest = { grid, document };
    return document;
  }

  dispose(): void {
    this.provider.dispose();
    this.changes.dispose();
  }
}

/** The buttons that every card with a grid has. */
export function gridActions(grid: CardGrid): Record<string, () => unknown> {
  return {
    "Open Grid": () =>
      vscode.window.showTextDocument(addressOf(grid), { viewColumn: textColumn() }),
    "Save Grid": () => saveFile("grid", grid.file, new TextEncoder().encode(grid.text)),
  };
}
