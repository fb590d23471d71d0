import type { JSX } from "preact";
import type { Playback, Speed } from "../state/playback";
import { Icon, IconButton } from "./buttons";
import type { GridProps } from "../state/panel";
import { capitalised } from "../../puzzles/phrases";

const SPEEDS: readonly Speed[] = ["auto", "reading", 2, 10, 50, 250, 1000, 10_000];

export function PlaybackBar({ panel }: GridProps): JSX.Element {
  const { playback } = panel.shown;
  const [playing, empty] = [playback.playing.value, playback.length.value === 0];
  return (
    <div class="playback" role="group" aria-label="Playback">
      <button
        class="button play"
        title={`${playing ? "Pause" : "Play"} (Space)`}
        aria-label={playing ? "Pause" : "Play"}
        aria-keyshortcuts="Space"
        aria-disabled={empty}
        onClick={() => playback.toggle()}
      >
        <Icon name={playing ? "debug-pause" : "play"} />
        <span class="optional">{playing ? "Pause" : "Play"}</span>
      </button>
      <IconButton
        icon="step-back"
        label="Step back"
        shortcut=","
        disabled={empty}
        onClick={() => playback.step(-1)}
      />
      <IconButton
        icon="step-forward"
        label="Step forward"
        shortcut="."
        disabled={empty}
        onClick={() => playback.step(1)}
      />
      <Slider playback={playback} />
      <SpeedChoice playback={playback} />
    </div>
  );
}

/** A part by itself, because it changes on each frame of playback. */
function Slider({ playback }: { readonly playback: Playback }): JSX.Element {
  const [moment, length] = [playback.moment.value, playback.length.value];
  return (
    <input
      type="range"
      aria-label="Step"
      aria-valuetext={`${moment} of ${length}`}
      max={length}
      value={moment}
      style={{ "--played": `${(100 * moment) / (length || 1)}%` }}
      onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    />
  );
}

function SpeedChoice({ playback: { speed } }: { readonly playback: Playback }): JSX.Element {
  return (
    <select
      aria-label="Speed"
      title="Speed: in steps a second, or slowly enough to read each step"
      value={speed.value}
      onChange={({ currentTarget }) => (speed.value = SPEEDS[currentTarget.selectedIndex])}
    >
      {SPEEDS.map((each) => (
        <option value={each}>{typeof each === "number" ? `${each}/s` : capitalised(each)}</option>
      ))}
    </select>
  );
}
