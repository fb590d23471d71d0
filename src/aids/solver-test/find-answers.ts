// Which printed number is which part's answer. docs/test-my-solver.md explains the score.
import type { Part } from "../../puzzles/puzzle";
import type { TestOptions } from "./options";
import { isRight, placeName, seriesIn, type Sample, type Series } from "./series";

export const PARTS: readonly Part[] = [1, 2];
/** A number that has nothing to do with the answer gets so far about once in a few hundred times. */
export const ENOUGH_POINTS = 8;

export interface FoundAnswers {
  readonly byPart: ReadonlyMap<Part, Series>;
  /** The numbers that are neither part's. */
  readonly others: readonly Series[];
}

export function findAnswers(samples: readonly Sample[], options: TestOptions): FoundAnswers {
  const { part: tested, integer, answerPlaces } = options;
  const all = seriesIn(samples, integer);
  const changing = all.filter((each) => each.changesWithGrid);
  const isAlone = (series: Series): boolean => changing.every((each) => each.repeats(series));
  const byPart = new Map<Part, Series>();
  if (integer && tested)
    return { byPart: all[0] ? byPart.set(tested, all[0]) : byPart, others: [] };

  const claims = all.flatMap((series) => {
    // People often turn part 1 into part 2, and leave the label as it is.
    const agreeing = PARTS.filter((part) => agrees(series, part, isAlone(series)));
    const parts = agreeing.length > 0 ? agreeing : PARTS.filter((part) => isNamed(series, part));
    return parts.map((part) => ({ series, part, score: scoreOf(series, part) }));
  });
  const others = (): Series[] =>
    all.filter((each) => ![...byPart.values()].some((answer) => each.repeats(answer)));
  // Among equals, the last one printed.
  for (const { series, part } of claims.reverse().sort((a, b) => b.score - a.score)) {
    if (!byPart.has(part) && ![...byPart.values()].includes(series)) byPart.set(part, series);
  }

  for (const part of PARTS.filter((each) => !byPart.has(each))) {
    const reply = answerPlaces?.[part];
    const isMeant = (series: Series): boolean =>
      typeof reply === "object"
        ? series.places.some((place) => placeName(place) === placeName(reply))
        : part === tested && series.changesWithGrid && series.hasFinished;
    const meant = reply === "not printed" ? undefined : others().findLast(isMeant);
    if (meant) byPart.set(part, meant);
  }
  return { byPart, others: others() };
}

/** A right answer earns a point for each binary digit, since a small one may be chance. */
export function pointsOf({ sightings }: Series, part: Part): number {
  const byGrid = new Map(sightings.map((sighting) => [sighting.grid, sighting]));
  const points = Array.from(byGrid.values(), (sighting) => {
    const { part1, part2 } = sighting.answers;
    if (!isRight(sighting, part)) return -1;
    return part1 === part2 ? 0 : Math.ceil(Math.log2((part === 1 ? part1 : (part2 ?? 0)) + 1));
  });
  return points.reduce((sum, each) => sum + each, 0);
}

/** `isAlone` says that no other number changes with the grid, so that only its part is in doubt. */
function agrees(series: Series, part: Part, isAlone: boolean): boolean {
  const right = series.sightings.filter((each) => isRight(each, part));
  const isOnInput = right.some(({ role }) => role === "your input");
  // A program may hang or crash on all but a few grids.
  if (right.length === series.sightings.length)
    return isOnInput || right.some(({ grid }) => grid !== right[0].grid);
  if (!series.changesWithGrid) return false;
  const hasEnough = pointsOf(series, part) >= ENOUGH_POINTS;
  if (isOnInput) return hasEnough;
  if (new Set(right.map(({ value }) => value).filter(Boolean)).size < 2) return false;
  // Debugging output, such as a count of steps, may be the answer on simple grids, but not on that one.
  const isOnExample = right.some(({ role }) => role === "the example");
  return isOnExample ? hasEnough || isAlone : hasEnough && isAlone;
}

/** A program may print the example's answers, with the same labels, beside the real ones. */
function isNamed(series: Series, part: Part): boolean {
  const isExamples = series.sightings.some(
    (each) => each.role === "the example" && isRight(each, part),
  );
  return (
    series.isLabelled(part) && (series.changesWithGrid || series.changesByItself || !isExamples)
  );
}

/** Where several numbers could be a part's answer, the person's own label comes first. */
function scoreOf(series: Series, part: Part): number {
  const isLabelled = series.isLabelled(part) && series.changesWithGrid;
  const isOnInput = series.sightings.some(({ role }) => role === "your input");
  return 2000 * +isLabelled + 1000 * +isOnInput + pointsOf(series, part);
}
