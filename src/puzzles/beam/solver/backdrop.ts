// Lights any number of components at once, by a sweep that takes 32 tiles a step.
import { Scratch } from "../../scratch";
import { leftEntry, topEntry } from "../entries";
import {
  countBits,
  isPositive,
  orWordAt,
  runningParity,
  WORD_BITS,
  wordOf,
  wordsFor,
} from "../../bits";
import type { Network } from "./network";
import { pieceOf } from "./numbering";

const scratch = { columns: new Scratch(Int32Array), flips: new Scratch(Int32Array) };

/**
 * Sets the bit in `backdrop`, which starts clear, of every tile of the components whose `holds`
 * are above zero. Returns how many tiles that is.
 */
export function paintBackdrop(network: Network, holds: Int32Array, backdrop: Int32Array): number {
  const { grid, devices, pieces, components } = network;
  const { width, height } = grid;
  const { places } = devices;
  const { entryArms, armsRight, armsBelow } = pieces;
  const { componentOf } = components;
  const litBit = (arm: number): number => isPositive(holds[componentOf[pieceOf(arm)]]);

  const rowWords = wordsFor(width);
  const lastWordMask = ~0 >>> (rowWords * WORD_BITS - width);
  // A bit for each column in which a lit arm is on its way down.
  const columns = scratch.columns.take(rowWords).fill(0, 0, rowWords);
  // A bit for each device of the row that has light on just one of its left and right.
  const flips = scratch.flips.take(rowWords).fill(0, 0, rowWords);
  for (let x = 0; x < width; x++) columns[wordOf(x)] |= litBit(entryArms[topEntry(x)]) << x;

  let count = 0;
  for (let y = 0, device = 0; y < height; y++) {
    const rowStart = y * width;
    const litAtEdge = litBit(entryArms[leftEntry(grid, y)]);
    for (let left = litAtEdge; places[device] < rowStart + width; device++) {
      const x = places[device] - rowStart;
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
      orWordAt(backdrop, rowStart + word * WORD_BITS, lit);
    }
  }
  return count;
}
