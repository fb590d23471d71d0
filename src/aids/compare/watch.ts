// Watch on Grid: whether the tiles that a paused program holds may still become right ones.
import { gridFromRows, type Grid, type Point } from "../../grid/grid";
import type { View } from "../../puzzles/puzzle";
import { inputRulesOf } from "../inputs";
import { writePoint, type Convention } from "./conventions";
import { choose, fitOf, type Choice, type Fit, type Target } from "./fit";
import { MARKED, Unreadable, type Reading, type ReadingContext } from "./reading";
import { nameOf, orRefusal, report, type Compared, type NotCompared } from "./report";
import type { Explanation } from "./right-tiles";
import {
  anyRunTarget,
  MOST_TILES_FOR_EVERY_RUN,
  runOf,
  viewTarget,
  type SolvedGrid,
} from "./targets";
import { gridReadings, itemReadings, type Value } from "./value";

/** What a variable collects: what a view counts, or in turn each run that part 2 tries. */
export type Collected = View | "each run";

export interface WatchRequest {
  readonly value: Value;
  readonly collected: Collected;
  /** What the person has said. */
  readonly convention?: Convention;
  /** The last result's, in the same run of the program. */
  readonly memory?: WatchMemory;
  /** No more tiles will come, so those that it lacks are missing. */
  readonly isFinished?: boolean;
}

export interface WatchMemory {
  /** The tiles, and which reading of the value gave them. */
  readonly tiles: Int32Array;
  readonly reading: number;
  readonly convention: Convention;
  /** The first tiles that were seen of this run. */
  readonly earliest: Int32Array;
  /** As much of the convention as the tiles have shown. */
  readonly settled: Partial<Convention>;
  readonly view: View;
  /** The variable was to hold one run, but has lost tiles. It is being used for those of part 2. */
  readonly hasStartedAgain: boolean;
  /** It has been a list of a size that is no grid's. */
  readonly isList: boolean;
  /** It stays the one to explain, whatever follows it. */
  readonly firstWrong?: Explanation;
}

export interface Watched extends Compared {
  readonly memory: WatchMemory;
}

const OTHER_GRID =
  "That is no fault if your program is solving another grid now, such as the example: turn that off.";

export function watchTiles(solved: SolvedGrid, request: WatchRequest): Watched | NotCompared {
  return orRefusal(() => judge(solved, request));
}

function judge(solved: SolvedGrid, request: WatchRequest): Watched | NotCompared {
  const { value, collected, memory, isFinished = false } = request;
  const isEachRun = collected === "each run";
  const view: View = isEachRun ? { part: 2 } : collected;
  const isOneRun = view.part === 1 || view.probe !== undefined;
  const context = { ...solved, part: isOneRun || isEachRun ? 1 : 2 } as const;
  const grids = memory?.isList ? [] : gridReadings(value, context);
  const whole = [...grids, ...itemReadings(value, context)];
  const readings = whole.map((reading) => withoutBorder(reading, solved.grid));

  const isGrowing = memory !== undefined && !hasLost(readings, memory);
  const hasStartedAgain =
    isOneRun && memory !== undefined && (memory.hasStartedAgain || !isGrowing);
  const earliest = isGrowing && memory.earliest.length > 0 ? memory.earliest : undefined;
  const isAnyRun = isEachRun || hasStartedAgain;
  const wanted = isAnyRun
    ? anyRunTarget(solved, view.part, memory?.view.probe)
    : viewTarget(solved, view);
  const [choice, target] = chooseAsBefore(
    solved,
    readings,
    { ...wanted, earliest, isUnfinished: !isFinished },
    request,
  );
  const result = report(choice, target);
  if (result.status !== "compared") return result;

  const { best } = choice;
  const reading = readings.indexOf(best.reading);
  const firstWrong = stillWrong(memory, result.extra) ?? result.explanations.at(0);
  const isFarOff = best.hits === 0 && best.offGrid > 0;
  const isOtherGrid = isFarOff || (best.strays > 0 && fitsExample(context, request));
  const notes = [
    ...(isAnyRun ? describeRun(best, solved.grid) : isOneRun ? describeOtherRun(best, solved) : []),
    ...(isOtherGrid ? [OTHER_GRID] : describeBorder(whole[reading], best.convention, solved.grid)),
  ];
  return {
    ...result,
    summary: [...notes, result.summary].join(" "),
    verdict: firstWrong?.sentence ?? result.verdict,
    focus: firstWrong?.tile,
    explanations: firstWrong ? [firstWrong] : [],
    memory: {
      reading,
      hasStartedAgain,
      firstWrong,
      tiles: result.theirs,
      earliest: earliest ?? result.theirs,
      convention: best.convention,
      settled: best.hits > 0 && result.convention ? settledBy(choice) : (memory?.settled ?? {}),
      view: result.view,
      isList: memory?.isList === true || (grids.length === 0 && best.hits > 0),
    },
  };
}

