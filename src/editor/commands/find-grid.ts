// Which grid a command is about: the selected one, else the one at the cursor, else the only one,
// else the one that the person picks.
import * as vscode from "vscode";
import { blocksOnLines, gridsIn, type BlockOutline, type Outline } from "../../analysis/outline";
import type { Problem, Span } from "../../grid/reading";
import { puzzleById } from "../../puzzles";
import { Outdated } from "../../worker/outdated";
import type { Documents } from "../documents";
import type { EditorGrid, GridDocument } from "../grid-document";
import { editorOf, goToSpan, revealSpan } from "../editors";
import { AMBIGUOUS_BACKSLASHES, BACKSLASH_READINGS } from "../surfaces/diagnostics";
import { describeProblem, toRange } from "../text";
import { Dismissed, OPEN_SAMPLE, orCancel, Refusal, type Remedy } from "./messages";

/** VS Code keeps larger files from extensions. */
const LARGEST_FILE_MB = 50;
/** A notification has room for three buttons. */
const MOST_OFFERS = 2;

/** The document of `resource`, which a menu or a title button passes, or else the active one. */
export async function findDocument(
  documents: Documents,
  resource?: unknown,
): Promise<GridDocument> {
  const editorFor = (uri: unknown): vscode.TextEditor | undefined =>
    vscode.window.visibleTextEditors.find(({ document }) => String(document.uri) === String(uri));

  const named = resource instanceof vscode.Uri ? editorFor(resource) : undefined;
  if (named && named.document !== documents.active.value?.text) {
    // It gets the focus, or the status bar and the panel would tell of another file.
    if (named.viewColumn) await vscode.window.showTextDocument(named.document, named.viewColumn);
    return documents.modelOf(named.document);
  }
  const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (tab instanceof vscode.TabInputText && !vscode.window.activeTextEditor && !editorFor(tab.uri))
    throw new Refusal(await whyNoEditor(tab.uri));
  const document = documents.active.value;
  if (!document) throw new Refusal("Open a file with a beam or guard grid first.", OPEN_SAMPLE);
  return document;
}

/** For a file whose tab is in view, yet has no editor that an extension can see. */
async function whyNoEditor(uri: vscode.Uri): Promise<string> {
  const file = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!file) return "This file cannot be read. It may have been moved or deleted.";
  if (file.size > LARGEST_FILE_MB * 2 ** 20)
    return `VS Code keeps files over ${LARGEST_FILE_MB} MB from extensions. The command line reads them.`;
  return vscode.workspace.openTextDocument(uri).then(
    () => "VS Code has not opened this file yet, because it is large. Press Open Anyway first.",
    () => "This file is binary, or in an encoding that VS Code cannot show, so it holds no grid.",
  );
}

/** Makes it the document's current grid. */
export async function findGrid(documents: Documents, resource?: unknown): Promise<EditorGrid> {
  return findGridIn(await findDocument(documents, resource));
}

export async function findGridIn(document: GridDocument): Promise<EditorGrid> {
  const selected = selectedLines(document);
  let outline = await read(document, {});
  const remedies: Remedy[] = [];
  if (selected && !blocksOnLines(outline, selected).some((block) => document.grids.value[block])) {
    // What makes no grid within the file may make one on its own. But where the other rows of a
    // broken grid make none, the selection has merely left the typo out.
    const stretches = [selected, ...rowsLeftOut(outline, selected)];
    const [isGrid, ...others] = await document.analysis.ask(undefined, "holdGrids", stretches);
    if (outline.refusal || (isGrid && others.every(Boolean)))
      outline = await read(document, { selection: selected });
    else if (isGrid)
      remedies.push({ title: "Solve Selected Lines", run: () => solveAlone(document, selected) });
  }
  if (outline.refusal && document.pointed.value === undefined) {
    document.clear();
    throw new Refusal(outline.refusal.message, OPEN_SAMPLE);
  }
  document.choose(outline, await chooseBlock(document, outline, selected));
  return wholeGrid(document, remedies);
}

