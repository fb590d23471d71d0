// Chooses among the readings of a text, and says when the fit cannot decide.
import type { Grid } from "../../../grid/grid";
import type { RightTiles } from "../right-tiles";
import { stepArrived, stepHeading, stepTile } from "../../../puzzles/trace";
import type { Convention } from "../conventions";
import { MARKED, UNSHOWN, type PrintReading } from "./reading";

/** How one reading, in one convention, lies on the right tiles. */
export interface Fit {
  readonly reading: PrintReading;
  readonly convention: Convention;
  readonly right: RightTiles;
  readonly hits: number;
  /** Extra tiles, and positions off the grid. */
  readonly strays: number;
  readonly offGrid: number;
  readonly differences: number;
  /** Ends, corners and crossings that both sets have alike. A straight line can match by chance. */
  readonly landmarks: number;
  readonly hasStart: boolean;
  /** How often the run changes its heading before it comes to a tile that they lack. */
  readonly turnsFollowed: number;
}

const UP_AND_DOWN = 0b0011;
const LEFT_AND_RIGHT = 0b1100;
/** Two landmarks or turns can be luck, as where a beam and its mirror image both turn after five tiles. */
const MARGIN = 3;

export class Fitter {
  constructor(
    private readonly grid: Grid,
    /** Several where the puzzle allows a tie. */
    private readonly rights: readonly RightTiles[],
    private readonly isUnfinished: boolean,
  ) {}

  /** The best first; of equals, the earlier in `conventions`. */
  fits(reading: PrintReading, conventions: readonly Convention[]): Fit[] {
    return conventions
      .flatMap((convention) => {
        const { marks, offGrid } = reading.place(convention);
        const fits = this.rights.map((right) => ({
          reading,
          convention,
          ...this.measure(this.tilesOf(marks, right), offGrid.length, right),
        }));
        return fits.sort(byFit).slice(0, 1);
      })
      .sort(byFit);
  }

  /** What a finished print cannot show is taken as right. */
  tilesOf(marks: Uint8Array, right: RightTiles): Uint8Array {
    if (!marks.includes(UNSHOWN)) return marks;
    return marks.map((mark, tile) => {
      if (mark !== UNSHOWN) return mark;
      return this.isUnfinished ? 0 : right.tiles[tile];
    });
  }

  /** The best usual reading, unless an unusual one is better beyond chance. */
  choose(fits: readonly Fit[]): Fit {
    const sorted = fits.toSorted(byFit);
    const usual = sorted.find(({ reading }) => reading.handicap === undefined) ?? sorted[0];
    const isBetter = (fit: Fit): boolean =>
      score(fit) - score(usual) > (fit.reading.handicap ?? Infinity) &&
      // On a grid that is mostly lit, any large set has many hits.
      fit.hits >= 4 * fit.strays &&
      (clearlyBeats(fit, usual) || (!this.isUnfinished && fit.hits >= 2 * fit.differences));
    return sorted.find(isBetter) ?? usual;
  }

  private measure(
    theirs: Uint8Array,
    offGrid: number,
    right: RightTiles,
  ): Omit<Fit, "reading" | "convention"> {
    let [hits, strays, missing, landmarks] = [0, offGrid, 0, 0];
    for (let tile = 0; tile < theirs.length; tile++) {
      if (theirs[tile] !== MARKED) missing += right.tiles[tile];
      else if (right.tiles[tile] === 0) strays++;
      else {
        hits++;
        const sides = this.sidesOf(theirs, tile);
        const isStraight = sides === UP_AND_DOWN || sides === LEFT_AND_RIGHT;
        if (!isStraight && sides === this.sidesOf(right.tiles, tile)) landmarks++;
      }
    }
    const differences = strays + (this.isUnfinished ? 0 : missing);
    const { steps, touched } = right.trace;
    const lacked = right.tiles === touched ? steps.findIndex((step) => !theirs[stepTile(step)]) : 0;
    const turnsFollowed = countTurns(lacked < 0 ? steps : steps.subarray(0, lacked));
    const hasStart = lacked !== 0;
    return { right, hits, strays, offGrid, differences, landmarks, hasStart, turnsFollowed };
  }

  private sidesOf(tiles: Uint8Array, tile: number): number {
    const { width } = this.grid;
    const x = tile % width;
    const up = tile < width ? 0 : tiles[tile - width];
    const down = tile + width < tiles.length ? tiles[tile + width] : 0;
    const left = x === 0 ? 0 : tiles[tile - 1];
    const right = x === width - 1 ? 0 : tiles[tile + 1];
    return up | (down << 1) | (left << 2) | (right << 3);
  }
}

function countTurns(steps: Int32Array): number {
  // The guard turns on the spot, which shows only once they move on.
  const arrivals = steps.filter(stepArrived);
  return arrivals.filter(
    (step, at) => at > 0 && stepHeading(step) !== stepHeading(arrivals[at - 1]),
  ).length;
}

function score({ hits, strays }: Fit): number {
  return hits - strays;
}

function byFit(a: Fit, b: Fit): number {
  return score(b) - score(a) || +b.hasStart - +a.hasStart || b.landmarks - a.landmarks;
}

export function hasMoreLandmarks(fit: Fit, rival: Fit): boolean {
  return fit.landmarks >= 2 * rival.landmarks + MARGIN;
}

/** Whether `fit` is better than `rival` by more than chance would explain. */
export function clearlyBeats(fit: Fit, rival: Fit): boolean {
  // Even a program that goes wrong at once has the start right, or at least stays on the grid.
  const isCredible = fit.strays <= fit.hits || fit.offGrid < rival.offGrid;
  if (fit.hasStart && !rival.hasStart && isCredible) return true;
  if (fit.turnsFollowed >= rival.turnsFollowed + MARGIN) return true;
  const isFarCloser = rival.differences >= 2 * fit.differences + MARGIN;
  const hasMore = fit.landmarks >= Math.max(MARGIN, rival.landmarks + 1);
  return hasMoreLandmarks(fit, rival) || (isFarCloser && hasMore);
}
