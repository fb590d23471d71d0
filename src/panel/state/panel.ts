// What the panel knows and what the person has chosen. Components read it, and call its methods.
import { batch, computed, signal } from "@preact/signals";
import type { Comparison } from "../../debugging/differences";
import { contains, tileOf, type Point } from "../../grid/grid";
import { unpackGrid } from "../../grid/packing";
import { puzzleById } from "../../puzzles";
import type { Part, Probe, View } from "../../puzzles/puzzle";
import type { GridFile, Notice, Standing, ToHost, ToPanel } from "../protocol";
import { Playback } from "./playback";
import { sameProbe } from "./probes";
import { Session } from "./session";
import { Viewport } from "./viewport";

export type Tab = "picture" | "text";

/** What the pointer or the keyboard rests on: a tile, or a candidate in the ring or the list. */
export type Target =
  | { readonly kind: "tile"; readonly point: Point; readonly previews: boolean }
  | { readonly kind: "candidate"; readonly point: Probe };

export class Panel {
  readonly session = signal<Session>();
  readonly notice = signal<Notice>();
  /** The file that the choices below belong to. */
  readonly file = signal<GridFile>();

  readonly view = signal<View>({ part: 1 });
  readonly concealed = signal(true);
  readonly editorCursor = signal<Point | null>(null);
  readonly comparison = signal<Comparison | null>(null);

  readonly tab = signal<Tab>("picture");
  /** Null until the person opens or closes it; the panel's width decides till then. */
  readonly rankingOpen = signal<boolean | null>(null);
  readonly cursor = signal<Point | null>(null);
  readonly target = signal<Target>();
  /** The latest thing to say to a screen reader that the readout does not. */
  readonly announcement = signal("");

  readonly playback = new Playback(
    computed(() => this.session.value?.chosenReplay.value.length ?? 0),
  );

  readonly viewport = new Viewport(
    computed(() => this.session.value?.grid ?? { width: 1, height: 1 }),
    computed(() => this.session.value?.ranked.value ?? false),
  );

  /** The probe that a click on the target would pin. */
  readonly offered = computed(() => {
    const [target, session] = [this.target.value, this.session.value];
    if (!target || !session || this.concealed.value) return undefined;
    const { puzzle, grid } = session;
    if (!contains(grid, target.point)) return undefined;
    if (target.kind === "candidate") return target.point;
    const offers = puzzle.probesAt(grid, tileOf(grid, target.point));
    return offers.length === 1 ? offers[0].probe : undefined;
  });

  /** A preview never interrupts playback, and passing over tiles does not hide a paused run. */
  readonly preview = computed(() => {
    const [target, probe] = [this.target.value, this.offered.value];
    if (this.playback.playing.value || sameProbe(probe, this.view.value.probe)) return undefined;
    const paused = this.playback.place.value !== null;
    return target?.kind === "tile" && (paused || !target.previews) ? undefined : probe;
  });

  readonly subjectTile = computed(() => {
    const grid = this.session.value?.grid;
    const point = this.target.value?.point ?? this.cursor.value;
    return grid && point && contains(grid, point) ? tileOf(grid, point) : undefined;
  });

  constructor(readonly send: (message: ToHost) => void) {}

  receive(message: ToPanel): void {
    switch (message.type) {
      case "grid":
        batch(() => this.open(message));
        break;
      case "standing":
        this.adopt(message.changes);
        break;
      case "cursor":
        this.editorCursor.value = message.cursor;
        break;
      case "notice":
        this.replace(undefined, message.notice);
        break;
      case "wake":
        if (this.session.value ?? this.notice.value) this.send({ type: "ready" });
    }
  }

  choose(view: View): void {
    this.adopt({ view });
    this.send({ type: "choose", view });
  }

  showPart(part: Part): void {
    this.choose({ part });
  }

  pin(probe: Probe | undefined): void {
    this.choose({ part: this.view.value.part, probe });
  }

  togglePin(probe: Probe): void {
    this.pin(sameProbe(probe, this.view.value.probe) ? undefined : probe);
  }

  /** Plays the run that is shown, so a preview is pinned first. */
  togglePlayback(): void {
    if (this.preview.value) this.pin(this.preview.value);
    this.playback.toggle();
  }

  /** Puts the tile cursor on `point`, and brings it into view. */
  moveCursor(point: Point): void {
    this.cursor.value = { x: point.x, y: point.y };
    this.viewport.show(point);
  }

  revealSubject(): void {
    const point = this.target.value?.point ?? this.cursor.value;
    if (point) this.send({ type: "reveal-tile", point });
  }

  copy(text: string, what: string): void {
    this.send({ type: "copy", text, what });
    this.announcement.value = `Copied ${what}.`;
  }

  private adopt({ view, concealed, comparison }: Partial<Standing>): void {
    batch(() => {
      const shown = this.view.value;
      if (view && (view.part !== shown.part || !sameProbe(view.probe, shown.probe))) {
        this.view.value = view;
        this.playback.finish();
      }
      if (concealed !== undefined) this.concealed.value = concealed;
      if (comparison !== undefined) this.comparison.value = comparison;
    });
  }

  private open({
    file,
    puzzleId,
    grid,
    standing,
    cursor,
  }: Extract<ToPanel, { type: "grid" }>): void {
    const shown = this.file.value;
    if (file.uri !== shown?.uri || file.block !== shown.block) {
      this.viewport.fit();
      this.playback.finish();
      this.cursor.value = null;
      this.target.value = undefined;
    }
    this.file.value = file;
    this.editorCursor.value = cursor;
    this.adopt(standing);
    this.replace(new Session(puzzleById(puzzleId), unpackGrid(grid), this), undefined);
  }

  private replace(session: Session | undefined, notice: Notice | undefined): void {
    this.session.value?.dispose();
    batch(() => {
      this.session.value = session;
      this.notice.value = notice;
    });
  }
}
