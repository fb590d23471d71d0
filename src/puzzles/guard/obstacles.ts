import type { Grid } from "../../grid/grid";
import { Scratch } from "../scratch";
import { OBSTACLE } from "./rules";

/** The obstacles in the reading order of one frame, as parallel arrays. */
export interface Obstacles {
  readonly count: number;
  /** Counted from the start of the frame. */
  readonly places: Int32Array;
  /** An obstacle has the same number in every frame. */
  readonly numbers: Int32Array;
}

const rowPlaces = new Scratch(Int32Array);
const rowNumbers = new Scratch(Int32Array);
const columnPlaces = new Scratch(Int32Array);
const columnNumbers = new Scratch(Int32Array);
const columnRanks = new Scratch(Int32Array);

/** The obstacles in the frame that heads up. */
export function obstaclesByRow({ tiles }: Grid): Obstacles {
  const places = rowPlaces.take(tiles.length);
  const count = findObstacles(tiles, places);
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

const WORD_BITS = 32;
const WORD_BYTES = 4;
/** Of all the characters on a map, only the obstacle has an odd code. */
const LOW_BIT_OF_EACH_BYTE = 0x01010101;
/** Multiplying by this gathers those four bits at the top of the word. */
const GATHER = 0x10204080;

/** Packs 32 tiles into a word at a time, so that the empty ones cost no branch. */
function findObstacles(tiles: Uint8Array, found: Int32Array): number {
  const words = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  let count = 0;
  let first = 0;
  for (; first + WORD_BITS <= tiles.length; first += WORD_BITS) {
    let bits = (packSixteen(words, first) << 16) | packSixteen(words, first + 16);
    while (bits !== 0) {
      const offset = Math.clz32(bits);
      found[count++] = first + offset;
      bits ^= 1 << (WORD_BITS - 1 - offset);
    }
  }
  for (let tile = first; tile < tiles.length; tile++) {
    if (tiles[tile] === OBSTACLE) found[count++] = tile;
  }
  return count;
}

function packSixteen(words: DataView, first: number): number {
  return (
    (packFour(words, first) << 12) |
    (packFour(words, first + 4) << 8) |
    (packFour(words, first + 8) << 4) |
    packFour(words, first + 12)
  );
}

function packFour(words: DataView, first: number): number {
  const lowBits = words.getInt32(first) & LOW_BIT_OF_EACH_BYTE;
  return Math.imul(lowBits, GATHER) >>> (WORD_BITS - WORD_BYTES);
}
