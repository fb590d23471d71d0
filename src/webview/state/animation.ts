// Makes one animation at a time. It goes on while the panel shows another grid.
import { signal } from "@preact/signals";
import { toGif } from "../picture/export";
import type { Frame } from "../picture/renderer";
import { readTheme } from "../picture/theme";
import { momentsPerSecond } from "./playback";
import type { Shown } from "./shown";

export class Animation {
  /** From 0 to 1, while one is being made. */
  readonly progress = signal<number>();
  private job?: AbortController;

  constructor(private readonly shown: Shown) {}

  async save(frame: Frame): Promise<void> {
    const { file, playback, send } = this.shown;
    const source = file.value?.uri ?? "";
    const { puzzle, length } = frame.replay;
    this.job = new AbortController();
    this.progress.value = 0;
    send({ type: "animating", isBusy: true });
    try {
      const bytes = await toGif(frame, readTheme(puzzle), {
        momentsPerSecond: momentsPerSecond(playback.speed.value, length),
        signal: this.job.signal,
        onProgress: (done) => (this.progress.value = done),
      });
      if (bytes) send({ type: "save-picture", format: "gif", bytes, source });
    } finally {
      this.progress.value = undefined;
      send({ type: "animating", isBusy: false });
    }
  }

  cancel(): void {
    this.job?.abort();
  }
}
