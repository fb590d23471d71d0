// The model's classes, over VS Code's own documents.
import type * as vscode from "vscode";
import type { DocumentModel } from "../model/document-model";
import type { LiveGrid } from "../model/live-grid";

export type GridDocument = DocumentModel<vscode.TextDocument>;
export type EditorGrid = LiveGrid<GridDocument>;
