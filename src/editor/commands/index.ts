// The commands that solve and show a grid. package.json gives their titles and menus.
import * as vscode from "vscode";
import type { Backslashes } from "../../grid/reading";
import { GRID_LANGUAGE } from "../../model/document-model";
import type { View } from "../../puzzles/puzzle";
import type { GridDocument } from "../grid-document";
import { COMMANDS } from "../text";
import { findDocument, findGridIn } from "./find-grid";
import { newRandomGrid, openSample } from "./new-grids";
import { copyAnswer, probeAtCursor, showPart, toggleArrows, type PuzzleCommand } from "./views";
import type { CommandHandler } from "./register";
import type { Services } from "../services";

const only = (puzzleId: string, title: string, name: string): PuzzleCommand => ({
  puzzleId,
  otherwise: { title, command: `energizeGrid.${name}` },
});

export function coreCommands(services: Services): Record<string, CommandHandler> {
  const { extensionUri, host, documents, panel } = services;
  const onDocument =
    <Args extends unknown[]>(
      command: (document: GridDocument, ...args: Args) => unknown,
      ...args: Args
    ): CommandHandler =>
    async (resource: unknown) =>
      command(await findDocument(documents, resource), ...args);

  return {
    "energizeGrid.energize": onDocument(async (document) => {
      const grid = await findGridIn(document);
      // Run to bring the panel back, it leaves the part, the pin and the step as they were.
      if (panel.isVisible) grid.solve({ part: 1 });
      else grid.show({ revealed: true });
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
    "energizeGrid.openSample": (name: unknown) => openSample(extensionUri, name),
    "energizeGrid.newRandomGrid": () => newRandomGrid(host.startThread),
    "energizeGrid.useGridLanguage": onDocument(async ({ text }) =>
      vscode.languages.setTextDocumentLanguage(
        await vscode.workspace.openTextDocument(text.uri),
        GRID_LANGUAGE,
      ),
    ),

    // Behind the status bar item, hover links, lenses and quick fixes.
    [COMMANDS.showPanel]: onDocument(async (document) => {
      const grid = await findGridIn(document);
      // A click on "46 / ?" does not ask for part 2.
      if (grid.hides(1)) grid.choose({ revealed: true });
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
