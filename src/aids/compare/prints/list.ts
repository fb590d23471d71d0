// Finds the list in what a program printed. A list is a run of numbers in which the text between
// them repeats, entry after entry:
//
//     {(4, 6, 'U'), (4, 5, 'U'), (5, 5, 'R')}      ", " then ", ), (" and again: two numbers each
//
// No language's syntax is known here. Whatever does not repeat in that way is refused.
import type { Size } from "../../../grid/grid";
import { FIRST_FEW } from "../../../puzzles/comparison";
import { areSteps, labelIn, LONGEST_ENTRY, splitAtNumbers, type List } from "../positions";
import { Unreadable } from "../reading";

/** Counted from zero. */
export interface Lines {
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface PrintedList extends List {
  readonly lines: readonly Lines[];
}

/** A line, with those that follow until its brackets close. */
interface Statement extends Lines {
  readonly text: string;
  readonly isBalanced: boolean;
  /** The word that it opens with, or "". */
  readonly word: string;
  readonly numberCount: number;
}

export const CUT_SHORT = "The print is cut short. Print all of it, say as JSON or one to a line.";

/** As in "Day 16, part 1: 46 tiles in 3 ms". */
const MOST_NUMBERS_IN_TITLE = 4;
/** One entry alone shows no repeat, so it must be no more than a position and a heading. */
const LONGEST_LONE_ENTRY = 4;
/** Such as `[]`, `set()`, `Set(0) {}` and `defaultdict(<class 'int'>, {})`. */
const EMPTY_LIST = /^[^1-9\n]{0,60}(?:\(\)|\[\]|\{\})\)?$/;
const ELLIPSIS = /(?:\.\.\.|[…⋮])(?![\w[(.])/;
/** As in "No loop at (3, 4)". */
const DENIAL = /\b(?:no|not)\b/i;
/** After the key of a map: a value which says that the key is no tile. */
const ABSENT = /^[^\w\n]*(?:false\b|: (?:\[\]|set\(\)))/i;
const MAP_OF_THE_GRID = /: ?["'][.#|\\/-]/;
const COMPLEX = String.raw`(?:(-?\d+)(?:\.0)? ?(?=[+-]))?(?:([+-]) ?)?(\d+)(?:\.0)?(?:im|[ij])\b`;

/** The ways to take the one list in `text`, the likeliest first. Throws `Unreadable` if it is cut short. */
export function findLists(text: string, { width, height }: Size): PrintedList[] {
  const all = statementsOf(tidied(text));
  if (EMPTY_LIST.test(text.trim())) return [{ numbers: [], labels: ["", ""], lines: all }];
  const statements = all.filter(({ text }) => !DENIAL.test(text));
  const [main, ...others] = groupsOf(statements).sort((a, b) => sizeOf(b) - sizeOf(a));
  const size = sizeOf(main);
  // A few numbers among many lines of words are source code, or a log of something else.
  const wordy = text.match(/^(?=.*\p{L})[^\d\n]*$/gmu)?.length ?? 0;
  if (size === 0 || wordy > Math.max(size, FIRST_FEW)) return [];

  const isCut = ({ text, isBalanced }: Statement): boolean => !isBalanced || ELLIPSIS.test(text);
  const untitled = statements.filter(({ word }) => word === "");
  if (main.some(isCut) || untitled.some(isCut)) throw new Unreadable(CUT_SHORT);
  const mostInTitle = Math.min(MOST_NUMBERS_IN_TITLE, main[0].word ? size / 2 : size);
  if (others.some((group) => sizeOf(group) > mostInTitle)) return [];

  // In a log of moves, "Start at (4, 6)" may be the first of them.
  const opening = main[0].word && main.length > 1 && statements[statements.indexOf(main[0]) - 1];
  const largest = Math.max(width, height);
  return (opening ? [main, [opening, ...main]] : [main]).flatMap((lines) => {
    const joined = lines.map(({ text }) => text).join("\n");
    const lists = listsIn(joined, largest);
    // A total may stand before the list, as in `41 {(4, 6), (4, 5)}`.
    if (lists.length === 0) lists.push(...listsIn(joined.replace(/^[^([{\n]*/, ""), largest));
    return lists.map((list) => ({ ...list, lines }));
  });
}

/** Drops the digits that are no data, as in `np.int64(3)`, `Set(41)` and "Part 1:", and makes pairs of '3.4' and `3+4j`. */
function tidied(text: string): string {
  const pair = (_: string, real = "0", sign = "", imaginary = ""): string =>
    `(${real}, ${sign.replace("+", "")}${imaginary})`;
  return text
    .replace(/(?<=\p{L}{2})\d+(?=[\p{L}({])/gu, "")
    .replace(/(?<=\p{L})\(\d+\)(?= [[{])/gu, "")
    .replace(/\((-?\d+(?:\.0)?)\)/g, "$1")
    .replace(/(["'])(\d+)\.(\d+)\1/g, "$2,$3")
    .replace(/^([\p{L} ]{1,40})\d+:/gmu, "$1:")
    .replace(new RegExp(String.raw`\(${COMPLEX}\)`, "g"), pair)
    .replace(new RegExp(String.raw`(?<!\d)${COMPLEX}`, "g"), pair);
}

function statementsOf(text: string): Statement[] {
  const lines = text.split("\n");
  const statements: Statement[] = [];
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  let [firstLine, depth] = [0, 0];
  lines.forEach((line, lastLine) => {
    depth += count(line, /[([{]/g) - count(line, /[)\]}]/g);
    if (depth > 0 && lastLine < lines.length - 1) return;
    const text = lines.slice(firstLine, lastLine + 1).join("\n");
    const word = /^[^\p{L}\d([{]*(\p{L}*)/u.exec(text)?.[1] ?? "";
    const [isBalanced, numberCount] = [depth === 0, count(text, /\d+/g)];
    if (text.trim()) statements.push({ text, firstLine, lastLine, isBalanced, word, numberCount });
    [firstLine, depth] = [lastLine + 1, 0];
  });
  return statements;
}

/** A statement that opens with a word of its own, such as "Start: (4, 6)", stands alone. So do totals. */
function groupsOf(statements: readonly Statement[]): Statement[][] {
  const uses = new Map<string, number>();
  for (const { word } of statements) uses.set(word, (uses.get(word) ?? 0) + 1);
  const isCaption = ({ word }: Statement): boolean => word !== "" && uses.get(word) === 1;
  const entries = statements.filter(({ numberCount }) => numberCount > 1);
  return [
    entries.filter((statement) => !isCaption(statement)),
    statements.filter(({ numberCount, text }) => numberCount === 1 && /^[\d\s,]*$/.test(text)),
    ...entries.filter(isCaption).map((statement) => [statement]),
  ];
}

function sizeOf(group: readonly Statement[]): number {
  return group.reduce((sum, { numberCount }) => sum + numberCount, 0);
}

/** `largest` is the most that a coordinate can be. */
function listsIn(text: string, largest: number): List[] {
  const { numbers, gaps } = splitAtNumbers(text);
  if (numbers.length < 2 || MAP_OF_THE_GRID.test(text)) return [];
  const cut = (length: number): List => {
    const isAbsent = (start: number): boolean =>
      gaps.slice(start + 1, start + length + 1).some((gap) => ABSENT.test(gap));
    return {
      numbers: numbers.filter((_, at) => !isAbsent(at - (at % length))),
      labels: gaps.slice(0, length).map(labelIn),
    };
  };
  const between = gaps.slice(1, -1);
  const length = periodOf(between.map(shapeOf));
  if (length === 2 && numbers.length % 4 === 0) {
    // Every other pair may be a heading, as in `(3, 4) (0, -1)`; all are in a program's table of them.
    const areHeadings = (first: number): boolean => areSteps(cut(4), { first, second: first + 1 });
    if (areHeadings(0) && areHeadings(2) && numbers.includes(-1)) return [];
    if (areHeadings(2) && between[1] !== (between[3] ?? between[1])) return [cut(4), cut(2)];
  }
  const isSentence = between.some((gap) => /\p{L}{2} /u.test(gap));
  const isLone =
    numbers.length > 1 && numbers.length <= LONGEST_LONE_ENTRY && length !== 2 && !isSentence;
  if (isLone && (!length || numbers.every((number) => number <= largest)))
    return [cut(numbers.length)];
  // `{11, 20}` may be a position off the grid, or two flat indices.
  return [...(isLone ? [numbers.length] : []), ...(length ? [length] : [])].map(cut);
}

/** After how many numbers the shapes between them repeat, if they do to the end. */
function periodOf(shapes: readonly string[]): number | undefined {
  const count = shapes.length + 1;
  return Array.from({ length: LONGEST_ENTRY }, (_, at) => at + 1).find(
    (length) =>
      length < count &&
      count % length === 0 &&
      shapes.every((shape, at) => at < length || shape === shapes[at - length]),
  );
}

/** A gap without what varies from entry to entry: words, symbols, padding and wrapping. */
function shapeOf(gap: string): string {
  const shape = gap.replace(/[^()[\]{},;:\s]/g, "").replace(/\s*([()[\]{}])\s*/g, "$1");
  if (/\S/.test(shape)) return shape.replace(/\s+/g, " ");
  return shape.includes("\n") ? "\n" : shape.slice(0, 1);
}
