import * as vscode from "vscode";
import type { CompareRequest } from "../../aids/compare/compare";
import type { Compared } from "../../aids/compare/report";
import { askInBackground } from "./background";
import { notify, orCancel, Refusal, type Remedy } from "../commands/messages";
import type { Services } from "../services";
import type { EditorGrid } from "../grid-document";
import { askForConvention, comparisonOf, findAidsGrid, partItems, showComparison } from "./showing";
import type { WatchCommands } from "./watch-commands";

const TITLE = "Compare My Tiles";
const LARGEST_FILE_MIB = 64;

export async function compareMyTiles(services: Services, watches: WatchCommands): Promise<void> {
  const grid = await findAidsGrid(services.documents);
  const { part } = await orCancel(
    vscode.window.showQuickPick(partItems(grid), { title: `${TITLE} (1/2)` }),
  );
  const from = (read: () => PromiseLike<string>) => async (): Promise<void> =>
    compare(services, grid, { part, text: await read() });
  const sources = [
    { label: "$(clippy) From the clipboard", run: from(() => vscode.env.clipboard.readText()) },
    { label: "$(file) From a file", run: from(readChosenFile) },
  ];
  if (vscode.debug.activeDebugSession) {
    const label = "$(debug-alt) From the paused program, step by step";
    sources.unshift({ label, run: () => watches.watchOn(grid, part) });
  }
  const placeHolder = "A printed grid with marks, or a list of coordinates";
  const { run } = await orCancel(
    vscode.window.showQuickPick(sources, { title: `${TITLE} (2/2)`, placeHolder }),
  );
  await run();
}

async function readChosenFile(): Promise<string> {
  const [uri] = await orCancel(
    vscode.window.showOpenDialog({ title: "Your program's output", openLabel: "Compare" }),
  );
  if ((await vscode.workspace.fs.stat(uri)).size > LARGEST_FILE_MIB * 2 ** 20) {
    throw new Refusal(`That file is over ${LARGEST_FILE_MIB} MiB. Print each tile once.`);
  }
  return vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri });
}

async function compare(
  services: Services,
  grid: EditorGrid,
  request: CompareRequest,
): Promise<void> {
  const result = await askInBackground("Comparing tiles", grid, "compare", grid.block, request);
  const readAs = async (choices: Parameters<typeof askForConvention>[0]): Promise<void> =>
    compare(services, grid, { ...request, convention: await askForConvention(choices) });
  if (result.status === "not compared") {
    if (result.choices) return readAs(result.choices);
    throw new Refusal(result.message);
  }
  const others = result.alternatives.map((convention) => ({ convention }));
  const remedies =
    others.length > 0 ? [{ title: "Change Reading", run: () => readAs(others) }] : [];
  return showDifference(services, grid, result, 0, remedies);
}

/** Goes to one explained difference, replays it where it has a probe, and offers the next. */
async function showDifference(
  services: Services,
  grid: EditorGrid,
  result: Compared,
  index: number,
  remedies: Remedy[],
): Promise<void> {
  const { view, explanations } = result;
  const probe = explanations.at(index)?.probe ?? view.probe;
  const comparison = comparisonOf(result, index);
  await showComparison(services, grid, { ...view, probe }, comparison);
  const next = {
    title: "Next Difference",
    run: () => showDifference(services, grid, result, index + 1, remedies),
  };
  const message = [comparison.summary, grid.state.comparison?.totals].join(" ").trim();
  notify("information", message, ...(index + 1 < explanations.length ? [next] : []), ...remedies);
}
