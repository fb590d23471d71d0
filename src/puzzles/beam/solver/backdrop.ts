// Lights any number of components at once, by a sweep that takes 32 tiles a step.
import { Scratch } from "../../scratch";
import { leftEntry, topEntry } from "../entries";
import { countBits, runningParity, WORD_BITS, wordOf, wordsFor } from "./bits";
import type { Network } from "./network";
import { pieceOf } from "./numbering";

const scratch = { columns: new Scratch(Int32Array), flips: new Scratch(Int32Array) };

/**
 * Sets the bit in `backdrop`, which starts clear, of every tile of the components whose `holds`
 * are not zero. Returns how many tiles that is.
 */
export function paintBackdrop(network: Network, holds: Int32Array, backdrop: Int32Array): number {
  const { grid, devices, pieces, components } = network;
  const { width, height } = grid;
  const { places } = devices;
  const { entryArms, armsRight, armsBelow } = pieces;
  const { componentOf } = components;
  const litBit = (arm: number): number =>
    (0 - holds[componentOf[pieceOf(arm)]]) >>> (WORD_BITS - 1);

  const rowWords = wordsFor(width);
  // The columns in which a lit arm is on its way down, and where the row turns lit or dark.
  const columns = scratch.columns.take(rowWords).fill(0, 0, rowWords);
  const flips = scratch.flips.take(rowWords).fill(0, 0, rowWords);
  for (let x = 0; x < width; x++) columns[wordOf(x)] |= litBit(entryArms[topEntry(x)]) << x;

  let count = 0;
  for (let y = 0, device = 0; y < height; y++) {
    const rowStart = y * width;
    const litAtLeft = litBit(entryArms[leftEntry(grid, y)]);
    for (let across = litAtLeft; places[device] < rowStart + width; device++) {
      const x = places[device] - rowStart;
      const onward = litBit(armsRight[device]);
      flips[wordOf(x)] |= (across ^ onward) << x;
      columns[wordOf(x)] = (columns[wordOf(x)] & ~(1 << x)) | (litBit(armsBelow[device]) << x);
      across = onward;
    }
    let carry = 0 - litAtLeft;
    for (let word = 0; word < rowWords; word++) {
      const across = runningParity(flips[word]) ^ carry;
      carry = across >> (WORD_BITS - 1);
      let bits = across | flips[word] | columns[word];
      if (word === rowWords - 1) bits &= -1 >>> -width;
      flips[word] = 0;
      count += countBits(bits);
      const first = wordOf(rowStart) + word;
      backdrop[first] |= bits << rowStart;
      backdrop[first + 1] |= (bits >>> 1) >>> ~rowStart;
    }
  }
  return count;
}
