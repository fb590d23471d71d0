// What the pointer does on the picture: point, click, drag and zoom.
import { effect } from "@preact/signals";
import { select } from "d3-selection";
import { zoom as zoomGestures, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import { contains } from "../../grid/grid";
import { LARGEST_SCALE, pointUnder } from "../picture/camera";
import { entryUnder } from "../picture/ring";
import type { Panel, Pointed } from "../state/panel";
import { sameProbe } from "../state/probes";

/** In CSS pixels. */
const CLICK_WOBBLE = 4;

/** Returns the function that stops it. */
export function followGestures(canvas: HTMLCanvasElement, panel: Panel): () => void {
  const aim = (pointed: Pointed | undefined): void => {
    const held = panel.pointed.value;
    if (held?.kind !== pointed?.kind || !sameProbe(held?.point, pointed?.point)) {
      panel.pointAt(pointed, pointed?.kind === "candidate" || panel.shown.zoom.aimable.value);
    }
    canvas.classList.toggle("offering", panel.offered.value !== undefined);
  };
  canvas.onpointermove = (event) => event.buttons === 0 && aim(pointedBy(event, panel));
  canvas.onpointerleave = () => aim(undefined);

  // A click acts at once, so the second click of a double-click takes the first one back.
  let undoClick: (() => void) | undefined;
  canvas.onclick = (event) => {
    if (event.detail > 1) return undoClick?.();
    aim(pointedBy(event, panel));
    const [pointed, probe] = [panel.pointed.value, panel.offered.value];
    undoClick = panel.remember();
    panel.cursor.value = pointed?.kind === "tile" ? pointed.point : null;
    if (probe) panel.togglePin(probe);
  };
  canvas.ondblclick = () => panel.revealInEditor();
  return followZoom(canvas, panel);
}

function pointedBy({ offsetX: x, offsetY: y }: MouseEvent, panel: Panel): Pointed | undefined {
  const [session, camera] = [panel.shown.session.value, panel.shown.zoom.camera.value];
  if (!session) return undefined;
  const point = pointUnder(camera, { x, y });
  if (contains(session.grid, point)) {
    return { kind: "tile", point };
  }
  const entry = panel.shown.ringed.value ? entryUnder(session.grid, camera, { x, y }) : undefined;
  return entry && { kind: "candidate", point: entry };
}

/** The zoom owns the camera. The gestures propose a move, and are told where it ended up. */
function followZoom(canvas: HTMLCanvasElement, panel: Panel): () => void {
  const { zoom } = panel.shown;
  const gestures = zoomGestures<HTMLCanvasElement, unknown>()
    .clickDistance(CLICK_WOBBLE)
    .on("zoom", ({ transform: { k, x, y } }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      panel.pointAt(undefined);
      zoom.moveTo({ scale: k, left: x, top: y });
      tell();
    });
  const selection = select(canvas).call(gestures).on("dblclick.zoom", null);

  function tell(): void {
    const { scale, left, top } = zoom.camera.value;
    gestures.scaleExtent([zoom.fitted.value.scale, LARGEST_SCALE]);
    selection.property("__zoom", zoomIdentity.translate(left, top).scale(scale));
  }
  return effect(tell);
}
