// The numbers of the columns and rows, by which a sentence's (x, y) is found. They stay in view
// when the grid's edge does not.
import { AXIS, marginAt } from "./camera";
import type { GridCanvas } from "./grid-canvas";

/** In CSS pixels. */
const FONT_SIZE = 10;
const CLOSEST_NUMBERS = { digit: 7, gap: 12 };
/** Beside a bare grid, the numbers need not keep the whole margin away. */
const INTO_MARGIN = 7;
const OPACITY = 0.7;

export function paintAxes(canvas: GridCanvas, ringed: boolean): void {
  const { context, theme, camera, grid, from, to } = canvas;
  const digits = String(Math.max(grid.width, grid.height) - 1).length;
  const every = roundStride((digits * CLOSEST_NUMBERS.digit + CLOSEST_NUMBERS.gap) / camera.scale);
  const band = canvas.pixels(AXIS);
  const distance = canvas.pixels(marginAt(camera.scale, ringed) - (ringed ? 0 : INTO_MARGIN));
  const [right, bottom] = [canvas.edgeX(0), canvas.edgeY(0)].map((edge) =>
    Math.max(band, edge - distance),
  );
  const { width, height } = context.canvas;
  canvas.fill({ x: 0, y: 0, width, height: bottom }, theme.background);
  canvas.fill({ x: 0, y: 0, width: right, height }, theme.background);

  context.save();
  context.font = `${canvas.pixels(FONT_SIZE)}px ${theme.font}`;
  context.fillStyle = theme.foreground;
  context.globalAlpha = OPACITY;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (let x = Math.ceil(from.x / every) * every; x < to.x; x += every) {
    if (canvas.middleX(x) > band) context.fillText(String(x), canvas.middleX(x), bottom - band / 2);
  }
  for (let y = Math.ceil(from.y / every) * every; y < to.y; y += every) {
    if (canvas.middleY(y) <= band) continue;
    context.resetTransform();
    context.translate(right - band / 2, canvas.middleY(y));
    // The band has room for two digits across.
    if (digits > 2) context.rotate(-Math.PI / 2);
    context.fillText(String(y), 0, 0);
  }
  context.restore();
}

/** The first of 1, 2, 5, 10, 20 and so on that is at least `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
