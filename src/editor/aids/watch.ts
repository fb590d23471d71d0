// Watch on Grid: a variable of a paused program, drawn on its grid after every step.
import { effect, signal } from "@preact/signals-core";
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { AidsAnalysis } from "../../aids/aids-analysis";
import type { Compared, WatchMemory } from "../../aids/compare/compare";
import { CONVENTIONS, type Convention } from "../../aids/compare/conventions";
import type { Comparison } from "../../puzzles/comparison";
import { sameView } from "../../model/choices";
import type { View } from "../../puzzles/puzzle";
import { ServiceFailure, type Client } from "../../worker/client";
import { follow } from "../../worker/outdated";
import type { Services } from "../services";
import { Dismissed, notify, orCancel, Refusal } from "../commands/messages";
import type { EditorGrid } from "../grid-document";
import { editorOf } from "../editors";
import { assertReadable, framesOf, NotEvaluated, readValue } from "./debugger-value";
import { askForConvention, comparisonOf, findAidsGrid, partItems } from "./showing";

const TITLE = "Watch on Grid";
const NO_TILES = new Int32Array();

/** What the Variables view passes to the commands of its context menu. */
interface VariableContext {
  readonly variable?: DebugProtocol.Variable;
}

export async function watchVariable(services: Services, context?: VariableContext): Promise<void> {
  assertReadable(pausedFrame().session);
  const grid = await findAidsGrid(services.documents);
  const { view } = await orCancel(
    vscode.window.showQuickPick(viewItems(grid), {
      title: TITLE,
      placeHolder: "What does the variable collect?",
    }),
  );
  await watchOn(services, grid, view, context?.variable?.evaluateName ?? context?.variable?.name);
}

/** Asks for the expression if there is none. */
export async function watchOn(
  { panel }: Services,
  grid: EditorGrid,
  view: View,
  known?: string,
): Promise<void> {
  const prompt = "A variable or expression: a set, list or map of positions, or a grid";
  const expression =
    known ??
    (await orCancel(vscode.window.showInputBox({ title: TITLE, prompt, ignoreFocusOut: true })));
  const watch = new Watch(grid, view, expression, pausedFrame());
  await watch.start().catch((error: unknown) => {
    watch.end();
    throw error;
  });

  // Each step brings the program's file to the front, so the grid needs a group of its own.
  const { text } = grid.document;
  const isBesideSource = vscode.window.visibleTextEditors.some(
    ({ document, viewColumn }) => viewColumn && document !== text,
  );
  const column = isBesideSource ? editorOf(text)?.viewColumn : undefined;
  await vscode.window.showTextDocument(text.uri, {
    viewColumn: column ?? vscode.ViewColumn.Beside,
    preview: false,
  });
  panel.show(grid.document);
  notify("information", `The tiles of ${expression} now follow each step.`, {
    title: "Change Reading",
    run: () => watch.changeReading(),
  });
}

function pausedFrame(): vscode.DebugStackFrame {
  const item = vscode.debug.activeStackItem;
  if (item instanceof vscode.DebugStackFrame) return item;
  throw new Refusal("Pause your program in the debugger first, say at a breakpoint in its loop.");
}

function viewItems(grid: EditorGrid): (vscode.QuickPickItem & { view: View })[] {
  const { part, probe } = grid.state.view;
  const items = partItems(grid).map((item) => ({ ...item, view: { part: item.part } }));
  if (part === 2) items.reverse();
  const label = `The run with the pinned ${grid.puzzle.words.probe}`;
  return probe ? [{ label, view: { part: 1, probe } }, ...items] : items;
}

/** Lasts until the program ends, or the grid shows something other than its tiles. */
class Watch {
  private readonly frame;
  private readonly worker: Client<AidsAnalysis>;
  private readonly convention = signal<Convention>();
  private memory: WatchMemory = {};
  /** The function in which the expression was chosen. Another may use the same name for other tiles. */
  private scope?: string;
  private shown?: Comparison;
  private shownView?: View;
  private subscriptions?: vscode.Disposable;

  constructor(
    private readonly grid: EditorGrid,
    private readonly view: View,
    private readonly expression: string,
    frame: vscode.DebugStackFrame,
  ) {
    this.frame = signal(frame);
    this.worker = grid.document.analysis.fork<AidsAnalysis>();
  }

  /** Throws if the value cannot be shown now. */
  async start(): Promise<void> {
    const first = this.frame.value;
    const { session, frameId } = first;
    this.scope = (await framesOf(first)).find(({ id }) => id === frameId)?.name;
    this.show(await this.compare(first));

    const followFocus = (item: unknown): void => {
      if (item instanceof vscode.DebugStackFrame && item.session === session)
        this.frame.value = item;
    };
    followFocus(vscode.debug.activeStackItem);
    this.subscriptions = vscode.Disposable.from(
      vscode.debug.onDidChangeActiveStackItem(followFocus),
      vscode.debug.onDidTerminateDebugSession((ended) => ended === session && this.end()),
      {
        dispose: follow(async (signal) => {
          const [frame, convention] = [this.frame.value, this.convention.value];
          if (frame !== first || convention) await this.update(frame, signal);
        }),
      },
      {
        dispose: effect(() => {
          if (this.grid.choices?.comparison !== this.shown) this.end();
        }),
      },
    );
  }

  async changeReading(): Promise<void> {
    this.convention.value = await askForConvention(
      CONVENTIONS.map((convention) => ({ convention })),
    );
  }

  end(): void {
    this.subscriptions?.dispose();
    this.worker.close();
  }

  private async update(frame: vscode.DebugStackFrame, signal: AbortSignal): Promise<void> {
    try {
      const result = await this.compare(frame, signal);
      if (!signal.aborted) this.show(result);
    } catch (error) {
      // Where the variable is out of scope, its last tiles stay.
      if (signal.aborted || error instanceof NotEvaluated) return;
      if (error instanceof Dismissed) this.grid.choose({ comparison: null });
      else if (error instanceof Refusal || error instanceof ServiceFailure)
        this.display({ summary: error.message, missing: NO_TILES, extra: NO_TILES });
      else throw error;
    }
  }

  private async compare(frame: vscode.DebugStackFrame, signal?: AbortSignal): Promise<Compared> {
    const convention = this.convention.value;
    const inScope = (await framesOf(frame)).filter(({ name }) => name === this.scope);
    const own = inScope.find(({ id }) => id === frame.frameId) ?? inScope.at(0);
    const text = await readValue(frame.session, own?.id ?? frame.frameId, this.expression);
    for (;;) {
      const request = { ...this.view, text, convention, watch: this.memory };
      const result = await this.worker.ask(this.grid.version, "compare", this.grid.block, request);
      if (result.status === "compared") return result;
      if (!result.choices || signal?.aborted) throw new Refusal(result.message);
      this.memory = { ...this.memory, ...(await askForConvention(result.choices)) };
    }
  }

  private show(result: Compared): void {
    this.memory = result.watch;
    // A view that the person has chosen since is left alone.
    const isNew = !this.shownView || !sameView(this.shownView, result.view);
    this.shownView = result.view;
    this.display(comparisonOf(result), isNew ? result.view : undefined);
  }

  private display(comparison: Comparison, view?: View): void {
    this.shown = { ...comparison, summary: `Watching ${this.expression}. ${comparison.summary}` };
    this.grid.show({ comparison: this.shown, ...(view && { view }) });
  }
}
