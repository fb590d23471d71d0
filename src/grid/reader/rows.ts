// Step 1: finds whatever may be a row. The text is cut into segments at line ends, quotes and
// written line breaks, and each segment holds at most one row:
//
//   lab = "12: ..#.. <- here\n13: ....."
//          ^   ^    ^       ^
//       from   start end    to
import { oncePer, type Alphabet } from "./alphabet";
import { lengthOf, type Range } from "./positions";
import type { Source } from "./source";

/** The range of the tiles, within the segment `from` up to `to`. Both are without white space. */
export interface Row extends Range {
  readonly from: number;
  readonly to: number;
}

/** The longest word of tiles that passes for punctuation, as `///` and `-->` do. */
const MAX_SIGN_LENGTH = 3;
/** What may stand between the tiles of a row, as in `. # .` and `'.', '#'`. */
export const TILE_SEPARATORS = String.raw`\s,;'"`;
export const LINE_END = /\r\n|[\r\n\u0085\u2028\u2029]/;
export const WRITTEN_BREAK = /(?:\\r)?\\n/;

const CONTINUATION = String.raw`(?:\\[ \t]*(?=[\r\n]))?`;
const TAG = String.raw`</?[a-uw-z][a-z\d]*(?:[ /][^<>\r\n]{0,200})?>|\[/?code\]`;
const BETWEEN_LISTS = String.raw`\],? ?\[`;
/** What opens and closes literals and comments. One without its partner is a typo. */
const PAIRS = [
  [/"/, /"/],
  [/'/, /'/],
  [/`/, /`/],
  [/\/\*/, /\*\//],
  [/<!--/, /-->/],
  [/\{-/, /-\}/],
  [/\{[a-z]*\|/, /\|[a-z]*\}/],
  [/\[[a-z]+\|/, /\|\]/],
];
const CHARACTER = String.raw`['"](?:\\{2,4}|[^'"\r\n])['"]`;
/** The bound keeps the regular expression's stack small. */
const MANY = "{2,100000}";
const CHARACTER_LIST = `${CHARACTER}(?:[ ,;]{1,3}b?${CHARACTER})${MANY}`;
const WORD = /[^\s()[\]{},;:=%*$]+/g;
/** A line number, or the sign of an added line in a diff. */
const TOUCHING_LABEL = /^(?:\d+|\+)(?=\W)/;
const CLOSING_QUOTE = /^[ \t]*(?:\\r)?(?:\\n)?[ \t]*["'`]{1,3}[ \t]*$/;
const OPENING_QUOTE = /^[ \t]*["'`]{1,3}/;

export function* findRows(source: Source): Generator<Row> {
  let last: Row | undefined;
  let passedOver: Row | undefined;
  for (const row of candidatesIn(source)) {
    if (isBesideQuotedRow(source, row, last)) continue;
    if (!isRowLike(source, row) && !(last && !passedOver && mayBeGarbledRow(source, row, last))) {
      passedOver = row;
      continue;
    }
    if (passedOver) {
      const isBetween = last && linesUp(passedOver, last) && linesUp(passedOver, row);
      if (isBetween || mayBeGarbledRow(source, passedOver, row)) yield passedOver;
    }
    yield (last = row);
    passedOver = undefined;
  }
}

/** For each segment, the part that is most like a row. */
function* candidatesIn(source: Source): Generator<Row> {
  const { text, alphabet } = source;
  const pairs = PAIRS.filter(([opening, closing]) => {
    const at = text.search(opening);
    return at >= 0 && closing.test(text.slice(at + 1));
  });
  const withinLine = [WRITTEN_BREAK, ...pairs.flat()].map(({ source: each }) => each).join("|");
  const delimiters = [
    `(${CHARACTER_LIST})`,
    `(?:${withinLine})${CONTINUATION}`,
    LINE_END.source,
    TAG,
    BETWEEN_LISTS,
    "$",
  ];
  const delimiter = new RegExp(delimiters.join("|"), "g");
  for (let from = 0; from < text.length; from = delimiter.lastIndex) {
    // Only the last few tiles of a run can be the start of a delimiter.
    delimiter.lastIndex = Math.max(from, alphabet.endOfTiles(text, from) - MAX_SIGN_LENGTH);
    const found = delimiter.exec(text);
    const index = found?.index ?? text.length;
    const row = candidateIn(source, from, index);
    if (row) yield row;
    const [start, end] = [index + 1, delimiter.lastIndex - 1];
    if (found?.[1]) yield { from: start, start, end, to: end };
  }
}

const partedTilesOf = oncePer(({ tileClass }: Alphabet) => {
  const tile = String.raw`(?:\\\\|[${tileClass}])`;
  const edge = String.raw`[^\s,;()[\]{}]`;
  return new RegExp(String.raw`(?<!${edge})${tile}(?:[ \t,;]{1,3}${tile})${MANY}(?!${edge})`, "g");
});

function candidateIn({ text, alphabet }: Source, start: number, end: number): Row | undefined {
  const untrimmed = text.slice(start, end);
  const segment = untrimmed.trim();
  if (segment === "") return undefined;
  const from = end - untrimmed.trimStart().length;
  const to = from + segment.length;
  if (alphabet.isAllTiles(segment)) return { from, start: from, end: to, to };

  let best: Row | undefined;
  let bestScore = 0;
  for (const pattern of [partedTilesOf(alphabet), WORD]) {
    for (let match = pattern.exec(segment); match; match = pattern.exec(segment)) {
      const word = match[0].replace(TOUCHING_LABEL, "");
      const tiles = alphabet.countTileLike(word);
      // Signs all count alike, so that the last of them wins: it may end a row with a typo.
      const score = isSign(word) ? Math.min(tiles, 1) : tiles;
      if (score < bestScore || (score === 0 && word !== segment)) continue;
      const wordEnd = from + pattern.lastIndex;
      best = { from, start: wordEnd - word.length, end: wordEnd, to };
      bestScore = score;
    }
  }
  return best;
}

export function isSign(word: string): boolean {
  return word.length <= MAX_SIGN_LENGTH && !/[.…]/.test(word);
}

const PARTED = new RegExp(String.raw`^(?:\\+|.)[${TILE_SEPARATORS}]`);

export function isParted(source: Source, row: Row): boolean {
  return PARTED.test(source.slice(row));
}

function isRowLike(source: Source, row: Row): boolean {
  const { alphabet } = source;
  const word = source.slice(row);
  if (isParted(source, row)) return alphabet.isMostlyTiles(word.replace(/[\s,;'"b]/g, ""));
  // A sign before other text starts a comment, but one more character may be a typo in a narrow grid.
  if (isSign(word) && row.to - row.end > (word.length < MAX_SIGN_LENGTH ? 0 : 1)) return false;
  return alphabet.isMostlyTiles(word);
}

/** Whether `word` is as wide as `row`, has as much text before it, and ends its segment. */
function linesUp(word: Row, row: Row): boolean {
  return (
    lengthOf(word) === lengthOf(row) &&
    word.start - word.from === row.start - row.from &&
    word.end === word.to
  );
}

/** In doubt it is a row: that ends in a message, whereas a lost row ends in a wrong answer. */
function mayBeGarbledRow(source: Source, word: Row, row: Row): boolean {
  const text = source.slice(word);
  const isWriting = /([a-z])(?!\1)[a-z]/.test(text);
  return linesUp(word, row) && !isWriting && source.alphabet.countTileLike(text) > 0;
}

/** Comment signs and operators are made of tiles too, as in `// "..#." .` */
function isBesideQuotedRow(source: Source, row: Row, last: Row | undefined): boolean {
  const { text, alphabet } = source;
  const length = lengthOf(row);
  if (length > MAX_SIGN_LENGTH) return false;
  if (last && lengthOf(last) > length && CLOSING_QUOTE.test(text.slice(last.to, row.from))) {
    return true;
  }
  const inside = row.to + (OPENING_QUOTE.exec(source.after(row.to))?.[0].length ?? 0);
  return alphabet.endOfTiles(text, inside) - inside > length;
}
