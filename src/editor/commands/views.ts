// The commands that choose what is highlighted.
import * as vscode from "vscode";
import { puzzleById } from "../../puzzles";
import type { Part } from "../../puzzles/puzzle";
import type { Documents } from "../documents";
import { revealSpan } from "../editors";
import { isOn, toggle } from "../settings";
import { fromPosition } from "../text";
import { notify, picked, Refusal } from "./refusal";
import { activeDocument, findTarget, type Target } from "./target";

/** A command that is named for one puzzle, and the one to use on the other. */
export interface Specialty {
  readonly puzzleId: string;
  readonly otherwise: { readonly title: string; readonly command: string };
}

async function findTargetFor(
  documents: Documents,
  { puzzleId, otherwise }: Specialty,
): Promise<Target> {
  const target = await findTarget(documents);
  const { puzzle } = target.grid;
  if (puzzle.id === puzzleId) return target;
  const [needed, actual] = [puzzleById(puzzleId), puzzle].map(({ title }) => title.toLowerCase());
  throw new Refusal(
    `That command is for a ${needed} grid, and this is a ${actual} grid. Use ${otherwise.title}.`,
    {
      title: otherwise.title,
      run: () => vscode.commands.executeCommand(otherwise.command),
    },
  );
}

export async function showPart(
  documents: Documents,
  part: Part,
  specialty: Specialty,
): Promise<void> {
  const { document, grid } = await findTargetFor(documents, specialty);
  document.show({ part });
  revealSpan(document, await picked(grid.ask("startOf", grid.block, { part })));
  if (part === 2 && (await picked(grid.ask("answers", grid.block))).part2 === null) {
    notify("information", await picked(grid.ask("explainPart2", grid.block)));
  }
}

export async function probeAtCursor(documents: Documents, specialty: Specialty): Promise<void> {
  const { document, grid } = await findTargetFor(documents, specialty);
  const tile = await picked(
    grid.ask("tileAtCursor", grid.block, fromPosition(document.selection.active)),
  );
  if (!tile) throw new Refusal("The cursor is not on a tile. Put it on one and try again.");
  if (tile.refusal !== undefined) throw new Refusal(tile.refusal);

  const items = tile.offers.map(({ title, probe }) => ({ label: title, probe }));
  const title = `At x ${tile.x}, y ${tile.y}`;
  const { probe } =
    items.length === 1 ? items[0] : await picked(vscode.window.showQuickPick(items, { title }));
  document.show({ part: document.choices.view.part, probe });
}

export async function toggleArrows(documents: Documents): Promise<void> {
  const { document } = await findTarget(documents);
  // Without a highlight there are no arrows to be seen, so the command can only mean "show them".
  const { highlighted, view } = document.choices;
  if (highlighted || !isOn("showArrows")) await toggle("showArrows");
  document.show(view);
}

export function clearHighlights(documents: Documents): void {
  activeDocument(documents).clear();
}