/** A document that is closed meanwhile needs no word. */
function read(
  document: GridDocument,
  request: Parameters<GridDocument["engage"]>[0],
): Promise<Outline> {
  return document.engage(request).catch((error: unknown) => {
    throw error instanceof Outdated ? new Dismissed() : error;
  });
}

async function solveAlone(document: GridDocument, selection: Span): Promise<void> {
  const editor = editorOf(document.text);
  const { start, end } = toRange(selection);
  if (editor) editor.selection = new vscode.Selection(start, end);
  await read(document, { selection });
  document.grids.value.at(0)?.show({ revealed: true });
}

function linesSpan(first: number, last: number, lastLength = 0): Span {
  return { start: { line: first, column: 0 }, end: { line: last, column: lastLength } };
}

function selectedLines({ text }: GridDocument): Span | undefined {
  const selection = editorOf(text)?.selection;
  if (!selection) return undefined;
  const { start, end } = selection;
  const last = end.character === 0 ? end.line - 1 : end.line;
  return last > start.line ? linesSpan(start.line, last, text.lineAt(last).text.length) : undefined;
}

/** The stretches above and below `selected` of the blocks with a typo that it cuts. */
function rowsLeftOut(outline: Outline, selected: Span): Span[] {
  return blocksOnLines(outline, selected)
    .map((block) => outline.blocks[block])
    .filter((block) => block.status === "broken" && !block.problems[0].alternatives)
    .map(({ span }) => span)
    .flatMap(({ start, end }) => [
      linesSpan(start.line, selected.start.line - 1),
      linesSpan(selected.end.line + 1, end.line),
    ])
    .filter(({ start, end }) => start.line <= end.line);
}

async function chooseBlock(
  document: GridDocument,
  outline: Outline,
  selected: Span | undefined,
): Promise<number> {
  const [grids, pointed] = [gridsIn(outline), document.pointed.value];
  let blocks = selected ? blocksOnLines(outline, selected).filter((at) => grids.includes(at)) : [];
  if (blocks.length === 0) blocks = pointed === undefined ? grids : [pointed];
  if (blocks.length === 1) return blocks[0];

  const items = blocks.map((block) => ({ block, ...describeBlock(outline.blocks[block]) }));
  const { block } = await orCancel(
    vscode.window.showQuickPick(items, { title: "Which grid?", matchOnDescription: true }),
  );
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

async function wholeGrid(document: GridDocument, remedies: Remedy[]): Promise<EditorGrid> {
  const [grid, problem] = [document.grid.value, document.problem.value];
  if (grid) return grid;
  if (!problem) throw new Outdated();

  if (problem.code === AMBIGUOUS_BACKSLASHES) {
    const items = BACKSLASH_READINGS.map((reading) => ({ ...reading, label: reading.title }));
    const title = "This grid is rectangular both as it stands and as an escaped string";
    const { backslashes } = await orCancel(vscode.window.showQuickPick(items, { title }));
    await read(document, { backslashes });
    return wholeGrid(document, remedies);
  }
  const goToProblem = { title: "Go to Problem", run: () => goToSpan(document, problem.span) };
  const offers = await offersToSelect(document, problem);
  throw new Refusal(describeProblem(problem), goToProblem, ...remedies, ...offers);
}

/** For an unclear block, each stretch of its lines that is a grid by itself. */
async function offersToSelect(document: GridDocument, problem: Problem): Promise<Remedy[]> {
  const stretches = (problem.alternatives ?? []).slice(0, MOST_OFFERS);
  const areGrids = await document.analysis.ask(undefined, "holdGrids", stretches);
  return stretches
    .filter((_, index) => areGrids[index])
    .map(({ start, end }) => ({
      title: `Solve Lines ${start.line + 1}–${end.line + 1}`,
      run: () => solveAlone(document, linesSpan(start.line, end.line, end.column)),
    }));
}
