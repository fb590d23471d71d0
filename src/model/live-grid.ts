import type { ReadonlySignal } from "@preact/signals-core";
import type { Analysis, ViewState } from "../analysis/analysis";
import type { GridOutline, Outline } from "../analysis/outline";
import type { Span } from "../grid/reading";
import { puzzleById } from "../puzzles";
import { lazy } from "../puzzles/common/memo";
import type { Part, Puzzle, View } from "../puzzles/puzzle";
import type { Arguments, Reply } from "../worker/client";
import type { AnalysisClient } from "./analysis-client";
import { choicesOf, type Choices, type GridChoice, type GridChoices } from "./choices";

/** The methods of `Analysis` that are about one grid. */
type Question = {
  [Name in keyof Analysis]: Arguments<Analysis[Name]> extends [number, ...unknown[]] ? Name : never;
}[keyof Analysis];

type QuestionArguments<Name extends Question> =
  Arguments<Analysis[Name]> extends [number, ...infer Rest] ? Rest : never;

/** What a grid needs of the model of its document. */
interface GridOwner {
  readonly analysis: AnalysisClient;
  readonly choices: ReadonlySignal<Choices>;
  viewStateOf(grid: GridChoices | undefined): ViewState;
  hides(grid: GridChoices | undefined, part: Part): boolean;
  choose(outline: Outline, block: number, choice: GridChoice, highlight?: boolean): void;
}

interface GridInText {
  readonly outline: Outline;
  readonly block: number;
  readonly found: GridOutline;
  readonly version: AbortSignal;
}

/** One whole grid in one version of a text. After an edit, asking or choosing ends in `Outdated`. */
export class LiveGrid<Document extends GridOwner> {
  readonly block: number;
  readonly puzzle: Puzzle;
  readonly span: Span;
  readonly width: number;
  readonly height: number;
  /** Aborted once the text has changed or closed. */
  readonly version: AbortSignal;
  private readonly outline: Outline;

  constructor(
    readonly document: Document,
    { outline, block, found, version }: GridInText,
  ) {
    this.outline = outline;
    this.block = block;
    this.version = version;
    this.puzzle = puzzleById(found.puzzleId);
    ({ span: this.span, width: this.width, height: this.height } = found);
  }

  /** Asked once, so that no later surface waits for them behind a trace. */
  readonly answers = lazy(() => this.ask("answers"));

  /** Undefined until it has been the current grid. Like `state`, it reads signals. */
  get choices(): GridChoices | undefined {
    return choicesOf(this.document.choices.value, this.outline, this.block);
  }

  get state(): ViewState {
    return this.document.viewStateOf(this.choices);
  }

  /** Whether the answer to `part` is hidden. The state is concealed while either is. */
  hides(part: Part): boolean {
    return this.document.hides(this.choices, part);
  }

  ask<Name extends Question>(
    name: Name,
    ...args: QuestionArguments<Name>
  ): Promise<Reply<Analysis[Name]>> {
    return this.askWith(this.version, name, ...args);
  }

  /** Like `ask`, for as long as another signal allows. */
  askWith<Name extends Question>(
    signal: AbortSignal,
    name: Name,
    ...args: QuestionArguments<Name>
  ): Promise<Reply<Analysis[Name]>> {
    return this.document.analysis.ask(signal, name, ...([this.block, ...args] as never));
  }

  /** Makes it the current grid, and changes its choices. */
  choose(choice: GridChoice = {}): void {
    this.document.choose(this.outline, this.block, choice);
  }

  /** Like `choose`, and turns the highlight on. Only `revealed` in the choice uncovers hidden answers. */
  show(choice: GridChoice = {}): void {
    this.document.choose(this.outline, this.block, choice, true);
  }

  /** What a solving command does: reveals the answers, and highlights the whole run of `view`. */
  solve(view: View): void {
    this.show({ view, moment: null, revealed: true });
  }
}
