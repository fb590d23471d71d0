// Positions as a faulty solver has them, in either puzzle: where its grid ends, and which it confuses.
import { pointOf, type Grid } from "../../grid/grid";
import {
  DOWN,
  HEADINGS,
  LEFT,
  neighbour,
  OFF_GRID,
  RIGHT,
  setOf,
  STEP_X,
  STEP_Y,
  UP,
  type Heading,
  type HeadingSet,
} from "../../grid/heading";
import type { Budget } from "./budget";

export interface PositionOptions {
  /** What is found beyond an edge: index -1 is the last one, or each row runs on into the next. */
  readonly wrap: "nothing" | "negative index" | "next row";
  /** The edges whose own tiles are taken to be outside, by the heading that leaves over them. */
  readonly lostEdges: HeadingSet;
  /** No step is taken onto the top row or the left column, not even along it. */
  readonly losesIndexZero: boolean;
  /** What a set holds: the position, its tile, or its two numbers joined with nothing between. */
  readonly key: "position" | "tile" | "xy" | "yx";
}

export const RIGHT_POSITIONS: PositionOptions = {
  wrap: "nothing",
  lostEdges: 0,
  losesIndexZero: false,
  key: "position",
};

export const NEAR_EDGES = setOf(UP) | setOf(LEFT);
export const FAR_EDGES = setOf(DOWN) | setOf(RIGHT);

/** The mistake behind the keys "xy" and "yx". */
export const JOINED_COORDINATES = {
  id: "joined-coordinates",
  title: "Coordinates joined with nothing between them",
  cause:
    "The key of a position is its two numbers run together, so (1, 11) and (11, 1) are the same. Put a comma between them.",
  parts: [1, 2],
} as const;

/** What each position costs in memory, and in joining its numbers, counted in steps. */
const POSITION_COST = 1;
const JOIN_COST = 20;

/**
 * A position is a tile. Negative indices add three more copies of the grid, whose positions follow:
 * copy 1 lies to the left, copy 2 above, and copy 3 both.
 */
export class PositionSpace {
  readonly count: number;
  /** By heading, what a step adds to a position. */
  readonly strides: readonly number[];
  private readonly joinedKeys?: Int32Array;

  constructor(
    readonly grid: Grid,
    private readonly options: PositionOptions,
    budget: Budget,
  ) {
    const { wrap, key } = options;
    this.count = grid.tiles.length * (wrap === "negative index" ? 4 : 1);
    this.strides = HEADINGS.map((heading) => STEP_Y[heading] * grid.width + STEP_X[heading]);
    budget.spend(this.count * POSITION_COST);
    if (key === "xy" || key === "yx") {
      budget.spend(grid.tiles.length * JOIN_COST);
      this.joinedKeys = joinedKeys(grid, key);
    }
  }

  tileAt(position: number): number {
    const { length } = this.grid.tiles;
    return position < length ? position : position % length;
  }

  /** The same number for all positions that a set takes for one. */
  keyOf(position: number): number {
    if (this.options.key === "position") return position;
    return this.joinedKeys?.[this.tileAt(position)] ?? this.tileAt(position);
  }

  /** One step on without crossing an edge, or `OFF_GRID`. */
  inside(position: number, heading: Heading): number {
    const ahead = neighbour(this.grid, this.tileAt(position), heading);
    if (ahead === OFF_GRID) return OFF_GRID;
    const { width } = this.grid;
    if (this.options.losesIndexZero && (ahead < width || ahead % width === 0)) return OFF_GRID;
    const isLost =
      this.options.lostEdges & setOf(heading) && neighbour(this.grid, ahead, heading) === OFF_GRID;
    return isLost ? OFF_GRID : position + this.strides[heading];
  }

  /** One step on, or `OFF_GRID`. */
  next(position: number, heading: Heading): number {
    const ahead = this.inside(position, heading);
    if (ahead !== OFF_GRID || this.options.wrap === "nothing") return ahead;

    const { width, height, tiles } = this.grid;
    const stride = this.strides[heading];
    const isAlongRow = STEP_Y[heading] === 0;
    if (this.options.wrap === "next row") {
      return isAlongRow && position + stride < tiles.length ? position + stride : OFF_GRID;
    }
    if (neighbour(this.grid, this.tileAt(position), heading) !== OFF_GRID) return OFF_GRID;
    const copy = Math.floor(position / tiles.length);
    const axis = isAlongRow ? 1 : 2;
    if (stride < 0 === ((copy & axis) !== 0)) return OFF_GRID;
    const farSide = this.tileAt(position) - stride * ((isAlongRow ? width : height) - 1);
    return (copy ^ axis) * tiles.length + farSide;
  }
}

/** By tile, the first tile whose numbers join to the same text. */
function joinedKeys(grid: Grid, order: "xy" | "yx"): Int32Array {
  const firstTiles = new Map<string, number>();
  return Int32Array.from(grid.tiles, (_, tile) => {
    const { x, y } = pointOf(grid, tile);
    const text = order === "xy" ? `${x}${y}` : `${y}${x}`;
    if (!firstTiles.has(text)) firstTiles.set(text, tile);
    return firstTiles.get(text) ?? tile;
  });
}

export function poseIndex(position: number, heading: Heading): number {
  return position * HEADINGS.length + heading;
}
