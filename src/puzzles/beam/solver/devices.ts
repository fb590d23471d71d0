import { EMPTY, type Grid } from "../../../grid/grid";
import { Scratch } from "../../scratch";
import { countBits, lowestBit, WORD_BITS, wordsFor } from "./bits";

/** The mirrors and splitters of a grid, numbered in reading order. */
export interface Devices {
  readonly count: number;
  /** The tile of each, and then one past the grid's last, which stops a loop over a row. */
  readonly places: Int32Array;
}

const scratch = { marks: new Scratch(Int32Array), places: new Scratch(Int32Array) };

export function findDevices({ tiles }: Grid): Devices {
  const wordCount = wordsFor(tiles.length);
  const marks = scratch.marks.take(wordCount);
  const count = markDevices(tiles, marks);
  const places = scratch.places.take(count + 1);
  for (let word = 0, device = 0; word < wordCount; word++) {
    for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
      places[device++] = word * WORD_BITS + lowestBit(bits);
    }
  }
  places[count] = tiles.length;
  return { count, places };
}

/** Sets a bit for each device and counts them, with no branch on what a tile holds. */
function markDevices(tiles: Uint8Array, marks: Int32Array): number {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  const wholeWords = Math.floor(tiles.length / WORD_BITS);
  let count = 0;
  for (let word = 0; word < wholeWords; word++) {
    let bits = 0;
    for (let offset = 0; offset < WORD_BITS; offset += 8) {
      bits |= markEight(view, word * WORD_BITS + offset) << offset;
    }
    marks[word] = bits;
    count += countBits(bits);
  }
  let lastBits = 0;
  for (let tile = wholeWords * WORD_BITS; tile < tiles.length; tile++) {
    if (tiles[tile] !== EMPTY) lastBits |= 1 << tile;
  }
  if (wholeWords < wordsFor(tiles.length)) marks[wholeWords] = lastBits;
  return count + countBits(lastBits);
}

const EACH_BYTE = 0x01010101;
const FOUR_EMPTY_TILES = EMPTY * EACH_BYTE;
/** Adding this carries into the top bit of every ASCII byte but zero. */
const CARRY = 0x7f * EACH_BYTE;
/** Multiplying by this lines up bit 0 of the four bytes, and then bit 4, in the top byte. */
const GATHER = 0x01020408;

function markEight(view: DataView, tile: number): number {
  return Math.imul(markFour(view, tile) | (markFour(view, tile + 4) << 4), GATHER) >>> 24;
}

/** Four bytes, which are 1 for a device and 0 for an empty tile. */
function markFour(view: DataView, tile: number): number {
  return (((view.getInt32(tile, true) ^ FOUR_EMPTY_TILES) + CARRY) >>> 7) & EACH_BYTE;
}
