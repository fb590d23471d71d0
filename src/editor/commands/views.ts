// The commands that solve the grid, and choose what is highlighted.
import * as vscode from "vscode";
import { puzzleById } from "../../puzzles";
import type { Part } from "../../puzzles/puzzle";
import { ignoreInterruption } from "../../worker/outdated";
import type { EditorGrid, GridDocument } from "../grid-document";
import { revealRun } from "../editors";
import { settings, toggle } from "../settings";
import { findGridIn } from "./find-grid";
import { confirm, notify, orCancel, Refusal } from "./messages";

/** The puzzle that a command is named for, and the command to use on the other. */
export interface PuzzleCommand {
  readonly puzzleId: string;
  readonly otherwise: { readonly title: string; readonly command: string };
}

async function findGridFor(
  document: GridDocument,
  { puzzleId, otherwise }: PuzzleCommand,
): Promise<EditorGrid> {
  const grid = await findGridIn(document);
  const { puzzle } = grid;
  if (puzzle.id === puzzleId) return grid;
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
  document: GridDocument,
  part: Part,
  command: PuzzleCommand,
): Promise<void> {
  const grid = await findGridFor(document, command);
  grid.solve({ part });
  revealRun(grid);
  if (part === 2) await explainMissingPart2(grid).catch(ignoreInterruption);
}

async function explainMissingPart2(grid: EditorGrid): Promise<void> {
  const { part2 } = await grid.answers();
  if (part2 === null) notify("information", await grid.ask("explainPart2"));
}

export async function probeAtCursor(document: GridDocument, command: PuzzleCommand): Promise<void> {
  const grid = await findGridFor(document, command);
  const tile = await grid.ask("tileAtCursor", document.cursor.value);
  if (!tile) throw new Refusal("The cursor is not on a tile. Put it on one and try again.");
  if (tile.refusal !== undefined) throw new Refusal(tile.refusal);

  const items = tile.offers.map(({ title, probe }) => ({ label: title, probe }));
  const title = `At x ${tile.x}, y ${tile.y}`;
  const { probe } =
    items.length === 1 ? items[0] : await orCancel(vscode.window.showQuickPick(items, { title }));
  grid.solve({ part: grid.state.view.part, probe });
}

export async function toggleArrows(document: GridDocument): Promise<void> {
  const grid = await findGridIn(document);
  const { highlighted } = document.choices.value;
  const { concealed } = grid.state;
  grid.show();
  // Without a highlight there are no arrows to be seen, so the command can only mean "show them".
  if (highlighted || !settings.showArrows.value) await toggle("showArrows");
  if (concealed) confirm("Arrows wait until this grid is solved");
}

export async function copyAnswer(document: GridDocument): Promise<void> {
  const grid = await findGridIn(document);
  if (grid.hides(1)) grid.choose({ revealed: true });
  const answers = await grid.answers();
  const items = ([1, 2] as const)
    .filter((part) => answers[`part${part}`] !== null && !grid.hides(part))
    .map((part) => ({
      label: `Part ${part}: ${String(answers[`part${part}`])}`,
      description: grid.puzzle.words.parts[part],
      answer: String(answers[`part${part}`]),
    }));
  const { start, end } = grid.span;
  const lines = document.oneOfSeveral.value ? ` for lines ${start.line + 1}–${end.line + 1}` : "";
  const { answer } = await orCancel(
    vscode.window.showQuickPick(items, { title: `Copy which answer${lines}?` }),
  );
  await vscode.env.clipboard.writeText(answer);
  confirm(`Copied ${answer}`);
}
