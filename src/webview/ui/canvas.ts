// Keeps the canvas the size of its box, and repaints it at most once a frame.
import { computed, effect, signal } from "@preact/signals";
import { contains, tileOf, type Point, type Size } from "../../grid/grid";
import { paintCursors, type Cursors } from "../picture/markers";
import { Renderer } from "../picture/renderer";
import { GridCanvas } from "../picture/grid-canvas";
import { watchTheme } from "../picture/theme";
import type { Panel } from "../state/panel";
import type { Session } from "../state/session";

const themeOf = watchTheme();

/** The device pixels in a CSS pixel. It changes when the window moves to another screen. */
const ratio = signal(devicePixelRatio);
effect(() => {
  const query = matchMedia(`(resolution: ${ratio.value}dppx)`);
  query.addEventListener("change", () => (ratio.value = devicePixelRatio), { once: true });
});

/** Returns the function that stops it. */
export function keepPainted(canvas: HTMLCanvasElement, panel: Panel): () => void {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("There is no memory left for a canvas.");
  const renderer = new Renderer();
  const puzzle = computed(() => panel.shown.session.value?.puzzle);
  const theme = computed(() => puzzle.value && themeOf.value(puzzle.value));

  const observer = new ResizeObserver(([{ contentRect }]) => {
    panel.shown.zoom.size.value = { width: contentRect.width, height: contentRect.height };
  });
  observer.observe(canvas.parentElement ?? canvas);

  let paint: (() => void) | undefined;
  const stop = effect(() => {
    const [session, colours] = [panel.shown.session.value, theme.value];
    const [size, camera, pixels] = [
      panel.shown.zoom.size.value,
      panel.shown.zoom.camera.value,
      ratio.value,
    ];
    if (!session || !colours || size.width * size.height === 0) return;
    const frame = panel.frame.value;
    if (!frame) return;
    const cursors = cursorsOf(panel, session);

    if (!paint) requestAnimationFrame(() => paint?.());
    paint = () => {
      paint = undefined;
      resize(canvas, size, pixels);
      const gridCanvas = new GridCanvas(context, colours, session.grid, camera, pixels);
      renderer.paint(gridCanvas, frame);
      paintCursors(gridCanvas, cursors);
      // Says where the tiles are to whatever reads the pixels.
      canvas.dataset.camera = JSON.stringify(camera);
    };
  });

  return () => {
    stop();
    observer.disconnect();
    paint = undefined;
  };
}

/** The canvas covers whole device pixels, or the browser would stretch and blur it. */
function resize(canvas: HTMLCanvasElement, size: Size, pixels: number): void {
  for (const side of ["width", "height"] as const) {
    const length = Math.round(size[side] * pixels);
    if (canvas[side] !== length) canvas[side] = length;
    canvas.style[side] = `${length / pixels}px`;
  }
}

function cursorsOf(
  { shown: { editorCursor, comparison, card }, cursor, pointed }: Panel,
  { grid }: Session,
): Cursors {
  const onGrid = (point: Point | null): Point | undefined =>
    point && contains(grid, point) ? point : undefined;
  const editor = card.value ? undefined : onGrid(editorCursor.value);
  return {
    // A comparison puts the editor's cursor on its focus, which the brackets would hide.
    editor: editor && tileOf(grid, editor) !== comparison.value?.focus ? editor : undefined,
    keyboard: onGrid(cursor.value),
    pointer: onGrid(pointed.value?.kind === "tile" ? pointed.value.point : null),
  };
}
