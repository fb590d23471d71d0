// The row of controls that choose which run is shown, and how closely.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { LARGEST_SCALE } from "../picture/camera";
import type { GridProps } from "../state/panel";
import { placeInOrder } from "../state/probes";
import { Icon, IconButton } from "./buttons";

export function Tools(props: GridProps): JSX.Element {
  const { panel, session } = props;
  const { words, offers } = session.puzzle;
  const open = panel.rankingOpen.value;
  return (
    <div class="tools">
      {offers.ranking === undefined && <Stepper {...props} />}
      {offers.ranking !== undefined && !panel.shown.concealed.value && (
        <button
          class="chip ranking-switch"
          aria-expanded={open}
          onClick={() => (panel.rankingOpen.value = !open)}
        >
          <Icon name={open ? "chevron-down" : "chevron-right"} />
          {offers.ranking}
        </button>
      )}
      {panel.shown.view.value.probe && (
        <button
          class="chip unpin"
          aria-label={`Unpin ${words.probe}`}
          aria-keyshortcuts="Escape"
          title={`Unpin ${words.probe} (Escape)`}
          onClick={() => panel.pin(undefined)}
        >
          <Icon name="pinned" />
          <span class="optional">Unpin</span>
        </button>
      )}
      {!panel.showsText.value && <ZoomButtons {...props} />}
    </div>
  );
}

function Stepper({ panel, session }: GridProps): JSX.Element | null {
  const count = session.overview.result.value?.order.length;
  const { part, probe } = panel.shown.view.value;
  if (!count || part !== 2) return null;
  const { picked } = session.puzzle.words;
  const place = placeInOrder(session, probe);
  return (
    <div class="stepper" role="group" aria-label={`Each ${picked} in turn`}>
      <IconButton
        icon="chevron-left"
        label={`Previous ${picked}`}
        shortcut="P"
        onClick={() => panel.stepCandidate(-1)}
      />
      <IconButton
        icon="chevron-right"
        label={`Next ${picked}`}
        shortcut="N"
        onClick={() => panel.stepCandidate(1)}
      />
      <span>{place === -1 ? `All ${count}` : `${place + 1} of ${count}`}</span>
    </div>
  );
}

function ZoomButtons({ panel }: GridProps): JSX.Element {
  const {
    shown: { zoom },
    cursor,
  } = panel;
  const scale = useComputed(() => zoom.camera.value.scale).value;
  const fitted = scale === zoom.fitted.value.scale;
  return (
    <div class="toolbar" role="group" aria-label="Zoom">
      <IconButton
        icon="zoom-out"
        label="Zoom out"
        shortcut="-"
        disabled={fitted}
        onClick={() => zoom.step(-1, cursor.value)}
      />
      <IconButton
        icon="zoom-in"
        label="Zoom in"
        shortcut="+"
        disabled={scale >= LARGEST_SCALE}
        onClick={() => zoom.step(1, cursor.value)}
      />
      <IconButton
        icon="screen-full"
        label="Fit to panel"
        shortcut="0"
        disabled={fitted}
        onClick={() => zoom.fit()}
      />
    </div>
  );
}
