// What the person is doing in the panel alone: pointing, previewing, and which tab and list are open.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { contains, tileOf, type Point } from "../../grid/grid";
import type { Part, Probe, Scene, View } from "../../puzzles/puzzle";
import { compared, sceneAt } from "../../puzzles/scene";
import type { Frame } from "../picture/renderer";
import { Replay } from "../picture/replay";
import type { ToHost } from "../protocol";
import { candidateProbe, placeInOrder, sameProbe } from "./probes";
import type { TileQuestion, Session } from "./session";
import { Shown } from "./shown";
import { sameView } from "../../model/choices";
import type { Comparison } from "../../puzzles/comparison";
import { findCycle } from "../../puzzles/cycle";
import { traceOf } from "../../puzzles/trace";
import { Animation } from "./animation";
import { boxOfLoop } from "./loop-box";

export type Tab = "picture" | "text";

/** What the pointer or the keyboard rests on: a tile, or a candidate in the ring or the list. */
export interface Pointed {
  readonly kind: "tile" | "candidate";
  readonly point: Probe;
}

/** What every part of the page is given while there is a grid. */
export interface GridProps {
  readonly panel: Panel;
  readonly session: Session;
}

export class Panel {
  readonly shown: Shown;
  readonly animation: Animation;
  readonly tab = signal<Tab>("picture");
  /** In a narrow panel. A wide one has room for the ranking at all times. */
  readonly rankingOpen = signal(false);
  readonly cursor = signal<Point | null>(null);
  readonly pointed = signal<Pointed>();
  /** The latest thing to say to a screen reader that the readout does not. */
  readonly announcement = signal("");
  /** Pointing starts a preview, and any use of the playback controls ends it. */
  private readonly previews = signal(false);
  /** Whether the loop of the run that has just been chosen is to be brought into view. */
  private seeksLoop = false;

  readonly showsText = computed(() => this.tab.value === "text" && !this.shown.concealed.value);

  /** The probe that a click would pin. */
  readonly offered = computed(() => {
    const [pointed, session] = [this.pointed.value, this.shown.session.value];
    if (!pointed || !session || this.shown.concealed.value) return undefined;
    const { puzzle, grid } = session;
    if (!contains(grid, pointed.point)) return undefined;
    if (pointed.kind === "candidate") return pointed.point;
    const offers = puzzle.probesAt(grid, tileOf(grid, pointed.point));
    return offers.length === 1 ? offers[0].probe : undefined;
  });

  /** The probe to preview. */
  readonly preview = computed(() => {
    const probe = this.previews.value ? this.offered.value : undefined;
    return sameProbe(probe, this.shown.view.value.probe) ? undefined : probe;
  });

  /** The person's own tiles, or else where a card's mistake parts from the chosen run. */
  private readonly marks = computed((): Comparison | null => {
    const { comparison, card, view } = this.shown;
    const parting = card.value?.parting;
    if (comparison.value || !parting || !sameView(parting.view, view.value))
      return comparison.value;
    const { sentence, tile, missing = [], extra = [] } = parting;
    const differences = { missing: Int32Array.from(missing), extra: Int32Array.from(extra) };
    return { ...differences, summary: sentence, focus: tile };
  });

  private readonly chosenReplay = computed(() =>
    this.replayOf(this.shown.session.value?.chosen.result.value, this.marks.value),
  );

  private readonly previewReplay = computed(() => {
    const scene = this.shown.session.value?.previewed.result.value;
    return scene && this.replayOf(scene, this.shown.comparison.value);
  });

  readonly previewing = computed(() => this.previewReplay.value !== undefined);
  /** The run in the picture. All the words and counts are about this one, at `moment`. */
  readonly replay = computed(() => this.previewReplay.value ?? this.chosenReplay.value);
  /** Null where the run is shown whole, as a preview always is. */
  readonly moment = computed(() => {
    const { atEnd, moment } = this.shown.playback;
    return this.previewing.value || atEnd.value ? null : moment.value;
  });

  readonly touchedCount = computed(() => {
    const replay = this.replay.value;
    replay?.seek(this.moment.value ?? replay.length);
    return replay?.touchedCount ?? 0;
  });

  /** Costs a pass over the whole run, so only text is made from it. */
  readonly sceneNow = computed(() => {
    const scene = this.replay.value?.scene;
    return scene && sceneAt(scene, this.moment.value);
  });

  readonly frame = computed((): Frame | undefined => {
    const replay = this.replay.value;
    if (!replay) return undefined;
    const position = this.previewing.value ? replay.length : this.shown.playback.position.value;
    const { session, ringed } = this.shown;
    return {
      replay,
      position,
      ringed: ringed.value,
      overview: session.value?.overview.result.value,
    };
  });

