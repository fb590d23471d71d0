// Compare My Tiles: how the tiles that a person's program printed or holds differ from the right ones.
import { pointOf, type Grid, type Point } from "../../grid/grid";
import { counted, listed } from "../../grid/wording";
import type { Solution, View } from "../../puzzles/puzzle";
import type { Explanation } from "./right-tiles";
import { stepTile } from "../../puzzles/trace";
import { CONVENTIONS, describeConvention, writePoint, type Convention } from "./conventions";
import { countDifferences, earliestFirst, tilesWhere } from "../differences";
import { FIRST_FEW, type Comparison } from "../../puzzles/comparison";
import { clearlyBeats, Fitter, hasMoreLandmarks, type Fit } from "./prints/fit";
import { readPrint, type Print } from "./prints/read";
import { MARKED, UNSHOWN, Unreadable, type PrintReading } from "./prints/reading";
import { rightBeamTiles } from "./beam";
import { rightGuardTiles } from "./guard";
import type { FindRightTiles } from "./right-tiles";
import type { PuzzleId } from "../../puzzles/puzzle";
import type { Puzzle } from "../../puzzles/puzzle";

const RIGHT_TILES: Record<PuzzleId, FindRightTiles> = {
  beam: rightBeamTiles,
  guard: rightGuardTiles,
};

export interface CompareRequest extends View {
  readonly text: string;
  /** Whatever is left out is worked out from the text, or asked for. */
  readonly convention?: Partial<Convention>;
  /** Present for a variable of a paused program: the last result's, or `{}` at first. */
  readonly watch?: WatchMemory;
}

/** What a watch carries from step to step, so that a bug cannot change how it is read. */
export interface WatchMemory extends Partial<Convention> {
  column?: number;
  readonly firstWrong?: number;
}

/** Its summary says what was read and what was skipped. */
export interface Compared extends Comparison {
  readonly status: "compared";
  /** The view that the tiles were compared with. */
  readonly view: View;
  /** Absent for a printed grid. The sentences write places in it. */
  readonly convention?: Convention;
  /** The other conventions, the best fit first. */
  readonly alternatives: readonly Convention[];
  /** As x and y from zero. */
  readonly offGrid: readonly Point[];
  /** The first is about the focus. One with a probe can be replayed. */
  readonly explanations: readonly Explanation[];
  /** One sentence: the first difference, or that there is none. */
  readonly verdict: string;
  readonly watch: WatchMemory;
}

export interface NotCompared {
  readonly status: "not compared";
  readonly message: string;
  /** Present if the person must say how their program numbers its tiles. The best fit is first. */
  readonly choices?: readonly { readonly convention: Convention; readonly verdict: string }[];
}

export function compareTiles(
  puzzle: Puzzle,
  grid: Grid,
  solution: Solution,
  request: CompareRequest,
): Compared | NotCompared {
  const { part, probe, text } = request;
  try {
    if (!probe && solution.answers[`part${part}`] === null) {
      throw new Unreadable(solution.explainPart2());
    }
    const isUnfinished = request.watch !== undefined;
    const print = readPrint(text, { puzzle, grid, part: probe ? 1 : part, isUnfinished });
    const rights = RIGHT_TILES[puzzle.id](grid, solution, probe ? { part, probe } : { part });
    return new Comparer(grid, request, print, new Fitter(grid, rights, isUnfinished)).compare();
  } catch (error) {
    if (error instanceof Unreadable) return { status: "not compared", message: error.message };
    throw error;
  }
}

/** Fewer tiles than this can be a whole run, or its mirror image, by chance. */
const FEWEST_TO_REFUSE = 8;

class Comparer {
  private readonly known: WatchMemory;

  constructor(
    private readonly grid: Grid,
    private readonly request: CompareRequest,
    private readonly print: Print,
    private readonly fitter: Fitter,
  ) {
    const { watch, convention } = request;
    this.known = {
      ...watch,
      order: convention?.order ?? watch?.order,
      base: convention?.base ?? watch?.base,
    };
  }

