import type * as vscode from "vscode";
import type { StartThread } from "../worker/thread";
import { registerCommands, type Services } from "./commands";
import type * as Aids from "./debugging";
import { Documents } from "./documents";
import { GridPanel } from "./panel";
import { followSettings } from "./settings";
import { showLenses } from "./surfaces/code-lens";
import { showDiagnostics } from "./surfaces/diagnostics";
import { Highlights } from "./surfaces/highlights";
import { showHovers } from "./surfaces/hover";
import { setMenuContext } from "./surfaces/menu-context";
import { showStatus } from "./surfaces/status-bar";

/** What differs between the Node extension host and the one in a browser. */
export interface Host {
  readonly startThread: StartThread;
  /** The debugging commands are large and seldom used, so activation does not wait for them. */
  readonly loadAids: () => Promise<typeof Aids>;
  /** Registers all that runs a person's solver. A browser cannot. */
  readonly startTesting?: (services: Services, context: vscode.ExtensionContext) => void;
}

/** Connects the surfaces and the commands to one set of document models. */
export function startExtension(context: vscode.ExtensionContext, host: Host): void {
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
    ...registerCommands(services),
  );
  host.startTesting?.(services, context);
  documents.followEditors();
}
