import { computed } from "@preact/signals-core";
import * as vscode from "vscode";
import { GRID_LANGUAGE } from "../../model/document-model";
import type { Part } from "../../puzzles/puzzle";
import { ignoreInterruption } from "../../worker/outdated";
import { registerCommands } from "../commands/register";
import type { Documents } from "../documents";
import type { EditorGrid } from "../grid-document";
import { settings } from "../settings";
import { COMMANDS, toRange } from "../text";

class PartLens extends vscode.CodeLens {
  constructor(
    readonly grid: EditorGrid,
    readonly part: Part,
  ) {
    super(startOf(grid));
  }
}

/** Puts the answers above each grid of a file in the grid language; a click highlights that part. */
export function showLenses(documents: Documents): vscode.Disposable {
  const changes = new vscode.EventEmitter<void>();
  documents.followEach(({ text, grids, choices }) => {
    // The array is new whenever one of these changes.
    const inputs = computed(() => [grids.value, choices.value, settings.solveAutomatically.value]);
    return inputs.subscribe(() => {
      if (text.languageId === GRID_LANGUAGE) changes.fire();
    });
  });
  const provider = vscode.languages.registerCodeLensProvider(GRID_LANGUAGE, {
    onDidChangeCodeLenses: changes.event,
    async provideCodeLenses(text) {
      const document = documents.get(text);
      await document?.settled();
      return document?.grids.value.flatMap((grid) =>
        grid ? [new PartLens(grid, 1), new PartLens(grid, 2)] : [],
      );
    },
    // VS Code resolves only the lenses on screen, so only those grids are solved.
    resolveCodeLens: resolve,
  });
  const command = registerCommands({
    [COMMANDS.showPart]: (id: string, block: number, part: Part) => {
      const grid = documents.withId(id)?.grids.value.at(block);
      const revealed = part === 1 && grid?.hides(2) ? "part 1" : true;
      grid?.show({ view: { part }, moment: null, revealed });
    },
  });
  return vscode.Disposable.from(provider, command, changes);
}

function startOf({ span: { start } }: EditorGrid): vscode.Range {
  return toRange({ start, end: start });
}

async function resolve(lens: PartLens): Promise<PartLens> {
  const { grid, part } = lens;
  const concealed = grid.hides(part);
  const answers = concealed ? undefined : await grid.answers().catch(ignoreInterruption);
  const answer = answers ? (answers[`part${part}`] ?? "none") : "…";
  lens.command = {
    title: concealed ? `Solve part ${part}` : `Part ${part}: ${answer}`,
    tooltip: `${grid.puzzle.words.parts[part]}. Click to highlight.`,
    command: COMMANDS.showPart,
    arguments: [grid.document.id, grid.block, part],
  };
  return lens;
}
