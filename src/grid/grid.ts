export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of tiles. A tile is named by its index, `y * width + x`. */
export interface Grid extends Size {
  /** The character code of each tile, row after row. */
  readonly tiles: Uint8Array;
}

/** A tile's place, counted from zero at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** 4096 × 4096, in any shape. */
export const MAX_TILES = 16_777_216;

/** Every tile is an ASCII character, so a table of this length has room for any. */
export const ASCII_CODES = 128;

/** The character code of `.`, which is open ground in every puzzle. */
export const EMPTY = 46;

export function pointOf({ width }: Pick<Grid, "width">, tile: number): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}

export function tileOf({ width }: Grid, { x, y }: Point): number {
  return y * width + x;
}

export function contains({ width, height }: Grid, { x, y }: Point): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** Builds a grid from rows that are known to be valid; people's text goes through the reader. */
export function gridFromRows(rows: readonly string[]): Grid {
  const tiles = new TextEncoder().encode(rows.join(""));
  return { width: rows[0].length, height: rows.length, tiles };
}

/** The reverse of `gridToText`. */
export function gridFromText(text: string): Grid {
  return gridFromRows(text.trimEnd().split("\n"));
}

export function gridToRows({ width, height, tiles }: Grid): string[] {
  const text = new TextDecoder().decode(tiles);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

export function gridToText(grid: Grid): string {
  return `${gridToRows(grid).join("\n")}\n`;
}
