// Scores each reading against the right tiles, chooses one, and says when the fit cannot decide.
import type { Grid } from "../../grid/grid";
import { stepTile } from "../../puzzles/trace";
import { CONVENTIONS, type Convention } from "./conventions";
import { UNSHOWN, type Placed, type Reading } from "./reading";
import type { RightTiles } from "./right-tiles";

/** What the person's tiles are held against. */
export interface Target {
  readonly grid: Grid;
  readonly right: RightTiles;
  /** The tiles may as well be any of these. Each is made when needed: all runs are too large to keep. */
  readonly others: readonly (() => RightTiles)[];
  /** The tiles that came first. Where no run fits, one that starts on them is the nearest. */
  readonly earliest?: Int32Array;
  /** The program is paused, so a tile that it lacks is no error yet. */
  readonly isUnfinished: boolean;
}

/** How one reading, in one convention, lies on the right tiles that it is closest to. */
export interface Fit {
  readonly reading: Reading;
  readonly convention: Convention;
  readonly right: RightTiles;
  readonly hits: number;
  /** Extra tiles, and positions off the grid. */
  readonly strays: number;
  readonly offGrid: number;
  readonly differences: number;
  /** How many steps the run takes before it comes to a tile that they lack. */
  readonly followed: number;
  /** Ends, corners and crossings that both sets have alike. A straight line can match by chance. */
  readonly landmarks: number;
  /** So many landmarks are no luck. The nearest of many runs has more by chance. */
  readonly margin: number;
}

export interface Choice {
  readonly best: Fit;
  /** The same reading in each of its conventions, the best fit first. */
  readonly fits: readonly Fit[];
  /** Those of them that may yet be the true one. */
  readonly rivals: readonly Fit[];
}

const UP_AND_DOWN = 0b0011;
const LEFT_AND_RIGHT = 0b1100;
/** Two landmarks can be luck, as where a beam and its mirror image both turn after five tiles. */
const MARGIN = 3;

/**
 * The first reading, unless another is right or clearly better.
 * `known` is what the person has said; "anything" also overrules labels.
 */
export function choose(
  readings: readonly Reading[],
  target: Target,
  known: Partial<Convention> | "anything" = {},
): Choice | undefined {
  const choices = readings
    .map((reading) => {
      const { conventions = CONVENTIONS.slice(0, 1) } = reading;
      const fits = conventions.map((each) => fitOf(reading, each, target)).sort(byFit);
      const [best, ...others] = known === "anything" ? fits : allowed(fits, known);
      return { best, fits, rivals: others.filter((fit) => !clearlyBeats(best, fit)) };
    })
    // Any run of numbers can be taken for flat indices, so only the tiles show that it is.
    .filter(
      ({ best }) => best.reading.form !== "flat indices" || hasStart(best) || score(best) > 0,
    );
  if (choices.length === 0) return undefined;
  const usual = choices[0].best;
  const isBetter = ({ best }: Choice): boolean =>
    best.differences === 0
      ? usual.differences > 0 || score(best) > score(usual)
      : score(best) > Math.max(0, score(usual)) && clearlyBeats(best, usual);
  return choices.toSorted((a, b) => byFit(a.best, b.best)).find(isBetter) ?? choices[0];
}

/** What the person has said comes first, then labels. Never empty. */
function allowed(fits: readonly Fit[], known: Partial<Convention>): readonly Fit[] {
  const narrow = (fits: readonly Fit[], key: keyof Convention, value: unknown): readonly Fit[] => {
    const matching = fits.filter(({ convention }) => convention[key] === value);
    return matching.length > 0 ? matching : fits;
  };
  const inOrder = narrow(fits, "order", known.order ?? fits[0].reading.order);
  // Tiles that only fit transposed still show what they count from.
  const shown = hasMoreLandmarks(fits[0], inOrder[0]) ? fits[0].convention.base : undefined;
  return narrow(inOrder, "base", known.base ?? shown);
}

export function fitOf(reading: Reading, convention: Convention, target: Target): Fit {
  const placed = reading.place(convention);
  const overlap = closest(placed, target);
  const { right } = overlap;
  return {
    ...overlap,
    reading,
    convention,
    offGrid: placed.offGrid.length,
    margin: target.others.length > 0 ? 2 * MARGIN : MARGIN,
    landmarks: countLandmarks(target.grid, tilesOf(placed.marks, right), right.tiles),
  };
}

