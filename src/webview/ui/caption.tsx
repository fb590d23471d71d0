// The sentences on the run in the picture: how a person's tiles differ, its latest step, and its outcome.
import type { JSX } from "preact";
import type { GridProps } from "../state/panel";
import { IconButton } from "./buttons";

/** Keeps each "(x, y)" on one line. */
export function Prose({ text }: { readonly text: string }): JSX.Element {
  const pieces = text.split(/(\(-?\d+, -?\d+\))/);
  return (
    <>{pieces.map((piece, index) => (index % 2 ? <span class="place">{piece}</span> : piece))}</>
  );
}

export function ComparisonNote({ panel }: GridProps): JSX.Element | null {
  const comparison = panel.shown.comparison.value;
  return (
    comparison && (
      <div class="comparison">
        <IconButton
          icon="close"
          label="Dismiss comparison"
          onClick={() => panel.shown.send({ type: "dismiss-comparison" })}
        />
        <p role="status">
          <Prose text={`${comparison.summary} ${comparison.totals ?? ""}`} />
        </p>
        {comparison.action && (
          <button class="button" onClick={() => panel.shown.send({ type: "comparison-action" })}>
            {comparison.action.title}
          </button>
        )}
      </div>
    )
  );
}

export function Caption(props: GridProps): JSX.Element {
  const playing = props.panel.shown.playback.playing.value;
  return (
    <div class="caption" role="status" aria-live={playing ? "off" : "polite"}>
      <Sentences {...props} />
    </div>
  );
}

function Sentences({ panel, session }: GridProps): JSX.Element | null {
  if (session.failure.value) return <p>This grid could not be shown. {session.failure.value}</p>;
  if (!session.chosen.result.value || session.outdated.value) return <p>Solving…</p>;
  const scene = panel.replay.value?.scene;
  if (!scene) return null;
  if (panel.previewing.value) {
    return (
      <p>
        <span class="tag">Preview</span> <Prose text={scene.caption} />
      </p>
    );
  }
  const { playback, concealed } = panel.shown;
  const [moment, length] = [playback.moment.value, playback.length.value];
  if (length === 0 || (moment === length && !playback.arrived.value))
    return (
      <p>
        <Prose text={scene.caption} />
      </p>
    );

  const readable = !playback.playing.value || playback.atReadingPace.value;
  return (
    <>
      <p class="step-number">
        <b>Step {moment}</b>
        {!concealed.value &&
          ` of ${length} · ${panel.touchedCount.value} ${session.puzzle.words.touched}`}
      </p>
      {readable && (
        <p class="step-sentence">
          <Prose text={playback.sentenceAt(moment)} />
        </p>
      )}
    </>
  );
}
