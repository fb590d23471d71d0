// Which numbers of a list's entries may be a position. Prints and variables both come here.
import { contains, pointOf, tileOf, type Grid, type Point } from "../../grid/grid";
import { HEADINGS } from "../../grid/heading";
import { CONVENTIONS, pointFrom, type Convention } from "./conventions";
import { MARKED, type Placed, type Reading } from "./reading";

/** Entries that each have as many numbers as there are labels. */
export interface List {
  /** Entry after entry. */
  readonly numbers: readonly number[];
  /** The name of each number of an entry, or "". */
  readonly labels: readonly string[];
}

/** The places of two numbers in an entry. */
export interface Columns extends Pick<Reading, "order"> {
  readonly first: number;
  readonly second: number;
}

const AXES = [
  { order: "x,y", first: /^_?x$/i, second: /^_?y$/i },
  { order: "row,column", first: /^_?(?:row|r|line)$/i, second: /^_?(?:column|col|c)$/i },
] as const;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
/** An index, a position, a heading and one to spare. */
export const LONGEST_ENTRY = ORDINALS.length;
/** Enough to list; a reading that has more is far off in any case. */
const MOST_OFF_GRID = 100_000;

export function listReadings(
  list: List,
  grid: Grid,
  candidates = positionColumns(list),
): Reading[] {
  const { length } = list.labels;
  const readings = candidates.map((columns): Reading => {
    const { first, second, order } = columns;
    const note = `Took the ${ORDINALS[first]} and ${ORDINALS[second]} number of each entry.`;
    return {
      form: "positions",
      conventions: CONVENTIONS,
      order,
      notes: length > 2 && !order ? [note] : [],
      place: (convention) => place(grid, pointsOf(list, columns, convention)),
    };
  });
  // Beside a heading, a flat index shows only by being too large for a coordinate.
  const firsts = list.numbers.filter((_, at) => at % length === 0);
  const areHeadings = list.numbers.every(
    (number, at) => at % length === 0 || Math.abs(number) < HEADINGS.length,
  );
  const isTooLarge = (number: number): boolean => number > Math.max(grid.width, grid.height);
  if (length === 1 || (areHeadings && firsts.some(isTooLarge))) {
    const points = firsts.map((index) => pointOf(grid, index));
    readings.push({ form: "flat indices", notes: [], place: () => place(grid, points) });
  }
  return readings;
}

/** The numbers that labels name, or else any two neighbours; but no part of a heading such as (0, -1). */
export function positionColumns(list: List): Columns[] {
  const named = (name: RegExp): number[] =>
    list.labels.flatMap((label, column) => (name.test(label) ? [column] : []));
  const labelled = AXES.flatMap(({ order, ...names }) => {
    const [firsts, seconds] = [named(names.first), named(names.second)];
    return firsts
      .slice(0, seconds.length)
      .map((first, at) => ({ first, second: seconds[at], order }));
  });
  const neighbours = list.labels.slice(1).map((_, first) => ({ first, second: first + 1 }));
  const all: Columns[] = labelled.length > 0 ? labelled : neighbours;

  const headings = all.filter((columns) => areSteps(list, columns));
  const isApart = (a: Columns, b: Columns): boolean =>
    new Set([a.first, a.second, b.first, b.second]).size === 4;
  const rest = all.filter((columns) => headings.some((heading) => isApart(columns, heading)));
  return rest.length > 0 ? rest : all;
}

/** Whether each is a step of one tile. */
export function areSteps(list: List, columns: Columns): boolean {
  for (const { x, y } of pointsOf(list, columns, CONVENTIONS[0])) {
    if (Math.abs(x) + Math.abs(y) !== 1) return false;
  }
  return true;
}

export function* pointsOf(
  { numbers, labels }: List,
  { first, second }: Columns,
  convention: Convention,
): Generator<Point> {
  for (let at = 0; at < numbers.length; at += labels.length) {
    yield pointFrom(numbers[at + first], numbers[at + second], convention);
  }
}

function place(grid: Grid, points: Iterable<Point>): Placed {
  const marks = new Uint8Array(grid.tiles.length);
  const offGrid = new Map<string, Point>();
  for (const point of points) {
    if (contains(grid, point)) marks[tileOf(grid, point)] = MARKED;
    else if (offGrid.size < MOST_OFF_GRID) offGrid.set(`${point.x},${point.y}`, point);
  }
  return { marks, offGrid: [...offGrid.values()] };
}

/** A whole number, also as numpy writes a float. The dash of "3-4" is no sign. */
const NUMBER = /(?<!\d)-?\d+(?:\.0*(?!\d))?/g;

/** The numbers of `text`, and the text around them: one more piece than there are numbers. */
export function splitAtNumbers(text: string): { numbers: number[]; gaps: string[] } {
  return { numbers: text.match(NUMBER)?.map(Number) ?? [], gaps: text.split(NUMBER) };
}

/** The word that ends a gap, such as the `row` of `{"row": `. */
export function labelIn(gap: string): string {
  return /(\p{L}+)["' :=>]*$/u.exec(gap.slice(-20))?.[1] ?? "";
}
