// A comment sign that touches the rows, as in `//..#.`. Such signs are tiles too, so one is skipped
// only where the rows cannot be a grid with it.
import type { GridKind } from "../reading";
import type { Source } from "./alphabet";
import { censusOf } from "./census";
import { textOf, type Rows } from "./rows";

const SIGN = /^(?:\/\/[/!]?|--|#|>+|;+|%+|\*|\|)/;
/** These are comment signs in code. `|` and `>` are not, and are often a real first column. */
const COMMENT_SIGN = /^(?:\/\/|--|#)/;
const MARGIN = "|";
const TRIMS_MARGIN = /^[^]{0,200}?(?:strip|trim)Margin/;
/** More than one typo could account for. */
const MIN_EVIDENCE = 3;

/** The longest sign that every row starts with and goes on after. */
export function commonSign(text: string, rows: Rows): string | undefined {
  if (rows.height < MIN_EVIDENCE) return undefined;
  for (
    let sign = SIGN.exec(textOf(text, rows.at(0)))?.[0];
    sign;
    sign = SIGN.exec(sign.slice(0, -1))?.[0]
  ) {
    const tried = sign;
    const isMissing = rows.some(
      ({ start, length }) => length <= tried.length || !text.startsWith(tried, start),
    );
    if (!isMissing) return sign;
  }
  return undefined;
}

/** Whether `rest`, a grid of `kind`, could not be a slip in a grid that `sign` is part of. */
export function outweighsSign(source: Source, rest: Rows, kind: GridKind, sign: string): boolean {
  const { alphabet } = source;
  const census = censusOf(source, rest);
  return alphabet.kinds.every((other) => {
    const tiles = alphabet.tilesOf(other);
    if (!tiles.includes(sign[0]) || other.exactlyOne?.characters.includes(sign[0])) return true;
    return other !== kind && census.total - census.count(tiles) >= MIN_EVIDENCE;
  });
}

export function isCommentSign(sign: string): boolean {
  return COMMENT_SIGN.test(sign);
}

/** The rows as Kotlin and Scala see them, if the code after them says to strip a margin. */
export function withoutMargin(text: string, rows: Rows): Rows | undefined {
  const hasMargin = rows.height > 1 && text.startsWith(MARGIN, rows.at(1).start);
  if (!hasMargin || !TRIMS_MARGIN.test(text.slice(rows.end))) return undefined;
  return rows.skipping((row) => (text.startsWith(MARGIN, row.start) ? MARGIN.length : 0));
}
