// The whole numbers in one stream of a program's output. They are read as the text comes, and only
// the first and last few with each label are kept, so an answer amid a flood is not lost.
import type { Part } from "../../puzzles/puzzle";
import { withoutTerminalCodes } from "../plain-text";

export const STREAMS = ["stderr", "stdout"] as const;

/** Where a number stands, in a way that holds from one run to the next. */
export interface NumberPlace {
  readonly stream: (typeof STREAMS)[number];
  /** The last words before it, such as "tiles-visited". Without one, every integer is counted. */
  readonly label?: string;
  /** Among the numbers with that label: from 0 for the first, or from -1 for the last. */
  readonly index: number;
}

export interface PrintedNumber {
  /** More than one where the text can be read in two ways, as "1 120" can. */
  readonly readings: readonly number[];
  /** Where its digits start in the stream. */
  readonly offset: number;
  /** The text around it on its line. */
  readonly around: readonly [before: string, digits: string, after: string];
  /** The part whose name stands right before it, or whose heading has no other number under it. */
  part?: Part;
  /** It is a duration, a part's own number, or a step of a running count. */
  isNoAnswer: boolean;
}

/** The labels of numbers that follow no word. */
const WORDLESS = { first: "bare", later: "inline" };

const KEPT_AT_EACH_END = { labelled: 8, all: 200 };
const MOST_LABELS = 200;
const LABEL_WORDS = 3;
const CONTEXT_LENGTH = 60;
const LONGEST_LINE = 1 << 16;

