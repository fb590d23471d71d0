// `\\` is two mirrors in a raw grid and one in a string literal. The shape of the grid tells which.
import type { Backslashes } from "../reading";
import { textOf, type Row, type Rows } from "./rows";

const BACKSLASH = 92;
/** One row that is too long may be a typo. Several that unescaping puts right are no accident. */
const MIN_ROWS_PUT_RIGHT = 2;

/** The number of characters in the tile at `at`, in an escaped row that ends at `end`. */
export function escapedTileLength(text: string, at: number, end: number): 1 | 2 {
  const isPair =
    text.charCodeAt(at) === BACKSLASH && at + 1 < end && text.charCodeAt(at + 1) === BACKSLASH;
  return isPair ? 2 : 1;
}

export function escapedWidth(text: string, { start, length }: Row): number {
  const end = start + length;
  let width = 0;
  for (let at = start; at < end; at += escapedTileLength(text, at, end)) width++;
  return width;
}

/** One way of reading a block's rows. */
export interface Shape {
  readonly escaped: boolean;
  /** The commonest width; the first of them on a tie. */
  readonly width: number;
  /** The number of rows of any other width. */
  readonly oddRows: number;
  readonly tileCount: number;
}

export function shapeOf(rows: Rows, escaped: boolean, widthOf: (row: Row) => number): Shape {
  const counts = new Map<number, number>();
  rows.forEach((row) => {
    const width = widthOf(row);
    counts.set(width, (counts.get(width) ?? 0) + 1);
  });
  let [width, most, tileCount] = [0, 0, 0];
  counts.forEach((count, other) => {
    if (count > most) [width, most] = [other, count];
    tileCount += count * other;
  });
  return { escaped, width, oddRows: rows.height - most, tileCount };
}

function rawShape(rows: Rows): Shape {
  if (rows.runs.length > 1) return shapeOf(rows, false, (row) => row.length);
  const { length, count } = rows.lastRun;
  return { escaped: false, width: length, oddRows: 0, tileCount: length * count };
}

/** The way to read `rows`, and the other way too where nothing decides between the two. */
export function chooseShape(
  text: string,
  rows: Rows,
  inLiteral: boolean,
  choice: Backslashes | undefined,
): { readonly shape: Shape; readonly rival?: Shape } {
  const raw = rawShape(rows);
  const expectsEscapes = inLiteral || choice === "escaped";
  if (raw.oddRows === 0 && !expectsEscapes) return { shape: raw };

  const escaped = shapeOf(rows, true, (row) => escapedWidth(text, row));
  if (escaped.tileCount === raw.tileCount || escaped.oddRows > raw.oddRows) return { shape: raw };
  const allDoubled = !rows.some((row) => hasLoneBackslash(textOf(text, row)));
  if (raw.oddRows === 0) {
    if (choice !== undefined) return { shape: choice === "raw" ? raw : escaped };
    return allDoubled ? { shape: raw, rival: escaped } : { shape: raw };
  }
  const convincing =
    (expectsEscapes && allDoubled) || raw.oddRows - escaped.oddRows >= MIN_ROWS_PUT_RIGHT;
  return { shape: convincing ? escaped : raw };
}

function hasLoneBackslash(row: string): boolean {
  for (let at = row.indexOf("\\"); at !== -1; at = row.indexOf("\\", at + 2)) {
    if (escapedTileLength(row, at, row.length) === 1) return true;
  }
  return false;
}
