// Finds the pictures in a text that have the size of the grid. A row is a line or an innermost list,
// of characters or of cells with spaces or commas between them.
import type { Size } from "../../../grid/grid";
import { symbolFor } from "../marks";
import type { Lines } from "./list";

export interface Picture extends Lines {
  /** One character for each tile. */
  readonly cells: string;
}

/** A list with no list in it, the rest of a line, or the end of a line. */
const PIECE = /\[[^[\]]*\]|[^\n[\]]+|\n/g;
const ITEM = /"([^"]*)"|'([^']*)'|[^\s,[\]]+/g;
const CELL = /^(?:\P{M}\p{M}?|-?\d+(?:\.0*)?|true|false|none|null)$/iu;
const LONGEST_CELL = 12;
/** Titles, rules, and totals or column numbers: they can be as wide as the grid by chance. */
const NOT_ROWS = [/\p{L}\p{Ll}*[aeiu]\p{Ll}/u, /^([-=*~_])\1*$/, /^0?123/, /^\d+$/];

export function findPictures(text: string, size: Size): Picture[] {
  // Its innermost lists would be cells, not rows.
  if (/\[\s*\[\s*\[/.test(text)) return [];
  // A row is a picture of one line.
  const blocks: Picture[][] = [[]];
  let line = 0;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const firstLine = line;
    line += piece.split("\n").length - 1;
    const isWholeLine = !/[[\]]/.test(text[index - 1] + text[index + piece.length]);
    const rows =
      /[^\s,]/.test(piece) || (isWholeLine && piece !== "\n") ? rowsIn(piece, size) : undefined;
    const block = blocks[blocks.length - 1];
    for (const cells of rows ?? []) block.push({ cells, firstLine, lastLine: line });
    if (rows?.length === 0 && block.length > 0) blocks.push([]);
  }
  return blocks.flatMap((block) => cutBlock(block, size));
}

function rowsIn(piece: string, { width, height }: Size): string[] {
  const isList = piece.startsWith("[");
  if (/[(){}]/.test(piece) || (!isList && piece.length > width * LONGEST_CELL)) return [];
  const items = Array.from(
    piece.matchAll(ITEM),
    (match) => (match.at(1) ?? match.at(2))?.replaceAll("\\\\", "\\") ?? match[0],
  );
  const isRowOrAll = items.length === width || (isList && items.length === width * height);
  if (isRowOrAll && items.every((item) => CELL.test(item))) {
    const cells = items.map(symbolFor).join("");
    return Array.from({ length: items.length / width }, (_, y) =>
      cells.slice(y * width, (y + 1) * width),
    );
  }
  // An emoji becomes one character, like any other cell.
  const texts = isList ? items : [piece.length > width ? piece.trim() : piece];
  const rows = texts.map((text) => text.replace(/[^ -~]\p{M}?/gu, symbolFor));
  // Punctuation or spaced numbers mean a position or a sentence that happens to be this long.
  const isRow = (row: string): boolean => row.length === width && !/[,:]|\d +\d/.test(row);
  return rows.every(isRow) ? rows : [];
}

/** Cuts rows that follow each other into pictures, if they come out even. */
function cutBlock(block: Picture[], { height }: Size): Picture[] {
  let rows = block;
  for (const pattern of NOT_ROWS) {
    if (rows.length <= height) break;
    const rest = rows.filter(({ cells }) => !pattern.test(cells));
    const spoils = rows.length % height === 0 && rest.length % height !== 0;
    if (rest.length >= height && !spoils) rows = rest;
  }
  if (rows.length % height !== 0) return [];
  return Array.from({ length: rows.length / height }, (_, at) => {
    const own = rows.slice(at * height, (at + 1) * height);
    const cells = own.map((row) => row.cells).join("");
    return { cells, firstLine: own[0].firstLine, lastLine: own[height - 1].lastLine };
  });
}
