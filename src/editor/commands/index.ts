// The one table of commands. package.json gives their titles and menus.
import * as vscode from "vscode";
import type { Backslashes } from "../../grid/reading";
import type { View } from "../../puzzles/puzzle";
import { COMMANDS } from "../command-ids";
import { checkMyAnswer } from "../debugging/check-answer";
import { compareMyTiles } from "../debugging/compare-tiles";
import { findFailingGrid } from "../debugging/failing-grid";
import { GRID_LANGUAGE } from "../text";
import { copyAnswer } from "./copy-answer";
import { newRandomGrid, openSample } from "./new-grids";
import { runCommand } from "./refusal";
import type { Services } from "./services";
import { activeDocument, findTarget } from "./target";
import { clearHighlights, probeAtCursor, showPart, toggleArrows, type Specialty } from "./views";

type Command = (...args: never[]) => unknown;

const only = (puzzleId: string, title: string, name: string): Specialty => ({
  puzzleId,
  otherwise: { title, command: `energizeGrid.${name}` },
});

function commandTable(services: Services): Record<string, Command> {
  const { extensionUri, host, documents, panel } = services;
  return {
    "energizeGrid.energize": async () => {
      const { document } = await findTarget(documents);
      document.show({ part: 1 });
      panel.show(document);
    },
    "energizeGrid.traceGuardPath": () =>
      showPart(documents, 1, only("guard", "Energize Grid", "energize")),
    "energizeGrid.showBestEntry": () =>
      showPart(documents, 2, only("beam", "Show Loop Obstructions", "showLoopObstructions")),
    "energizeGrid.showLoopObstructions": () =>
      showPart(documents, 2, only("guard", "Show Best Entry", "showBestEntry")),
    "energizeGrid.fireBeam": () =>
      probeAtCursor(documents, only("beam", "Try Obstruction at Cursor", "tryObstruction")),
    "energizeGrid.tryObstruction": () =>
      probeAtCursor(documents, only("guard", "Fire Beam From Cursor", "fireBeam")),
    "energizeGrid.toggleArrows": () => toggleArrows(documents),
    "energizeGrid.clearHighlights": () => clearHighlights(documents),
    "energizeGrid.copyAnswer": () => copyAnswer(documents),
    "energizeGrid.checkAnswer": () => checkMyAnswer(services),
    "energizeGrid.compareTiles": () => compareMyTiles(services),
    "energizeGrid.findFailingGrid": () => findFailingGrid(services),
    "energizeGrid.openSample": (name: unknown) => openSample(extensionUri, name),
    "energizeGrid.newRandomGrid": () => newRandomGrid(host.startThread),
    "energizeGrid.useGridLanguage": () =>
      vscode.languages.setTextDocumentLanguage(activeDocument(documents).text, GRID_LANGUAGE),

    // Behind the status bar item, hover links, lenses and quick fixes.
    [COMMANDS.showPanel]: async () => {
      const { document } = await findTarget(documents);
      document.choose({ revealed: true });
      panel.show(document);
    },
    [COMMANDS.showView]: (id: number, block: number, view: View) => {
      const document = documents.withId(id);
      if (document?.gridAt(block)) document.show(view, block);
    },
    [COMMANDS.readBackslashes]: (id: number, backslashes: Backslashes) =>
      documents.withId(id)?.choose({ backslashes }),
  };
}

export function registerCommands(services: Services): vscode.Disposable[] {
  return Object.entries(commandTable(services)).map(([id, command]) =>
    vscode.commands.registerCommand(id, (...args: never[]) => runCommand(() => command(...args))),
  );
}
