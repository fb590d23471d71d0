// Sets of bits, 32 to a word. A shift uses only the low five bits of its count, so item `i` of a
// set is bit `1 << i` of word `wordOf(i)`.

export const WORD_BITS = 32;

const EACH_BYTE = 0x01010101;
/** Adding this carries into the top bit of every ASCII byte but zero. */
const CARRY = 0x7f7f7f7f;
/** Multiplying by this lines up bit 0 of the four bytes, and then bit 4, in the top byte. */
const GATHER = 0x01020408;

export function wordOf(index: number): number {
  return index >> 5;
}

export function wordsFor(bitCount: number): number {
  return wordOf(bitCount + WORD_BITS - 1);
}

export function bitAt(set: Int32Array, index: number): number {
  return (set[wordOf(index)] >> index) & 1;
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

/** A bit for each of the eight ASCII bytes from `offset` on, set where it is not `code`. */
export function bytesOtherThan(code: number, view: DataView, offset: number): number {
  const first = ((view.getInt32(offset, true) ^ (code * EACH_BYTE)) + CARRY) >>> 7;
  const second = ((view.getInt32(offset + 4, true) ^ (code * EACH_BYTE)) + CARRY) >>> 7;
  return Math.imul((first & EACH_BYTE) | ((second & EACH_BYTE) << 4), GATHER) >>> 24;
}

/** 1 or 0, with no branch. */
export function isPositive(value: number): number {
  return (0 - value) >>> (WORD_BITS - 1);
}

/** Adds `bits` to `set` from item `first` on. The set needs one spare word at its end. */
export function orWordAt(set: Int32Array, first: number, bits: number): void {
  set[wordOf(first)] |= bits << first;
  // In two shifts, because one shift by 32 would leave the bits where they are.
  set[wordOf(first) + 1] |= (bits >>> 1) >>> ~first;
}
