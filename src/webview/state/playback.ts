import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";

/** Moments a second, or "auto" for a pace that suits the run's length. */
export type Speed = number | "auto";

const AUTO_SECONDS = 20;
const SLOWEST_AUTO_SPEED = 5;
/** A stalled frame, or a window left in the background, must not skip part of the run. */
const LONGEST_FRAME_SECONDS = 0.25;

export function momentsPerSecond(speed: Speed, length: number): number {
  return speed === "auto" ? Math.max(SLOWEST_AUTO_SPEED, length / AUTO_SECONDS) : speed;
}

/** The clock of a run that has `length` moments. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal<Speed>("auto");
  /** Null rests at the end of the run, however long an edit makes it. */
  readonly place = signal<number | null>(null);
  /** From 0 to `length`, with a fraction between two moments while playing. */
  readonly position = computed(() => Math.min(this.place.value ?? Infinity, this.length.value));
  readonly moment = computed(() => Math.floor(this.position.value));
  readonly atEnd = computed(() => this.moment.value === this.length.value);
  /** Null while playing, and at the end. */
  readonly pausedAt = computed(() => (this.playing.value ? null : this.place.value));
  /** Whether the person has played or stepped to the end, rather than been shown a whole run. */
  readonly arrived = signal(false);
  private frame = 0;

  constructor(readonly length: ReadonlySignal<number>) {}

  toggle(): void {
    if (this.playing.value) {
      this.seek(this.moment.value);
      return;
    }
    batch(() => {
      if (this.atEnd.value) this.seek(0);
      this.playing.value = true;
    });
    this.advanceFrom(performance.now());
  }

  /** Pauses at `moment`. */
  seek(moment: number): void {
    this.stopAt(
      moment >= this.length.value ? null : Math.max(0, moment),
      moment === this.length.value,
    );
  }

  /** A step forward from the end starts the run again. */
  step(direction: 1 | -1): void {
    this.seek(direction === 1 && this.atEnd.value ? 0 : this.moment.value + direction);
  }

  finish(): void {
    this.stopAt(null);
  }

  /** Like `seek`, for a run whose length may not be known yet. */
  stopAt(moment: number | null, arrived = false): void {
    cancelAnimationFrame(this.frame);
    batch(() => {
      this.playing.value = false;
      this.place.value = moment;
      this.arrived.value = arrived;
    });
  }

  private advanceFrom(then: number): void {
    this.frame = requestAnimationFrame((now) => {
      const seconds = Math.min(Math.max(0, now - then) / 1000, LONGEST_FRAME_SECONDS);
      const position =
        this.position.value + seconds * momentsPerSecond(this.speed.value, this.length.value);
      if (position >= this.length.value) {
        this.seek(this.length.value);
        return;
      }
      this.place.value = position;
      this.advanceFrom(now);
    });
  }
}
