// The short cut for a text that is one grid and nothing else, as nearly every input is. It only
// ever accepts: whatever it turns down, the full reader looks at.
import { MAX_TILES } from "../grid";
import type { GridKind } from "../reading";
import type { Source } from "./alphabet";
import { breakLength, CARRIAGE_RETURN, LINE_FEED, startOfText } from "./lines";
import { Rows } from "./rows";
import { recognise, workspaceFor, type Recognised } from "./tiles";

const encoder = new TextEncoder();

/** The rows of a text whose first line is tiles, and whose other lines end in step with it. */
export function evenRows({ text, alphabet }: Source): Rows | undefined {
  const start = startOfText(text);
  const end = text.trimEnd().length;
  const length = alphabet.endOfTiles(text, start) - start;
  const lineBreak = breakLength(text, start + length);
  const step = length + lineBreak;
  const height = (end - start + lineBreak) / step;
  if (length === 0 || !Number.isInteger(height)) return undefined;
  for (let at = start + length; at < end; at += step) {
    if (text.charCodeAt(at + lineBreak - 1) !== LINE_FEED) return undefined;
    if (lineBreak === 2 && text.charCodeAt(at) !== CARRIAGE_RETURN) return undefined;
  }
  return Rows.of({ start, length, line: 0, column: 0 }, height, step);
}

export function readEvenRows<Kind extends GridKind>(
  { text, alphabet }: Source<Kind>,
  rows: Rows,
): Recognised<Kind> | undefined {
  const { start, length: width, count: height, step } = rows.lastRun;
  if (width * height > MAX_TILES) return undefined;
  const size = (height - 1) * step + width;
  const workspace = workspaceFor(size);
  const { bytes } = workspace;
  const { read, written } = encoder.encodeInto(text.slice(start, start + size), bytes);
  if (read !== size || written !== size) return undefined;
  for (let y = 1; y < height; y++) bytes.copyWithin(y * width, y * step, y * step + width);
  return recognise(alphabet, workspace, width, height);
}
