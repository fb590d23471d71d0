// The keyboard. Keys held with Ctrl, Cmd or Alt are left to VS Code.
import { contains, pointOf, tileOf, type Point } from "../../grid/grid";
import { STEP_X, STEP_Y } from "../../grid/heading";
import type { Panel } from "../state/panel";
import { sameProbe } from "../state/probes";
import type { Session } from "../state/session";

type Action = (panel: Panel, session: Session) => void;

/** In the order of the headings. */
const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const LONG_STRIDE = 10;

const zoomIn: Action = ({ shown: { zoom }, cursor }) => zoom.step(1, cursor.value);

/** These work wherever the focus is in the panel. */
const SHORTCUTS: Partial<Record<string, Action>> = {
  "1": (panel) => panel.showPart(1),
  "2": (panel) => panel.showPart(2),
  n: (panel) => panel.stepCandidate(1),
  p: (panel) => panel.stepCandidate(-1),
  " ": ({ shown }) => shown.playback.toggle(),
  ".": ({ shown }) => shown.playback.step(1),
  ",": ({ shown }) => shown.playback.step(-1),
  "+": zoomIn,
  "=": zoomIn,
  "-": ({ shown: { zoom }, cursor }) => zoom.step(-1, cursor.value),
  "0": ({ shown }) => shown.zoom.fit(),
  e: (panel) => panel.revealInEditor(),
  escape: (panel) => {
    panel.pointAt(undefined);
    if (panel.shown.view.value.probe) panel.pin(undefined);
    else panel.cursor.value = null;
  },
};

export function handleShortcut(event: KeyboardEvent, panel: Panel): void {
  const [action, session] = [SHORTCUTS[event.key.toLowerCase()], panel.shown.session.value];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  const taken = pressesButton || document.querySelector(":popover-open");
  if (!action || !session || taken || isForVsCode(event)) return;
  event.preventDefault();
  action(panel, session);
}

export function handlePictureKey(event: KeyboardEvent, panel: Panel, session: Session): void {
  if (isForVsCode(event)) return;
  const point = destination(event, panel, session);
  if (point) {
    panel.moveCursor(point);
    panel.pointAt({ kind: "tile", point });
  } else if (event.key === "Enter") pinNextOffer(panel, session);
  else return;
  event.preventDefault();
}

function isForVsCode({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Where a key takes the tile cursor. The first arrow key only makes it appear, at the run's start. */
function destination(event: KeyboardEvent, panel: Panel, session: Session): Point | undefined {
  const { grid } = session;
  const cursor = panel.cursor.value;
  const start = pointOf(grid, session.chosen.result.value?.markers[0].tile ?? 0);
  const { x, y } = cursor ?? start;
  const clamped = (across: number, down: number): Point => ({
    x: Math.min(Math.max(0, across), grid.width - 1),
    y: Math.min(Math.max(0, down), grid.height - 1),
  });

  const heading = ARROW_KEYS.indexOf(event.key);
  if (heading !== -1) {
    const stride = cursor === null ? 0 : event.shiftKey ? LONG_STRIDE : 1;
    return clamped(x + stride * STEP_X[heading], y + stride * STEP_Y[heading]);
  }
  const edges: Partial<Record<string, Point>> = {
    Home: clamped(0, y),
    End: clamped(Infinity, y),
    PageUp: clamped(x, 0),
    PageDown: clamped(x, Infinity),
  };
  return edges[event.key];
}

/** Pins each of the probes on the cursor's tile in turn, and then none. */
function pinNextOffer(panel: Panel, { puzzle, grid }: Session): void {
  const cursor = panel.cursor.value;
  if (!cursor || !contains(grid, cursor) || panel.shown.concealed.value) return;
  const tile = tileOf(grid, cursor);
  const offers = puzzle.probesAt(grid, tile);
  if (offers.length === 0) {
    panel.announcement.value = puzzle.refuseProbe(grid, tile) ?? "";
    return;
  }
  const pinned = offers.findIndex(({ probe }) => sameProbe(probe, panel.shown.view.value.probe));
  panel.pin(offers.at(pinned + 1)?.probe);
}
