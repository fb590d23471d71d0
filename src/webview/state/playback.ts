import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";

/** Moments a second; "reading" rests on each step's sentence, and "auto" does so in a short run. */
export type Speed = number | "auto" | "reading";

const AUTO_SECONDS = 20;
const SLOWEST_AUTO_SPEED = 5;
/** A run of this many moments takes about three minutes to read. */
const LONGEST_READ_UNASKED = 150;
const CHARACTERS_READ_A_SECOND = 35;
/** In moments a second, between two rests. */
const GLIDING_SPEED = 4;
/** A stalled frame, or a window left in the background, must not skip part of the run. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The speed without any rests, as in an animation, which has no words. */
export function momentsPerSecond(speed: Speed, length: number): number {
  if (speed === "reading") return GLIDING_SPEED;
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
  readonly atReadingPace = computed(
    () =>
      this.speed.value === "reading" ||
      (this.speed.value === "auto" && this.length.value <= LONGEST_READ_UNASKED),
  );
  private frame = 0;

  constructor(
    readonly length: ReadonlySignal<number>,
    readonly sentenceAt: (moment: number) => string,
  ) {}

  toggle(): void {
    if (this.playing.value) {
      this.seek(this.moment.value);
      return;
    }
    this.play(this.atEnd.value ? 0 : this.moment.value);
  }

  /** Plays from one moment, and pauses at another or at the end. */
  play(from: number, until = Infinity): void {
    batch(() => {
      this.stopAt(from);
      this.playing.value = true;
    });
    // A sentence that was there before has been read.
    this.advance(performance.now(), from === 0 ? this.restAt(0) : 0, until);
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

  /** In seconds. */
  private restAt(moment: number): number {
    return this.sentenceAt(moment).length / CHARACTERS_READ_A_SECOND;
  }

  private advance(then: number, rest: number, until: number): void {
    this.frame = requestAnimationFrame((now) => {
      const seconds = Math.min(Math.max(0, now - then) / 1000, LONGEST_FRAME_SECONDS);
      const isReading = this.atReadingPace.value;
      if (isReading && rest > 0) {
        this.advance(now, rest - seconds, until);
        return;
      }
      const speed = momentsPerSecond(isReading ? "reading" : this.speed.value, this.length.value);
      const next = this.moment.value + 1;
      const position = Math.min(this.position.value + seconds * speed, isReading ? next : Infinity);
      const last = Math.min(until, this.length.value);
      if (position >= last) {
        this.seek(last);
        return;
      }
      this.place.value = position;
      this.advance(now, isReading && position === next ? this.restAt(next) : 0, until);
    });
  }
}
