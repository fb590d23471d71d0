import * as vscode from "vscode";
import type { Part } from "../../puzzles/puzzle";
import { COMMANDS } from "../command-ids";
import type { Documents } from "../documents";
import type { GridDocument, LiveGrid } from "../grid-document";
import { GRID_LANGUAGE, toRange } from "../text";

class PartLens extends vscode.CodeLens {
  constructor(
    readonly document: GridDocument,
    readonly grid: LiveGrid,
    readonly part: Part,
  ) {
    super(toRange({ start: grid.span.start, end: grid.span.start }));
  }
}

/** Puts the answers above each grid of a file in the grid language; a click highlights that part. */
export class AnswerLenses implements vscode.CodeLensProvider, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChangeCodeLenses = this.changes.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly documents: Documents) {
    this.subscriptions = vscode.Disposable.from(
      documents.onDidChange(({ document, change }) => {
        if (change === "content" && document.text.languageId === GRID_LANGUAGE) this.changes.fire();
      }),
      vscode.languages.registerCodeLensProvider(GRID_LANGUAGE, this),
      this.changes,
    );
  }

  async provideCodeLenses(text: vscode.TextDocument): Promise<vscode.CodeLens[]> {
    const document = this.documents.get(text);
    await document?.settled();
    if (!document?.snapshot) return [];
    const lenses = document.snapshot.outline.blocks.flatMap((_, block) => {
      const grid = document.gridAt(block);
      return grid ? [new PartLens(document, grid, 1), new PartLens(document, grid, 2)] : [];
    });
    const { remark } = document.choices;
    if (remark === undefined) return lenses;
    // It comes first, because a narrow editor cuts off the end of the line.
    return [
      new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { title: remark, command: "" }),
      ...lenses,
    ];
  }

  /** VS Code resolves only the lenses on screen, so only those grids are solved. */
  async resolveCodeLens(lens: PartLens): Promise<PartLens> {
    const { document, grid, part } = lens;
    const answers = document.showsAnswers ? await grid.ask("answers", grid.block) : undefined;
    lens.command = {
      title: answers ? `Part ${part}: ${answers[`part${part}`] ?? "none"}` : `Solve part ${part}`,
      tooltip: `${grid.puzzle.words.parts[part]}. Click to highlight.`,
      command: COMMANDS.showView,
      arguments: [document.id, grid.block, { part }],
    };
    return lens;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
