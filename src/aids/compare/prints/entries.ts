// Finds the tuples of numbers in any program's output, in one pass. Tuples that are written alike,
// in like surroundings, are of one kind; coordinate-list.ts decides which kinds are positions.
import { IntList } from "../../../puzzles/common/int-list";
import type { Convention } from "../conventions";
import { MAX_DEPTH, Unreadable } from "./reading";

export interface Kind {
  /** The words around it, such as "loop" in `Loop at (3, 4)`. */
  readonly words: string;
  /** Its place in a record such as `((3, 4), (0, 1))`; absent in a list. */
  readonly slot?: number;
  /** A short outermost list looks like a record, unless there are more like it. */
  readonly isOutermost: boolean;
  readonly length: number;
  readonly order?: Convention["order"];
  /** For the key of a map: its value, with "" for an empty collection and "1" for any other. */
  readonly value?: string;
  count: number;
  /** Whether every tuple is a step of one tile, such as (0, -1). */
  areSteps: boolean;
}

interface Tuple extends Pick<Kind, "order"> {
  readonly numbers: number[];
  value?: string;
  /** A true or false beside it. */
  flag?: string;
}

/** A pair of brackets, or a line outside any. */
class Brackets {
  /** The numbers that are in no smaller tuple. */
  numbers: number[] = [];
  tuples: Tuple[] = [];
  /** How many tuples it has held; those of a list are not kept here. */
  size = 0;
  flag?: string;
  /** The label of the next number, and the labelled numbers so far. */
  axis?: Axis;
  labelled: number[] = [];
  /** Loose numbers beside a position are its heading, its step or a total. */
  hasPosition = false;

  constructor(
    readonly opener: string,
    readonly isMapValue: boolean,
  ) {}
}

type Axis = readonly [index: 0 | 1, order?: Convention["order"]];

const axes = (names: string, axis: Axis): [string, Axis][] =>
  names.split(" ").map((name) => [name, axis]);
const AXES = new Map([
  ...axes("x", [0, "x,y"]),
  ...axes("y", [1, "x,y"]),
  ...axes("row r line", [0, "row,column"]),
  ...axes("column col c", [1, "row,column"]),
  ...axes("i re real", [0]),
  ...axes("j im imag imaginary", [1]),
]);

/** An index, a position, a heading and one to spare. More are a flat list of numbers. */
const MOST_NUMBERS = 6;
const MOST_TUPLES_IN_RECORD = 3;
const MOST_KINDS = 2000;
const LARGEST_NUMBER = 1e9;

