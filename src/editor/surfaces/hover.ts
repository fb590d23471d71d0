import * as vscode from "vscode";
import type { TileReport } from "../../analysis/analysis";
import { blockAt } from "../../analysis/outline";
import type { View } from "../../puzzles/puzzle";
import { commandLink, COMMANDS } from "../command-ids";
import type { Documents } from "../documents";
import { editorOf } from "../editors";
import { fromPosition, toRange } from "../text";

/** Says what a tile is and what happens there, and offers to probe it. */
export class TileHovers implements vscode.HoverProvider {
  constructor(private readonly documents: Documents) {}

  async provideHover(
    text: vscode.TextDocument,
    position: vscode.Position,
  ): Promise<vscode.Hover | undefined> {
    const document = this.documents.get(text);
    await document?.settled();
    if (!document?.snapshot || !document.showsAnswers) return undefined;

    const grid = document.gridAt(blockAt(document.snapshot.outline, fromPosition(position)));
    const tile = await grid?.ask("tileAt", grid.block, fromPosition(position));
    if (!grid || !tile) return undefined;
    const view: View = grid.block === document.choices.block ? document.choices.view : { part: 1 };
    const sentences = await grid.ask("describe", grid.block, { x: tile.x, y: tile.y }, view);
    if (!sentences) return undefined;

    const links = tile.offers.map(({ title, probe }) =>
      commandLink(title, COMMANDS.showView, document.id, grid.block, { part: view.part, probe }),
    );
    const markdown = new vscode.MarkdownString(
      [heading(text, tile), sentences.join("  \n"), links.join(" · ")].join("\n\n"),
    );
    markdown.isTrusted = { enabledCommands: [COMMANDS.showView] };
    return new vscode.Hover(markdown, toRange(tile.span));
  }
}

function heading(text: vscode.TextDocument, { character, name, span, x, y }: TileReport): string {
  const place = `Ln ${span.start.line + 1}, Col ${shownColumn(text, span.start.line, span.start.column)}`;
  return `\`${character}\` **${name}** · ${place} · x ${x}, y ${y}`;
}

/** The column as VS Code's status bar counts it, where a tab reaches to the next tab stop. */
function shownColumn(text: vscode.TextDocument, line: number, column: number): number {
  const tabSize = Number(editorOf(text)?.options.tabSize ?? 1);
  const stretches = text.lineAt(line).text.slice(0, column).split("\t");
  const nextTabStop = (width: number): number => width + tabSize - (width % tabSize);
  return (
    1 +
    stretches.reduce(
      (width, { length }, index) => (index === 0 ? length : nextTabStop(width) + length),
      0,
    )
  );
}
