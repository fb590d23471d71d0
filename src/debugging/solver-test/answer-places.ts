// Works out which printed number is which part, from runs on grids whose answers are known.
// The program may be wrong on any of them, so several kinds of evidence count, the strongest first.
import type { Grid } from "../../grid/grid";
import type { DebuggablePuzzle } from "../../puzzles/debugging";
import type { Answers, Part } from "../../puzzles/puzzle";
import { modelsGiving, predict } from "../predict";
import { ANY_LABEL, EVERY_INTEGER, partNamedBy, PrintedNumbers } from "./printed-numbers";
import type { NumberPlace } from "./printed-numbers";
import { failureOf, MAX_OUTPUT_BYTES, type Failure, type Run } from "./program";

export interface Sample {
  readonly puzzle: DebuggablePuzzle;
  readonly grid: Grid;
  readonly run: Run;
  readonly answers: Answers;
  /** Whether the grid is the puzzle's own example, which nearly every program gets right. */
  readonly isExample: boolean;
}

/** What the person has said about the output. */
export interface OutputHints {
  readonly part?: Part;
  /** 1 is the first integer, and -1 the last. */
  readonly integer?: number;
}

export interface AnswerPlace {
  readonly part: Part;
  /** All that held this part's number in every sample. */
  readonly places: readonly NumberPlace[];
  /** How many different right answers stood there. */
  readonly hits: number;
  /** Whether the program shows that it can handle such grids at all. */
  readonly copes: boolean;
  /** It may be only a line of debugging output, beside the other part's answer. */
  readonly isIncidental: boolean;
  /** Only its size suggests the part. */
  readonly isGuess: boolean;
  /** Whether more is printed after it. */
  readonly isFollowed: boolean;
  /** Some programs print their answer and then fail an assertion, or wait. */
  readonly usualEnding: Run["ending"];
}

const PARTS: readonly Part[] = [1, 2];
const CONVINCING_HITS = 3;
/** An answer is among the last few numbers that change with the grid. */
const LAST_NUMBERS = 3;
/** How far from the right answer a number may typically be, and still be taken for an attempt at it. */
const NEAR_RATIO = 2;
const WORD = /\p{L}/u;