const DIGITS = String.raw`\d+(?:\.\d+|\.(?!\.))?`;
/** As Python prints one: `<Heading.UP: (0, -1)>`. */
const ENUM = String.raw`<\w{1,40}\.\w{1,40}: [^<>\n]{1,40}>`;
const TOKEN = [
  String.raw`(\p{L}[\p{L}\d]{0,99}(?:_\p{L}{1,40}){0,9}|0x[\da-fA-F]+|${ENUM})`,
  String.raw`(?:(-?${DIGITS}) ?(?=[+-]))?((?:[+-] ?)?${DIGITS})(?:im|[ij])\b`,
  String.raw`((?<!\d)-?${DIGITS})`,
  String.raw`(?<![.#|\\/X-])(?:\.\.\.(?![.#|\\/-])|[…⋮])|[()[\]{};\n]`,
].join("|");
/** What follows the key of a map: the start of a collection, which may be empty, or a plain value. */
const MAP_VALUE = new RegExp(
  String.raw`["']? ?(?::|=>?) ?(?:(?:\w{1,20}\(\d+\) |[\w.]{0,40})([([{])([)\]}])?|(["'])(.{0,40}?)\3|(${ENUM}|[^\s,)\]}]{1,40}))`,
  "y",
);
/** Between the numbers of a tuple without brackets, as in `3,4` and `3|4`. */
const JOINER = /[,|_:;/~#@&$*+-]/;
const HEADING_WORDS = /^(?:down|left|right|north|east|south|west)/;

export const CUT_SHORT = "The print is cut short. Print all of it, say as JSON or one to a line.";

/** The entries of a text in its order, as parallel lists. */
export class Entries {
  readonly kinds: Kind[] = [];
  /** By entry: its index in `kinds`, its line, and where it starts in `numbers`. */
  readonly kind = new IntList();
  readonly line = new IntList();
  readonly start = new IntList();
  readonly numbers = new IntList();
  /** By line: the one on which its outermost bracket opens, which is where its entries count. */
  readonly openingLine = new IntList();

  private readonly kindIndexes = new Map<string, number>();
  private readonly tokens = new RegExp(TOKEN, "gu");
  private readonly groups = [new Brackets("", false)];
  private group = this.groups[0];
  /** Numbers with one joiner between them, and where the last one ends. */
  private joined: number[] = [];
  private joiner = "";
  private joinedEnd = 0;
  private lineNumber = 0;
  private lineStart = 0;
  private words?: string;

  constructor(private readonly text: string) {
    for (let match; (match = this.tokens.exec(text));) this.take(match);
    this.endJoined();
    if (this.groups.length > 1 && this.groups.some(({ size }) => size > 0)) this.refuseCut();
    this.endLine();
  }

  private take(match: RegExpExecArray): void {
    const [token, word, real = "0", imaginary, number] = match as (string | undefined)[];
    if (number !== undefined && this.joined.length > 0 && this.join(number, match.index)) return;
    // A map's key takes its value along, and the search goes on from the end of that.
    if (this.endJoined()) return;

    if (number?.includes(".") && this.isQuoted(match)) {
      // A key such as "6.4" is no fraction.
      this.addTuple({ numbers: number.split(".").map(toInteger) }, this.tokens.lastIndex);
    } else if (number !== undefined) this.join(number, match.index);
    else if (word !== undefined) this.takeWord(word.toLowerCase());
    else if (imaginary !== undefined) {
      const numbers = [real, imaginary].map((digits) => toInteger(digits.replace(" ", "")));
      this.addTuple({ numbers }, this.tokens.lastIndex);
    } else if (token === "(" || token === "[" || token === "{") this.open(token, false);
    else if (token === ")" || token === "]" || token === "}") this.close(token);
    else if (token === ";") this.endNumbers();
    else if (token === "\n") this.endLine();
    else this.takeEllipsis();
  }

  /** Outside brackets, it may be no more than "Solving ...". */
  private takeEllipsis(): void {
    const { opener, size } = this.group;
    const isAmongLines = this.kind.length + size > 0 && !this.lineWords();
    if (opener || size > 1 || isAmongLines) this.refuseCut();
  }

  private isQuoted({ index, 0: token }: RegExpExecArray): boolean {
    return /^(["'])\1$/.test(this.text[index - 1] + this.text[index + token.length]);
  }

  private refuseCut(): void {
    if (!this.group.isMapValue) throw new Unreadable(CUT_SHORT);
  }

  private takeWord(word: string): void {
    const { group } = this;
    if (word === "true" || word === "false") group.flag = word;
    if (!group.opener && group.numbers.length < 2) group.numbers = [];
    group.axis = AXES.get(word) ?? group.axis;
  }

  /** False if `digits` must wait for the numbers before it to end. */
  private join(digits: string, index: number): boolean {
    const { joined } = this;
    if (joined.length > 0) {
      const joiner = this.text[this.joinedEnd];
      const fits = joined.length === 1 ? JOINER.test(joiner) : joiner === this.joiner;
      if (index !== this.joinedEnd + 1 || !fits) return false;
      this.joiner = joiner;
    }
    if (joined.length <= MOST_NUMBERS) joined.push(toInteger(digits));
    this.joinedEnd = index + digits.length;
    return true;
  }

  /** True if they were the key of a map. */
  private endJoined(): boolean {
    const numbers = this.joined;
    if (numbers.length === 0) return false;
    this.joined = [];
    const tuple: Tuple = { numbers };
    // In "Part 1: 41", the 1 is part of the title.
    const isTitle = !this.group.opener && this.text[this.joinedEnd] === ":" && this.lineWords();
    if (numbers.length > 1) this.addTuple(tuple, this.joinedEnd);
    else if (!isTitle || this.group.axis) this.addNumber(numbers[0]);
    return tuple.value !== undefined;
  }

  private addNumber(number: number): void {
    const { group } = this;
    const { axis, labelled, numbers } = group;
    if (numbers.length <= MOST_NUMBERS && !Number.isNaN(number)) numbers.push(number);
    if (!axis) return;
    group.axis = undefined;
    labelled[axis[0]] = number;
    if (!(0 in labelled && 1 in labelled)) return;
    group.labelled = [];
    group.hasPosition = true;
    this.addTuple({ numbers: labelled, order: axis[1] });
  }

  /** `end` is where it ends in the text, if a value may follow. */
  private addTuple(tuple: Tuple, end?: number): void {
    const { group } = this;
    const { numbers } = tuple;
    if (group.isMapValue || numbers.length > MOST_NUMBERS || numbers.some(Number.isNaN)) return;
    group.hasPosition ||= group.numbers.length < 2 || !isStep(numbers);
    group.axis = undefined;
    group.tuples.push(tuple);
    group.size++;
    const isLong = group.size > MOST_TUPLES_IN_RECORD;
    const opener = end !== undefined && group.opener ? this.takeValue(tuple, end) : undefined;
    if (isLong) this.store(group, false);
    if (opener) this.open(opener, true);
  }

  /** Gives the bracket that opens the value, if it goes on. */
  private takeValue(key: Tuple, end: number): string | undefined {
    MAP_VALUE.lastIndex = end;
    const match = MAP_VALUE.exec(this.text) as (string | undefined)[] | null;
    if (!match) return undefined;
    const [, opener, closer, , quoted, plain] = match;
    const value = closer ? "" : (quoted ?? plain ?? "1");
    key.value = /^.?$|^(?:false|none|null)$/i.test(value) ? value : "1";
    this.tokens.lastIndex = MAP_VALUE.lastIndex;
    return closer ? undefined : opener;
  }

  private open(opener: string, isMapValue: boolean): void {
    if (this.groups.length > MAX_DEPTH) throw new Unreadable("Its brackets do not close.");
    this.group = new Brackets(opener, isMapValue || this.group.isMapValue);
    this.groups.push(this.group);
  }

  private close(closer: string): void {
    const { group, groups } = this;
    if (groups.length === 1) {
      // "1) (3, 4)" is only numbered, but "(3, 4)]" has lost its start.
      if (closer !== ")" && group.size > 0) this.refuseCut();
      return;
    }
    const lone = group.size === 0 && group.numbers.length === 1 ? group.numbers[0] : undefined;
    this.endNumbers();
    if (group.size > 1) this.store(group, group.size <= MOST_TUPLES_IN_RECORD);
    groups.pop();
    this.group = groups[groups.length - 1];
    if (group.isMapValue) return;

    // Brackets around one thing, as in `np.int64(3)` and `("up", (3, 4))`, stand for that thing.
    if (lone !== undefined) this.addNumber(lone);
    this.group.hasPosition ||= group.size > 1;
    if (group.size !== 1) return;
    const [tuple] = group.tuples;
    tuple.flag ??= group.flag;
    this.addTuple(tuple, tuple.value === undefined ? this.tokens.lastIndex : undefined);
  }

  private endNumbers(): void {
    const { group } = this;
    const { numbers } = group;
    group.numbers = [];
    if (numbers.length > 1 && !group.hasPosition) this.addTuple({ numbers });
    group.hasPosition = false;
  }

  private endLine(): void {
    this.openingLine.push(this.lineNumber);
    if (this.groups.length > 1) return;
    this.endNumbers();
    const { size } = this.group;
    this.store(this.group, size > 1 && size <= MOST_TUPLES_IN_RECORD);
    this.group = this.groups[0] = new Brackets("", false);
    this.lineNumber = this.openingLine.length;
    this.lineStart = this.tokens.lastIndex;
    this.words = undefined;
  }

  private lineWords(): string {
    if (this.words !== undefined) return this.words;
    const [line] = this.text.slice(this.lineStart, this.lineStart + 200).split("\n", 1);
    const outside = line.replace(/[([{](?:.*[)\]}]|.*)/, " ").toLowerCase();
    const words = outside.match(/\p{L}{3,}|\bno\b/gu) ?? [];
    return (this.words = words.filter((word) => !HEADING_WORDS.test(word)).join(" "));
  }

  private store(group: Brackets, isRecord: boolean): void {
    const isOutermost =
      group.opener !== "(" &&
      this.groups.every((other) => other === group || "(".includes(other.opener));
    group.tuples.forEach(({ numbers, order, value, flag }, index) => {
      const slot = isRecord && value === undefined ? index : undefined;
      const beside = flag ?? (isRecord && group.opener ? group.flag : undefined);
      const words = beside ? `${this.lineWords()} ${beside}` : this.lineWords();
      const { length } = numbers;
      const key = [words, this.groups.length, slot, length, order, value].join();
      let kindIndex = this.kindIndexes.get(key);
      if (kindIndex === undefined) {
        kindIndex = this.kinds.length;
        if (kindIndex === MOST_KINDS) throw new Unreadable("Its lines are of too many kinds.");
        this.kindIndexes.set(key, kindIndex);
        this.kinds.push({
          words,
          slot,
          isOutermost,
          length,
          order,
          value,
          count: 0,
          areSteps: true,
        });
      }
      const kind = this.kinds[kindIndex];
      kind.count++;
      kind.areSteps &&= isStep(numbers);
      this.kind.push(kindIndex);
      this.line.push(this.lineNumber);
      this.start.push(this.numbers.length);
      for (const number of numbers) this.numbers.push(number);
    });
    group.tuples = [];
  }
}

function isStep(numbers: readonly number[]): boolean {
  return numbers.length === 2 && Math.abs(numbers[0]) + Math.abs(numbers[1]) === 1;
}

/** NaN for a fraction, such as a timing. */
function toInteger(digits: string): number {
  const number = Math.max(-LARGEST_NUMBER, Math.min(LARGEST_NUMBER, Number(digits)));
  return Number.isInteger(number) ? number : NaN;
}
