import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals-core";
import type { ReadRequest, ViewState } from "../analysis/analysis";
import { comparePositions, type Edit } from "../analysis/edits";
import { gridsIn, type Outline } from "../analysis/outline";
import type { Paint, Viewport } from "../analysis/paint";
import { findBlock } from "../analysis/tracking";
import { withoutSpoilers } from "../puzzles/comparison";
import type { Position } from "../grid/reading";
import { mayBePlain, SAMPLE_LENGTH } from "../grid/sample";
import { PUZZLES } from "../puzzles";
import type { Part } from "../puzzles/puzzle";
import { ServiceFailure } from "../worker/client";
import { Outdated, ignoreInterruption } from "../worker/outdated";
import { AnalysisClient, headOf, type Text } from "./analysis-client";
import {
  afterEdits,
  currentOf,
  NO_CHOICES,
  trackedOf,
  UNTOUCHED,
  withChoice,
  withCurrent,
  withGrids,
  withTracked,
  type Choices,
  type GridChoice,
  type GridChoices,
} from "./choices";
import { LiveGrid } from "./live-grid";
import {
  blockPointedAt,
  isBeingTyped,
  isTypingRow,
  isWithinLines,
  lastEditOf,
  type LastEdit,
} from "./pointing";
import type { StartThread } from "../worker/thread";

export const GRID_LANGUAGE = "grid";

export interface Environment {
  readonly startThread: StartThread;
  readonly solvesAutomatically: ReadonlySignal<boolean>;
  /** Out of view, a document keeps its choices and its outline but no analysis. */
  readonly inView: ReadonlySignal<boolean>;
  /** Moves the cursor of the editor, if the text has one. */
  readonly placeCursor: (position: Position) => void;
}

/** How far the latest text has been read. "idle" is for a text that is none of our business. */
export type ReadingState =
  | { readonly status: "idle" | "reading" }
  | { readonly status: "failed"; readonly message: string }
  | { readonly status: "ready"; readonly outline: Outline };

const IDLE = { status: "idle" } as const;

/**
 * The one owner of what is shown of a document. Events and commands call its methods, and every
 * surface derives from its signals.
 */
export class DocumentModel<Source extends Text = Text> {
  /** Names it in links. It survives their decoding, which a file's address may not. */
  readonly id = crypto.randomUUID();
  readonly analysis: AnalysisClient;

  private readonly chosen = signal(NO_CHOICES);
  private readonly reading = signal<ReadingState>(IDLE);
  /** The latest outline, even while a newer text is being read. */
  private readonly lastOutline = signal<Outline>();
  private readonly cursorAt = signal<Position>();
  private readonly edited = signal<LastEdit>();
  /** Aborted, and replaced, whenever the text or the way to read it changes. */
  private readonly version = signal(new AbortController());
  private read: Promise<void> | undefined;
  private readonly stopEffects: (() => void)[];

  readonly choices: ReadonlySignal<Choices> = this.chosen;
  readonly state: ReadonlySignal<ReadingState> = this.reading;
  readonly lastEdit: ReadonlySignal<LastEdit | undefined> = this.edited;
  readonly cursor = computed(() => this.cursorAt.value ?? { line: 0, column: 0 });

  /** Whether there is anything to say here. It holds through an edit that breaks a known grid. */
  readonly recognised = computed(() => {
    const [outline, { engaged, grids }] = [this.lastOutline.value, this.chosen.value];
    if (this.reading.value.status === "idle") return false;
    if (this.text.languageId === GRID_LANGUAGE) return true;
    if (!outline) return engaged;
    return (
      outline.plain ||
      grids.some((grid) => findBlock(outline, grid) !== undefined) ||
      (engaged && outline.blocks.some(({ status }) => status === "grid"))
    );
  });

  /** Of the latest text, and only where the document is recognised. */
  readonly outline = computed(() => {
    const state = this.reading.value;
    return state.status === "ready" && this.recognised.value ? state.outline : undefined;
  });

  /** The index of the current block, whole or broken. */
  readonly block = computed(() => {
    const [outline, current] = [this.outline.value, currentOf(this.chosen.value)];
    return outline && current && findBlock(outline, current);
  });

  /** The index of the block that the cursor is in. It is always the current one. */
  readonly pointed = computed(() => {
    const state = this.reading.value;
    if (state.status !== "ready") return undefined;
    return blockPointedAt(state.outline, this.cursor.value, this.edited.value);
  });

  /** The index of the block that is being typed, which gets no number and no underline. */
  readonly draft = computed(() => {
    const [outline, block, edit] = [this.outline.value, this.pointed.value, this.edited.value];
    if (!outline) return undefined;
    if (block !== undefined) return isBeingTyped(outline, block, edit) ? block : undefined;
    // The row is the current grid's next one, or begins another. Either way its number would mislead.
    return isTypingRow(this.text, this.cursor.value, edit) ? this.block.value : undefined;
  });

