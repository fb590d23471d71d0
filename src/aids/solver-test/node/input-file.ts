// Writes another grid in the place and the form that the person's own has in their file.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { FileForm } from "../program";
import { gridToRows, gridToText, pointOf, type Grid } from "../../../grid/grid";
import { onlyGrid, readGrids } from "../../../grid/read";
import type { Block, BrokenBlock, GridBlock, Position, ReadOptions } from "../../../grid/reading";
import { PUZZLES } from "../../../puzzles";
import type { Puzzle } from "../../../puzzles/puzzle";

const BACKSLASH = 92;
const BYTE_ORDER_MARK = "\ufeff";

export class InputFile {
  /** Whether the file holds nothing but the grid, as opposed to source code or notes around it. */
  readonly isBare: boolean;

  constructor(
    readonly bytes: Uint8Array,
    readonly block: GridBlock<Puzzle>,
    private readonly surroundings: Surroundings,
  ) {
    const { before, betweenRows, after } = surroundings;
    this.isBare = `${before}${betweenRows}${after}`.trim() === "";
  }

  /** The file with `grid` in it, or with no grid at all. */
  withGrid(grid: Grid | undefined, form?: FileForm): Uint8Array {
    if (grid === this.block.grid && !form) return this.bytes;
    const { before, betweenRows, betweenTiles, backslash, after } = this.surroundings;
    const rows = (grid ? gridToRows(grid) : []).map((row) =>
      Array.from(row, (tile) => (tile === "\\" ? backslash : tile)).join(betweenTiles),
    );
    if (form && this.isBare) {
      return Buffer.from(rows.join("\n") + (form === "with a final newline" ? "\n" : ""));
    }
    return this.encode(before + rows.join(betweenRows) + after);
  }

  /** What goes to `{}` and to standard input, where no code or notes around a grid are expected. */
  gridAlone(grid: Grid | undefined, form?: FileForm): Uint8Array {
    return this.isBare ? this.withGrid(grid, form) : Buffer.from(grid ? gridToText(grid) : "");
  }

  private encode(text: string): Uint8Array {
    const encoding = getBOMEncoding(this.bytes);
    if (encoding === null) return Buffer.from(text);
    const bytes = Buffer.from(BYTE_ORDER_MARK + text, encoding === "utf-8" ? "utf8" : "utf16le");
    return encoding === "utf-16be" ? bytes.swap16() : bytes;
  }
}

/** All that stands around and between the tiles. */
interface Surroundings {
  readonly before: string;
  readonly betweenRows: string;
  readonly betweenTiles: string;
  /** How one backslash tile is written: a string literal may double it, or a person replace it. */
  readonly backslash: string;
  readonly after: string;
}

function offsetsIn(text: string): (position: Position) => number {
  const lineStarts = [0];
  for (const end of text.matchAll(/\r\n?|\n/g)) lineStarts.push(end.index + end[0].length);
  return ({ line, column }) => lineStarts[line] + column;
}

function surroundingsOf(text: string, { grid, layout }: GridBlock<Puzzle>): Surroundings {
  const offsetOf = offsetsIn(text);
  const edgeOf = (tile: number, edge: "start" | "end"): number => {
    const { x, y } = pointOf(grid, tile);
    return offsetOf(layout.spanOf(y, x, x + 1)[edge]);
  };
  const gapBefore = (tile: number): string =>
    text.slice(edgeOf(tile - 1, "end"), edgeOf(tile, "start"));

  const { width, height, tiles } = grid;
  const backslash = tiles.indexOf(BACKSLASH);
  return {
    before: text.slice(0, edgeOf(0, "start")),
    betweenRows: height > 1 ? gapBefore(tiles.length - width) : "\n",
    betweenTiles: width > 1 ? gapBefore(1) : "",
    backslash:
      backslash < 0 ? "\\" : text.slice(edgeOf(backslash, "start"), edgeOf(backslash, "end")),
    after: text.slice(edgeOf(tiles.length - 1, "end")),
  };
}

/** Some people replace every backslash in their input by another character, to avoid escaping it. */
function withBackslashesRestored(text: string): string {
  const others = text.replace(/[./|\s-]+/g, "");
  if (!/^[!-~]/.test(others) || others.replaceAll(others[0], "") !== "") return text;
  // The two mirrors are about equally common, which a typo is not.
  const slashes = text.length - text.replaceAll("/", "").length;
  const isMirror = Math.min(slashes, others.length) > Math.max(slashes, others.length, 2) / 2;
  return isMirror ? text.replaceAll(others[0], "\\") : text;
}

/** The largest grid in `bytes`, since source code often holds the example too; or what is wrong. */
export function readInputFile(bytes: Uint8Array, options?: ReadOptions): InputFile | BrokenBlock {
  const written = legacyHookDecode(bytes);
  const text = withBackslashesRestored(written);
  const { blocks } = readGrids(text, PUZZLES, options);
  const offsetOf = offsetsIn(text);
  // A broken grid has no tiles to count, but about as many characters.
  const sizeOf = (block: Block<Puzzle>): number =>
    block.status === "grid"
      ? block.grid.tiles.length
      : offsetOf(block.span.end) - offsetOf(block.span.start);
  const [largest, ...others] = blocks.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const isClear = others.every((block) => sizeOf(block) < sizeOf(largest));
  const block = isClear ? largest : onlyGrid(text, PUZZLES, options).block;
  return block.status === "grid"
    ? new InputFile(bytes, block, surroundingsOf(written, block))
    : block;
}
