// The shapes of grid that a solver accepts, and the ways to take something from a grid within them.
import { EMPTY, type Grid, type Size } from "../grid/grid";

export type GridShape = "any" | "square" | Size;

/** Up to this many stretches a side, a square tries each one of rows with each one of columns. */
const MOST_STRETCHES_PAIRED = 12;

/** From `from`, `length` rows or columns. */
interface Stretch {
  readonly from: number;
  readonly length: number;
}

const NOTHING: Stretch = { from: 0, length: 0 };

/** Pads `grid` with empty tiles on the right and below; undefined if it is too large. */
export function fitted(grid: Grid, shape: GridShape): Grid | undefined {
  if (shape === "any") return grid;
  const side = Math.max(grid.width, grid.height);
  const { width, height } = shape === "square" ? { width: side, height: side } : shape;
  if (grid.width > width || grid.height > height) return undefined;
  const tiles = new Uint8Array(width * height).fill(EMPTY);
  for (let y = 0; y < grid.height; y++) {
    tiles.set(grid.tiles.subarray(y * grid.width, (y + 1) * grid.width), y * width);
  }
  return { width, height, tiles };
}

/** Each way to take away a stretch of `length` rows or columns, from the far end first. */
export function* withFewerLines(grid: Grid, length: number, shape: GridShape): Generator<Grid> {
  const rows = stretches(grid.height, length);
  const columns = stretches(grid.width, length);
  if (shape === "any") {
    for (const stretch of rows) yield without(grid, stretch, NOTHING);
    for (const stretch of columns) yield without(grid, NOTHING, stretch);
  } else if (shape === "square") {
    for (const [index, stretch] of rows.entries()) {
      const partners =
        rows.length <= MOST_STRETCHES_PAIRED ? columns : [columns[0], columns[index]];
      for (const partner of partners) yield without(grid, stretch, partner);
    }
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

/** Stretches that cover `total` from its end; none if one would take everything. */
function stretches(total: number, length: number): Stretch[] {
  if (length >= total) return [];
  return Array.from({ length: Math.ceil(total / length) }, (_, index) => ({
    from: Math.max(0, total - (index + 1) * length),
    length,
  }));
}

function without({ width, height, tiles }: Grid, rows: Stretch, columns: Stretch): Grid {
  const within = (line: number, { from, length }: Stretch): boolean =>
    line >= from && line < from + length;
  return {
    width: width - columns.length,
    height: height - rows.length,
    tiles: tiles.filter(
      (_, tile) => !within(Math.floor(tile / width), rows) && !within(tile % width, columns),
    ),
  };
}
