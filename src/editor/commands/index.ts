// The one table of commands. package.json gives their titles and menus.
import * as vscode from "vscode";
import type { Backslashes } from "../../grid/reading";
import { GRID_LANGUAGE } from "../../model/document-model";
import type { View } from "../../puzzles/puzzle";
import type { watchVariable } from "../debugging";
import type { Documents, GridDocument } from "../documents";
import type { Host } from "../extension";
import type { GridPanel } from "../panel";
import { COMMANDS } from "../text";
import { findDocument, findGridIn } from "./find-grid";
import { Refusal, runCommand } from "./messages";
import { newRandomGrid, openSample } from "./new-grids";
import { copyAnswer, probeAtCursor, showPart, toggleArrows, type PuzzleCommand } from "./views";

/** What commands work with. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  /** Kept by VS Code for this person and workspace. No file in a repository can write to it. */
  readonly memory: vscode.Memento;
  readonly host: Host;
  readonly documents: Documents;
  readonly panel: GridPanel;
}

type CommandHandler = (...args: never[]) => unknown;

const only = (puzzleId: string, title: string, name: string): PuzzleCommand => ({
  puzzleId,
  otherwise: { title, command: `energizeGrid.${name}` },
});

/** These are registered by editor/testing, which a browser cannot load. */
export const SOLVER_COMMANDS = [
  "energizeGrid.findFailingGrid",
  "energizeGrid.openSampleSolver",
  "energizeGrid.changeSolverCommand",
  "energizeGrid.forgetSolver",
] as const;
export type SolverCommand = (typeof SOLVER_COMMANDS)[number];

function refuseToRunSolvers(): never {
  throw new Refusal(
    "A browser cannot run your solver. Use the desktop editor or a remote workspace.",
  );
}

function commandTable(services: Services): Record<string, CommandHandler> {
  const { extensionUri, host, documents, panel } = services;
  const unavailable = host.startTesting ? [] : SOLVER_COMMANDS;
  const onDocument =
    <Args extends unknown[]>(
      command: (document: GridDocument, ...args: Args) => unknown,
      ...args: Args
    ): CommandHandler =>
    async (resource: unknown) =>
      command(await findDocument(documents, resource), ...args);

  return {
    "energizeGrid.energize": onDocument(async (document) => {
      (await findGridIn(document)).solve({ part: 1 });
      panel.show(document);
    }),
    "energizeGrid.traceGuardPath": onDocument(
      showPart,
      1,
      only("guard", "Energize Grid", "energize"),
    ),
    "energizeGrid.showBestEntry": onDocument(
      showPart,
      2,
      only("beam", "Show Loop Obstructions", "showLoopObstructions"),
    ),
    "energizeGrid.showLoopObstructions": onDocument(
      showPart,
      2,
      only("guard", "Show Best Entry", "showBestEntry"),
    ),
    "energizeGrid.fireBeam": onDocument(
      probeAtCursor,
      only("beam", "Try Obstruction at Cursor", "tryObstruction"),
    ),
    "energizeGrid.tryObstruction": onDocument(
      probeAtCursor,
      only("guard", "Fire Beam From Cursor", "fireBeam"),
    ),
    "energizeGrid.toggleArrows": onDocument(toggleArrows),
    "energizeGrid.clearHighlights": onDocument((document) => document.clear()),
    "energizeGrid.copyAnswer": onDocument(copyAnswer),
    "energizeGrid.checkAnswer": async () => (await host.loadAids()).checkMyAnswer(services),
    "energizeGrid.compareTiles": async () => (await host.loadAids()).compareMyTiles(services),
    "energizeGrid.watchVariable": async (context: Parameters<typeof watchVariable>[1]) =>
      (await host.loadAids()).watchVariable(services, context),
    ...Object.fromEntries(unavailable.map((id) => [id, refuseToRunSolvers])),
    "energizeGrid.openSample": (name: unknown) => openSample(extensionUri, name),
    "energizeGrid.newRandomGrid": () => newRandomGrid(host.startThread),
    "energizeGrid.useGridLanguage": onDocument(({ text }) =>
      vscode.languages.setTextDocumentLanguage(text, GRID_LANGUAGE),
    ),

    // Behind the status bar item, hover links, lenses and quick fixes.
    [COMMANDS.showPanel]: onDocument(async (document) => {
      (await findGridIn(document)).choose({ revealed: true });
      panel.show(document);
    }),
    [COMMANDS.showView]: (id: string, block: number, view: View) => {
      documents.withId(id)?.grids.value.at(block)?.solve(view);
      return vscode.commands.executeCommand("editor.action.hideHover");
    },
    [COMMANDS.readBackslashes]: (id: string, backslashes: Backslashes) =>
      documents.withId(id)?.engage({ backslashes }),
  };
}

export function registerCommands(services: Services): vscode.Disposable[] {
  return Object.entries(commandTable(services)).map(([id, command]) => register(id, command));
}

export function register(id: string, command: CommandHandler): vscode.Disposable {
  return vscode.commands.registerCommand(id, (...args: never[]) =>
    runCommand(() => command(...args)),
  );
}
