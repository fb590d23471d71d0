// Sets of bits, 32 to a word. A shift uses only the low five bits of its count, so item `i` of a
// set is bit `1 << i` of word `wordOf(i)`.

export const WORD_BITS = 32;

export function wordOf(index: number): number {
  return index >> 5;
}

export function wordsFor(bitCount: number): number {
  return wordOf(bitCount + WORD_BITS - 1);
}

export function lowestBit(bits: number): number {
  return WORD_BITS - 1 - Math.clz32(bits & ~(bits - 1));
}

/** Sums neighbouring bits, then pairs, then nibbles, then bytes. */
export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each bit of the result says whether an odd number of `bits` are set at or below it. */
export function runningParity(bits: number): number {
  bits ^= bits << 1;
  bits ^= bits << 2;
  bits ^= bits << 4;
  bits ^= bits << 8;
  return bits ^ (bits << 16);
}
