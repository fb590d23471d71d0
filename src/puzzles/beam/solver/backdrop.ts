// Lights any number of components at once, by a sweep that takes 32 tiles a step.
import type { Grid } from "../../../grid/grid";
import {
  countBits,
  isPositive,
  orWordAt,
  runningParity,
  WORD_BITS,
  wordOf,
  wordsFor,
} from "../../common/bits";
import type { Capacity } from "../../common/reuse";
import { leftEntry, topEntry } from "../entries";
import type { Components } from "./components";
import { pieceOf } from "./numbering";
import type { Pieces } from "./pieces";

export interface Backdrop {
  /** A bit for each tile. */
  readonly bits: Int32Array;
  /** Adds the tiles of the components whose `refCounts` are above zero, and returns how many. */
  readonly paint: (grid: Grid) => number;
}

export function createBackdrop(
  capacity: Capacity,
  { devices, entryArms, armsRight, armsBelow }: Pieces,
  { componentOf }: Components,
  refCounts: Int32Array,
): Backdrop {
  const bits = new Int32Array(wordsFor(capacity.tiles) + 1);
  /** A bit for each column in which a lit arm is on its way down. */
  const columns = new Int32Array(wordsFor(capacity.lines));
  /** A bit for each device of the row that has light on just one of its left and right. */
  const flips = new Int32Array(wordsFor(capacity.lines));

  function paint(grid: Grid): number {
    const { width, height } = grid;
    const litBit = (arm: number): number => isPositive(refCounts[componentOf[pieceOf(arm)]]);
    columns.fill(0, 0, wordsFor(width));
    for (let x = 0; x < width; x++) columns[wordOf(x)] |= litBit(entryArms[topEntry(x)]) << x;

    const rowWords = wordsFor(width);
    const lastWordMask = ~0 >>> (rowWords * WORD_BITS - width);
    let count = 0;
    for (let y = 0, device = 0; y < height; y++) {
      const rowStart = y * width;
      const litAtEdge = litBit(entryArms[leftEntry(grid, y)]);
      for (let left = litAtEdge; devices[device] < rowStart + width; device++) {
        const x = devices[device] - rowStart;
        const right = litBit(armsRight[device]);
        flips[wordOf(x)] |= (left ^ right) << x;
        columns[wordOf(x)] = (columns[wordOf(x)] & ~(1 << x)) | (litBit(armsBelow[device]) << x);
        left = right;
      }
      // All ones while the row comes into a word lit.
      let carry = 0 - litAtEdge;
      for (let word = 0; word < rowWords; word++) {
        const across = runningParity(flips[word]) ^ carry;
        carry = across >> (WORD_BITS - 1);
        let lit = across | flips[word] | columns[word];
        if (word === rowWords - 1) lit &= lastWordMask;
        flips[word] = 0;
        count += countBits(lit);
        orWordAt(bits, rowStart + word * WORD_BITS, lit);
      }
    }
    return count;
  }

  return { bits, paint };
}
