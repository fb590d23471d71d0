import type { Grid } from "../../grid/grid";
import { findFilledTiles } from "../filled-tiles";
import { Scratch } from "../scratch";

/** The obstacles in the reading order of one frame, as parallel arrays. */
export interface Obstacles {
  readonly count: number;
  /** Counted from the start of the frame. */
  readonly places: Int32Array;
  /** An obstacle has the same number in every frame. */
  readonly numbers: Int32Array;
}

const rowNumbers = new Scratch(Int32Array);
const columnPlaces = new Scratch(Int32Array);
const columnNumbers = new Scratch(Int32Array);
const columnRanks = new Scratch(Int32Array);

/** The obstacles in the frame that heads up: every filled tile but the guard's. */
export function obstaclesByRow(grid: Grid, guardTile: number): Obstacles {
  const { count: filled, places } = findFilledTiles(grid);
  const guardRank = places.indexOf(guardTile);
  places.copyWithin(guardRank, guardRank + 1, filled);
  const count = filled - 1;
  const numbers = rowNumbers.take(count);
  for (let rank = 0; rank < count; rank++) numbers[rank] = rank;
  return { count, places, numbers };
}

/** The same obstacles in the frame that heads right, by a counting sort. */
export function obstaclesByColumn({ width, height }: Grid, byRow: Obstacles): Obstacles {
  const { count, places: tiles } = byRow;
  const nextRank = columnRanks.take(width).fill(0, 0, width);
  for (let number = 0; number < count; number++) nextRank[tiles[number] % width]++;
  for (let x = 0, rank = count; x < width; x++) nextRank[x] = rank -= nextRank[x];

  const places = columnPlaces.take(count);
  const numbers = columnNumbers.take(count);
  for (let number = 0; number < count; number++) {
    const y = (tiles[number] / width) | 0;
    const x = tiles[number] - y * width;
    const rank = nextRank[x]++;
    places[rank] = (width - 1 - x) * height + y;
    numbers[rank] = number;
  }
  return { count, places, numbers };
}

/** Moves `obstacles` into the frame of the opposite heading, which is theirs read backwards. */
export function turnAround({ tiles }: Grid, { count, places, numbers }: Obstacles): void {
  const lastPlace = tiles.length - 1;
  for (let low = 0, high = count - 1; low <= high; low++, high--) {
    const place = places[low];
    const number = numbers[low];
    places[low] = lastPlace - places[high];
    numbers[low] = numbers[high];
    places[high] = lastPlace - place;
    numbers[high] = number;
  }
}
