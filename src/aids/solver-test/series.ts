// The numbers that a program prints, each followed through runs on grids whose answers are known.
import type { Grid } from "../../grid/grid";
import type { Answers, Part } from "../../puzzles/puzzle";
import { modelsGiving, predict } from "../mistakes/predict";
import { ANY_LABEL, EVERY_INTEGER, hasWords, partNamedBy, PrintedNumbers } from "./printed-numbers";
import type { NumberPlace } from "./printed-numbers";
import type { Run } from "./program";
import type { Puzzle } from "../../puzzles/puzzle";
import { inputRulesOf } from "../inputs";

export interface Sample {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly run: Run;
  readonly answers: Answers;
  /** Whether the grid is the puzzle's own example, which nearly every program gets right. */
  readonly isExample: boolean;
}

const CONVINCING_HITS = 3;

/** One printed number, followed through the samples. */
export class Series {
  constructor(
    readonly places: readonly NumberPlace[],
    private readonly samples: readonly Sample[],
    private readonly values: readonly (number | undefined)[],
    private readonly words: readonly string[],
  ) {}

  get varies(): boolean {
    return new Set(this.present.map(({ value }) => value)).size > 1;
  }

  /** Its order from the end of the output: 1 for the last. */
  get fromEnd(): number {
    const counted = this.places.filter(
      ({ label, index }) => label.startsWith(ANY_LABEL) && index < 0,
    );
    return Math.min(...counted.map(({ index }) => -index));
  }

  get labels(): string[] {
    return this.places.map(({ label }) => label).filter((label) => !label.startsWith(ANY_LABEL));
  }

  /** Whether its label is printed equally often on every grid. */
  get isFixed(): boolean {
    return this.labels.length > new Set(this.labels).size;
  }

  get isWorded(): boolean {
    return this.labels.some(hasWords);
  }

  /** Whether it only ends a list of any length, such as one of coordinates. */
  get endsList(): boolean {
    return !this.isFixed && !this.isWorded && !this.labels.includes("");
  }

  /** Whether it is printed with words such as "loops". Debugging output has those too. */
  get speaksOfPart2(): boolean {
    const { part2Words } = inputRulesOf(this.samples[0].puzzle);
    return this.words.every((each) => part2Words.test(each));
  }

  /** Whether the two are printed in the same manner, as two answers usually are. */
  isLike(other: Series): boolean {
    return this.labels.some((label) => other.labels.includes(label));
  }

  isLastLike(other: Series): boolean {
    return this.places.some(({ label, index }) => index === -1 && other.labels.includes(label));
  }

  hits(part: Part): number {
    return new Set(this.matches(part).map(({ value }) => value)).size;
  }

  misses(part: Part): number {
    return this.present.length - this.matches(part).length;
  }

  /** A right 0 may be chance, unless it is never wrong. */
  copes(part: Part): boolean {
    return this.misses(part) === 0 || this.matches(part).some(({ value }) => value !== 0);
  }

  follows(part: Part): boolean {
    return this.hits(part) >= CONVINCING_HITS && this.misses(part) <= 1;
  }

  isNamed(part: Part): boolean {
    return this.labels.some((label) => partNamedBy(label) === part);
  }

  isOftenRight(part: Part): boolean {
    const matches = this.matches(part);
    const isOften = matches.length >= this.present.length / 2 || this.passesExample(part);
    return isOften && this.hits(part) > 1;
  }

  passesExample(part: Part): boolean {
    return this.varies && this.matches(part).some(({ isExample }) => isExample);
  }

  failsExample(part: Part): boolean {
    return this.present.some(
      ({ isExample, value, answers }) => isExample && value !== answers[`part${part}`],
    );
  }

  /** Whether one known mistake in `part` gives all of its values. */
  isImitated(part: Part): boolean {
    const [{ puzzle, grid, value }, ...others] = this.present;
    return modelsGiving(puzzle, part, grid, value).some((model) =>
      others.every((each) => predict(model, each.grid, part)?.outcome === each.value),
    );
  }

  /** The median ratio between it and the right answer, the larger over the smaller. */
  distance(part: Part): number {
    const ratios = this.present.map(({ value, answers }) => {
      const pair = [Math.abs(value) + 1, (answers[`part${part}`] ?? 0) + 1];
      return Math.max(...pair) / Math.min(...pair);
    });
    return ratios.sort((a, b) => a - b)[(ratios.length - 1) >> 1];
  }

  private get present(): (Sample & { value: number })[] {
    return this.samples.flatMap((sample, index) => {
      const value = this.values[index];
      return value === undefined ? [] : [{ ...sample, value }];
    });
  }

  private matches(part: Part): (Sample & { value: number })[] {
    return this.present.filter(({ value, answers }) => value === answers[`part${part}`]);
  }
}

export function seriesIn(
  samples: readonly Sample[],
  stream: NumberPlace["stream"],
  usualEnding: Run["ending"],
  integer: number | undefined,
): Series[] {
  const printed = samples.map(({ run }) => new PrintedNumbers(run));
  const isWhole = samples.map(({ run }) => run.ending === usualEnding);
  const places =
    integer === undefined
      ? printed.flatMap((numbers, index) => (isWhole[index] ? [...numbers.places(stream)] : []))
      : [{ stream, label: EVERY_INTEGER, index: integer > 0 ? integer - 1 : integer }];

  const byValues = new Map<string, NumberPlace[]>();
  const whole = printed.filter((_, index) => isWhole[index]);
  for (const place of new Map(
    places.map((each) => [`${each.index} ${each.label}`, each]),
  ).values()) {
    const values = whole.map((numbers) => numbers.at(place));
    if (values.filter((value) => value === undefined).length * 2 > whole.length) continue;
    byValues.set(values.join(), [...(byValues.get(values.join()) ?? []), place]);
  }
  return Array.from(byValues.values(), (equal) => {
    const values = samples.map(({ answers }, index) => {
      if (isWhole[index]) return printed[index].at(equal[0]);
      // Of a run that was cut short, only a right answer near the start says anything.
      const early = equal
        .filter((place) => place.index >= 0)
        .map((place) => printed[index].at(place));
      return early.find((value) => value === answers.part1);
    });
    const present = whole.filter((numbers) => numbers.at(equal[0]) !== undefined);
    const words = present.map((numbers) => numbers.wordsAt(equal[0]));
    return new Series(equal, samples, values, words);
  });
}