/** One printed number, followed through the samples. */
class Series {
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
    return this.labels.some((label) => WORD.test(label));
  }

  /** Whether it only ends a list of any length, such as one of coordinates. */
  get endsList(): boolean {
    return !this.isFixed && !this.isWorded && !this.labels.includes("");
  }

  /** Whether it is printed with words such as "loops". Debugging output has those too. */
  get speaksOfPart2(): boolean {
    const { part2Words } = this.samples[0].puzzle.debugging;
    return this.words.every((each) => part2Words.test(each));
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

/** One entry for each part that the program prints. */
export function findAnswers(samples: readonly Sample[], hints: OutputHints): AnswerPlace[] {
  const endings = samples.map(({ run }) => run.ending);
  const usualEnding =
    (["finished", "crashed"] as const).find((e) => endings.includes(e)) ?? "stopped";
  // Some languages log to standard error, but so do progress bars and tracebacks.
  const streams = ["stdout", ...(usualEnding === "finished" ? ["stderr" as const] : [])] as const;
  for (const stream of streams) {
    const series = seriesIn(samples, stream, usualEnding, hints.integer);
    const chosen = choose(series, hints, usualEnding === "finished");
    if (chosen.size === 0) continue;
    const stray = strayAfterPart1(series, chosen);
    return PARTS.flatMap((part) => {
      const own = chosen.get(part) ?? stray;
      if (!own) return [];
      const next = part === 1 ? chosen.get(2) : undefined;
      const isIncidental =
        own === stray || (next !== undefined && !own.isNamed(part) && !areAlike(own, next));
      const { places } = own;
      const isFollowed = own.fromEnd > 1 || usualEnding === "stopped";
      return {
        part,
        places,
        hits: own.hits(part),
        copes: own.copes(part),
        isGuess:
          !hints.part &&
          !isIncidental &&
          chosen.size === 1 &&
          own.hits(part) < 2 &&
          !own.copes(part) &&
          !own.isNamed(part) &&
          !(part === 2 && own.speaksOfPart2) &&
          !own.isImitated(part),
        isIncidental,
        isFollowed,
        usualEnding,
      };
    });
  }
  return [];
}

function seriesIn(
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

function choose(
  series: readonly Series[],
  hints: OutputHints,
  isFinishing: boolean,
): Map<Part, Series> {
  const chosen = new Map<Part, Series>();
  const isFree = (each: Series): boolean => ![...chosen.values()].includes(each);
  const take = (test: (each: Series, part: Part) => boolean): void => {
    for (const part of PARTS.filter((each) => !chosen.has(each))) {
      const fitting = series.filter((each) => isFree(each) && test(each, part));
      fitting.sort((a, b) => +b.varies - +a.varies || b.hits(part) - a.hits(part));
      if (fitting.length > 0) chosen.set(part, fitting[0]);
    }
  };
  const ordered = hints.integer === undefined ? lastFirst(series) : series;
  // The example's answers, or a greeting, may come after the real ones.
  const lastFew = ordered.filter(({ varies }) => varies).slice(0, LAST_NUMBERS);
  // Before a crash or a hang, a number that never changes is part of a greeting.
  const last = lastFew.at(0) ?? (isFinishing ? ordered.at(0) : undefined);

  const otherOf = (part: Part): Series | undefined => chosen.get(part === 1 ? 2 : 1);
  const isInPlace = (each: Series, part: Part): boolean => {
    const other = otherOf(part);
    if (!other) return each === last;
    const [from, to] = (part === 1 ? [other, each] : [each, other]).map(({ fromEnd }) => fromEnd);
    if (!each.varies || to === Infinity) return to - from === 1;
    // The example's answer, which never changes, may stand between the two.
    return (
      from < to && !ordered.some((one) => one.varies && from < one.fromEnd && one.fromEnd < to)
    );
  };
  const isPaired = (each: Series, part: Part): boolean => {
    const other = otherOf(part);
    return other !== undefined && isInPlace(each, part) && areAlike(each, other);
  };

  take((each, part) => each.follows(part));
  take((each, part) => each.isNamed(part));
  take((each, part) => lastFew.includes(each) && each.isOftenRight(part));
  take((each, part) => chosen.size === 0 && each === last && each.passesExample(part));
  take((each, part) => !chosen.has(2) && each === last && each.varies && each.isImitated(part));
  // One that hangs on most grids may have given a single answer, such as no loops.
  take(
    (each, part) =>
      (otherOf(part) ? part === 2 && isInPlace(each, part) : each.fromEnd === 1) &&
      each.misses(part) === 0,
  );
  // Whoever has gone on to part 2 has seen part 1 pass the example.
  take(
    (each, part) =>
      isPaired(each, part) && (part === 1 ? each.passesExample(1) : each.isImitated(2)),
  );
  // Without the words, a number that never changes may only hold part 2's place.
  take(
    (each, part) => part === 2 && isInPlace(each, part) && each.speaksOfPart2 && each.isImitated(2),
  );
  // A program that is right on no grid still prints its answer last, and near the mark.
  take((each, part) => {
    if (hints.part !== undefined) return isInPlace(each, part) && part === hints.part;
    if (chosen.size > 0 || each !== last) return false;
    if (each.distance(part) > each.distance(part === 1 ? 2 : 1)) return false;
    const isNear = each.distance(part) <= NEAR_RATIO && (each.varies || each.distance(part) === 1);
    return isNear || (ordered.length === 1 && (each.varies || each.hits(part) > 0));
  });
  // Or it prints more after it, and only the words lead to the answer.
  take(
    (each, part) =>
      part === 2 && chosen.size === 0 && each.isFixed && each.speaksOfPart2 && each.hits(2) > 0,
  );
  return chosen;
}

/** Those near the end of the output or, where a list fills that, the ones with words before them. */
function lastFirst(series: readonly Series[]): Series[] {
  const ordered = series.filter(({ fromEnd }) => fromEnd < Infinity);
  ordered.sort((a, b) => a.fromEnd - b.fromEnd);
  if (!ordered.find(({ varies }) => varies)?.endsList) return ordered;
  return series.filter(({ isFixed, isWorded }) => isFixed && isWorded).reverse();
}

/** A last number that may be a part 2 gone far astray: printed as part 1 is, in its words, or always 0. */
function strayAfterPart1(series: readonly Series[], chosen: Map<Part, Series>): Series | undefined {
  const [first, last] = [chosen.get(1), series.find(({ fromEnd }) => fromEnd === 1)];
  if (!first || !last || last === first || chosen.has(2)) return undefined;
  if (last.isNamed(1) && !areAlike(first, last)) return undefined;
  const fits = last.varies ? areAlike(first, last) || last.speaksOfPart2 : last.isImitated(2);
  return fits ? last : undefined;
}

/** Whether two numbers are printed in the same manner, as two answers usually are. */
function areAlike(first: Series, second: Series): boolean {
  return first.labels.some((label) => second.labels.includes(label));
}

/** Undefined where `run` gives the `expected` answer. */
export function judge(run: Run, answer: AnswerPlace, expected: number): Failure | undefined {
  const printed = new PrintedNumbers(run);
  const isWhole = run.ending === "finished" || run.ending === answer.usualEnding;
  const valuesAt = (places: readonly NumberPlace[]): number[] =>
    places.flatMap((place) => printed.at(place) ?? []);
  // A run that was cut short has lost its end, and what it printed last may be a running count.
  const places = answer.places.filter(({ index }) => isWhole || index >= 0);
  const isNamed = ({ label }: NumberPlace): boolean => partNamedBy(label) === answer.part;
  const mayBeDone = isWhole || answer.isFollowed || run.ending === "crashed";
  if (valuesAt(places.filter((each) => mayBeDone || isNamed(each))).includes(expected))
    return undefined;

  // Words are the surest guide. Without them, a place is lost when the middle of the output is.
  const worded = answer.places.filter(({ label }) => WORD.test(label));
  const isLost = run.bytes > MAX_OUTPUT_BYTES && answer.isFollowed;
  const values = isWhole
    ? valuesAt(worded.length > 0 || isLost ? worded : places)
    : valuesAt(places.filter(isNamed));
  values.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  return values.length > 0 ? { kind: "wrong number", actual: values[0] } : failureOf(run);
}
