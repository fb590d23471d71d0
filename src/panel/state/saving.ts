// A hidden panel is thrown away, so its choices are saved as they change.
import { computed, effect } from "@preact/signals";
import type { Point } from "../../grid/grid";
import type { Camera } from "../picture/camera";
import type { Bookmark } from "../protocol";
import type { Panel, Tab } from "./panel";
import type { Speed } from "./playback";

export interface Saved extends Bookmark {
  readonly tab: Tab;
  readonly rankingOpen: boolean | null;
  readonly camera: Camera | null;
  readonly cursor: Point | null;
  readonly speed: Speed;
  readonly pausedAt: number | null;
}

export function restore(panel: Panel, saved: Saved): void {
  panel.file.value = saved.file;
  panel.view.value = saved.view;
  panel.tab.value = saved.tab;
  panel.rankingOpen.value = saved.rankingOpen;
  panel.viewport.chosen.value = saved.camera;
  panel.cursor.value = saved.cursor;
  panel.playback.speed.value = saved.speed;
  panel.playback.place.value = saved.pausedAt;
}

export function keepSaving(panel: Panel, save: (saved: Saved) => void): void {
  const { playing, place, speed } = panel.playback;
  const pausedAt = computed(() => (playing.value ? null : place.value));
  effect(() => {
    const file = panel.file.value;
    if (!file) return;
    save({
      file,
      view: panel.view.value,
      concealed: panel.concealed.value,
      tab: panel.tab.value,
      rankingOpen: panel.rankingOpen.value,
      camera: panel.viewport.chosen.value,
      cursor: panel.cursor.value,
      speed: speed.value,
      pausedAt: pausedAt.value,
    });
  });
}
