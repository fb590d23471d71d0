// What stands on the tiles when they are large enough to show it.
import { pointOf, type Grid } from "../../grid/grid";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Comparison } from "../protocol";
import { Ink, solid } from "./ink-map";
import type { Replay } from "./replay";
import { stampOf, type Stamp } from "./stamp";
import type { Surface } from "./surface";

/** In CSS pixels. */
const SMALLEST_TILE_WITH_RULES = 14;
const SMALLEST_MARK = 8;
const RULE_OPACITY = 0.07;
const LINE_FADING = 0.1;
const BLOCK_FADING = 0.42;
/** While a what-if is shown, the picked tiles step back. */
const QUIET_FADING = 0.55;
const MOST_COMPARISON_MARKS = 6000;
const BYTE_VALUES = 256;

/** By the value of a tile. */
type Stamps = Partial<Record<number, Stamp>>;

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
  const stamps: Stamps = {};
  for (const [character, shape] of Object.entries(shapes)) {
    const fading = theme.highContrast ? 0 : shape === "block" ? BLOCK_FADING : LINE_FADING;
    stamps[character.charCodeAt(0)] = stampOf(surface, shape, style, fading);
  }
  stampTiles(surface, tiles, stamps);
}

/** They appear as their own run reaches them. Behind a what-if, all of them show faintly. */
export function paintPicked(surface: Surface, { picked, obstructed, inks }: Replay): void {
  const { scale, theme } = surface;
  const side = Math.max(scale, Math.min(2 * scale, surface.pixels(SMALLEST_MARK)));
  const stamp = stampOf(
    surface,
    "picked",
    { side, colour: theme.picked },
    obstructed ? QUIET_FADING : 0,
  );
  if (obstructed) stampTiles(surface, picked, { 1: stamp });
  else stampTiles(surface, inks.level(0).cells, { [solid(Ink.picked)]: stamp });
}

/** These keep their shapes at any zoom, unless there are so many in view that colour shows them. */
export function paintComparison(surface: Surface, grid: Grid, comparison: Comparison): void {
  const { theme, from, to } = surface;
  const halo = { colour: theme.background, width: surface.pixels(1) };
  const side = Math.max(surface.scale, surface.pixels(SMALLEST_MARK));
  const inView = (tile: number): boolean => {
    const { x, y } = pointOf(grid, tile);
    return x >= from.x && x < to.x && y >= from.y && y < to.y;
  };
  for (const name of ["missing", "extra"] as const) {
    const tiles = comparison[name].filter(inView);
    if (tiles.length > MOST_COMPARISON_MARKS) continue;
    const stamp = stampOf(surface, name, { side, colour: theme[name], halo });
    for (const tile of tiles) {
      const { x, y } = pointOf(grid, tile);
      stamp(surface.middleX(x), surface.middleY(y));
    }
  }
}

/** Stamps each tile in view whose value has a stamp. */
function stampTiles(surface: Surface, values: Uint8Array, stamps: Stamps): void {
  const { from, to, grid } = surface;
  const byValue = Array.from({ length: BYTE_VALUES }, (_, value) => stamps[value]);
  for (let y = from.y; y < to.y; y++) {
    for (let x = from.x; x < to.x; x++) {
      byValue[values[y * grid.width + x]]?.(surface.middleX(x), surface.middleY(y));
    }
  }
}
