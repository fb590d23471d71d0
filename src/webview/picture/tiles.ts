// What stands on the tiles when they are large enough to show it.
import type { Comparison } from "../../puzzles/comparison";
import { pointOf, type Grid } from "../../grid/grid";
import type { Puzzle } from "../../puzzles/puzzle";
import { drawGlyph } from "./glyphs";
import { Ink, solid } from "./ink-map";
import type { Replay } from "./replay";
import { stampOf, type Stamp } from "./stamp";
import type { GridCanvas } from "./grid-canvas";
import { faded } from "./theme";

/** In CSS pixels. */
const SMALLEST_TILE_WITH_RULES = 14;
const SMALLEST_MARK = 6;
/** A few marks must be easy to find. Many of this size would hide each other. */
const SMALLEST_RARE_MARK = 10;
const SMALLEST_FOCUS = 32;
const MARK_SHARE_OF_TILE = 0.5;
const MARK_SHARE_OF_FOCUS = 0.66;
const RULE_OPACITY = 0.07;
/** In percent. */
const LINE_FADING = 10;
const BLOCK_FADING = 42;
const QUIET_FADING = 55;
const MOST_RARE_MARKS = 50;
const DIFFERENCES = ["missing", "extra"] as const;

export function paintRules(canvas: GridCanvas): void {
  if (canvas.camera.scale < SMALLEST_TILE_WITH_RULES) return;
  const { from, to, theme } = canvas;
  const box = canvas.boxOf(from, to);
  const opacity = theme.highContrast ? 3 * RULE_OPACITY : RULE_OPACITY;
  for (let x = from.x + 1; x < to.x; x++) {
    canvas.fill({ ...box, x: canvas.edgeX(x), width: 1 }, theme.foreground, opacity);
  }
  for (let y = from.y + 1; y < to.y; y++) {
    canvas.fill({ ...box, y: canvas.edgeY(y), height: 1 }, theme.foreground, opacity);
  }
}

export function paintShapes(canvas: GridCanvas, { shapes }: Puzzle, { tiles }: Grid): void {
  const { theme, scale } = canvas;
  for (const [character, shape] of Object.entries(shapes)) {
    const fading = theme.highContrast ? 0 : shape === "block" ? BLOCK_FADING : LINE_FADING;
    const stamp = stampOf(canvas, shape, {
      side: scale,
      colour: faded(theme, "foreground", fading),
    });
    stampTiles(canvas, tiles, character.charCodeAt(0), stamp);
  }
}

/** They appear as their own run reaches them. Behind a what-if, all of them show faintly. */
export function paintPicked(canvas: GridCanvas, { picked, obstructed, inks }: Replay): void {
  const { scale, theme } = canvas;
  const colour = obstructed ? faded(theme, "picked", QUIET_FADING) : theme.picked;
  const stamp = stampOf(canvas, "picked", { side: scale, colour });
  if (obstructed) stampTiles(canvas, picked, 1, stamp);
  else stampTiles(canvas, inks.level(0).cells, solid(Ink.picked), stamp);
}

/** Most differences follow from an earlier one, so they are quiet: where they are many and small, only a tint. */
export function paintDifferences(canvas: GridCanvas, grid: Grid, comparison: Comparison): void {
  const { theme, from, to } = canvas;
  const halo = { colour: theme.background, width: canvas.pixels(1) };
  const inView = (tile: number): boolean => {
    const { x, y } = pointOf(grid, tile);
    return x >= from.x && x < to.x && y >= from.y && y < to.y && tile !== comparison.focus;
  };
  for (const name of DIFFERENCES) {
    const tiles = comparison[name].filter(inView);
    const smallest = tiles.length > MOST_RARE_MARKS ? 0 : canvas.pixels(SMALLEST_RARE_MARK);
    const side = Math.max(canvas.scale * MARK_SHARE_OF_TILE, smallest);
    if (side < canvas.pixels(SMALLEST_MARK)) continue;
    const stamp = stampOf(canvas, name, { side, colour: theme[name], halo });
    for (const tile of tiles) {
      const { x, y } = pointOf(grid, tile);
      stamp(canvas.middleX(x), canvas.middleY(y));
    }
  }
}

/** Rings the one tile that matters most, so that it is found at any zoom. */
export function paintFocus(
  canvas: GridCanvas,
  { grid, scene }: Replay,
  comparison: Comparison,
): void {
  const { focus } = comparison;
  if (focus === undefined) return;
  const { context, theme } = canvas;
  const name = DIFFERENCES.find((kind) => comparison[kind].includes(focus));
  const point = pointOf(grid, focus);
  const [x, y] = [canvas.middleX(point.x), canvas.middleY(point.y)];
  const side = Math.max(canvas.scale, canvas.pixels(SMALLEST_FOCUS));
  const style = {
    colour: theme[name ?? "missing"],
    halo: { colour: theme.background, width: canvas.pixels(2) },
  };
  drawGlyph(context, "focus", x, y, { ...style, side });
  const hasMarker = scene?.markers.some(({ tile }) => tile === focus);
  if (name && !hasMarker)
    drawGlyph(context, name, x, y, { ...style, side: side * MARK_SHARE_OF_FOCUS });
}

/** Stamps each tile in view that has `value`. */
function stampTiles(canvas: GridCanvas, values: Uint8Array, value: number, stamp: Stamp): void {
  const { from, to, grid } = canvas;
  for (let y = from.y; y < to.y; y++) {
    const middle = canvas.middleY(y);
    for (let x = from.x; x < to.x; x++) {
      if (values[y * grid.width + x] === value) stamp(canvas.middleX(x), middle);
    }
  }
}
