// Decides whether some bytes are a grid, and of which kind. Every grid passes through here, so it
// takes four tiles a step: two look-ups in a table of all pairs, and no branch that is hard to guess.
import { EMPTY, type Grid } from "../grid";
import type { GridKind } from "../reading";
import { codesOf, oncePer, type Alphabet } from "./alphabet";

const WORD_BYTES = 4;
const BYTE_BITS = 8;
const PAIR_BITS = 2 * BYTE_BITS;
const PAIR_MASK = (1 << PAIR_BITS) - 1;
/** In the table, bit k says that the pair does not suit kind k; this bit, that it needs counting. */
const COUNTED = 1 << 15;
const SUITS_NONE = COUNTED - 1;
const SHARED_BYTES = 1 << 16;

/** Room to put tiles together in, seen as bytes and as words. */
export interface Workspace {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
}

function allocate(size: number): Workspace {
  const words = new Int32Array(Math.ceil(size / WORD_BYTES));
  return { bytes: new Uint8Array(words.buffer), words };
}

const shared = allocate(SHARED_BYTES);

/** It holds its bytes until the next call. */
export function workspaceFor(size: number): Workspace {
  return size <= SHARED_BYTES ? shared : allocate(size);
}

const pairTableOf = oncePer((alphabet: Alphabet): Uint16Array => {
  const counted = codesOf(alphabet.kinds.map((kind) => kind.exactlyOne?.characters ?? "").join(""));
  const codes = codesOf(alphabet.tilesByKind.join(""));
  const flags = codes.map(
    (code) => (SUITS_NONE & ~alphabet.kindsWith(code)) | (counted.includes(code) ? COUNTED : 0),
  );
  const table = new Uint16Array(1 << PAIR_BITS).fill(SUITS_NONE);
  codes.forEach((high, first) => {
    codes.forEach(
      (low, second) => (table[(high << BYTE_BITS) | low] = flags[first] | flags[second]),
    );
  });
  return table;
});

export interface Recognised<Kind extends GridKind> {
  readonly kind: Kind;
  readonly grid: Grid;
}

/** The grid at the start of `workspace`, if it is a valid one of any kind. */
export function recognise<Kind extends GridKind>(
  alphabet: Alphabet<Kind>,
  { bytes, words }: Workspace,
  width: number,
  height: number,
): Recognised<Kind> | undefined {
  const size = width * height;
  const wordCount = Math.ceil(size / WORD_BYTES);
  for (let at = size; at < wordCount * WORD_BYTES; at++) bytes[at] = EMPTY;

  const table = pairTableOf(alphabet);
  let seen = 0;
  let countFrom = size;
  let countTo = 0;
  for (let at = 0; at < wordCount; at++) {
    const word = words[at];
    const flags = table[word & PAIR_MASK] | table[word >>> PAIR_BITS];
    seen |= flags;
    if (flags >= COUNTED) {
      countFrom = Math.min(countFrom, at * WORD_BYTES);
      countTo = (at + 1) * WORD_BYTES;
    }
  }

  const kind = alphabet.kinds.find(
    ({ exactlyOne }, index) =>
      (seen & (1 << index)) === 0 &&
      (!exactlyOne || holdsOne(exactlyOne.characters, bytes, countFrom, countTo)),
  );
  return kind && { kind, grid: { width, height, tiles: bytes.slice(0, size) } };
}

function holdsOne(characters: string, bytes: Uint8Array, from: number, to: number): boolean {
  let count = 0;
  for (let at = from; at < to && count <= 1; at++) {
    if (characters.includes(String.fromCharCode(bytes[at]))) count++;
  }
  return count === 1;
}
