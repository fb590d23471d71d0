// The sets of tiles that a person's own are compared with.
import type { Grid } from "../../grid/grid";
import type { Part, Probe, Solution, View } from "../../puzzles/puzzle";
import type { Trace } from "../../puzzles/trace";

/** A sentence about one tile, and what to show with it. */
export interface Explanation {
  readonly tile: number;
  readonly sentence: string;
  readonly probe?: Probe;
}

/** Writes a tile's place in the way that the person does. */
export type PlaceNamer = (tile: number) => string;

export interface TheirTiles {
  /** 1 on each tile of the set. */
  readonly tiles: Uint8Array;
  /** The program is paused, so a tile that it lacks is no error yet. */
  readonly isUnfinished: boolean;
  readonly place: PlaceNamer;
}

/** A set of tiles that a right solver may come to. */
export interface RightTiles {
  /** The view that shows it, and the run in that view. */
  readonly view: View;
  readonly trace: Trace;
  /** 1 on each tile of the set. It is `trace.touched` itself where the set is the run's. */
  readonly tiles: Uint8Array;
  /** Such as "the walk with an obstruction at (4, 2)". */
  name(place: PlaceNamer): string;
  /** The first difference of `theirs`, which must have one; then what else is worth a look. */
  explain(theirs: TheirTiles): Explanation[];
}

/** One puzzle's right sets. */
export interface RightSets {
  /** The run of `probe`, or else of part 1, to be shown in `part`. */
  run(grid: Grid, part: Part, probe?: Probe): RightTiles;
  /** What part 2 counts. Several where the puzzle allows a tie. */
  part2(grid: Grid, solution: Solution): RightTiles[];
  /** Where part 2 seeks the best run: those of `size` tiles, which a solver may take for it. */
  runsOfSize(grid: Grid, solution: Solution, size: number): RightTiles[];
  /** Every probe whose run a right solver of part 2 may follow. */
  trials(grid: Grid): Probe[];
}
