// The entries around the grid. Each is brighter with its count, and shows the count as a number
// where there is room, and else as a bar that grows outward.
import { pointOf, type Grid, type Point } from "../../grid/grid";
import { DOWN, LEFT, RIGHT, UP, type Heading } from "../../grid/heading";
import type { Probe } from "../../puzzles/puzzle";
import type { Overview } from "../../analysis/explorer";
import { pointUnder, ringBand, type Camera } from "./camera";
import { drawGlyph } from "./glyphs";
import type { Box, GridCanvas } from "./grid-canvas";

/** In CSS pixels. */
const SMALLEST_TILE_WITH_GAPS = 8;
const BEST_DOT = { glyphSide: 18, distance: 5.5 };
const LABEL = { size: 11, digitWidth: 6.5 };
/** A thin ring is hard to hit, so the pointer counts this far beyond it. */
const POINTER_SLACK = 10;

const TRACK_OPACITY = 0.07;
/** The opacity of the lowest count, and how much more the highest has. A label needs a quiet ground. */
const FAINTEST = 0.02;
const BAR_RANGE = 0.7;
const LABELLED_RANGE = 0.36;

/** The entry whose place in the ring lies under `place`. */
export function entryUnder(grid: Grid, camera: Camera, place: Point): Probe | undefined {
  const { x, y } = pointUnder(camera, place);
  const reach = ringBand(camera.scale).outer + POINTER_SLACK;
  const near = (pixel: number, origin: number, edge: number): boolean =>
    Math.abs(pixel - origin - edge * camera.scale) <= reach;
  const [inColumns, inRows] = [x >= 0 && x < grid.width, y >= 0 && y < grid.height];

  if (inColumns === inRows) return undefined;
  if (inColumns) {
    if (y < 0) return near(place.y, camera.top, 0) ? { x, y: 0, heading: DOWN } : undefined;
    const entry = { x, y: grid.height - 1, heading: UP } as const;
    return near(place.y, camera.top, grid.height) ? entry : undefined;
  }
  if (x < 0) return near(place.x, camera.left, 0) ? { x: 0, y, heading: RIGHT } : undefined;
  const entry = { x: grid.width - 1, y, heading: LEFT } as const;
  return near(place.x, camera.left, grid.width) ? entry : undefined;
}

export function paintRing(canvas: GridCanvas, grid: Grid, { candidates, order }: Overview): void {
  const { tiles, headings, scores } = candidates;
  if (!headings || !scores) return;
  const { theme, camera } = canvas;
  const best = scores[order[0]];
  const digits = String(best).length * LABEL.digitWidth;
  const { inner, outer } = ringBand(camera.scale);
  const labelled = camera.scale > digits + LABEL.size && outer - inner > LABEL.size + 2;
  const slotOf = (index: number): Probe => ({
    ...pointOf(grid, tiles[index]),
    heading: headings[index] as Heading,
  });

  const shown = leaders(canvas, grid, tiles, headings, scores);
  for (const index of shown) {
    const [entry, share] = [slotOf(index), scores[index] / best];
    const strength = share === 1 ? 1 : FAINTEST + (labelled ? LABELLED_RANGE : BAR_RANGE) * share;
    canvas.fill(barOf(canvas, entry, 1), theme.foreground, TRACK_OPACITY);
    const bar = barOf(canvas, entry, labelled ? 1 : share);
    canvas.fill(bar, share === 1 ? theme.picked : theme.path, strength);
    if (labelled) paintLabel(canvas, entry, scores[index], share === 1, digits > outer - inner);
  }
  for (const index of shown) if (scores[index] === best) paintBest(canvas, slotOf(index));
}

/** Outlines the entry whose beam is shown. */
export function paintRingChoice(canvas: GridCanvas, entry: Probe): void {
  canvas.frame(barOf(canvas, entry, 1), canvas.pixels(1), canvas.theme.foreground);
}

/** The entries in view. Where several share a pixel, only the one with the highest count. */
function leaders(
  canvas: GridCanvas,
  { width }: Grid,
  tiles: Int32Array,
  headings: Uint8Array,
  scores: Int32Array,
): number[] {
  const { from, to } = canvas;
  const found: number[] = [];
  let lastPlace = NaN;
  for (let index = 0; index < tiles.length; index++) {
    const x = tiles[index] % width;
    const y = (tiles[index] - x) / width;
    if (x < from.x || x >= to.x || y < from.y || y >= to.y) continue;
    const pixel = isUpright(headings[index]) ? canvas.edgeX(x) : canvas.edgeY(y);
    const place = pixel * 4 + headings[index];
    if (place !== lastPlace) found.push(index);
    else if (scores[index] > scores[found[found.length - 1]]) found[found.length - 1] = index;
    lastPlace = place;
  }
  return found;
}

function isUpright(heading: number | undefined): boolean {
  return heading === UP || heading === DOWN;
}

/** The bar of an entry, grown to `share` of the ring's thickness. */
function barOf(canvas: GridCanvas, entry: Probe, share: number): Box {
  const { inner, outer } = ringBand(canvas.camera.scale);
  const gap = canvas.pixels(inner);
  const length = canvas.pixels((outer - inner) * share);
  const inset = canvas.camera.scale >= SMALLEST_TILE_WITH_GAPS ? canvas.pixels(1) : 0;
  const { x, y, width, height } = canvas.boxOf(entry);
  if (isUpright(entry.heading)) {
    const top = entry.heading === DOWN ? y - gap - length : y + height + gap;
    return { x: x + inset, y: top, width: width - 2 * inset, height: length };
  }
  const left = entry.heading === RIGHT ? x - gap - length : x + width + gap;
  return { x: left, y: y + inset, width: length, height: height - 2 * inset };
}

function paintLabel(
  canvas: GridCanvas,
  entry: Probe,
  count: number,
  best: boolean,
  long: boolean,
): void {
  const { context, theme } = canvas;
  const { x, y, width, height } = barOf(canvas, entry, 1);
  context.save();
  context.translate(x + width / 2, y + height / 2);
  if (long && !isUpright(entry.heading)) context.rotate(-Math.PI / 2);
  context.font = `${best ? "bold " : ""}${canvas.pixels(LABEL.size)}px ${theme.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = best ? theme.background : theme.foreground;
  context.fillText(String(count), 0, 0);
  context.restore();
}

/** A dot beyond the bar, so that the best stands out by shape as well as by colour. */
function paintBest(canvas: GridCanvas, entry: Probe): void {
  const { x, y, width, height } = barOf(canvas, entry, 1);
  const upright = isUpright(entry.heading);
  const outward = entry.heading === DOWN || entry.heading === RIGHT ? -1 : 1;
  const reach = outward * ((upright ? height : width) / 2 + canvas.pixels(BEST_DOT.distance));
  drawGlyph(
    canvas.context,
    "picked",
    x + width / 2 + (upright ? 0 : reach),
    y + height / 2 + (upright ? reach : 0),
    { side: canvas.pixels(BEST_DOT.glyphSide), colour: canvas.theme.picked },
  );
}
