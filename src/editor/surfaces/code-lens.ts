import { computed } from "@preact/signals-core";
import * as vscode from "vscode";
import { GRID_LANGUAGE } from "../../model/document-model";
import type { Part } from "../../puzzles/puzzle";
import { ignoreInterruption } from "../../worker/outdated";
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
  documents.followEach(({ text, outline, choices }) => {
    // The array is new whenever one of these changes.
    const inputs = computed(() => [
      outline.value,
      choices.value,
      settings.solveAutomatically.value,
    ]);
    return inputs.subscribe(() => {
      if (text.languageId === GRID_LANGUAGE) changes.fire();
    });
  });
  const provider = vscode.languages.registerCodeLensProvider(GRID_LANGUAGE, {
    onDidChangeCodeLenses: changes.event,
    async provideCodeLenses(text) {
      const document = documents.get(text);
      await document?.settled();
      return document?.grids.value.flatMap((grid) => (grid ? lensesOf(grid) : []));
    },
    // VS Code resolves only the lenses on screen, so only those grids are solved.
    resolveCodeLens: resolve,
  });
  return vscode.Disposable.from(provider, changes);
}

function startOf({ span: { start } }: EditorGrid): vscode.Range {
  return toRange({ start, end: start });
}

function lensesOf(grid: EditorGrid): vscode.CodeLens[] {
  const lenses = [new PartLens(grid, 1), new PartLens(grid, 2)];
  const title = grid === grid.document.grid.value ? grid.choices?.remark : undefined;
  // The remark comes first, because a narrow editor cuts off the end of the line.
  return title ? [new vscode.CodeLens(startOf(grid), { title, command: "" }), ...lenses] : lenses;
}

async function resolve(lens: PartLens): Promise<PartLens> {
  const { grid, part } = lens;
  const { concealed } = grid.state;
  const answers = concealed ? undefined : await grid.answers().catch(ignoreInterruption);
  const answer = answers ? (answers[`part${part}`] ?? "none") : "…";
  lens.command = {
    title: concealed ? `Solve part ${part}` : `Part ${part}: ${answer}`,
    tooltip: `${grid.puzzle.words.parts[part]}. Click to highlight.`,
    command: COMMANDS.showView,
    arguments: [grid.document.id, grid.block, { part }],
  };
  return lens;
}
