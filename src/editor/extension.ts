import * as vscode from "vscode";
import { registerCommands } from "./commands";
import { Documents } from "./documents";
import type { Host } from "./host";
import { GridPanel } from "./panel";
import { AnswerLenses } from "./surfaces/code-lens";
import { Diagnostics } from "./surfaces/diagnostics";
import { Highlights } from "./surfaces/highlights";
import { TileHovers } from "./surfaces/hover";
import { trackMenuContext } from "./surfaces/menu-context";
import { StatusBar } from "./surfaces/status-bar";

/** Connects the surfaces and the commands to one set of document models. */
export function startExtension(
  { subscriptions, extensionUri, workspaceState }: vscode.ExtensionContext,
  host: Host,
): void {
  const documents = new Documents(host.startThread);
  const panel = new GridPanel(documents, extensionUri);
  subscriptions.push(
    panel,
    documents,
    // Surfaces ask in this order, and the answers are ready long before a large grid's highlight.
    new StatusBar(documents),
    new Highlights(documents),
    new Diagnostics(documents),
    new AnswerLenses(documents),
    vscode.languages.registerHoverProvider("*", new TileHovers(documents)),
    trackMenuContext(documents, host),
    ...registerCommands({ extensionUri, memory: workspaceState, host, documents, panel }),
  );
  documents.followEditors();
}
