// Turns a run into stretches of text to decorate, within what an editor can paint without lag.
import type { Comparison } from "../puzzles/comparison";
import { EMPTY, pointOf } from "../grid/grid";
import { HEADING_ARROWS, headingsIn } from "../grid/heading";
import type { GridBlock, Position, Span } from "../grid/reading";
import type { Footprint, Marker, Puzzle } from "../puzzles/puzzle";
import { compared } from "../puzzles/scene";
import { departures, stepTile, type Trace } from "../puzzles/trace";

/** Beyond this many ranges, each keystroke gets slower. */
export const RANGE_BUDGET = 10_000;
/** Up to this many tiles a grid is painted whole, so that scrolling needs no repaint. */
const WHOLE_GRID_TILES = 20_000;
/** About as many tiles as make `RANGE_BUDGET` ranges on a real input. */
const WINDOW_TILES = 40_000;
const MARGIN_ROWS = 30;

/** A tile has one fill at most. A later one covers an earlier one. */
const FILLS = ["touched", "loop", "picked", "theirs", "missing", "extra"] as const;
type Fill = (typeof FILLS)[number];
export type Layer = Fill | Marker["role"] | "missingFocus" | "extraFocus";

interface LineRange {
  readonly first: number;
  readonly last: number;
}

export interface Viewport {
  /** More than one where the editor has folded some lines away. */
  readonly lines: readonly LineRange[];
  readonly cursor: Position;
  readonly arrows: boolean;
}

export interface Paint {
  readonly puzzleId: string;
  readonly layers: Readonly<Partial<Record<Layer, Span[]>>>;
  readonly arrows: readonly { readonly span: Span; readonly text: string }[];
  /** Whether another viewport would get the same paint. */
  readonly whole: boolean;
  /** Present when only the tiles from `fromX` up to `toX` are painted. */
  readonly columns?: Columns;
}

export interface Columns {
  readonly fromX: number;
  readonly toX: number;
}

/** Only a loop and the arrows need the trace. */
export type RunToPaint = Footprint & { readonly trace?: Trace };

/** Paints one run for any number of viewports. */
export class Painter {
  /** For each tile, 0 or one more than its index in `FILLS`. */
  private readonly fills: Uint8Array;
  private readonly marks: { readonly role: Layer; readonly tile: number }[];

  constructor(
    private readonly block: GridBlock<Puzzle>,
    private readonly run: RunToPaint,
    comparison: Comparison | null,
  ) {
    const { touched, markers, trace } = run;
    this.fills = touched.slice();
    this.marks = [...markers];
    if (trace?.loopStart !== undefined)
      this.fill("loop", trace.steps.subarray(trace.loopStart).map(stepTile));
    this.fill("picked", compared(run, comparison).picked);
    if (!comparison) return;

    const { theirs, missing, extra, focus } = comparison;
    if (theirs) this.fill("theirs", theirs);
    this.fill("missing", missing);
    this.fill("extra", extra);
    if (focus !== undefined)
      this.marks.push({ role: extra.includes(focus) ? "extraFocus" : "missingFocus", tile: focus });
  }

  paint(viewport: Viewport): Paint {
    const { width, height, tiles } = this.block.grid;
    if (tiles.length <= WHOLE_GRID_TILES && !viewport.arrows) {
      const everyRow = Array.from({ length: height }, (_, y) => y);
      const paint = this.paintWindow(everyRow, { fromX: 0, toX: width }, false);
      if (rangeCount(paint) <= RANGE_BUDGET) return { ...paint, whole: true };
    }

    const rows = this.rowsNear(viewport.lines);
    for (
      let across = Math.ceil(WINDOW_TILES / (rows.length || 1));
      ;
      across = Math.ceil(across / 2)
    ) {
      const columns = this.columnsAround(viewport.cursor, across);
      const paint = this.paintWindow(rows, columns, viewport.arrows);
      if (rangeCount(paint) <= RANGE_BUDGET || across === 1) {
        return { ...paint, whole: false, columns: across < width ? columns : undefined };
      }
    }
  }

  private fill(fill: Fill, tiles: Int32Array): void {
    const value = FILLS.indexOf(fill) + 1;
    for (let index = 0; index < tiles.length; index++) this.fills[tiles[index]] = value;
  }

  private rowsNear(lines: readonly LineRange[]): number[] {
    const { grid, layout } = this.block;
    const rows = new Set<number>();
    for (const { first, last } of lines) {
      const end = Math.min(grid.height, layout.rowFrom(last + 1) + MARGIN_ROWS);
      for (let y = Math.max(0, layout.rowFrom(first) - MARGIN_ROWS); y < end; y++) rows.add(y);
    }
    return [...rows];
  }

  private columnsAround(cursor: Position, across: number): Columns {
    const { grid, layout, span } = this.block;
    const tile = layout.tileAt(cursor);
    const centre = tile === undefined ? cursor.column - span.start.column : pointOf(grid, tile).x;
    const fromX = Math.max(0, Math.min(centre - Math.floor(across / 2), grid.width - across));
    return { fromX, toX: Math.min(grid.width, fromX + across) };
  }

  private paintWindow(rows: number[], columns: Columns, withArrows: boolean): Omit<Paint, "whole"> {
    const { kind, grid, layout } = this.block;
    const strokes = withArrows ? this.run.trace?.strokes : undefined;
    const layers: Partial<Record<Layer, Span[]>> = {};
    const arrows: { span: Span; text: string }[] = [];

    for (const y of rows) {
      const rowStart = y * grid.width;
      forEachStretch(
        columns,
        (x) => this.fills[rowStart + x],
        (fill, fromX, toX) => {
          (layers[FILLS[fill - 1]] ??= []).push(layout.spanOf(y, fromX, toX));
        },
      );
      if (!strokes) continue;
      const headingsAt = (x: number): number =>
        grid.tiles[rowStart + x] === EMPTY ? departures(strokes[rowStart + x]) : 0;
      forEachStretch(columns, headingsAt, (set, fromX, toX) => {
        const headings = headingsIn(set);
        const glyph = headings.length === 1 ? HEADING_ARROWS[headings[0]] : String(headings.length);
        const span = layout.spanOf(y, fromX, toX);
        // In a list of characters, code stands between the tiles.
        const length = span.end.column - span.start.column === toX - fromX ? toX - fromX : 1;
        for (let x = fromX; x < toX; x += length)
          arrows.push({ span: layout.spanOf(y, x, x + length), text: glyph.repeat(length) });
      });
    }
    for (const { role, tile } of this.marks) {
      const { x, y } = pointOf(grid, tile);
      (layers[role] ??= []).push(layout.spanOf(y, x, x + 1));
    }
    return { puzzleId: kind.id, layers, arrows };
  }
}

/** Calls `found` for each stretch of equal values other than zero. */
function forEachStretch(
  { fromX, toX }: Columns,
  valueAt: (x: number) => number,
  found: (value: number, fromX: number, toX: number) => void,
): void {
  for (let x = fromX; x < toX;) {
    const start = x;
    const value = valueAt(x);
    do x++;
    while (x < toX && valueAt(x) === value);
    if (value !== 0) found(value, start, x);
  }
}

function rangeCount({ layers, arrows }: Omit<Paint, "whole">): number {
  return Object.values(layers).reduce((sum, spans) => sum + spans.length, arrows.length);
}
