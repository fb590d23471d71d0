// The commands that choose what is highlighted.
import * as vscode from "vscode";
import { puzzleById } from "../../puzzles";
import type { Part, View } from "../../puzzles/puzzle";
import type { Documents } from "../documents";
import { isOn, toggle } from "../settings";
import { fromPosition } from "../text";
import { notify, picked, Refusal } from "./refusal";
import { revealSpan } from "./reveal";
import { activeDocument, findTarget, type Target } from "./target";

const CAPTION_MS = 10_000;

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

/** Highlights `view`, and says in the status bar what it shows. */
export async function showView({ document, grid }: Target, view: View): Promise<void> {
  document.show(view);
  const explainsPart2 = view.part === 2 && !view.probe;
  const caption = explainsPart2
    ? grid.ask("explainPart2", grid.block)
    : grid.ask("caption", grid.block, view);
  const message = vscode.window.setStatusBarMessage(await picked(caption), CAPTION_MS);
  const listener = document.onDidChange((change) => {
    if (change === "content") vscode.Disposable.from(message, listener).dispose();
  });
}

export async function showPart(
  documents: Documents,
  part: Part,
  specialty: Specialty,
): Promise<void> {
  const target = await findTargetFor(documents, specialty);
  const { document, grid } = target;
  await showView(target, { part });
  revealSpan(document, await picked(grid.ask("startOf", grid.block, { part })));
  if (part === 2 && (await picked(grid.ask("answers", grid.block))).part2 === null) {
    notify("information", await picked(grid.ask("explainPart2", grid.block)));
  }
}

export async function probeAtCursor(documents: Documents, specialty: Specialty): Promise<void> {
  const target = await findTargetFor(documents, specialty);
  const { document, grid } = target;
  const tile = await picked(
    grid.ask("tileAtCursor", grid.block, fromPosition(document.selection.active)),
  );
  if (!tile) throw new Refusal("The cursor is not on a tile. Put it on one and try again.");
  if (tile.refusal !== undefined) throw new Refusal(tile.refusal);

  const items = tile.offers.map(({ title, probe }) => ({ label: title, probe }));
  const title = `At x ${tile.x}, y ${tile.y}`;
  const { probe } =
    items.length === 1 ? items[0] : await picked(vscode.window.showQuickPick(items, { title }));
  await showView(target, { part: document.choices.view.part, probe });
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