  compare(): Compared | NotCompared {
    const { readings } = this.print;
    const same = readings.filter(
      ({ list }) => !list || list.column === (this.known.column ?? list.column),
    );
    const all = (same.length > 0 ? same : readings).map((reading) =>
      this.fitter.fits(reading, reading.list ? CONVENTIONS : CONVENTIONS.slice(0, 1)),
    );
    const allowed = all.map((fits) => this.allowed(fits));
    const best = this.fitter.choose(allowed.map((fits) => fits[0]));
    const chosen = allowed.findIndex((fits) => fits[0] === best);
    const isExact = best.differences === 0 && !this.request.watch;
    if (!isExact) this.refuseMisreading(best);

    const isEmpty = best.hits + best.strays === 0;
    const rivals = allowed[chosen].filter((fit) => fit !== best && !clearlyBeats(best, fit));
    const result = this.report(best, all[chosen], rivals);
    // In (0, 0, 0), any two numbers may be the start.
    const isColumnSure = allowed.every(([fit]) => fit.hasStart === (fit === best));
    if (isColumnSure) result.watch.column = best.reading.list?.column;
    if (isExact || isEmpty || rivals.length === 0) return result;
    const results = [result, ...rivals.map((fit) => this.report(fit, [], []))];
    const agree = results.every(
      ({ verdict, focus }) =>
        verdict === result.verdict || (focus !== undefined && focus === result.focus),
    );
    // Without even the start, agreement only means that every reading is far off.
    if (agree && (best.hasStart || best.strays === 0)) return result;
    return {
      status: "not compared",
      message:
        "The first difference depends on how your program writes a position, and the tiles do not show that.",
      choices: [best, ...rivals].map(({ convention }, at) => ({
        convention,
        verdict: results[at].verdict,
      })),
    };
  }

  /** What the person has said comes first, then labels. Never empty. */
  private allowed(fits: Fit[]): Fit[] {
    const { list } = fits[0].reading;
    if (!list) return fits;
    const { order = list.order, base } = this.known;
    const inOrder = fits.filter(
      ({ convention }) => convention.order === (order ?? convention.order),
    );
    // Tiles that only fit transposed still show what they count from.
    const shown = hasMoreLandmarks(fits[0], inOrder[0]) ? fits[0].convention.base : undefined;
    return inOrder.filter(
      ({ convention }) => convention.base === (base ?? shown ?? convention.base),
    );
  }

  /** Refuses a print that is plainly something other than the set that was asked for. */
  private refuseMisreading(fit: Fit): void {
    const { reading, convention, right, strays } = fit;
    if (strays < FEWEST_TO_REFUSE) return;
    const { width, height } = this.grid;
    const { marks } = reading.place(convention);
    const { touched, steps } = right.trace;
    const start = stepTile(steps[0]);
    if (
      right.tiles !== touched &&
      touched.every((on, tile) => !on || marks[tile] || tile === start)
    ) {
      throw new Unreadable(
        "These are all the tiles of the run, or more. Print only those that your program counts in part 2.",
      );
    }
    if (marks.every((mark) => mark !== 0)) {
      throw new Unreadable(
        "It has every tile of the grid, and nothing that tells yours from the rest.",
      );
    }
    if (reading.list || width !== height) return;
    const turned = marks.map((_, tile) => marks[(tile % width) * width + Math.floor(tile / width)]);
    const transposed: PrintReading = { ...reading, place: () => ({ marks: turned, offGrid: [] }) };
    if (hasMoreLandmarks(this.fitter.fits(transposed, [convention])[0], fit)) {
      throw new Unreadable(
        "The grid seems to have its rows and columns exchanged. Print it row by row, or print a list of positions.",
      );
    }
  }