  /** By block; undefined for a broken one or a draft. */
  readonly grids = computed((): (LiveGrid<DocumentModel<Source>> | undefined)[] => {
    const [outline, version] = [this.outline.value, this.version.value.signal];
    return (outline?.blocks ?? []).map((found, block) =>
      outline && found.status === "grid" && block !== this.draft.value
        ? new LiveGrid(this, { outline, block, found, version })
        : undefined,
    );
  });

  /** The current grid, if it is whole. */
  readonly grid = computed(() => {
    const block = this.block.value;
    return block === undefined ? undefined : this.grids.value[block];
  });

  /** The first problem of the current grid, if it is broken and no draft. */
  readonly problem = computed(() => {
    const block = this.block.value;
    if (block === undefined || block === this.draft.value) return undefined;
    const found = this.outline.value?.blocks[block];
    return found?.status === "broken" ? found.problems[0] : undefined;
  });

  /** Whether the file's name alone does not say which grid is meant. */
  readonly oneOfSeveral = computed(() => {
    const [outline, { selection }] = [this.outline.value, this.chosen.value];
    if (selection) return true;
    if (!outline || outline.refusal) return false;
    // In code, a picture is as likely as not a test map with a typo.
    return (outline.plain ? gridsIn(outline) : outline.blocks).length > 1;
  });

  constructor(
    readonly text: Source,
    private readonly environment: Environment,
    choices = NO_CHOICES,
  ) {
    const { solvesAutomatically, inView } = environment;
    this.analysis = new AnalysisClient(text, environment.startThread, {
      onFailure: ({ message }) => this.stop({ status: "failed", message }),
      onRestart: () => this.reread(),
    });
    this.reread(choices);
    this.stopEffects = [
      effect(() => {
        if (!inView.value && !this.analysis.busy.value) this.analysis.close();
      }),
      // While answers show unasked nothing counts as revealed, so turning that off hides them all.
      effect(() => {
        if (solvesAutomatically.value && this.chosen.value.grids.some((grid) => grid.revealed))
          this.chosen.value = withGrids(this.chosen.value, (grid) => ({
            ...grid,
            revealed: false,
          }));
      }),
    ];
  }

  /** Whether the answer to `part` is hidden for a grid with these choices, or with none yet. */
  hides(grid: GridChoices | undefined, part: Part): boolean {
    const { revealed } = grid ?? UNTOUCHED;
    const isRevealed = revealed === true || revealed === `part ${part}`;
    return !isRevealed && !this.environment.solvesAutomatically.value;
  }

  /** What is shown of a grid with these choices, or with none yet. */
  viewStateOf(grid: GridChoices | undefined): ViewState {
    const { view, moment, comparison } = grid ?? UNTOUCHED;
    const concealed = this.hides(grid, 2);
    const shown = comparison && concealed ? withoutSpoilers(comparison) : comparison;
    return { view, moment, concealed, comparison: shown };
  }

  /** The highlight of the current grid. For use in `follow`; it waits for no other reply. */
  async paint(signal: AbortSignal, viewport: Viewport): Promise<Paint | null> {
    const [choices, version] = [this.chosen.value, this.version.value];
    const grid = currentOf(choices);
    if (!grid || !choices.highlighted || version.signal.aborted) return null;
    if (this.analysis.answersOnly.value || this.draft.value !== undefined) return null;
    // What a probe does is a piece of part 2.
    const concealed = this.hides(grid, grid.view.probe ? 2 : grid.view.part);
    const state = { ...this.viewStateOf(grid), concealed };
    if (state.concealed && !state.comparison) return null;
    return this.analysis.ask(signal, "paint", trackedOf(grid), state, viewport);
  }

  /** Whether an edit that has just been made changes nothing here, as in most files. */
  ignoresEdit(): boolean {
    return this.reading.peek() === IDLE && !this.isWorthReading(this.chosen.peek());
  }

  edit(edits: readonly Edit[]): void {
    batch(() => {
      this.edited.value = lastEditOf(edits[edits.length - 1]);
      this.reread(afterEdits(this.chosen.value, edits), edits);
    });
  }

  /** The current grid follows the cursor, and lines are read on their own only while it is in them. */
  moveCursor(position: Position): void {
    const [before, choices] = [this.cursorAt.value, this.chosen.value];
    if (before && comparePositions(before, position) === 0) return;
    batch(() => {
      this.cursorAt.value = position;
      if (choices.selection && !isWithinLines(choices.selection, position))
        this.reread({ ...choices, selection: undefined });
      this.chooseCurrent();
    });
  }