  /** The tile that the readout is about. */
  readonly readTile = computed(() => {
    const grid = this.shown.session.value?.grid;
    const point = this.pointed.value?.point ?? this.cursor.value;
    return grid && point && contains(grid, point) ? tileOf(grid, point) : undefined;
  });

  /** Nothing is asked during playback, when the answer would be out of date at once. */
  readonly tileQuestion = computed((): TileQuestion | undefined => {
    const [tile, view, probe] = [this.readTile.value, this.shown.view.value, this.preview.value];
    if (tile === undefined || this.shown.playback.playing.value) return undefined;
    if (probe) return { tile, view: { ...view, probe } };
    return { tile, view, moment: this.moment.value ?? undefined };
  });

  constructor(send: (message: ToHost) => void) {
    this.shown = new Shown(send, this);
    this.shown.playback.place.subscribe(() => (this.previews.value = false));
    this.animation = new Animation(this.shown);
    effect(() => {
      const session = this.shown.session.value;
      const scene = session?.chosen.result.value;
      if (!session || !scene || !this.seeksLoop) return;
      this.seeksLoop = false;
      const box = boxOfLoop(session.grid, scene.trace);
      if (box) untracked(() => this.shown.zoom.frame(box));
    });
  }

  /** Another grid is shown, so nothing is pointed at. */
  forget(): void {
    this.cursor.value = null;
    this.pointed.value = undefined;
  }

  /** A preview never interrupts playback, and passing over tiles hides neither a paused run nor a compared one. */
  pointAt(pointed: Pointed | undefined, mayPreview = true): void {
    const { playing, atEnd } = this.shown.playback;
    const atRest = atEnd.value && !this.shown.comparison.value;
    batch(() => {
      this.pointed.value = pointed;
      this.previews.value =
        mayPreview && !playing.value && (atRest || pointed?.kind === "candidate");
    });
  }

  showPart(part: Part): void {
    this.shown.choose({ part });
  }

  pin(probe: Probe | undefined): void {
    this.shown.choose({ part: this.shown.view.value.part, probe });
  }

  togglePin(probe: Probe): void {
    this.pin(sameProbe(probe, this.shown.view.value.probe) ? undefined : probe);
  }

  /** Pins the next or the previous candidate, going round at the ends. */
  stepCandidate(direction: 1 | -1): void {
    const session = this.shown.session.value;
    const solved = session?.overview.result.value;
    if (!session || !solved?.order.length) return;
    const { candidates, order } = solved;
    const place = placeInOrder(session, this.shown.view.value.probe);
    const next = place === -1 && direction === -1 ? -1 : (place + direction) % order.length;
    const probe = candidateProbe(session.grid, candidates, order.at(next) ?? 0);
    this.pointAt(undefined);
    this.moveCursor(probe);
    this.seeksLoop = !sameView({ part: 2, probe }, this.shown.view.value);
    this.shown.choose({ part: 2, probe });
  }

  /** Plays a run from its start, to the end or to the moment `until`. */
  play(view: View, until?: number): void {
    this.pointAt(undefined);
    this.shown.choose(view);
    this.shown.playback.play(0, until);
  }

  /** Returns the function that brings back the present pin and moment. */
  remember(): () => void {
    const { view, playback } = this.shown;
    const [chosen, playing] = [view.value, playback.playing.value];
    const moment = playback.atEnd.value ? null : playback.moment.value;
    return () => {
      if (view.value === chosen) return;
      this.shown.choose(chosen);
      playback.stopAt(moment);
      if (playing) playback.toggle();
    };
  }

  /** Puts the tile cursor on `point`, and brings it into view. */
  moveCursor(point: Point): void {
    this.cursor.value = { x: point.x, y: point.y };
    this.shown.zoom.show(point);
  }

  revealInEditor(): void {
    const point = this.pointed.value?.point ?? this.cursor.value;
    if (point) this.shown.send({ type: "reveal-tile", point });
  }

  copy(text: string, what: string): void {
    this.shown.send({ type: "copy", text, what });
    this.announcement.value = `Copied ${what}.`;
  }

  private replayOf(scene: Scene | undefined, comparison: Comparison | null): Replay | undefined {
    const { session, concealed, card } = this.shown;
    if (!session.value) return undefined;
    const { puzzle, grid } = session.value;
    // The run beside a person's tiles would give the answer away.
    const hidden = comparison && concealed.value;
    const drawn = scene && !hidden ? compared(scene, comparison) : undefined;
    const cycle = card.value?.reference === "cycle" && drawn && findCycle(grid, drawn.trace);
    const strokes = cycle ? traceOf(cycle, grid.tiles.length).strokes : undefined;
    return new Replay(puzzle, grid, drawn, comparison, strokes);
  }
}
