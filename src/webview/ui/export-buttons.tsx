// The ways to take the shown run out of the panel.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { tileList } from "../../puzzles/text-views";
import { toGif, toPng } from "../picture/export";
import { readTheme } from "../picture/theme";
import type { GridProps } from "../state/panel";
import { momentsPerSecond } from "../state/playback";
import { CopyButton, Icon, IconButton } from "./buttons";

/** A longer text would hold up every extension on its way to the clipboard. */
const MOST_TILES_COPIED = 500_000;

/** While it works, the same button cancels, so that the keyboard's place is not lost. */
export function SaveAnimation({ panel, session }: GridProps): JSX.Element {
  const job = useSignal<AbortController>();
  const progress = useSignal(0);
  useEffect(() => () => job.value?.abort(), []);

  async function save(): Promise<void> {
    const frame = panel.frame.value;
    if (!frame) return;
    const { signal } = (job.value = new AbortController());
    progress.value = 0;
    try {
      const bytes = await toGif(frame, readTheme(session.puzzle), {
        momentsPerSecond: momentsPerSecond(panel.shown.playback.speed.value, frame.replay.length),
        signal,
        onProgress: (done) => (progress.value = done),
      });
      if (bytes) panel.shown.send({ type: "save-picture", format: "gif", bytes });
    } finally {
      job.value = undefined;
    }
  }

  const idle = job.value === undefined;
  const disabled = idle && (!panel.replay.value?.length || session.outdated.value);
  return (
    <>
      <button
        class="chip save-animation"
        aria-label={idle ? "Save animation" : "Cancel saving the animation"}
        aria-disabled={disabled}
        title={idle ? "Save animation: this run as a GIF, at the chosen speed" : "Cancel"}
        onClick={disabled ? undefined : () => (idle ? void save() : job.value?.abort())}
      >
        <Icon name={idle ? "device-camera-video" : "close"} />
        <span class="optional">{idle ? "Save animation" : "Cancel"}</span>
      </button>
      {!idle && <progress aria-label="Making the animation" value={progress} />}
    </>
  );
}

export function SavePicture({ panel, session }: GridProps): JSX.Element {
  async function save(): Promise<void> {
    const frame = panel.frame.value;
    if (!frame) return;
    const bytes = await toPng(frame, readTheme(session.puzzle));
    panel.shown.send({ type: "save-picture", format: "png", bytes });
  }
  return (
    <IconButton
      icon="device-camera"
      label="Save picture as PNG"
      disabled={session.outdated.value}
      onClick={() => void save()}
    />
  );
}

export function CopyTiles({ panel, session }: GridProps): JSX.Element {
  const { words } = session.puzzle;
  const scene = panel.replay.value?.scene;
  const ofPicked = scene?.subject === "picked" && scene.picked.length > 0;
  const what = ofPicked ? `${words.picked}s` : `${words.touched} tiles`;
  const tooMany = (ofPicked ? scene.picked.length : panel.touchedCount.value) > MOST_TILES_COPIED;
  const copy = (): void => {
    const shown = panel.sceneNow.value;
    if (shown) panel.copy(tileList(session.grid, shown, ofPicked), `the ${what}`);
  };
  return (
    <CopyButton
      label={tooMany ? `Too many ${what} to copy` : `Copy ${what} as x,y lines`}
      disabled={!scene || tooMany || session.outdated.value}
      onClick={copy}
    />
  );
}
