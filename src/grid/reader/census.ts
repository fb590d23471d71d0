// Counts the characters of a block that is not a valid grid, to tell what it was meant to be.
import { ASCII_CODES } from "../grid";
import type { GridKind } from "../reading";
import { codesOf, type Source } from "./alphabet";
import { LOOK_ALIKES } from "./look-alikes";
import { textOf, type Rows } from "./rows";

const SPACE = 32;
const EVERY_KIND = -1;

export interface Census<Kind extends GridKind = GridKind> {
  /** The kind that suits the most rows; on a tie, the most characters. */
  readonly kind: Kind;
  /** The number of ASCII characters that are no white space. */
  readonly total: number;
  count(characters: string): number;
}

export function censusOf<Kind extends GridKind>(source: Source<Kind>, rows: Rows): Census<Kind> {
  const { text, alphabet } = source;
  const counts = new Array<number>(ASCII_CODES).fill(0);
  const suitedRows = alphabet.kinds.map(() => 0);
  let total = 0;
  rows.forEach(({ start, length }) => {
    let suited = EVERY_KIND;
    for (let at = start; at < start + length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ASCII_CODES || code <= SPACE) continue;
      if (alphabet.isTile(code)) suited &= alphabet.kindsWith(code);
      counts[code]++;
      total++;
    }
    for (let kind = 0; kind < suitedRows.length; kind++) suitedRows[kind] += (suited >> kind) & 1;
  });
  const count = (characters: string): number =>
    [...new Set(codesOf(characters))].reduce((sum, code) => sum + counts[code], 0);
  const scores = alphabet.tilesByKind.map(
    (tiles, kind) => suitedRows[kind] + count(tiles) / (total + 1),
  );
  return { kind: alphabet.kinds[scores.indexOf(Math.max(...scores))], total, count };
}

/** Whether `character` is neither one of `tiles`, nor a slip that a grid may be full of. */
export function isForeign(tiles: string, character: string): boolean {
  return !tiles.includes(character) && !LOOK_ALIKES.has(character) && !/[\s,]/.test(character);
}

/** Two kinds of tile besides empty ones set a grid apart from rules, leaders and Morse code. */
export const TELLING_VARIETY = 2;

interface Variety {
  readonly hasEmpty: boolean;
  /** The number of other tile characters in use. */
  readonly others: number;
}

export function varietyOf(text: string, rows: Rows, tiles: string): Variety {
  // Searching the whole stretch is quick, but may find what stands between the rows.
  const stretch = text.slice(rows.at(0).start, rows.end);
  const occurs = (character: string): boolean =>
    stretch.includes(character) && rows.some((row) => textOf(text, row).includes(character));
  const others = Array.from(tiles.replace(".", "")).filter(occurs).length;
  return { hasEmpty: occurs(".") || occurs("…"), others };
}