type Overlap = Pick<Fit, "right" | "hits" | "strays" | "differences" | "followed">;

/** The set with the fewest differences; of equals, the run that the tiles follow longest. */
function closest(placed: Placed, { right, others, earliest, isUnfinished }: Target): Overlap {
  const rank = ({ right, differences }: Overlap): number =>
    differences === 0 ? 0 : earliest?.includes(stepTile(right.trace.steps[0])) ? 1 : 2;
  const byNearness = (a: Overlap, b: Overlap): number =>
    rank(a) - rank(b) || a.differences - b.differences || b.followed - a.followed;
  let best = overlapOf(placed, right, isUnfinished);
  for (const other of others) {
    // They are the whole run so far, and not only some tiles of it.
    if (best.differences === 0 && best.followed >= best.hits) break;
    const next = overlapOf(placed, other(), isUnfinished);
    if (byNearness(next, best) < 0) best = next;
  }
  return best;
}

/** 1 on each of their tiles. What a picture cannot show is taken as right. */
export function tilesOf(marks: Uint8Array, right: RightTiles): Uint8Array {
  if (!marks.includes(UNSHOWN)) return marks;
  return marks.map((mark, tile) => (mark === UNSHOWN ? right.tiles[tile] : mark));
}

function overlapOf({ marks, offGrid }: Placed, right: RightTiles, isUnfinished: boolean): Overlap {
  let [hits, strays, missing] = [0, offGrid.length, 0];
  for (let tile = 0; tile < marks.length; tile++) {
    if (marks[tile] === 0) missing += right.tiles[tile];
    else if (marks[tile] === UNSHOWN) continue;
    else if (right.tiles[tile]) hits++;
    else strays++;
  }
  const { steps, touched } = right.trace;
  const lacked = right.tiles === touched ? steps.findIndex((step) => !marks[stepTile(step)]) : 0;
  const followed = lacked < 0 ? steps.length : lacked;
  return { right, hits, strays, followed, differences: strays + (isUnfinished ? 0 : missing) };
}

function countLandmarks({ width }: Grid, theirs: Uint8Array, right: Uint8Array): number {
  const sidesOf = (tiles: Uint8Array, tile: number): number => {
    const x = tile % width;
    const up = tile < width ? 0 : tiles[tile - width];
    const down = tile + width < tiles.length ? tiles[tile + width] : 0;
    const left = x === 0 ? 0 : tiles[tile - 1];
    const right = x === width - 1 ? 0 : tiles[tile + 1];
    return up | (down << 1) | (left << 2) | (right << 3);
  };
  let landmarks = 0;
  for (let tile = 0; tile < theirs.length; tile++) {
    if (!theirs[tile] || !right[tile]) continue;
    const sides = sidesOf(theirs, tile);
    const isStraight = sides === UP_AND_DOWN || sides === LEFT_AND_RIGHT;
    if (!isStraight && sides === sidesOf(right, tile)) landmarks++;
  }
  return landmarks;
}

function score({ hits, strays }: Fit): number {
  return hits - strays;
}

export function hasStart({ followed }: Pick<Fit, "followed">): boolean {
  return followed > 0;
}

function byFit(a: Fit, b: Fit): number {
  return score(b) - score(a) || +hasStart(b) - +hasStart(a) || b.landmarks - a.landmarks;
}

export function hasMoreLandmarks(fit: Fit, rival: Fit): boolean {
  return fit.landmarks >= 2 * rival.landmarks + fit.margin;
}

/** Whether `fit` is better than `rival` by more than chance would explain. */
function clearlyBeats(fit: Fit, rival: Fit): boolean {
  if (rival.differences === 0 && fit.differences > 0) return false;
  // Even a program that goes wrong at once has the start right, or at least stays on the grid.
  const isCredible = fit.strays <= fit.hits || fit.offGrid < rival.offGrid;
  if (hasStart(fit) && !hasStart(rival) && isCredible) return true;
  const isFarCloser = rival.strays >= 2 * fit.strays + fit.margin;
  const hasMore = fit.landmarks >= Math.max(fit.margin, rival.landmarks + 1);
  return hasMoreLandmarks(fit, rival) || (isFarCloser && hasMore);
}
