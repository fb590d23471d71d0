// Decides which picture of a text is the result, and which of its symbols are the person's marks.
import { EMPTY, type Grid } from "../../../grid/grid";
import type { Part, Puzzle } from "../../../puzzles/puzzle";
import type { Picture } from "./printed-grid";
import { MARKED, UNSHOWN, type PrintReading } from "./reading";

export interface PrintContext {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly part: Part;
  /** The program is paused, and has more tiles to come. */
  readonly isUnfinished: boolean;
}

/** Where several occur, the earliest is taken for the background, and the others for marks. */
const BLANKS = [".", " ", "·", "_", "0"];
const ARROWS = "^>vV<";
const MOST_BACKGROUNDS = 4;
/** An earlier picture must be much better than the last to be meant, as part 1's before part 2's is. */
const EARLIER_HANDICAP = 4;

/** `pictures` leaves out plain copies of the input. */
export function pictureReadings(
  pictures: readonly Picture[],
  context: PrintContext,
): PrintReading[] {
  const last = pictures.at(-1);
  if (!last) return [];
  const { puzzle, part, isUnfinished } = context;
  const reading = (
    shown: readonly Picture[],
    marks: () => Uint8Array,
    ...notes: string[]
  ): PrintReading => ({
    notes,
    markLines: (used) => shown.forEach((each) => used.fill(1, each.firstLine, each.lastLine + 1)),
    place: () => ({ marks: marks(), offGrid: [] }),
  });
  const plain = (picture: Picture): PrintReading =>
    reading([picture], () => readMarks(picture.cells, context));
  if (isUnfinished) return [plain(last)];

  const picking = pictures.filter(({ cells }) => pickedMark(cells, context));
  if (picking.length > 0) {
    const mark = pickedMark(picking[0].cells, context) ?? "";
    const isOneEach = picking.every(({ cells }) => cells.indexOf(mark) === cells.lastIndexOf(mark));
    const shown = isOneEach ? picking : picking.slice(-1);
    const note = `Took the ${mark} of ${shown.length > 1 ? "each picture" : "the picture"}.`;
    return [reading(shown, () => tilesWith(mark, shown), note)];
  }

  // Where part 2 is the best of many runs, a program may print them all.
  const isBestOfMany = part === 2 && puzzle.part2Is === "best run";
  const main = isBestOfMany ? fullest(pictures, context) : last;
  const beside = pictures.filter(({ lastLine }) => lastLine === main.lastLine);
  const symbols = symbolsOnOpenTiles(main.cells, context.grid).slice(0, MOST_BACKGROUNDS);
  const blanks = symbols.filter((symbol) => BLANKS.includes(symbol));
  const unusual = (blanks.length > 0 ? blanks : [...symbols, ""]).map((symbol) => {
    const note = `Took ${nameOf(symbol)} for unmarked.`;
    return reading([main], () => readMarks(main.cells, context, symbol), note);
  });
  // Part 2's tiles may have a mark of their own, among those of the run.
  for (const symbol of part === 2 && !isBestOfMany ? symbols.filter((each) => each !== ".") : []) {
    const note = `Took only ${nameOf(symbol)} for a mark.`;
    unusual.push(reading([main], () => tilesWith(symbol, [main]), note));
  }
  return [
    ...beside.slice(-MOST_BACKGROUNDS).map(plain),
    ...unusual.map((each) => ({ ...each, handicap: 0 })),
    ...(pictures[0] === main ? [] : [{ ...plain(pictures[0]), handicap: EARLIER_HANDICAP }]),
  ];
}

function nameOf(symbol: string): string {
  if (symbol === "") return "no tile";
  return /[ -~]/.test(symbol) ? `"${symbol}"` : "one symbol";
}

function pickedMark(cells: string, { puzzle, part }: PrintContext): string | undefined {
  if (part === 1 || puzzle.part2Is !== "picked tiles") return undefined;
  const picked = puzzle.textMarks.obstruction;
  return [picked, picked?.toLowerCase()].find((mark) => mark && cells.includes(mark));
}

function tilesWith(symbol: string, pictures: readonly Pick<Picture, "cells">[]): Uint8Array {
  const marks = new Uint8Array(pictures[0].cells.length);
  for (const { cells } of pictures) {
    for (let at = cells.indexOf(symbol); at >= 0; at = cells.indexOf(symbol, at + 1))
      marks[at] = MARKED;
  }
  return marks;
}

function fullest(pictures: readonly Picture[], context: PrintContext): Picture {
  const sizes = pictures.map(({ cells }) => countMarked(readMarks(cells, context)));
  return pictures[sizes.lastIndexOf(sizes.reduce((a, b) => Math.max(a, b)))];
}

export function countMarked(marks: Uint8Array): number {
  return marks.reduce((count, mark) => count + Number(mark === MARKED), 0);
}

/** The commonest first. */
function symbolsOnOpenTiles(cells: string, { tiles }: Grid): string[] {
  const counts = new Map<string, number>();
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === EMPTY) counts.set(cells[tile], (counts.get(cells[tile]) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([symbol]) => symbol);
}

/** For each tile: `MARKED`, `UNSHOWN` or 0. */
export function readMarks(cells: string, context: PrintContext, background?: string): Uint8Array {
  const { puzzle, grid } = context;
  const picked = pickedMark(cells, context);
  if (picked) return tilesWith(picked, [{ cells }]);

  const { touched } = puzzle.textMarks;
  const symbols = symbolsOnOpenTiles(cells, grid);
  const blank =
    background ??
    BLANKS.find((symbol) => symbols.includes(symbol)) ??
    (symbols.length > 1 || context.isUnfinished ? symbols : []).find(
      (symbol) => symbol !== touched && !ARROWS.includes(symbol),
    ) ??
    BLANKS.find((symbol) => cells.includes(symbol));
  // A symbol that is on no open tile may only stand for what is there, as a block for an obstacle does.
  const markSymbols = new Set([...symbols, touched].filter((symbol) => symbol !== blank));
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