  /** Reads the text for a command, whatever it looks like. Resolves to the outline of the latest text. */
  async engage(request: ReadRequest = {}): Promise<Outline> {
    // A command takes a draft as it stands.
    if (this.edited.value) this.edited.value = { ...this.edited.value, isTyping: false };
    const choices = { ...this.chosen.value, ...request, engaged: true };
    const { selection, backslashes } = this.chosen.value;
    const readsAlike = selection === choices.selection && backslashes === choices.backslashes;
    if (readsAlike && ["reading", "ready"].includes(this.reading.value.status))
      this.chosen.value = choices;
    else this.reread(choices);

    const state = await this.settled();
    if (state.status === "ready") return state.outline;
    throw state.status === "failed" ? new ServiceFailure(state.message) : new Outdated();
  }

  /** Resolves once the latest text has been read, or will not be. */
  async settled(): Promise<ReadingState> {
    while (this.reading.peek().status === "reading") await this.read;
    return this.reading.peek();
  }

  /** Makes a block of `outline` the current one, and changes its choices. The cursor goes with it. */
  choose(outline: Outline, block: number, choice: GridChoice = {}, highlight = false): void {
    const state = this.reading.value;
    if (state.status !== "ready" || state.outline !== outline) throw new Outdated();
    const choices = withCurrent(this.chosen.value, outline, block);
    const isElsewhere = (this.pointed.value ?? this.block.value ?? block) !== block;
    batch(() => {
      this.chosen.value = {
        ...withGrids(choices, (grid) =>
          grid.id === choices.currentId ? withChoice(grid, choice) : grid,
        ),
        highlighted: choices.highlighted || highlight,
      };
      if (!isElsewhere) return;
      this.cursorAt.value = outline.blocks[block].span.start;
      this.environment.placeCursor(this.cursorAt.value);
    });
    // Only the analysis knows which characters a new pin stands on.
    if (choice.view?.probe) this.track().catch(ignoreInterruption);
  }

  /** Back to how the document was before any command. */
  clear(): void {
    this.reread(NO_CHOICES);
  }

  /** Starts a new version, which outdates all work on the one before. */
  reread(choices = this.chosen.value, edits: readonly Edit[] = []): void {
    const isRead = this.isWorthReading(choices);
    if (!isRead && this.reading.peek() === IDLE) return;
    batch(() => {
      if (!isRead || this.reading.value.status === "failed") this.analysis.close();
      const { selection, backslashes } = choices;
      if (isRead) this.analysis.update(edits, { selection, backslashes });
      this.startVersion();
      this.chosen.value = choices;
      this.reading.value = isRead ? { status: "reading" } : IDLE;
      if (isRead) this.read = this.track().catch(ignoreInterruption);
      else this.lastOutline.value = undefined;
    });
  }

  dispose(): void {
    for (const stop of this.stopEffects) stop();
    this.stop(IDLE);
    this.analysis.close();
  }

  private isWorthReading({ engaged, grids }: Choices): boolean {
    return (
      engaged ||
      grids.length > 0 ||
      this.text.languageId === GRID_LANGUAGE ||
      mayBePlain(headOf(this.text, SAMPLE_LENGTH), PUZZLES)
    );
  }

  /** Nothing more is asked until the next version. */
  private stop(state: ReadingState): void {
    batch(() => {
      this.startVersion().abort();
      this.reading.value = state;
    });
  }

  private startVersion(): AbortController {
    this.version.value.abort();
    return (this.version.value = new AbortController());
  }

  /** Asks for the outline, and for where the known grids and their pins are in the text. */
  private async track(): Promise<void> {
    const { grids } = this.chosen.value;
    const { signal } = this.version.value;
    const { outline, tracked } = await this.analysis.ask(signal, "read", grids.map(trackedOf));
    if (signal.aborted) return;
    const choices = this.chosen.value;
    // A view that has been chosen meanwhile is newer than the reply.
    const found = grids.flatMap(({ id, view }, index) =>
      choices.grids.some((now) => now.id === id && now.view === view)
        ? [[id, tracked[index]] as const]
        : [],
    );
    batch(() => {
      this.chosen.value = withTracked(choices, new Map(found));
      if (this.reading.value.status !== "reading") return;
      this.lastOutline.value = outline;
      this.reading.value = { status: "ready", outline };
      this.chooseCurrent();
    });
  }

  /** The block at the cursor, else the same grid as before, else the only one. */
  private chooseCurrent(): void {
    const [outline, choices] = [this.outline.value, this.chosen.value];
    if (!outline) return;
    const grids = gridsIn(outline);
    const block =
      this.pointed.value ??
      grids.find((grid) => grid === this.block.value) ??
      (grids.length === 1 ? 0 : undefined);
    if (block !== undefined) this.chosen.value = withCurrent(choices, outline, block);
  }
}
