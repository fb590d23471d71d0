import type * as vscode from "vscode";
import type { Documents } from "../documents";
import type { Host } from "../host";
import type { GridPanel } from "../panel";

/** What commands work with. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  /** Kept by VS Code for this person and workspace. No file in a repository can write to it. */
  readonly memory: vscode.Memento;
  readonly host: Host;
  readonly documents: Documents;
  readonly panel: GridPanel;
}
