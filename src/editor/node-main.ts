// The entry point on the desktop and in remote workspaces.
import type * as vscode from "vscode";
import { nodeThreads } from "../worker/node-thread";
import { startExtension } from "./extension";
import { startTesting } from "./testing";

export function activate(context: vscode.ExtensionContext): void {
  startExtension(context, {
    startThread: nodeThreads(context.asAbsolutePath("dist/worker.js")),
    loadAids: () => import("./testing/aids"),
    startTesting,
  });
}
