// The entry point on vscode.dev and github.dev.
import * as vscode from "vscode";
import { webThreads } from "../worker/web-thread";
import { startExtension } from "./extension";

export function activate(context: vscode.ExtensionContext): void {
  const bundle = vscode.Uri.joinPath(context.extensionUri, "dist", "worker.web.js");
  startExtension(context, {
    startThread: webThreads(() => vscode.workspace.fs.readFile(bundle)),
    loadAids: () => import("./debugging"),
  });
}
