// A hidden panel is thrown away, so what only it knows is saved as it changes.
import { effect } from "@preact/signals";
import type { Point } from "../../grid/grid";
import type { Camera } from "../picture/camera";
import type { Bookmark } from "../protocol";
import type { Panel, Tab } from "./panel";
import type { Speed } from "./playback";

export interface Saved extends Bookmark {
  readonly tab: Tab;
  readonly rankingOpen: boolean;
  readonly camera: Camera | null;
  readonly cursor: Point | null;
  readonly speed: Speed;
}

export function restore(panel: Panel, saved: Saved): void {
  panel.shown.file.value = saved.file;
  panel.tab.value = saved.tab;
  panel.rankingOpen.value = saved.rankingOpen;
  panel.shown.zoom.chosen.value = saved.camera;
  panel.cursor.value = saved.cursor;
  panel.shown.playback.speed.value = saved.speed;
}

export function keepSaving(panel: Panel, save: (saved: Saved) => void): void {
  effect(() => {
    const file = panel.shown.file.value;
    if (!file) return;
    save({
      file,
      tab: panel.tab.value,
      rankingOpen: panel.rankingOpen.value,
      camera: panel.shown.zoom.chosen.value,
      cursor: panel.cursor.value,
      speed: panel.shown.playback.speed.value,
    });
  });
}
