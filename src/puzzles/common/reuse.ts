// A solver is made for a capacity, owns every array that it works in, and is used again for any
// grid that fits, as fresh memory costs a good part of a solve.
//
// Solvers are closures, not classes. While a closure is the only one of its kind, V8 compiles the
// arrays that it holds in as constants. Otherwise it checks the type, length and address of each
// array in every round of a loop, which adds about a fifth to the time.
import type { Grid } from "../../grid/grid";
import { listFilledTiles } from "./filled-tiles";

/** The most that a grid may have of each. */
export interface Capacity {
  readonly tiles: number;
  readonly filledTiles: number;
  /** Rows and columns together. */
  readonly lines: number;
}

/** Before each solve, `filled` is given the list that `listFilledTiles` makes of the grid. */
type Create<Solver> = (capacity: Capacity, filled: Int32Array) => Solver;

/**
 * Covers every grid that the editor or the panel solves without a worker, where the cold code of a
 * second solver would be felt. Room for any such grid is some megabytes, most of them never touched.
 */
const SMALL_TILES = 1 << 16;
const SMALL: Capacity = { tiles: SMALL_TILES, filledTiles: SMALL_TILES, lines: SMALL_TILES + 1 };
/** In filled tiles, so that typing into a large grid does not call for a new solver at each key. */
const ROOM_FOR_EDITS = 1024;

export interface Ready<Solver> {
  readonly solver: Solver;
  readonly filledCount: number;
}

/** Keeps one solver for small grids, and one for large grids until the collector takes it. */
export function reuseSolvers<Solver>(create: Create<Solver>): (grid: Grid) => Ready<Solver> {
  const small = new GrowingSolver(create);
  let large: WeakRef<GrowingSolver<Solver>> | undefined;
  return (grid) => {
    if (grid.tiles.length <= SMALL_TILES) return small.readyFor(grid);
    const growing = large?.deref() ?? new GrowingSolver(create);
    large = new WeakRef(growing);
    return growing.readyFor(grid);
  };
}

/** Holds a solver, and replaces it with a larger one when a grid does not fit. */
class GrowingSolver<Solver> {
  private capacity = SMALL;
  private filled = new Int32Array();
  private solver: Solver | undefined;

  constructor(private readonly create: Create<Solver>) {}

  readyFor(grid: Grid): Ready<Solver> {
    const tiles = Math.max(this.capacity.tiles, grid.tiles.length);
    if (tiles > this.capacity.tiles || !this.solver) {
      this.solver = undefined;
      this.filled = new Int32Array(tiles + 1);
    }
    const filledCount = listFilledTiles(grid, this.filled);
    const lines = Math.max(this.capacity.lines, grid.width + grid.height);
    if (!this.solver || filledCount > this.capacity.filledTiles || lines > this.capacity.lines) {
      const filledTiles = Math.max(this.capacity.filledTiles, filledCount + ROOM_FOR_EDITS);
      const capacity = { tiles, filledTiles, lines };
      // The old solver can be collected first, and a failed allocation leaves the old capacity.
      this.solver = undefined;
      this.solver = this.create(capacity, this.filled);
      this.capacity = capacity;
    }
    return { solver: this.solver, filledCount };
  }
}
