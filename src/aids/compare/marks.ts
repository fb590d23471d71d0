// Which symbols of a picture are the person's marks. A picture is a string with one for each tile.
import { EMPTY, type Grid } from "../../grid/grid";
import { MARKED, UNSHOWN, type ReadingContext } from "./reading";

/** Where several occur, the earliest is taken for the background, and the others for marks. */
const BLANKS = [".", " ", "·", "_", "0"];
const ARROWS = "^>vV<";
const MOST_BACKGROUNDS = 4;
const PRIVATE_USE = { first: 0xe000, count: 6397 };

/** One character for a cell of any length. Cells that mean "no" become "0". */
export function symbolFor(cell: string): string {
  if (cell.length === 1) return cell;
  if (/^(?:|false|none|null)$/i.test(cell)) return "0";
  if (/^\d\.0*$/.test(cell)) return cell[0];
  let hash = 0;
  for (let at = 0; at < cell.length; at++)
    hash = (hash * 31 + cell.charCodeAt(at)) % PRIVATE_USE.count;
  return String.fromCharCode(PRIVATE_USE.first + hash);
}

/** The mark of part 2's picked tiles, if the picture has it. Then no other counts. */
export function pickedMark(cells: string, { puzzle, part }: ReadingContext): string | undefined {
  if (part === 1 || puzzle.part2Is !== "picked tiles") return undefined;
  const picked = puzzle.textMarks.obstruction;
  return [picked, picked?.toLowerCase()].find((mark) => mark && cells.includes(mark));
}

/** The commonest first. */
export function symbolsOnOpenTiles(cells: string, { tiles }: Grid): string[] {
  const counts = new Map<string, number>();
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === EMPTY) counts.set(cells[tile], (counts.get(cells[tile]) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([symbol]) => symbol);
}

/** The symbols that may stand for an unmarked tile, the likeliest first; "" if every open tile is marked. */
export function backgroundsOf(cells: string, { puzzle, grid }: ReadingContext): string[] {
  const symbols = symbolsOnOpenTiles(cells, grid);
  const blanks = BLANKS.filter((symbol) => symbols.includes(symbol));
  if (blanks.length > 0) return blanks;
  const marks = ARROWS + puzzle.textMarks.touched;
  const others = symbols.filter((symbol) => !marks.includes(symbol)).slice(0, MOST_BACKGROUNDS);
  const none = BLANKS.find((symbol) => cells.includes(symbol)) ?? "";
  return symbols.length > 1 ? [...others, none] : [none, ...others];
}

/** For each tile: `MARKED`, `UNSHOWN` or 0. */
export function readMarks(
  cells: string,
  context: ReadingContext,
  blank = backgroundsOf(cells, context)[0],
): Uint8Array {
  const { puzzle, grid } = context;
  const picked = pickedMark(cells, context);
  if (picked) return grid.tiles.map((_, tile) => (cells[tile] === picked ? MARKED : 0));

  // A symbol that is on no open tile may only stand for what is there, as a block for an obstacle does.
  const markSymbols = new Set([...symbolsOnOpenTiles(cells, grid), "X", puzzle.textMarks.touched]);
  markSymbols.delete(blank);
  const isKept = (tile: number): boolean => cells.charCodeAt(tile) === grid.tiles[tile];
  const isMark = (tile: number): boolean =>
    markSymbols.has(cells[tile]) && (grid.tiles[tile] === EMPTY || !isKept(tile));
  const covered = new Set(grid.tiles.filter((_, tile) => isMark(tile)));

  return grid.tiles.map((code, tile) => {
    if (isMark(tile)) return MARKED;
    if (code === EMPTY || (cells[tile] === blank && !isKept(tile))) return 0;
    // Where marks cover some mirrors, one that shows is unmarked.
    return isKept(tile) && covered.has(code) && !markSymbols.has(cells[tile]) ? 0 : UNSHOWN;
  });
}

export function countMarked(marks: Uint8Array): number {
  return marks.reduce((count, mark) => count + Number(mark === MARKED), 0);
}
