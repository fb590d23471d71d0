// Watch on Grid and Run to First Wrong Tile: what they ask, and the one watch that they share.
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { Collected } from "../../aids/compare/watch";
import { capitalised } from "../../puzzles/phrases";
import type { Part } from "../../puzzles/puzzle";
import { findGridIn } from "../commands/find-grid";
import { orCancel, Refusal } from "../commands/messages";
import type { EditorGrid } from "../grid-document";
import type { Services } from "../services";
import { languageOf } from "./debuggee";
import { pausedFrame } from "./debugger-value";
import { findAidsGrid } from "./showing";
import { Watch } from "./watch";

const TITLE = "Watch on Grid";

/** What the Variables view passes to the commands of its context menu. */
export interface VariableContext {
  readonly variable?: DebugProtocol.Variable;
}

type CollectedItem = vscode.QuickPickItem & { readonly part?: Part; readonly collected: Collected };

export class WatchCommands {
  private watch?: Watch;

  constructor(private readonly services: Services) {}

  async watchVariable({ variable }: VariableContext = {}): Promise<void> {
    languageOf(pausedFrame().session);
    const { documents } = this.services;
    const inPanel = documents.inPanel.value;
    const grid = await (inPanel ? findGridIn(inPanel) : findAidsGrid(documents));
    await this.watchOn(grid, undefined, variable?.evaluateName ?? variable?.name);
  }

  /** Asks for whatever is not given. */
  async watchOn(grid: EditorGrid, part?: Part, known?: string): Promise<void> {
    const items = collectedItems(grid).filter((item) => !part || item.part === part);
    const options = { title: TITLE, placeHolder: "What does the variable collect?" };
    const { collected } =
      items.length === 1 ? items[0] : await orCancel(vscode.window.showQuickPick(items, options));
    const prompt = "A variable or expression: a set, list or map of positions, or a grid";
    const expression =
      known ??
      (await orCancel(vscode.window.showInputBox({ title: TITLE, prompt, ignoreFocusOut: true })));

    const frame = pausedFrame();
    this.watch?.end();
    const watch = (this.watch = new Watch(grid, expression, collected));
    await watch.start(frame).catch((error: unknown) => {
      watch.end();
      throw error;
    });
    this.services.panel.show(grid.document);
  }

  async runToFirstWrongTile(): Promise<void> {
    const watch = this.awakeWatch();
    this.services.panel.show(watch.grid.document);
    await watch.toggleRun();
  }

  changeReading(): Promise<void> {
    return this.awakeWatch().changeReading();
  }

  private awakeWatch(): Watch {
    if (this.watch?.isAwake) return this.watch;
    throw new Refusal(`Pause your program, right-click a variable and choose ${TITLE} first.`);
  }
}

/** The part that is shown comes first. A pin comes last, as a test's result may have set it. */
function collectedItems({
  puzzle: { words, part2Is },
  state: { view },
}: EditorGrid): CollectedItem[] {
  const tiles = capitalised(`${words.touched} tiles`);
  const items: CollectedItem[] = [
    { part: 1, label: "Part 1", description: `${tiles}, in one run`, collected: { part: 1 } },
    {
      part: 2,
      label: "Part 2, each run",
      description: `${tiles}, for one ${words.probe} after another`,
      collected: "each run",
    },
  ];
  if (part2Is === "picked tiles") {
    items.push({
      part: 2,
      label: "Part 2, the result",
      description: words.parts[2],
      collected: { part: 2 },
    });
  }
  items.sort((a, b) => Number(b.part === view.part) - Number(a.part === view.part));
  return view.probe
    ? [...items, { label: `Only the run with the pinned ${words.probe}`, collected: view }]
    : items;
}
