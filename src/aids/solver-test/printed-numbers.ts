// The whole numbers in a program's output, each found by its label and its order.
import type { Part } from "../../puzzles/puzzle";
import { withoutTerminalCodes } from "../plain-text";

/** Where a number stands, in a way that holds from one run to the next. */
export interface NumberPlace {
  readonly stream: "stdout" | "stderr";
  /** The text before it on its line, back to the previous number; `ANY_LABEL` counts them all. */
  readonly label: string;
  /** Among the numbers with that label: from 0 for the first, or from -1 for the last. */
  readonly index: number;
}

export const ANY_LABEL = "\n";
/** Counts as the option --integer does, which leaves out neither times nor part numbers. */
export const EVERY_INTEGER = "\n\n";

/** Progress and debugging output come in any amount, so only the ends of a series keep their place. */
const PLACES_FROM_EACH_END = 12;
const LABEL_LENGTH = 40;
const WORDS_AFTER_LENGTH = 80;

/** Digits that are neither the end of a word nor part of a fraction. */
const INTEGER = String.raw`(?<!\w|\d\.)-?\d+(?=\.0(?!\d)|(?!\.?\d))`;
const GROUPED = String.raw`(?<![\w.,])\d{1,3}(?:,\d{3})+(?![.,]?\d)`;
const PART = "part|pt|star|task|problem|question|puzzle";
/** After these, a lone 1 or 2 may be the answer itself. */
const PART_OR_ANSWER = `${PART}|[pq]|sol(?:ution)?|ans(?:wer)?|res(?:ult)?`;
const named = (words: string): string => `(?<![a-z])(?:${words})[ _.#-]?`;
const PART_NUMBER = `${named(PART)}[12]\\b|${named(PART_OR_ANSWER)}[12](?= ?[:=])`;
const TOKEN = new RegExp(`${PART_NUMBER}|(${GROUPED}|${INTEGER})`, "gi");
const NAMES_PART = new RegExp(
  `${named(PART_OR_ANSWER)}(?:(1|one|a)|2|two|b)\\W*(?:(?:answer|result|solution|is)\\W*){0,2}$`,
  "i",
);
const REST_OF_LINE = /^[^\d\r\n]*(?=[\r\n]|$)/;
const TIME_UNIT = /^(\.0)? ?([mµμun]?s|secs?|(milli|micro|nano)?seconds?|millis)\b/;
const TIME_LABEL = /\b(time|took|elapsed|duration)\W*$/i;

interface Printed {
  readonly value: number;
  /** Its label and, where no number follows on its line, the rest of that. */
  readonly words: string;
}

export class PrintedNumbers {
  private readonly series = new Map<NumberPlace["stream"], Map<string, Printed[]>>();

  constructor(private readonly output: Readonly<Record<NumberPlace["stream"], string>>) {}

  at({ stream, label, index }: NumberPlace): number | undefined {
    if (label !== EVERY_INTEGER) return this.byLabel(stream).get(label)?.at(index)?.value;
    const digits = withoutTerminalCodes(this.output[stream]).match(new RegExp(INTEGER, "g"));
    return digits?.map(Number).at(index);
  }

  wordsAt({ stream, label, index }: NumberPlace): string {
    return this.byLabel(stream).get(label)?.at(index)?.words ?? "";
  }

  all(stream: NumberPlace["stream"]): readonly number[] {
    return (this.byLabel(stream).get(ANY_LABEL) ?? []).map(({ value }) => value);
  }

  *places(stream: NumberPlace["stream"]): Generator<NumberPlace> {
    for (const [label, { length }] of this.byLabel(stream)) {
      for (let index = 0; index < Math.min(length, PLACES_FROM_EACH_END); index++) {
        yield { stream, label, index };
        yield { stream, label, index: -1 - index };
      }
    }
  }

  private byLabel(stream: NumberPlace["stream"]): Map<string, Printed[]> {
    const series = this.series.get(stream) ?? collect(withoutTerminalCodes(this.output[stream]));
    this.series.set(stream, series);
    return series;
  }
}

export function hasWords(label: string): boolean {
  return /\p{L}/u.test(label);
}

/** The part that a label such as "Part 2:" or "part_one =" speaks of. */
export function partNamedBy(label: string): Part | undefined {
  const match: (string | undefined)[] | null = NAMES_PART.exec(label);
  if (!match) return undefined;
  return match[1] === undefined ? 2 : 1;
}

/** The one part that a command such as `python3 day6/part2.py` speaks of. */
export function partNamedIn(command: string): Part | undefined {
  const parts = new Set(command.split(/\W/).flatMap((word) => partNamedBy(word) ?? []));
  return parts.size === 1 ? [...parts][0] : undefined;
}

function collect(text: string): Map<string, Printed[]> {
  const series = new Map<string, Printed[]>();
  let labelStart = 0;
  for (const match of text.matchAll(TOKEN)) {
    const digits = match.at(1);
    if (digits === undefined) continue;
    const before = text.slice(Math.max(labelStart, match.index - LABEL_LENGTH), match.index);
    const label = (before.split(/[\r\n]/).at(-1) ?? "").trim();
    labelStart = match.index + digits.length;
    const after = text.slice(labelStart, labelStart + WORDS_AFTER_LENGTH);
    if (TIME_LABEL.test(label) || TIME_UNIT.test(after)) continue;
    const words = label + (REST_OF_LINE.exec(after)?.[0] ?? "");
    const printed = { value: Number(digits.replaceAll(",", "")), words };
    for (const key of [ANY_LABEL, label]) {
      const numbers = series.get(key) ?? [];
      if (numbers.push(printed) === 1) series.set(key, numbers);
    }
  }
  return series;
}
