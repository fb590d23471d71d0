// Counts the characters of a block that is not a valid grid, to tell what it was meant to be.
import { EMPTY } from "../grid";
import type { GridKind } from "../reading";
import { ASCII_CODES, codesOf, type Source } from "./alphabet";
import { LOOK_ALIKES } from "./look-alikes";
import type { Rows } from "./rows";

export interface Census<Kind extends GridKind = GridKind> {
  /** The kind that most of the characters are tiles of. */
  readonly kind: Kind;
  /** The number of ASCII characters that are no white space. */
  readonly total: number;
  count(characters: string): number;
}

export function censusOf<Kind extends GridKind>(source: Source<Kind>, rows: Rows): Census<Kind> {
  const { text, alphabet } = source;
  const counts = new Array<number>(ASCII_CODES).fill(0);
  let total = 0;
  rows.forEach(({ start, length }) => {
    for (let at = start; at < start + length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ASCII_CODES || text[at] <= " ") continue;
      counts[code]++;
      total++;
    }
  });
  const count = (characters: string): number =>
    [...new Set(codesOf(characters))].reduce((sum, code) => sum + counts[code], 0);
  const tiles = alphabet.tilesByKind.map(count);
  return { kind: alphabet.kinds[tiles.indexOf(Math.max(...tiles))], total, count };
}

/** Whether `character` is neither one of `tiles`, nor a slip that a grid may be full of. */
export function isForeign(tiles: string, character: string): boolean {
  return !tiles.includes(character) && !LOOK_ALIKES.has(character) && character.trim() !== "";
}

/** Two kinds of tile besides empty ones set a grid apart from rules, leaders and Morse code. */
export const TELLING_VARIETY = 2;

export interface Variety {
  readonly hasEmpty: boolean;
  /** The number of other tile characters in use; counting may stop once it is telling. */
  readonly others: number;
}

export function varietyOf(text: string, rows: Rows, tiles: string): Variety {
  let hasEmpty = false;
  let others = "";
  rows.some(({ start, length }) => {
    for (let at = start; at < start + length; at++) {
      const character = text[at];
      if (text.charCodeAt(at) === EMPTY || character === "…") hasEmpty = true;
      else if (!others.includes(character) && tiles.includes(character)) others += character;
      if (hasEmpty && others.length >= TELLING_VARIETY) return true;
    }
    return false;
  });
  return { hasEmpty, others: others.length };
}
