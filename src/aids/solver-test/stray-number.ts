// After a right part 1, a last number may be a part 2 gone far astray, or debugging output.
// More runs can show that it is meant for part 2. Nothing shows that it is not.
import type { Grid } from "../../grid/grid";
import { seededRandom } from "../../puzzles/common/random";
import { sampleGrids } from "../inputs/sample-grids";
import type { TestContext } from "./learn";
import { PrintedNumbers } from "./printed-numbers";
import { hasFailed, outcomeOf, type FailureSearch, type Trial } from "./search";
import { withMargin } from "./shapes";

/** The example is moved down and to the right by so many tiles. */
const MARGINS = [0, 1, 2];
const SIDES = [10, 12];
const ROUNDS = 16;
/** A number that is right on so many grids, with so many values, is not so by chance. */
const OFTEN = { hits: 7, values: 4 };
/** So many grids must each give another number once they are shuffled. */
const CHANGES = 4;
/** A coordinate or a checksum follows every tile too, but is far below the answer or above any count. */
const MOST_RATIO = 3;

/** `real` is the run on the person's input, judged as part 2. */
export async function isMeantForPart2(
  context: TestContext,
  search: FailureSearch,
  real: Trial,
): Promise<boolean> {
  if (await solvesExample(context, search)) return true;
  // Some print a count for each entry, and pick the best by eye.
  if (real.run && new PrintedNumbers(real.run).all("stdout").includes(real.expected)) return false;
  const number = Number(outcomeOf(real));
  const most = Math.max(real.expected * MOST_RATIO, real.grid.tiles.length);
  const isNear = real.expected / MOST_RATIO <= number && number <= most;
  return (await isOftenRight(context, search)) || (isNear && looksBeyondPart1(context, search));
}

/**
 * Whether the number is part 2's answer on the example, wherever that stands. The guard's row and
 * the beam's count of steps are that answer too, but only until the example is moved.
 */
async function solvesExample(
  { grids, trials }: TestContext,
  search: FailureSearch,
): Promise<boolean> {
  const moved = MARGINS.map((margin) => withMargin(grids.example, margin, margin));
  const isWrong = async (grid: Grid): Promise<true | undefined> => {
    const trial = await search.attempt(grid);
    return !trial || hasFailed(trial) || undefined;
  };
  return !(await trials.first(moved, isWrong));
}

/** Whether the number is part 2's answer, and not part 1's, on many ordinary grids. */
function isOftenRight({ puzzle, trials }: TestContext, search: FailureSearch): Promise<boolean> {
  const hits: number[] = [];
  return trials.some(sampleGrids(puzzle, SIDES, ROUNDS), async (grid) => {
    const trial = await search.attempt(grid);
    if (!trial || trial.failure) return false;
    const { part1, part2 } = puzzle.answer(trial.grid);
    if (part1 !== part2 && trial.expected !== 0) hits.push(trial.expected);
    return hits.length >= OFTEN.hits && new Set(hits).size >= OFTEN.values;
  });
}

/**
 * Whether the number depends on where the tiles stand that part 1 never meets. A count of steps,
 * turns or obstacles does not; only a program that makes other runs has a use for them.
 */
function looksBeyondPart1(context: TestContext, search: FailureSearch): Promise<boolean> {
  const { puzzle, trials } = context;
  let changes = 0;
  return trials.some(sampleGrids(puzzle, SIDES, ROUNDS), async (grid) => {
    const before = await search.attempt(grid);
    const after = await search.attempt(shuffledOffPath(context, grid));
    if (!before || !after) return false;
    const numbers = [before, after].map(outcomeOf);
    if (numbers[0] === numbers[1] || numbers.some((each) => typeof each !== "number")) return false;
    // A time changes by itself.
    const again = search.judged(after.grid, await trials.runAfresh(after.grid));
    if (again && outcomeOf(again) === numbers[1]) changes++;
    else changes = -Infinity;
    return changes >= CHANGES;
  });
}

/** The same tiles and the same run in part 1, with what lies off that run in other places. */
function shuffledOffPath({ puzzle }: TestContext, grid: Grid): Grid {
  const traceOf = (each: Grid): Uint8Array => puzzle.explore(each).scene({ part: 1 }).trace.touched;
  const touched = traceOf(grid).slice();
  const offPath = [...touched.keys()].filter((tile) => !touched[tile]);
  const random = seededRandom(ROUNDS);
  return offPath.reduce((shuffled, tile) => {
    const other = offPath[random.between(0, offPath.length - 1)];
    const tiles = shuffled.tiles
      .with(tile, shuffled.tiles[other])
      .with(other, shuffled.tiles[tile]);
    const swapped = { ...grid, tiles };
    // An obstacle that turns the guard is off the path too.
    return traceOf(swapped).every((each, at) => each === touched[at]) ? swapped : shuffled;
  }, grid);
}
