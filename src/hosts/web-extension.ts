// The entry point on vscode.dev and github.dev.
import * as vscode from "vscode";
import { webThreads } from "../worker/web-thread";
import { startExtension } from "../editor/extension";
import { aidCommands } from "../editor/aids";
import { registerCommands } from "../editor/commands/register";

export function activate(context: vscode.ExtensionContext): void {
  const bundle = vscode.Uri.joinPath(context.extensionUri, "dist", "worker.web.js");
  const startThread = webThreads(() => vscode.workspace.fs.readFile(bundle));
  const services = startExtension(context, { startThread, canRunPrograms: false });
  context.subscriptions.push(registerCommands(aidCommands(services)));
}