function settledBy({ best, rivals }: Choice): Partial<Convention> {
  const settled = <Key extends keyof Convention>(key: Key): Convention[Key] | undefined =>
    rivals.every(({ convention }) => convention[key] === best.convention[key])
      ? best.convention[key]
      : undefined;
  return { order: settled("order"), base: settled("base") };
}

/** A bug changes neither how the tiles are read nor which run they are. Only a fit with no fault does. */
function chooseAsBefore(
  solved: SolvedGrid,
  readings: readonly Reading[],
  target: Target,
  { convention, memory }: WatchRequest,
): [Choice, Target] {
  const usual = choose(readings, target, convention ?? memory?.settled);
  if (!usual) {
    const { width, height } = solved.grid;
    throw new Unreadable(
      `It is neither a set, list or map of positions, nor a grid of ${width} × ${height}.`,
    );
  }
  if (usual.best.strays === 0) return [usual, target];
  const { marks } = usual.best.reading.place(usual.best.convention);
  if (memory?.firstWrong && marks[memory.firstWrong.tile] && target.others.length > 0) {
    const same = { ...target, right: runOf(solved, memory.view), others: [] };
    return [choose(readings, same, usual.best.convention) ?? usual, same];
  }
  if (convention || usual.fits.every(({ strays }) => strays > 0)) return [usual, target];
  // The tiles so far may have settled the convention by luck.
  return [choose(readings, target, "anything") ?? usual, target];
}

function stillWrong(memory: WatchMemory | undefined, extra: Int32Array): Explanation | undefined {
  const first = memory?.firstWrong;
  return first && extra.includes(first.tile) ? first : undefined;
}

function hasLost(
  readings: readonly Reading[],
  { tiles, reading, convention }: WatchMemory,
): boolean {
  const marks = readings.at(reading)?.place(convention).marks;
  return tiles.some((tile) => marks?.[tile] !== MARKED);
}

function describeRun(fit: Fit, grid: Grid): string[] {
  if (fit.hits === 0) return [];
  const run = nameOf(fit, grid);
  return [
    fit.strays > 0
      ? `No right run has these tiles; they follow ${run} longest.`
      : `They fit ${run}.`,
  ];
}

/** Many programs solve the puzzle's example first, with the same variable. */
function fitsExample(
  { puzzle, part }: ReadingContext,
  { value, convention, memory }: WatchRequest,
): boolean {
  const grid = gridFromRows(inputRulesOf(puzzle).example);
  const target = viewTarget({ puzzle, grid, solution: puzzle.explore(grid) }, { part });
  const readings = itemReadings(value, { puzzle, grid, part });
  const fit = choose(readings, target, convention ?? memory?.settled)?.best;
  // A few tiles may lie on the example's run by chance, but hardly from its start without a gap.
  return fit?.strays === 0 && (part === 2 || fit.followed >= fit.hits);
}

/** The program may have come to part 2 while nobody was looking. */
function describeOtherRun({ reading, convention, strays }: Fit, solved: SolvedGrid): string[] {
  if (strays === 0 || solved.grid.tiles.length > MOST_TILES_FOR_EVERY_RUN) return [];
  const fit = fitOf(reading, convention, { ...anyRunTarget(solved, 2), isUnfinished: true });
  if (fit.strays > 0) return [];
  return [`That is no fault if your program is in part 2: they fit ${nameOf(fit, solved.grid)}.`];
}

// Right programs hold a position that is one step off the grid: where a beam comes from, or the step
// that ends a run. Whether they count it does not show, so it is named, but is no wrong tile.
function isOnBorder({ x, y }: Point, { width, height }: Grid): boolean {
  return Math.max(0, -x, x - width + 1) + Math.max(0, -y, y - height + 1) === 1;
}

function withoutBorder(reading: Reading, grid: Grid): Reading {
  return {
    ...reading,
    place(convention) {
      const { marks, offGrid } = reading.place(convention);
      return { marks, offGrid: offGrid.filter((point) => !isOnBorder(point, grid)) };
    },
  };
}

function describeBorder(reading: Reading, convention: Convention, grid: Grid): string[] {
  const point = reading.place(convention).offGrid.find((point) => isOnBorder(point, grid));
  return point
    ? [
        `It also holds ${writePoint(point, convention)}, just off the grid, which must not be counted.`,
      ]
    : [];
}
