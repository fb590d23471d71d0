// The panel's copy of what the editor's model shows, and the choices that go back to it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Comparison } from "../../puzzles/comparison";
import type { Point } from "../../grid/grid";
import { unpackGrid } from "../../grid/packing";
import { sameView } from "../../model/choices";
import { puzzleById } from "../../puzzles";
import type { View } from "../../puzzles/puzzle";
import { lengthOf } from "../../puzzles/trace";
import type { GridFile, Notice, StateUpdate, ToHost, ToPanel } from "../protocol";
import { Playback } from "./playback";
import { Session, type Pointing } from "./session";
import { Zoom } from "./zoom";
import type { Card } from "../card";

export class Shown {
  readonly session = signal<Session>();
  readonly notice = signal<Notice>();
  readonly file = signal<GridFile>();
  readonly card = signal<Card>();

  readonly view = signal<View>({ part: 1 });
  readonly concealed = signal(true);
  readonly editorCursor = signal<Point | null>(null);
  readonly comparison = signal<Comparison | null>(null);

  readonly playback = new Playback(
    computed(() => {
      const scene = this.session.value?.chosen.result.value;
      return scene ? lengthOf(scene.trace) : 0;
    }),
    (moment) => {
      const session = this.session.value;
      const trace = session?.chosen.result.value?.trace;
      return trace?.steps.length
        ? (session?.puzzle.narrate(session.grid, trace, moment) ?? "")
        : "";
    },
  );

  /** Under a card on part 1, the other entries' counts would only distract. */
  readonly ringed = computed(
    () =>
      this.session.value?.puzzle.offers.ring === true &&
      (!this.card.value || this.view.value.part === 2),
  );

  readonly zoom = new Zoom(
    computed(() => this.session.value?.grid ?? { width: 1, height: 1 }),
    this.ringed,
  );

  /** The paused moment, as the model has it or is about to. */
  private moment: number | null = null;
  /** Counts the choices that have been sent. */
  private serial = 0;

  constructor(
    readonly send: (message: ToHost) => void,
    private readonly pointing: Pointing & { forget(): void },
  ) {
    effect(() => {
      const moment = this.playback.pausedAt.value;
      if (moment !== this.moment) untracked(() => this.propose(this.view.value, moment));
    });
  }

  receive(message: ToPanel): void {
    switch (message.type) {
      case "grid":
        batch(() => this.open(message));
        break;
      case "state":
        this.adopt(message.state);
        break;
      case "cursor":
        this.editorCursor.value = message.cursor;
        break;
      case "card":
        this.card.value = message.card;
        break;
      case "notice":
        this.replace(undefined, message.notice);
        break;
      case "wake":
        this.serial = 0;
        if (this.session.value ?? this.notice.value ?? this.card.value)
          this.send({ type: "ready" });
    }
  }

  choose(view: View): void {
    this.propose(view, sameView(view, this.view.value) ? this.moment : null);
  }

  /** Shows a choice at once, so that the next key builds on it. The model has the last word. */
  private propose(view: View, moment: number | null): void {
    const gridId = this.file.value?.id ?? "";
    this.send({ type: "choose", gridId, serial: ++this.serial, view, moment });
    this.display(view, moment);
  }

  private display(view: View, moment: number | null): void {
    const isAnotherRun = !sameView(view, this.view.value);
    this.moment = moment;
    batch(() => {
      if (isAnotherRun) this.view.value = view;
      if (isAnotherRun || moment !== this.playback.pausedAt.value) this.playback.stopAt(moment);
    });
  }

  private adopt({ view, moment, concealed, comparison, serial }: StateUpdate): void {
    batch(() => {
      this.concealed.value = concealed;
      if (comparison !== undefined) this.comparison.value = comparison;
      // A state from before the latest choice is outdated, and another follows it.
      if (serial === this.serial) this.display(view, moment);
    });
  }

  private open({ file, puzzleId, grid, state }: Extract<ToPanel, { type: "grid" }>): void {
    if (file.id !== this.file.value?.id) {
      this.zoom.fit();
      this.pointing.forget();
      this.playback.finish();
      this.display(state.view, state.moment);
    }
    this.file.value = file;
    this.adopt(state);
    this.replace(
      new Session(puzzleById(puzzleId), unpackGrid(grid), this, this.pointing),
      undefined,
    );
  }

  private replace(session: Session | undefined, notice: Notice | undefined): void {
    this.session.value?.dispose();
    batch(() => {
      this.session.value = session;
      this.notice.value = notice;
    });
  }
}
