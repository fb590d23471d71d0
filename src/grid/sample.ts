import { alphabetOf, LOOK_ALIKES, oncePer, type Alphabet } from "./reader/alphabet";
import { MAX_CAPTION_LINES, MIN_PLAIN_SIDE, type GridKind } from "./reading";

/** How much of the start of a text `mayBePlain` needs. */
export const SAMPLE_LENGTH = 4096;

/** Room for the titles, and for enough rows to get past those with typos. */
const LINES_TO_SEE = MAX_CAPTION_LINES + 2 * MIN_PLAIN_SIDE;
const ROWS_TO_SEE = 2;
/** A run of tiles so long is no rule or leader, and the sample may end before a second row. */
const LONG_ROW = 500;
const LINE = /\S[^\r\n]*/g;

const rowPatternOf = oncePer(({ tileClass }: Alphabet) => {
  const tile = `[${tileClass}${[...LOOK_ALIKES.keys()].join("")}]`;
  return new RegExp(`^(?:${tile}{${LONG_ROW}}|(?=[^.…]*[.…])${tile}{${MIN_PLAIN_SIDE - 1},}\\s*$)`);
});

/**
 * Whether a text that starts with `sample` could be a plain grid file. No text is plain unless its
 * first `SAMPLE_LENGTH` characters pass, so a "no" spares the reading.
 */
export function mayBePlain(sample: string, kinds: readonly GridKind[]): boolean {
  const rowPattern = rowPatternOf(alphabetOf(kinds));
  let rows = 0;
  LINE.lastIndex = 0;
  for (let seen = 0; seen < LINES_TO_SEE; seen++) {
    const line = LINE.exec(sample)?.[0];
    if (line === undefined) break;
    if (rowPattern.test(line) && (++rows === ROWS_TO_SEE || line.length >= LONG_ROW)) return true;
  }
  return false;
}
