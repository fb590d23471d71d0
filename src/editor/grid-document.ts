import * as vscode from "vscode";
import { blockAt, type BlockOutline, type GridOutline } from "../analysis/outline";
import type { LineRange } from "../analysis/paint";
import type { Comparison } from "../debugging/differences";
import type { Backslashes } from "../grid/reading";
import { mayBePlain, SAMPLE_LENGTH } from "../grid/sample";
import { puzzleById, PUZZLES } from "../puzzles";
import type { Puzzle, View } from "../puzzles/puzzle";
import type { Ask } from "../worker/analyst";
import type { StartThread } from "../worker/thread";
import { LiveReading, type ReadingState, type Snapshot } from "./live-reading";
import { isOn } from "./settings";
import { followEdit, fromPosition, GRID_LANGUAGE, headOf } from "./text";

/** What the person has asked for in one document. */
export interface Choices {
  /** A command was run here, so the text is read whatever it looks like. */
  readonly engaged: boolean;
  /** A solving command was run here, so answers are no spoiler. */
  readonly revealed: boolean;
  readonly highlighted: boolean;
  /** Which of the outline's blocks the rest is about. */
  readonly block?: number;
  readonly view: View;
  readonly comparison?: Comparison;
  /** Why a debugging aid opened this grid. It holds until the first edit. */
  readonly remark?: string;
  /** Selected lines that are read on their own. */
  readonly lines?: LineRange;
  readonly backslashes?: Backslashes;
}

const NO_CHOICES: Choices = {
  engaged: false,
  revealed: false,
  highlighted: false,
  view: { part: 1 },
};

/** A grid that can be asked about, for as long as the text stays as it is. */
export interface LiveGrid extends GridOutline {
  readonly block: number;
  readonly puzzle: Puzzle;
  readonly ask: Ask;
}

/** "content" is anything that a surface shows; the other two come often and matter to few. */
export type Change = "content" | "cursor" | "busy";

/** The model of one open document. Commands and the panel change it; every surface draws from it. */
export class GridDocument implements vscode.Disposable {
  private static nextId = 1;

  /** Names it in links. A number survives their decoding, which a file's address may not. */
  readonly id = GridDocument.nextId++;
  choices = NO_CHOICES;
  selection = new vscode.Selection(0, 0, 0, 0);
  /** Whether a worker is answering a question about it. */
  busy = false;

  private readonly changes = new vscode.EventEmitter<Change>();
  readonly onDidChange = this.changes.event;

  private readonly reading: LiveReading;
  private viewers = 0;
  private blockCount = 0;
  /** Stays on through edits that break the grid, so that the person sees what broke. */
  private plain = false;

  constructor(
    readonly text: vscode.TextDocument,
    startThread: StartThread,
  ) {
    this.reading = new LiveReading(text, startThread, {
      onChange: () => this.adoptReading(),
      onBusy: (busy) => {
        this.busy = busy;
        this.changes.fire("busy");
      },
    });
  }

  get state(): ReadingState {
    return this.reading.state;
  }

  /** Whether the extension has anything to say here. It is silent about all other documents. */
  get watched(): boolean {
    return this.plain || this.choices.engaged || this.text.languageId === GRID_LANGUAGE;
  }

  get showsAnswers(): boolean {
    const automatic = this.plain || this.text.languageId === GRID_LANGUAGE;
    return this.choices.revealed || (automatic && isOn("solveAutomatically"));
  }

  get inView(): boolean {
    return this.viewers > 0;
  }

  get snapshot(): Snapshot | undefined {
    return this.watched && this.state.status === "ready" ? this.state : undefined;
  }

  /** The chosen block, whole or broken. */
  get block(): BlockOutline | undefined {
    const { block } = this.choices;
    return block === undefined ? undefined : this.snapshot?.outline.blocks.at(block);
  }

  /** The chosen block, if it is a whole grid. */
  get grid(): LiveGrid | undefined {
    return this.gridAt(this.choices.block);
  }

  /** Whether the file's name alone does not say which grid is meant. */
  get oneOfSeveral(): boolean {
    return this.choices.lines !== undefined || this.snapshot?.outline.blocks.length !== 1;
  }

  gridAt(block: number | undefined): LiveGrid | undefined {
    const { snapshot } = this;
    if (block === undefined || !snapshot) return undefined;
    const outline = snapshot.outline.blocks.at(block);
    if (outline?.status !== "grid") return undefined;
    return { ...outline, block, puzzle: puzzleById(outline.puzzleId), ask: snapshot.ask };
  }

  /** A document is read only while something shows it: an editor, the panel, a running command. */
  hold(): vscode.Disposable {
    if (++this.viewers === 1) this.refresh();
    return new vscode.Disposable(() => {
      if (--this.viewers === 0) this.reading.stop();
    });
  }

  choose(changes: Partial<Choices>): void {
    const before = this.choices;
    const movesOn = "block" in changes && changes.block !== before.block;
    const view = changes.view ?? (movesOn ? { part: before.view.part } : before.view);
    // A comparison is about one part of one grid.
    const comparison = movesOn || view.part !== before.view.part ? undefined : before.comparison;
    this.choices = { ...before, view, comparison, ...changes };

    const readsDifferently =
      this.choices.lines !== before.lines || this.choices.backslashes !== before.backslashes;
    const stopped = this.state.status === "idle" || this.state.status === "failed";
    if (readsDifferently || stopped) this.refresh();
    else this.changes.fire("content");
  }

  /** Highlights `view` of a grid: the chosen one, unless another is named. */
  show(view: View, block = this.choices.block): void {
    this.choose({ engaged: true, revealed: true, highlighted: true, block, view });
  }

  /** Back to how the document was before any command. */
  clear(): void {
    this.choose({ ...NO_CHOICES, comparison: undefined, lines: undefined });
  }

  /** Resolves once the latest text has been read, or will not be. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.state.status === "reading") return;
        listener.dispose();
        resolve();
      };
      const listener = this.onDidChange(check);
      check();
    });
  }

  acceptEdit(edits: readonly vscode.TextDocumentContentChangeEvent[]): void {
    const lines = this.choices.lines && edits.reduce(followEdit, this.choices.lines);
    this.choices = { ...this.choices, lines, comparison: undefined, remark: undefined };
    this.refresh();
  }

  acceptSelection(selection: vscode.Selection): void {
    this.selection = selection;
    const block = this.snapshot && blockAt(this.snapshot.outline, fromPosition(selection.active));
    if (block !== undefined && block !== this.choices.block) this.choose({ block });
    this.changes.fire("cursor");
  }

  refresh(): void {
    const { lines, backslashes } = this.choices;
    if (this.inView && (this.watched || this.mayBePlain()))
      this.reading.read({ lines, backslashes });
    else this.reading.stop();
  }

  dispose(): void {
    this.viewers = 0;
    this.reading.stop();
    this.changes.dispose();
  }

  private mayBePlain(): boolean {
    return mayBePlain(headOf(this.text, SAMPLE_LENGTH).slice(0, SAMPLE_LENGTH), PUZZLES);
  }

  private adoptReading(): void {
    const { state } = this;
    if (state.status === "ready") {
      const { outline } = state;
      const count = outline.blocks.length;
      if (!this.choices.lines) this.plain = outline.plain || (this.plain && count > 0);
      // While the number of blocks holds, an edit has left the chosen one in its place.
      if (count !== this.blockCount || this.choices.block === undefined) {
        const block = count === 1 ? 0 : blockAt(outline, fromPosition(this.selection.active));
        this.blockCount = count;
        this.choose({ block });
        return;
      }
    }
    this.changes.fire("content");
  }
}
