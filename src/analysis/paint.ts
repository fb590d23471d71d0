// Turns a scene into stretches of text to decorate, within what an editor can paint without lag.
import type { Differences } from "../debugging/differences";
import { EMPTY, pointOf } from "../grid/grid";
import { HEADING_ARROWS, headingsIn } from "../grid/heading";
import type { GridBlock, Position, Span } from "../grid/reading";
import type { Marker, Puzzle, Scene } from "../puzzles/puzzle";
import { departures, stepTile } from "../puzzles/trace";

/** Beyond this many ranges, each keystroke gets slower. */
export const RANGE_BUDGET = 10_000;
/** Up to this many tiles a grid is painted whole, so that scrolling needs no repaint. */
const WHOLE_GRID_TILES = 20_000;
/** About as many tiles as make `RANGE_BUDGET` ranges on a real input. */
const WINDOW_TILES = 40_000;
const MARGIN_ROWS = 30;

/** A tile has one fill at most. A later one covers an earlier one. */
const FILLS = ["touched", "loop", "picked", "missing", "extra"] as const;
type Fill = (typeof FILLS)[number];
export type Layer = Fill | Marker["role"];

export interface LineRange {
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
  readonly layers: Readonly<Record<Layer, Span[]>>;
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

/** Paints one scene for any number of viewports. */
export class Painter {
  private constructor(
    private readonly block: GridBlock<Puzzle>,
    private readonly scene: Scene,
    /** For each tile, 0 or one more than its index in `FILLS`. */
    private readonly fills: Uint8Array,
  ) {}

  static of(block: GridBlock<Puzzle>, scene: Scene): Painter {
    const { steps, touched, loopStart } = scene.trace;
    const painter = new Painter(block, scene, touched.slice());
    if (loopStart !== undefined) painter.fill("loop", steps.subarray(loopStart).map(stepTile));
    painter.fill("picked", scene.picked);
    return painter;
  }

  showing(differences: Differences | undefined): Painter {
    if (!differences) return this;
    const painter = new Painter(this.block, this.scene, this.fills.slice());
    // Among a thousand boxes that are right, the few wrong ones could not be found.
    const { picked, trace } = this.scene;
    for (const tile of picked) painter.fills[tile] = trace.touched[tile];
    painter.fill("missing", differences.missing);
    painter.fill("extra", differences.extra);
    return painter;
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
    const { grid, layout } = this.block;
    const { strokes } = this.scene.trace;
    const layers: Record<Layer, Span[]> = {
      ...{ touched: [], loop: [], picked: [], missing: [], extra: [] },
      ...{ start: [], exit: [], obstruction: [] },
    };
    const arrows: { span: Span; text: string }[] = [];

    for (const y of rows) {
      const rowStart = y * grid.width;
      forEachRun(
        columns,
        (x) => this.fills[rowStart + x],
        (fill, fromX, toX) => {
          layers[FILLS[fill - 1]].push(layout.spanOf(y, fromX, toX));
        },
      );
      if (!withArrows) continue;
      const headingsAt = (x: number): number =>
        grid.tiles[rowStart + x] === EMPTY ? departures(strokes[rowStart + x]) : 0;
      forEachRun(columns, headingsAt, (set, fromX, toX) => {
        const headings = headingsIn(set);
        const glyph = headings.length === 1 ? HEADING_ARROWS[headings[0]] : String(headings.length);
        arrows.push({ span: layout.spanOf(y, fromX, toX), text: glyph.repeat(toX - fromX) });
      });
    }
    for (const { role, tile } of this.scene.markers) {
      const { x, y } = pointOf(grid, tile);
      layers[role].push(layout.spanOf(y, x, x + 1));
    }
    return { layers, arrows };
  }
}

/** Calls `found` for each stretch of equal values other than zero. */
function forEachRun(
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
