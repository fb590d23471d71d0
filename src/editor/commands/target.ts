// Which grid a command is about: the selected one, else the one at the cursor, else the only one,
// else the one that the person picks.
import * as vscode from "vscode";
import { blockAt, blocksOnLines, type BlockOutline, type Outline } from "../../analysis/outline";
import type { LineRange } from "../../analysis/paint";
import { puzzleById } from "../../puzzles";
import type { Documents } from "../documents";
import { goToSpan, revealSpan } from "../editors";
import type { GridDocument, LiveGrid } from "../grid-document";
import { AMBIGUOUS_BACKSLASHES, BACKSLASH_READINGS } from "../surfaces/diagnostics";
import { describeProblem, fromPosition } from "../text";
import { Cancelled, OPEN_SAMPLE, picked, Refusal } from "./refusal";

export interface Target {
  readonly document: GridDocument;
  readonly grid: LiveGrid;
}

export function activeDocument({ active }: Documents): GridDocument {
  if (active) return active;
  // A text that is in view, yet has no editor that an extension can see.
  if (vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputText) {
    throw new Refusal(
      "VS Code keeps files over 50 MB from extensions. The command line reads them.",
    );
  }
  throw new Refusal("Open a file with a beam or guard grid first.", OPEN_SAMPLE);
}

export async function findTarget(documents: Documents): Promise<Target> {
  const document = activeDocument(documents);
  const selected = selectedLines(document.selection);
  const { lines } = document.choices;
  const { line } = document.selection.active;
  const staysInLines = !selected && lines && line >= lines.first && line <= lines.last;

  let outline = await read(document, { lines: staysInLines ? lines : undefined });
  if (
    selected &&
    !blocksOnLines(outline, selected.first, selected.last).some((block) => document.gridAt(block))
  ) {
    // What makes no grid within the file may make one on its own.
    const whole = outline;
    outline = await read(document, { lines: selected });
    const helps = outline.blocks.some(({ status }) => status === "grid");
    if (!helps && whole.blocks.length > 0) outline = await read(document, { lines: undefined });
  }
  if (outline.refusal) {
    document.clear();
    throw new Refusal(outline.refusal.message, OPEN_SAMPLE);
  }

  const block = await chooseBlock(document, outline, selected);
  if (document.snapshot?.outline !== outline) throw new Cancelled();
  document.choose({ block });
  return { document, grid: await wholeGrid(document) };
}

async function read(
  document: GridDocument,
  changes: Parameters<GridDocument["choose"]>[0],
): Promise<Outline> {
  document.choose({ engaged: true, ...changes });
  await document.settled();
  const { state } = document;
  if (state.status === "failed") throw new Refusal(state.message);
  if (state.status !== "ready") throw new Cancelled();
  return state.outline;
}

function selectedLines({ start, end }: vscode.Selection): LineRange | undefined {
  const last = end.character === 0 ? end.line - 1 : end.line;
  return last > start.line ? { first: start.line, last } : undefined;
}

async function chooseBlock(
  document: GridDocument,
  outline: Outline,
  selected?: LineRange,
): Promise<number> {
  let choices = selected ? blocksOnLines(outline, selected.first, selected.last) : [];
  if (choices.length === 0) {
    const atCursor = blockAt(outline, fromPosition(document.selection.active));
    choices = atCursor === undefined ? [...outline.blocks.keys()] : [atCursor];
  }
  if (choices.length === 1) return choices[0];

  const items = choices.map((block) => ({ block, ...describeBlock(outline.blocks[block]) }));
  const { block } = await picked(
    vscode.window.showQuickPick(items, { title: "Which grid?", matchOnDescription: true }),
  );
  // With the cursor in it, the next command need not ask again.
  const { start } = outline.blocks[block].span;
  revealSpan(document, { start, end: start }, { moveCursor: true });
  return block;
}

function describeBlock(block: BlockOutline): vscode.QuickPickItem {
  const description = `line ${block.span.start.line + 1}`;
  if (block.status === "broken") return { label: "$(warning) Broken grid", description };
  return {
    label: `${puzzleById(block.puzzleId).title}, ${block.width} × ${block.height}`,
    description,
  };
}

async function wholeGrid(document: GridDocument): Promise<LiveGrid> {
  const { grid, block } = document;
  if (grid) return grid;
  if (block?.status !== "broken") throw new Cancelled();

  const [problem] = block.problems;
  if (problem.code === AMBIGUOUS_BACKSLASHES) {
    const items = BACKSLASH_READINGS.map(({ title, backslashes }) => ({
      label: title,
      backslashes,
    }));
    const title = "This grid is rectangular both as it stands and as an escaped string";
    const { backslashes } = await picked(vscode.window.showQuickPick(items, { title }));
    await read(document, { backslashes });
    return wholeGrid(document);
  }
  throw new Refusal(describeProblem(problem), {
    title: "Go to Problem",
    run: () => goToSpan(document, problem.span),
  });
}
