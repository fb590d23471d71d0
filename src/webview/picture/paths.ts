// A run as lines through the middles of its tiles, with arrowheads for its direction.
import { EMPTY, type Grid } from "../../grid/grid";
import {
  DOWN,
  HEADINGS,
  reverse,
  RIGHT,
  setOf,
  STEP_X,
  STEP_Y,
  type Heading,
} from "../../grid/heading";
import { departures, type Strokes } from "../../puzzles/trace";
import { stampOf } from "./stamp";
import type { GridCanvas } from "./grid-canvas";

/** In CSS pixels. */
const SMALLEST_TILE_WITH_ARROWS = 6;
const ARROW_SPACING = 44;
const SMALLEST_ARROW = 5;
const ARROW_SHARE_OF_TILE = 0.2;
/** Set ahead of the tile's middle, so that arrows going opposite ways stay apart. */
const ARROW_LEAD = 0.27;
/** Staggers the arrows of neighbouring lines. */
const ARROW_STAGGER = 7;

interface Pen {
  readonly colour: string;
  readonly width: number;
}

export function paintPath(canvas: GridCanvas, grid: Grid, strokes: Uint8Array, pen: Pen): void {
  const { context, from, to } = canvas;
  const half = pen.width / 2;
  context.fillStyle = pen.colour;

  // A half tile's end lies on a tile's edge when even, and just past a tile's middle when odd.
  const endX = (halves: number, past: number): number =>
    halves & 1 ? canvas.middleX(halves >> 1) + past : canvas.edgeX(halves >> 1);
  const endY = (halves: number, past: number): number =>
    halves & 1 ? canvas.middleY(halves >> 1) + past : canvas.edgeY(halves >> 1);

  for (let y = from.y; y < to.y; y++) {
    const top = canvas.middleY(y) - half;
    findLines(strokes, y * grid.width, 1, from.x, to.x, RIGHT, (start, end) => {
      const left = endX(start, -half);
      context.fillRect(left, top, endX(end, half) - left, pen.width);
    });
  }
  for (let x = from.x; x < to.x; x++) {
    const left = canvas.middleX(x) - half;
    findLines(strokes, x, grid.width, from.y, to.y, DOWN, (start, end) => {
      const top = endY(start, -half);
      context.fillRect(left, top, pen.width, endY(end, half) - top);
    });
  }
  if (canvas.camera.scale >= SMALLEST_TILE_WITH_ARROWS) paintArrows(canvas, grid, strokes, pen);
}

/** The strokes that cross the half of a tile that lies towards `side`. */
function crossing(side: Heading): Strokes {
  return setOf(reverse(side)) | (setOf(side) << HEADINGS.length);
}

/** Finds each unbroken line along one row or column, measured in half tiles. */
function findLines(
  strokes: Uint8Array,
  firstTile: number,
  stride: number,
  from: number,
  to: number,
  along: Heading,
  found: (start: number, end: number) => void,
): void {
  const [nearHalf, farHalf] = [crossing(reverse(along)), crossing(along)];
  let start = -1;
  for (let halves = 2 * from; halves < 2 * to; halves++) {
    const drawn = strokes[firstTile + (halves >> 1) * stride] & (halves & 1 ? farHalf : nearHalf);
    if (drawn && start === -1) start = halves;
    if (!drawn && start !== -1) {
      found(start, halves);
      start = -1;
    }
  }
  if (start !== -1) found(start, 2 * to);
}

function paintArrows(canvas: GridCanvas, grid: Grid, strokes: Uint8Array, pen: Pen): void {
  const { from, to, scale } = canvas;
  const side =
    Math.max(canvas.pixels(SMALLEST_ARROW), scale * ARROW_SHARE_OF_TILE) + 1.5 * (pen.width - 1);
  const stamps = HEADINGS.map((turns) =>
    stampOf(canvas, "arrow", { side, colour: pen.colour, turns }),
  );
  const every = Math.max(1, Math.round((ARROW_SPACING / canvas.camera.scale) ** 1.25));
  const lead = Math.round(scale * ARROW_LEAD);

  for (let y = from.y; y < to.y; y++) {
    for (let x = from.x; x < to.x; x++) {
      const tile = y * grid.width + x;
      const leaving = departures(strokes[tile]);
      if (leaving === 0 || grid.tiles[tile] !== EMPTY) continue;
      for (const heading of HEADINGS) {
        const place = STEP_X[heading] === 0 ? y + ARROW_STAGGER * x : x + ARROW_STAGGER * y;
        if (!(leaving & setOf(heading)) || (place + 2 * heading) % every !== 0) continue;
        stamps[heading](
          canvas.middleX(x) + STEP_X[heading] * lead,
          canvas.middleY(y) + STEP_Y[heading] * lead,
        );
      }
    }
  }
}
