import type * as vscode from "vscode";
import { coreCommands } from "./commands";
import { registerCommands } from "./commands/register";
import type { Host, Services } from "./services";
import { Documents } from "./documents";
import { GridPanel } from "./panel";
import { followSettings } from "./settings";
import { showLenses } from "./surfaces/code-lens";
import { showDiagnostics } from "./surfaces/diagnostics";
import { Highlights } from "./surfaces/highlights";
import { showHovers } from "./surfaces/hover";
import { setMenuContext } from "./surfaces/menu-context";
import { showStatus } from "./surfaces/status-bar";

/** Connects the surfaces and the commands to one set of document models. */
export function startExtension(context: vscode.ExtensionContext, host: Host): Services {
  const { subscriptions, extensionUri, workspaceState } = context;
  const documents = new Documents(host.startThread, workspaceState);
  const panel = new GridPanel(documents, extensionUri);
  const services = { extensionUri, memory: workspaceState, host, documents, panel };
  subscriptions.push(
    followSettings(),
    panel,
    documents,
    showStatus(documents),
    new Highlights(documents),
    showDiagnostics(documents),
    showLenses(documents),
    showHovers(documents),
    setMenuContext(documents),
    registerCommands(coreCommands(services)),
  );
  documents.followEditors();
  return services;
}