  /** `fits` has every convention of this reading, and `rivals` those that may yet be the true one. */
  private report(fit: Fit, fits: readonly Fit[], rivals: readonly Fit[]): Compared {
    const { grid, known } = this;
    const { reading, convention, right } = fit;
    const isUnfinished = this.request.watch !== undefined;
    const { marks, offGrid } = reading.place(convention);
    const theirs = this.fitter.tilesOf(marks, right);
    const isExtra = (tile: number): boolean => theirs[tile] > right.tiles[tile];
    const isMissing = (tile: number): boolean => !isUnfinished && theirs[tile] < right.tiles[tile];

    // The tile that went wrong first stays the one to explain, whatever follows it.
    const { firstWrong = -1 } = known;
    const explained = isExtra(firstWrong)
      ? theirs.map((on, tile) => (tile === firstWrong ? on : on & right.tiles[tile]))
      : theirs;
    const place = (tile: number): string => writePoint(pointOf(grid, tile), convention);
    const explanations =
      fit.differences > fit.offGrid ? right.explain({ tiles: explained, isUnfinished, place }) : [];
    const focus = explanations.at(0)?.tile;
    const missing = earliestFirst(grid, right.trace, isMissing, focus);
    const extra = earliestFirst(grid, right.trace, isExtra, focus);

    const faults = countDifferences({ missing, extra });
    if (offGrid.length > 0) faults.push(`${counted(offGrid.length, "position")} off the grid`);
    // A straight line can be the mirror image of the run, so even a perfect fit may mislead.
    const isSure = !rivals.some((rival) => rival.hasStart && rival.differences > 0);
    const proviso = isSure ? "" : `, if your program writes ${describeConvention(convention)}`;
    const clear = isUnfinished ? "No wrong tile so far." : `Your tiles are right${proviso}.`;
    const outside = offGrid
      .slice(0, 1)
      .map((point) => `You have ${writePoint(point, convention)}, which is off the grid.`);
    const settled = <Key extends keyof Convention>(key: Key): Convention[Key] | undefined =>
      reading.list && rivals.every((rival) => rival.convention[key] === convention[key])
        ? convention[key]
        : undefined;
    return {
      status: "compared",
      summary: this.describe(fit, fits, marks),
      totals: faults.length > 0 ? `You have ${listed(faults)}.` : undefined,
      verdict: explanations.at(0)?.sentence ?? outside.at(0) ?? clear,
      view: right.view,
      convention: reading.list && convention,
      alternatives: fits.filter((other) => other !== fit).map((other) => other.convention),
      theirs: tilesWhere(grid, (tile) => marks[tile] === MARKED),
      ...{ missing, extra, offGrid, focus, explanations },
      watch: {
        order: settled("order"),
        base: settled("base"),
        column: known.column,
        firstWrong: focus,
      },
    };
  }

  private describe(fit: Fit, fits: readonly Fit[], marks: Uint8Array): string {
    const { reading, convention, right } = fit;
    const written = describeConvention(convention);
    const sentences = [
      reading.list ? `Read as ${written}.` : `Read as a printed grid; places are ${written}.`,
      ...reading.notes,
    ];
    const skipped = this.print.skippedLines(reading, FIRST_FEW + 1);
    if (skipped.length > 0) {
      const names = skipped.map(([first, last]) =>
        first === last ? `${first}` : `${first}–${last}`,
      );
      if (names.length > FIRST_FEW) names[FIRST_FEW] = "more";
      sentences.push(`Skipped line${/^\d+$/.test(names.join()) ? "" : "s"} ${listed(names)}.`);
    }
    if (!this.request.watch && marks.some((mark, tile) => mark === UNSHOWN && right.tiles[tile])) {
      sentences.push(
        "Tiles that show their own symbol were taken as right: check that you count them.",
      );
    }
    if (fits.length > 0 && hasMoreLandmarks(fits[0], fit)) {
      sentences.push(`They would fit far better as ${describeConvention(fits[0].convention)}.`);
    }
    return sentences.join(" ");
  }
}
