// Works out which printed number is which part.
// The program may be wrong on any sample, so several kinds of evidence count, the strongest first.
import type { Part } from "../../puzzles/puzzle";
import type { Series } from "./series";

/** What the person has said about the output, in options or in passing. */
export interface OutputHints {
  readonly part?: Part;
  /** 1 is the first integer, and -1 the last. */
  readonly integer?: number;
  /** The part that the command names, as in `python3 part2.py`. People reuse such files, so it only settles a guess. */
  readonly likelyPart?: Part;
}

export const PARTS: readonly Part[] = [1, 2];
/** An answer is among the last few numbers that change with the grid. */
const LAST_NUMBERS = 3;
/** How far from the right answer a number may typically be, and still be taken for an attempt at it. */
const NEAR_RATIO = 2;

/** Whether `number` is the answer to `part`, given what has been chosen so far. */
type Evidence = (number: Series, part: Part, choice: Choice) => boolean;

const EVIDENCE: readonly Evidence[] = [
  (number, part) => number.follows(part),
  (number, part) => number.isNamed(part),
  (number, part, { lastFew }) => lastFew.includes(number) && number.isOftenRight(part),
  (number, part, choice) => choice.isOnlyOne(number) && number.passesExample(part),
  isKnownMistake,
  isNeverWrong,
  standsBesideTheOther,
  speaksOfPart2InItsPlace,
  isLastAndNear,
  isFoundByItsWords,
];

export function chooseAnswers(
  series: readonly Series[],
  hints: OutputHints,
  isFinishing: boolean,
): ReadonlyMap<Part, Series> {
  const choice = new Choice(series, hints, isFinishing);
  const { chosen } = choice;
  for (const evidence of EVIDENCE) {
    for (const part of PARTS.filter((each) => !chosen.has(each))) {
      const fitting = series
        .filter((each) => ![...chosen.values()].includes(each) && evidence(each, part, choice))
        .sort((a, b) => +b.varies - +a.varies || b.hits(part) - a.hits(part));
      if (fitting.length > 0) chosen.set(part, fitting[0]);
    }
  }
  return chosen;
}

function isKnownMistake(number: Series, part: Part, { chosen, last }: Choice): boolean {
  return !chosen.has(2) && number === last && number.varies && number.isImitated(part);
}

/** One that hangs on most grids may have given a single answer, such as no loops. */
function isNeverWrong(number: Series, part: Part, choice: Choice): boolean {
  const isPlaced = choice.other(part)
    ? part === 2 && choice.isInPlace(number, part)
    : number.fromEnd === 1;
  return isPlaced && number.misses(part) === 0;
}

function standsBesideTheOther(number: Series, part: Part, choice: Choice): boolean {
  if (!choice.isInPlace(number, part) || !choice.other(part)?.isLike(number)) return false;
  // Whoever has gone on to part 2 has seen part 1 pass the example.
  return part === 1 ? number.passesExample(1) : number.isImitated(2);
}

/** Without the words, a number that never changes may only hold part 2's place. */
function speaksOfPart2InItsPlace(number: Series, part: Part, choice: Choice): boolean {
  return part === 2 && choice.isInPlace(number, 2) && number.speaksOfPart2 && number.isImitated(2);
}

/** A program that is right on no grid still prints its answer last, and near the mark. */
function isLastAndNear(number: Series, part: Part, choice: Choice): boolean {
  const { hints, ordered } = choice;
  if (hints.part !== undefined) return part === hints.part && choice.isInPlace(number, part);
  if (!choice.isOnlyOne(number)) return false;
  const nearer = number.distance(1) <= number.distance(2) ? 1 : 2;
  const distance = number.distance(nearer);
  const isNear = distance <= NEAR_RATIO && (number.varies || distance === 1);
  const isAlone = ordered.length === 1 && (number.varies || number.hits(nearer) > 0);
  const likeliest = isNear ? nearer : (hints.likelyPart ?? nearer);
  return (isNear || isAlone) && part === (number.speaksOfPart2 ? 2 : likeliest);
}

/** Where more is printed after a wrong answer, only its words lead to it. */
function isFoundByItsWords(number: Series, part: Part, { chosen }: Choice): boolean {
  if (part === 1 || chosen.size > 0) return false;
  return number.isFixed && number.speaksOfPart2 && number.hits(2) > 0;
}

/** The order of the printed numbers, and those that have been taken for answers so far. */
class Choice {
  readonly chosen = new Map<Part, Series>();
  /** The last first. */
  readonly ordered: readonly Series[];
  readonly lastFew: readonly Series[];
  readonly last: Series | undefined;

  constructor(
    series: readonly Series[],
    readonly hints: OutputHints,
    isFinishing: boolean,
  ) {
    this.ordered = hints.integer === undefined ? lastFirst(series) : series;
    // The example's answers, or a greeting, may come after the real ones.
    this.lastFew = this.ordered.filter(({ varies }) => varies).slice(0, LAST_NUMBERS);
    // Before a crash or a hang, a number that never changes is part of a greeting.
    this.last = this.lastFew.at(0) ?? (isFinishing ? this.ordered.at(0) : undefined);
  }

  other(part: Part): Series | undefined {
    return this.chosen.get(otherPart(part));
  }

  /** Whether it stands where a program that solves a single part would print that. */
  isOnlyOne(number: Series): boolean {
    return this.chosen.size === 0 && number === this.last;
  }

  /** Whether it stands next to the other part's answer, on the right side, or else last. */
  isInPlace(number: Series, part: Part): boolean {
    const other = this.other(part);
    if (!other) return number === this.last;
    const [from, to] = (part === 1 ? [other, number] : [number, other]).map((each) => each.fromEnd);
    if (!number.varies || to === Infinity) return to - from === 1;
    // The example's answer, which never changes, may stand between the two.
    const isBetween = ({ varies, fromEnd }: Series): boolean =>
      varies && from < fromEnd && fromEnd < to;
    return from < to && !this.ordered.some(isBetween);
  }
}

function otherPart(part: Part): Part {
  return part === 1 ? 2 : 1;
}

/** Those near the end of the output or, where a list fills that, the ones with words before them. */
function lastFirst(series: readonly Series[]): Series[] {
  const ordered = series.filter(({ fromEnd }) => fromEnd < Infinity);
  ordered.sort((a, b) => a.fromEnd - b.fromEnd);
  if (!ordered.find(({ varies }) => varies)?.endsList) return ordered;
  return series.filter(({ isFixed, isWorded }) => isFixed && isWorded).reverse();
}
