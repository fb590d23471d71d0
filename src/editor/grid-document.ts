// The model's classes, over the texts that the editor shows.
import type * as vscode from "vscode";
import type { DocumentModel } from "../model/document-model";
import type { LiveGrid } from "../model/live-grid";
import type { Text } from "../model/analysis-client";

/** A document of VS Code's, or a text that only the panel shows, such as a failing grid. */
export interface GridText extends Text {
  readonly uri: vscode.Uri;
}

export type GridDocument = DocumentModel<GridText>;
export type EditorGrid = LiveGrid<GridDocument>;
