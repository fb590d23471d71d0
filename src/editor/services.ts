import type * as vscode from "vscode";
import type { StartThread } from "../worker/thread";
import type { Documents } from "./documents";
import type { GridPanel } from "./panel";

/** What differs between the Node extension host and the one in a browser. */
export interface Host {
  readonly startThread: StartThread;
  readonly canRunPrograms: boolean;
}

/** What commands work with. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  /** Kept by VS Code for this person and workspace. No file in a repository can write to it. */
  readonly memory: vscode.Memento;
  readonly host: Host;
  readonly documents: Documents;
  readonly panel: GridPanel;
}
