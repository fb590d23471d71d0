import { ASCII_CODES, EMPTY } from "../../grid/grid";
import {
  DOWN,
  HEADINGS,
  LEFT,
  RIGHT,
  setOf,
  UP,
  type Heading,
  type HeadingSet,
} from "../../grid/heading";

export const RISING_MIRROR = 47; // "/"
export const FALLING_MIRROR = 92; // "\"
export const VERTICAL_SPLITTER = 124; // "|"
export const HORIZONTAL_SPLITTER = 45; // "-"

/** The headings that leave each tile, for a beam that comes in heading up, right, down and left. */
const OPTICS: readonly (readonly [number, readonly (readonly Heading[])[]])[] = [
  [EMPTY, [[UP], [RIGHT], [DOWN], [LEFT]]],
  [RISING_MIRROR, [[RIGHT], [UP], [LEFT], [DOWN]]],
  [FALLING_MIRROR, [[LEFT], [DOWN], [RIGHT], [UP]]],
  [VERTICAL_SPLITTER, [[UP], [UP, DOWN], [DOWN], [UP, DOWN]]],
  [HORIZONTAL_SPLITTER, [[LEFT, RIGHT], [RIGHT], [LEFT, RIGHT], [LEFT]]],
];

const EXITS = new Uint8Array(ASCII_CODES * HEADINGS.length);
for (const [code, outcomes] of OPTICS) {
  outcomes.forEach((leaving, heading) => {
    for (const exit of leaving) EXITS[code * 4 + heading] |= setOf(exit);
  });
}

/** The headings by which a beam leaves a tile with character `code`. */
export function exitsOf(code: number, heading: Heading): HeadingSet {
  return EXITS[code * 4 + heading];
}
