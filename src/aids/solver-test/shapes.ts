// The shapes of grid that a solver accepts, and the ways to take something from a grid within them.
import { EMPTY, pointOf, type Grid, type Point, type Size } from "../../grid/grid";

export type GridShape = "any" | "square" | FixedSize;

export interface FixedSize extends Size {
  /** Where the tile with this character has to stand. */
  readonly start?: Point & { readonly code: number };
}

/** Up to this many stretches a side, a square tries each one of rows with each one of columns. */
const MOST_STRETCHES_PAIRED = 24;

/** Pads `grid` with empty tiles, on the right and below or around its start; undefined if it does not fit. */
export function fitted(grid: Grid, shape: GridShape): Grid | undefined {
  if (shape === "any") return grid;
  const side = Math.max(grid.width, grid.height);
  const size: FixedSize = shape === "square" ? { width: side, height: side } : shape;
  const { width, height, start } = size;
  const own = start && pointOf(grid, grid.tiles.indexOf(start.code));
  const [left, top] = own ? [start.x - own.x, start.y - own.y] : [0, 0];
  if (Math.min(left, top, width - grid.width - left, height - grid.height - top) < 0)
    return undefined;
  return placed(grid, size, { x: left, y: top });
}

/** `grid` with `margin` more empty rows and columns. */
export function withMargin(grid: Grid, margin: number): Grid {
  const size = { width: grid.width + margin, height: grid.height + margin };
  return placed(grid, size, { x: 0, y: 0 });
}

/** `grid` with its first tile at `corner` of an empty grid of that size. */
function placed(grid: Grid, { width, height }: Size, corner: Point): Grid {
  const tiles = new Uint8Array(width * height).fill(EMPTY);
  for (let y = 0; y < grid.height; y++) {
    const row = grid.tiles.subarray(y * grid.width, (y + 1) * grid.width);
    tiles.set(row, (corner.y + y) * width + corner.x);
  }
  return { width, height, tiles };
}

/** Each way to take away a stretch of `length` rows or columns, from the far end first. */
export function* withFewerLines(grid: Grid, length: number, keepsSquare: boolean): Generator<Grid> {
  const rows = stretches(grid.height, length);
  const columns = stretches(grid.width, length);
  if (!keepsSquare) {
    for (const stretch of rows) yield without(grid, stretch, []);
    for (const stretch of columns) yield without(grid, [], stretch);
    return;
  }
  for (const [index, stretch] of rows.entries()) {
    const partners = rows.length <= MOST_STRETCHES_PAIRED ? columns : [columns[0], columns[index]];
    for (const partner of partners) yield without(grid, stretch, partner);
  }
}

/** Ways to take away many rows and columns at once, wherever they are, that hold nothing. */
export function* withoutEmptyLines(grid: Grid, keepsSquare: boolean): Generator<Grid> {
  const points = filledTiles(grid).map((tile) => pointOf(grid, tile));
  const emptyLines = (total: number, filled: Set<number>): number[] =>
    [...Array(total).keys()].filter((line) => !filled.has(line));
  const rows = emptyLines(grid.height, new Set(points.map(({ y }) => y)));
  const columns = emptyLines(grid.width, new Set(points.map(({ x }) => x)));
  const most = (keepsSquare ? Math.min : Math.max)(rows.length, columns.length);
  if (points.length === 0 || most < 2) return;
  // With no line between them, tiles that were apart would touch; so every other one is tried too.
  for (const step of [1, 2]) {
    const some = (lines: number[]): number[] =>
      lines.slice(0, most).filter((_, at) => at % step === 0);
    yield without(grid, some(rows), some(columns));
  }
}

/** Each way to empty `count` consecutive tiles of those that hold something. */
export function* withFewerTiles(grid: Grid, count: number): Generator<Grid> {
  const filled = filledTiles(grid);
  for (let end = filled.length; end > 0; end -= count) {
    const tiles = grid.tiles.slice();
    for (const tile of filled.slice(Math.max(0, end - count), end)) tiles[tile] = EMPTY;
    yield { ...grid, tiles };
  }
}

export function filledTiles({ tiles }: Grid): number[] {
  return [...tiles.keys()].filter((tile) => tiles[tile] !== EMPTY);
}

/** Runs of lines that cover `total` from its end; none if one would take everything. */
function stretches(total: number, length: number): number[][] {
  if (length >= total) return [];
  return Array.from({ length: Math.ceil(total / length) }, (_, index) => {
    const from = Math.max(0, total - (index + 1) * length);
    return Array.from({ length }, (_, offset) => from + offset);
  });
}

function without({ width, height, tiles }: Grid, rows: number[], columns: number[]): Grid {
  const [ys, xs] = [new Set(rows), new Set(columns)];
  return {
    width: width - columns.length,
    height: height - rows.length,
    tiles: tiles.filter((_, tile) => !ys.has(Math.floor(tile / width)) && !xs.has(tile % width)),
  };
}
