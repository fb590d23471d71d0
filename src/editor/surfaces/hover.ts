import * as vscode from "vscode";
import type { TileReport } from "../../analysis/analysis";
import { blockAt } from "../../analysis/outline";
import type { Position } from "../../grid/reading";
import { sameView } from "../../model/choices";
import { ignoreInterruption } from "../../worker/outdated";
import type { Documents } from "../documents";
import type { GridDocument, GridText } from "../grid-document";
import { editorOf } from "../editors";
import { commandLink, COMMANDS, fromPosition, toRange } from "../text";

/** Says what a tile is and what happens there, and offers to probe it. */
export function showHovers(documents: Documents): vscode.Disposable {
  return vscode.languages.registerHoverProvider("*", {
    provideHover(text, position) {
      const document = documents.get(text);
      return document && hoverAt(document, fromPosition(position)).catch(ignoreInterruption);
    },
  });
}

async function hoverAt(document: GridDocument, position: Position): Promise<vscode.Hover | null> {
  await document.settled();
  const outline = document.outline.value;
  const block = outline && blockAt(outline, position);
  const grid = block === undefined ? undefined : document.grids.value[block];
  if (!grid || grid.state.concealed) return null;

  const tile = await grid.ask("tileAt", position);
  if (!tile) return null;
  const { view, moment } = grid.state;
  const sentences = await grid.ask("describe", { x: tile.x, y: tile.y }, view, moment);
  const { part, probe: pin } = view;
  const offers = tile.offers.filter(({ probe }) => !sameView({ part, probe }, view));
  const unpin = pin ? [{ title: `Unpin ${grid.puzzle.words.probe}`, probe: undefined }] : [];
  const links = [...offers, ...unpin].map(({ title, probe }) =>
    commandLink(title, COMMANDS.showView, document.id, block, { part, probe }),
  );
  const markdown = new vscode.MarkdownString(
    [heading(document.text, tile), sentences.join("  \n"), links.join(" · ")].join("\n\n"),
  );
  markdown.isTrusted = { enabledCommands: [COMMANDS.showView] };
  return new vscode.Hover(markdown, toRange(tile.span));
}

function heading(text: GridText, { character, name, span, x, y }: TileReport): string {
  const place = `Ln ${span.start.line + 1}, Col ${shownColumn(text, span.start.line, span.start.column)}`;
  return `\`${character}\` **${name}** · ${place} · x ${x}, y ${y}`;
}

/** The column as VS Code's status bar counts it, where a tab reaches to the next tab stop. */
function shownColumn(text: GridText, line: number, column: number): number {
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
