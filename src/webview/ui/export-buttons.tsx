// The ways to take the shown run out of the panel.
import type { JSX } from "preact";
import { tileList } from "../../puzzles/text-views";
import { toPng } from "../picture/export";
import { readTheme } from "../picture/theme";
import type { GridProps } from "../state/panel";
import { CopyButton, Icon, IconButton } from "./buttons";

/** A longer text would hold up every extension on its way to the clipboard. */
const MOST_TILES_COPIED = 500_000;

/** While it works, the same button cancels, so that the keyboard's place is not lost. */
export function SaveAnimation({ panel, session }: GridProps): JSX.Element {
  const { animation, frame } = panel;
  const progress = animation.progress.value;
  const idle = progress === undefined;
  const save = (): void => void (frame.value && animation.save(frame.value));
  const disabled = idle && (!panel.replay.value?.length || session.outdated.value);
  return (
    <>
      <button
        class="chip save-animation"
        aria-label={idle ? "Save animation" : "Cancel saving the animation"}
        aria-disabled={disabled}
        title={
          idle
            ? "Save animation: this run as a GIF, at the chosen speed, in 30 seconds at most"
            : "Cancel"
        }
        onClick={disabled ? undefined : () => (idle ? save() : animation.cancel())}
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
    const [frame, file] = [panel.frame.value, panel.shown.file.value];
    if (!frame || !file) return;
    const bytes = await toPng(frame, readTheme(session.puzzle));
    panel.shown.send({ type: "save-picture", format: "png", bytes, source: file.uri });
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
