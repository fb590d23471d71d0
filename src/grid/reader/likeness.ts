// Tells a row with a typo from a title. In doubt it is a row: that ends in a message, whereas a row
// mistaken for a title ends in a wrong answer.
import type { Alphabet } from "./alphabet";
import { LOOK_ALIKES } from "./look-alikes";

const MIN_TILES_IN_DAMAGED_ROW = 3;
/** Shorter runs of tiles are common in prose and code: `...`, `-->`, `///`. */
const MIN_TELLING_RUN = 4;
/** Made of tiles, or nearly, yet of no one puzzle's. */
const COMMENT_BRACKETS: readonly string[] = ["<!--", "-->"];
const WORD = /[A-Za-z][a-z]{2}|[A-Z]{3}/;
const TWO_LETTERS = /([a-z])(?!\1)[a-z]/;
const LETTER_REPEATED = /^([a-z])\1{3}/;

interface Tally {
  /** Tiles, look-alikes and trace marks. */
  readonly atHome: number;
  readonly letters: number;
  readonly longestRun: string;
}

function tally(alphabet: Alphabet, content: string): Tally {
  let [atHome, letters, longestStart, longestLength] = [0, 0, 0, 0];
  for (let at = 0, runStart = 0; at < content.length; at++) {
    const code = content.charCodeAt(at);
    if (alphabet.isTile(code)) {
      atHome++;
      if (at - runStart < longestLength) continue;
      longestStart = runStart;
      longestLength = at + 1 - runStart;
      continue;
    }
    runStart = at + 1;
    if (alphabet.isNearTile(code)) atHome += LOOK_ALIKES.get(content[at])?.meanings[0].length ?? 1;
    else if (isLetter(content[at])) letters++;
  }
  return { atHome, letters, longestRun: content.slice(longestStart, longestStart + longestLength) };
}

function isLetter(character: string): boolean {
  return (character >= "a" && character <= "z") || (character >= "A" && character <= "Z");
}

/** A title between rules, such as `--- Day 6 ---`. */
function isBanner(content: string, { letters, longestRun }: Tally): boolean {
  const isRule = longestRun === longestRun.charAt(0).repeat(longestRun.length);
  return letters > 1 && isRule && !content.includes("..") && WORD.test(content);
}

/** Whether `content` looks like a row by itself: all tiles, or mostly. */
export function isRowLike(alphabet: Alphabet, content: string): boolean {
  if (COMMENT_BRACKETS.includes(content)) return false;
  if (alphabet.isAllTiles(content)) return true;
  const found = tally(alphabet, content);
  const isMostlyTiles =
    found.atHome >= MIN_TILES_IN_DAMAGED_ROW && found.atHome * 2 > content.length;
  return isMostlyTiles && !isBanner(content, found);
}

/** Whether `content`, which is not like a row by itself, is one next to rows of `width`. */
export function isDamagedRow(alphabet: Alphabet, content: string, width: number): boolean {
  if (COMMENT_BRACKETS.includes(content)) return false;
  const found = tally(alphabet, content);
  const run = found.longestRun.length;
  const holdsWholeRow = run === width && (run >= MIN_TELLING_RUN || content.startsWith("."));
  if (holdsWholeRow) return true;
  const isScrawl = !TWO_LETTERS.test(content) && (run > 0 || LETTER_REPEATED.test(content));
  if (isScrawl && isAsWide(content, width)) return true;
  if (isBanner(content, found)) return false;
  if (run >= Math.max(MIN_TELLING_RUN, width / 2)) return true;
  return Math.abs(content.length - width) <= 1 && found.atHome * 2 >= content.length;
}

/** Whether `content` would fill a row of `width`, whatever its characters. */
export function isAsWide(content: string, width: number): boolean {
  return content.length === width && !/\s/.test(content);
}