/** Digits, perhaps in groups of three, that are neither the end of a word nor part of a fraction. */
const INTEGER =
  /-?(?<!\w|\d\.)(?:(?<!\d,)[1-9]\d{0,2}(?:[,.'_\u00a0\u202f]\d{3})+(?![.,]?\d)|\d+(?=\.0(?!\d)|(?!\.?\d)))/g;
const SPACED_GROUP = /^ \d{3}(?![.,]?\d)/;
const TIME_UNIT = /^(\.0)? ?([mµμun]?s|secs?|(milli|micro|nano)?seconds?|millis)\b/;
const PART = "(?<![a-z])(?:part|pt|star|task|problem|question|puzzle)[ _.#-]?";
/** After these, a lone 1 or 2 may be the answer itself. */
const ANSWER = "(?<![a-z])(?:[pq]|sol(?:ution)?|ans(?:wer)?|res(?:ult)?)[ _.#-]?";
const PART_NUMBER = new RegExp(`(?:${PART}[12]\\b.?.?|${ANSWER}[12](?: [:=]|[:=].?))$`, "is");
const PART_NAME = new RegExp(
  `(?:(?:${PART}|${ANSWER})(1|one|2|two)|${PART}([ab]))\\b\\W*(?:(?:answer|result|solution|is)\\W*){0,2}$`,
  "i",
);

export class PrintedNumbers {
  /** Some were not kept, since they had too many different labels. */
  isCut = false;
  private readonly all = new BothEnds(KEPT_AT_EACH_END.all);
  private readonly byLabel = new Map<string, BothEnds>();
  /** What has been read since the last number, and then what is still to be read. */
  private gap = "";
  private unread = "";
  private offset = 0;
  private underHeading?: PrintedNumber;

  add(text: string): void {
    const all = this.unread + text;
    const lastBreak = Math.max(all.lastIndexOf("\n"), all.lastIndexOf("\r"));
    const isTooLong = all.length - lastBreak > LONGEST_LINE;
    const end = isTooLong ? all.lastIndexOf(" ") + 1 || all.length : lastBreak + 1;
    this.unread = all.slice(end);
    this.read(withoutTerminalCodes(all.slice(0, end)));
  }

  at({ label, index }: Omit<NumberPlace, "stream">): PrintedNumber | undefined {
    const number = (label === undefined ? this.all : this.byLabel.get(label))?.at(index);
    return number?.isNoAnswer ? undefined : number;
  }

  *places(): Generator<Omit<NumberPlace, "stream">> {
    for (const [label, { count }] of [...this.byLabel, [undefined, this.all] as const]) {
      for (let index = 0; index < Math.min(count, KEPT_AT_EACH_END.labelled); index++) {
        yield { label, index: -1 - index };
        yield { label, index };
      }
    }
  }

  private read(text: string): void {
    let gapStart = 0;
    const gapUpTo = (end: number): string =>
      (this.gap + text.slice(Math.max(gapStart, end - CONTEXT_LENGTH), end)).slice(-CONTEXT_LENGTH);
    for (const { 0: digits, index } of text.matchAll(INTEGER)) {
      const end = index + digits.length;
      const around = textAround(text, index, end);
      const [before, , after] = around;
      const isPartNumber =
        digits.length <= 2 && PART_NUMBER.test(before + digits + after.slice(0, 2));
      const isNoAnswer = isPartNumber || TIME_UNIT.test(after);
      const number = {
        readings: readingsOf(digits, after),
        offset: this.offset + index,
        around,
        isNoAnswer,
      };
      this.all.push(number);
      if (isPartNumber) continue;
      if (!isNoAnswer) this.file(number, gapUpTo(index));
      [this.gap, gapStart] = ["", end];
    }
    this.gap = gapUpTo(text.length);
    this.offset += text.length;
  }

  /** Keeps `number` under the label that ends `gap`, the text since the number before it. */
  private file(number: PrintedNumber, gap: string): void {
    const onItsLine = gap.slice(-number.around[0].length || gap.length);
    number.part = partNamedBy(gap);
    const isNamed = number.part !== undefined && partNamedBy(onItsLine) !== undefined;
    if (this.underHeading && !number.part) this.underHeading.part = undefined;
    this.underHeading = isNamed ? undefined : number;

    const words = onItsLine
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.slice(-LABEL_WORDS)
      .join("-");
    const wordless = number.around[0].trim() === "" ? WORDLESS.first : WORDLESS.later;
    const label = isNamed ? `part${number.part ?? ""}` : (words ?? wordless);
    const others = this.byLabel.get(label) ?? new BothEnds(KEPT_AT_EACH_END.labelled);
    const last = others.at(-1);
    if (last && countsOn(others.at(-2), last) && countsOn(last, number)) last.isNoAnswer = true;
    others.push(number);
    if (isNamed || this.byLabel.size < MOST_LABELS) this.byLabel.set(label, others);
    else this.isCut ||= !this.byLabel.has(label);
  }
}

export function hasWords({ label }: NumberPlace): boolean {
  return label !== undefined && !Object.values(WORDLESS).includes(label);
}

/** Whether it is the last with its label, other than the end of a list such as one of coordinates. */
export function endsLabel({ label, index }: NumberPlace): boolean {
  return index === -1 && label !== WORDLESS.later;
}

/** The first and the last `kept` of any number of items. */
class BothEnds {
  count = 0;
  private readonly first: PrintedNumber[] = [];
  private readonly ring: PrintedNumber[] = [];

  constructor(private readonly kept: number) {}

  push(number: PrintedNumber): void {
    if (this.count < this.kept) this.first.push(number);
    this.ring[this.count++ % this.kept] = number;
  }

  at(index: number): PrintedNumber | undefined {
    if (index >= 0) return this.first.at(index);
    const isKept = -index <= Math.min(this.count, this.kept);
    return isKept ? this.ring[(this.count + index) % this.kept] : undefined;
  }
}

function readingsOf(digits: string, after: string): number[] {
  const value = Number(digits.replace(/[^\d-]/g, ""));
  const group = digits.length <= 3 ? SPACED_GROUP.exec(after) : null;
  return group ? [value, Number(digits + group[0].trim())] : [value];
}

function textAround(text: string, start: number, end: number): PrintedNumber["around"] {
  const from = Math.max(0, start - CONTEXT_LENGTH);
  // Joining makes a copy. A mere slice would keep the whole of `text` in memory.
  const copy = [text.slice(from, start), text.slice(start, end + CONTEXT_LENGTH), "\n"].join("");
  const [before, rest] = [copy.slice(0, start - from), copy.slice(start - from)];
  const lineStart = Math.max(before.lastIndexOf("\n"), before.lastIndexOf("\r")) + 1;
  const length = end - start;
  return [
    before.slice(lineStart),
    rest.slice(0, length),
    rest.slice(length, rest.search(/[\r\n]/)),
  ];
}

/** The part that a text such as "Part 2:" or "part_one =" ends by naming. */
function partNamedBy(text: string): Part | undefined {
  const name = PART_NAME.exec(text)?.slice(1).join("");
  if (name === undefined) return undefined;
  return /1|one|a/i.test(name) ? 1 : 2;
}

function countsOn(from: PrintedNumber | undefined, to: PrintedNumber): boolean {
  return from?.readings[0] === to.readings[0] - 1;
}
