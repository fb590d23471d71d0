// What stands on the tiles when they are large enough to show it.
import type { Grid } from "../../grid/grid";
import type { Puzzle } from "../../puzzles/puzzle";
import { Ink, solid, type InkMap } from "./ink-map";
import { stampOf, type Stamp } from "./stamp";
import type { Surface } from "./surface";

/** In CSS pixels. */
const SMALLEST_TILE_WITH_RULES = 14;
const SMALLEST_PICKED_GLYPH = 7;
const RULE_OPACITY = 0.07;
const SHAPE_OPACITY = 0.8;
/** While a what-if is shown, the picked tiles step back. */
const QUIET_OPACITY = 0.4;

export function paintRules(surface: Surface): void {
  if (surface.camera.scale < SMALLEST_TILE_WITH_RULES) return;
  const { from, to, theme } = surface;
  const box = surface.boxOf(from, to);
  const opacity = theme.highContrast ? 3 * RULE_OPACITY : RULE_OPACITY;
  for (let x = from.x + 1; x < to.x; x++) {
    surface.fill({ ...box, x: surface.edgeX(x), width: 1 }, theme.foreground, opacity);
  }
  for (let y = from.y + 1; y < to.y; y++) {
    surface.fill({ ...box, y: surface.edgeY(y), height: 1 }, theme.foreground, opacity);
  }
}

export function paintShapes(surface: Surface, { shapes }: Puzzle, { tiles }: Grid): void {
  const { theme, scale } = surface;
  const style = { side: scale, colour: theme.foreground };
  const stamps: (Stamp | undefined)[] = [];
  for (const [character, shape] of Object.entries(shapes)) {
    const opacity = theme.highContrast ? 1 : SHAPE_OPACITY;
    stamps[character.charCodeAt(0)] = stampOf(surface, shape, style, opacity);
  }
  stampTiles(surface, tiles, stamps);
}

export function paintMarks(surface: Surface, inks: InkMap, quiet: boolean): void {
  const { theme, scale } = surface;
  const stamps: (Stamp | undefined)[] = [];
  stamps[solid(Ink.picked)] = stampOf(
    surface,
    "picked",
    { side: Math.max(scale, surface.pixels(SMALLEST_PICKED_GLYPH)), colour: theme.picked },
    quiet ? QUIET_OPACITY : 1,
  );
  const halo = { colour: theme.background, width: surface.pixels(1) };
  const side = Math.max(scale, surface.pixels(SMALLEST_PICKED_GLYPH + 2));
  for (const name of ["missing", "extra"] as const) {
    stamps[solid(Ink[name])] = stampOf(surface, name, { side, colour: theme[name], halo });
  }
  stampTiles(surface, inks.level(0).cells, stamps);
}

/** Stamps each tile in view whose value has a stamp. */
function stampTiles(surface: Surface, values: Uint8Array, stamps: (Stamp | undefined)[]): void {
  const { from, to, grid } = surface;
  const byValue = Array.from({ length: 256 }, (_, value) => stamps[value]);
  for (let y = from.y; y < to.y; y++) {
    for (let x = from.x; x < to.x; x++) {
      byValue[values[y * grid.width + x]]?.(surface.middleX(x), surface.middleY(y));
    }
  }
}
