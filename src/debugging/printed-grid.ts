// Reads a grid that a program has printed with its result marked on it.
import { EMPTY, type Grid } from "../grid/grid";
import type { Part, Puzzle } from "../puzzles/puzzle";

export const MARKED = 1;
/** The printout cannot show whether this tile counts, as with a mirror among arrows. */
export const UNSHOWN = 2;

const BLANKS = new Set([".", "0", "_", "·", " ", "False", "false", "None"]);
/** What stands between the cells of a row printed as a list. */
const LIST_PUNCTUATION = /[\s,'"[\]]+/;

/** The cells of the last run of lines in the shape of `grid`: programs print their result last. */
export function findPrintout(lines: readonly string[], grid: Grid): string[][] | undefined {
  let rows: string[][] = [];
  let found: string[][] | undefined;
  for (const line of [...lines, ""]) {
    const cells = cellsOf(line, grid.width);
    if (cells) {
      rows.push(cells);
      continue;
    }
    if (rows.length >= grid.height) found = bestWindow(rows, grid);
    rows = [];
  }
  return found;
}

/** A title or a total can be as wide as the grid by chance; the true rows share most with it. */
function bestWindow(rows: string[][], { width, height, tiles }: Grid): string[][] {
  const likeness = (top: number): number =>
    tiles.filter((code, tile) => {
      const cell = rows[top + Math.floor(tile / width)][tile % width];
      return cell === String.fromCharCode(code);
    }).length;
  const last = rows.length - height;
  const tops = last % height === 0 ? [last] : [last, last - 1];
  const top = tops.reduce((best, next) => (likeness(next) > likeness(best) ? next : best));
  return rows.slice(top, top + height);
}

function cellsOf(line: string, width: number): string[] | undefined {
  const trimmed = line.trim();
  const listed = trimmed
    .split(LIST_PUNCTUATION)
    .filter((cell) => cell !== "")
    // A quoted backslash is printed doubled.
    .map((cell) => (cell === "\\\\" && /['"]/.test(line) ? "\\" : cell));
  if (listed.length === width && listed.every((cell) => /^(.|true|false|none)$/iu.test(cell))) {
    return listed;
  }
  // Punctuation or spaced numbers mean a coordinate or a sentence that happens to be this long.
  const row = listed.length === 1 && listed[0].length >= width ? listed[0] : line;
  if (/[,:()[\]{}]/.test(row) || (listed.length > 1 && /\d +\d/.test(row))) return undefined;
  const cells = Array.from(row);
  return cells.length === width ? cells : undefined;
}

/** For each tile: `MARKED`, `UNSHOWN` or 0. */
export function readMarks(rows: string[][], puzzle: Puzzle, grid: Grid, part: Part): Uint8Array {
  const cells = rows.flat();
  const { picked, touched } = puzzle.textMarks;
  if (part === 2 && picked !== undefined) {
    const mark = [picked, picked.toLowerCase()].find((mark) => cells.includes(mark));
    if (mark) return Uint8Array.from(cells, (cell) => (cell === mark ? MARKED : 0));
  }

  const original = (tile: number): string => String.fromCharCode(grid.tiles[tile]);
  const redrawn = redrawnSymbols(cells, grid);
  redrawn.delete(touched);
  const isKept = (tile: number): boolean =>
    cells[tile] === original(tile) || redrawn.has(cells[tile]);
  const isMarked = (tile: number): boolean => !isKept(tile) && !BLANKS.has(cells[tile]);
  const marksCoverShapes = grid.tiles.some(
    (_, tile) => original(tile) in puzzle.shapes && isMarked(tile),
  );

  return grid.tiles.map((code, tile) => {
    if (isMarked(tile)) return MARKED;
    if (code === EMPTY || !isKept(tile)) return 0;
    return marksCoverShapes && original(tile) in puzzle.shapes ? 0 : UNSHOWN;
  });
}

/** Symbols that only stand for one of the grid's own, such as a block for every obstacle. */
function redrawnSymbols(cells: readonly string[], { tiles }: Grid): Set<string> {
  const codesUnder = new Map<string, Set<number>>();
  cells.forEach((cell, tile) => {
    codesUnder.set(cell, (codesUnder.get(cell) ?? new Set<number>()).add(tiles[tile]));
  });
  const redrawn = new Set<string>();
  for (const [cell, codes] of codesUnder) {
    const [code] = codes;
    const isAlone = codes.size === 1 && code !== EMPTY && !BLANKS.has(cell);
    if (isAlone && tiles.every((other, tile) => other !== code || cells[tile] === cell)) {
      redrawn.add(cell);
    }
  }
  return redrawn;
}
