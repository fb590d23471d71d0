// Finds the pictures in a text that have the size of the grid: rows of characters, rows of cells
// with spaces or commas between them, and nested lists.
import type { Size } from "../../../grid/grid";
import { MAX_DEPTH } from "./reading";

export interface Picture {
  /** One character for each tile. */
  readonly cells: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The rows on one line; pictures that stand side by side have one each. */
interface Line {
  readonly number: number;
  readonly rows: readonly string[];
}

const CELL = /^(?:\P{M}\p{M}?|-?\d+(?:\.0*)?|true|false|none|null)$/iu;
const LONGEST_CELL = 12;
const PRIVATE_USE = { first: 0xe000, count: 6397 };
/** Titles, rules, and totals or column numbers: they can be as wide as the grid by chance. */
const NOT_ROWS = [/\p{L}\p{Ll}*[aeiu]\p{Ll}/u, /^([-=*~_])\1*$/, /^0?123/, /^\d+$/];

/** In the order in which they end. */
export function findPictures(text: string, size: Size): Picture[] {
  const lines = [...plainLines(text, size)];
  const plain = [...picturesIn(lines, size)];
  const doubleSpaced = plain.length > 0 ? [] : picturesIn(lines, size, 2);
  return [...plain, ...doubleSpaced, ...nestedPictures(text, size)].sort(
    (a, b) => a.lastLine - b.lastLine,
  );
}

function* picturesIn(lines: readonly Line[], size: Size, spacing = 1): Generator<Picture> {
  let block: Line[] = [];
  for (const line of lines) {
    if (line.number !== (block.at(-1)?.number ?? NaN) + spacing) {
      yield* cutBlock(block, size);
      block = [];
    }
    block.push(line);
  }
  yield* cutBlock(block, size);
}

/** Cuts rows that follow each other into pictures, if they come out even. */
function* cutBlock(block: Line[], { height }: Size): Generator<Picture> {
  let lines = block;
  for (const pattern of NOT_ROWS) {
    if (lines.length <= height) break;
    const rest = lines.filter(({ rows }) => !pattern.test(rows[0]));
    const spoils = lines.length % height === 0 && rest.length % height !== 0;
    if (rest.length >= height && !spoils) lines = rest;
  }
  if (lines.length % height !== 0) return;
  for (let top = 0; top < lines.length; top += height) {
    const part = lines.slice(top, top + height);
    for (let side = 0; part.every(({ rows }) => side < rows.length); side++) {
      const cells = part.map(({ rows }) => rows[side]).join("");
      yield { cells, firstLine: part[0].number, lastLine: part[height - 1].number };
    }
  }
}

function* plainLines(text: string, { width }: Size): Generator<Line> {
  for (let start = 0, number = 0; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const mayFit = end - start >= width && end - start <= (width + 2) * LONGEST_CELL;
    const rows = mayFit ? rowsOf(text.slice(start, end), width) : [];
    if (rows.length > 0) yield { number, rows };
    start = end + 1;
  }
}

function rowsOf(line: string, width: number): string[] {
  if (/[()[\]{}]/.test(line)) return [];
  const pieces = line.split(/[\s,]+/).filter((piece) => piece !== "");
  // A row may have its number before it.
  const cells = pieces.length === width + 1 && /^\d+:?$/.test(pieces[0]) ? pieces.slice(1) : pieces;
  if (cells.length === width && cells.every((cell) => CELL.test(cell))) {
    return [cells.map(symbolFor).join("")];
  }
  // Punctuation or spaced numbers mean a coordinate or a sentence that happens to be this long.
  const isRow = (row: string): boolean => row.length === width && !/[,:]|\d +\d/.test(row);
  const parts = line.trim().split(/\s+/).map(solidRow);
  const isSideBySide =
    parts.some(isRow) && parts.every((part) => isRow(part) || !/\p{L}/u.test(part));
  return (isSideBySide ? parts : [solidRow(line)]).filter(isRow);
}

/** An emoji becomes one character, like any other cell. */
function solidRow(text: string): string {
  return text.replace(/[^ -~]\p{M}?/gu, symbolFor);
}

interface List {
  readonly firstLine: number;
  cells: string;
  /** Those of its items that are as long as a row. */
  readonly rows: string[];
  /** Whether any item is true, where there are booleans. */
  flag?: boolean;
  /** Whether every item is a plain cell, as in a flat list of all tiles. */
  isFlat: boolean;
}

/** A bracket with the name of its type, a field's name, a quoted string, or a plain cell. */
const LIST_TOKEN =
  /(?:[a-z][\w.]{0,40})?([([{])|[)\]}\n]|["']?[a-z_]\w{0,40}["']? ?[:=]|"([^"\n]*)"|'([^'\n]*)'|[^\s,()[\]{}]+/gi;

function nestedPictures(text: string, size: Size): Picture[] {
  const { width, height } = size;
  const pictures: Picture[] = [];
  const lines: Line[] = [];
  const lists: List[] = [];
  let line = 0;
  const add = (cell: string, row?: string): void => {
    const list = lists.at(-1);
    if (!list || list.cells.length > width * height) return;
    list.cells += cell;
    if (row?.length === width) list.rows.push(row);
  };

  for (const match of text.matchAll(LIST_TOKEN)) {
    const [token] = match;
    const quoted = match.at(2) ?? match.at(3);
    const list = lists.at(-1);
    if (token === "\n") line++;
    else if (match[1]) {
      if (list) list.isFlat = false;
      if (lists.push({ firstLine: line, cells: "", rows: [], isFlat: true }) > MAX_DEPTH) break;
    } else if (!list || /.[:=]$/.test(token)) continue;
    else if (quoted !== undefined) {
      const plain = quoted.replaceAll("\\\\", "\\");
      list.isFlat &&= plain.length <= 2;
      add(symbolFor(plain), /[,:]/.test(plain) ? undefined : solidRow(plain));
    } else if (!")]}".includes(token)) {
      list.isFlat &&= CELL.test(token) && token !== ":";
      if (/^(?:true|false)$/i.test(token)) list.flag ||= token.length === 4;
      add(symbolFor(token), token.length === width && /[.#]/.test(token) ? token : undefined);
    } else {
      lists.pop();
      const { cells, rows, firstLine, isFlat } = list;
      if (isFlat && height > 1 && cells.length === width * height)
        pictures.push({ cells, firstLine, lastLine: line });
      else if (rows.length === height && cells.length === height) {
        pictures.push({ cells: rows.join(""), firstLine, lastLine: line });
      } else if (lists.length === 0 && cells.length === width && lines.at(-1)?.number !== line) {
        lines.push({ number: line, rows: [cells] });
      }
      add(isMarkedCell(list) ? "1" : "0", cells);
    }
  }
  return [...pictures, ...picturesIn(lines, size)];
}

/** A cell may itself be a collection: a set of headings, a flag for each, or an object with a flag. */
function isMarkedCell({ cells, flag }: List): boolean {
  return flag ?? (cells !== "" && cells !== "0000");
}

/** One character for a cell of any length. Cells that mean "no" become "0". */
export function symbolFor(cell: string): string {
  if (cell.length === 1) return cell;
  if (/^(?:|false|none|null|nil|undefined)$/i.test(cell)) return "0";
  if (/^\d\.0*$/.test(cell)) return cell[0];
  let hash = 0;
  for (let at = 0; at < cell.length; at++)
    hash = (hash * 31 + cell.charCodeAt(at)) % PRIVATE_USE.count;
  return String.fromCharCode(PRIVATE_USE.first + hash);
}
