// Decides which of a text's tuples may be the person's positions, and which numbers in them.
import { contains, tileOf, type Grid, type Point } from "../../../grid/grid";
import { pointFrom, type Convention } from "../conventions";
import { Entries, type Kind } from "./entries";
import { readMarks, type PrintContext } from "./marks";
import { symbolFor } from "./printed-grid";
import { MARKED, type Placed, type PrintReading } from "./reading";

/** The entries of some kinds, on the lines from `first` to `last`. */
interface Selection {
  readonly kinds: readonly Kind[];
  readonly first?: number;
  readonly last?: number;
}

/** Such as `[]`, `set()`, `Set(0) {}` and `defaultdict(<class 'int'>, {})`. */
const EMPTY_LIST = /^[^1-9\n]{0,60}(?:\(\)|\[\]|\{\})\)?$/;
const DENIAL = /\b(?:no|not|false)\b/;
const MOST_ALTERNATIVES = 6;
/** Enough to list; a reading that has more is far off in any case. */
const MOST_OFF_GRID = 100_000;
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export function listReadings(text: string, context: PrintContext): PrintReading[] {
  const entries = new Entries(text);
  if (entries.kinds.length === 0 && !EMPTY_LIST.test(text.trim())) return [];
  const kinds = withoutHeadings(entries.kinds);
  const notes = kinds.length < entries.kinds.length ? ["Skipped the headings."] : [];
  // A watched value is one collection, with nothing printed around it.
  const selections = context.isUnfinished ? [{ kinds }] : selectionsOf(kinds, entries);

  return selections.flatMap((selection, index) => {
    const columns = Math.max(2, ...selection.kinds.map(({ length }) => length)) - 1;
    const orders = new Set(selection.kinds.map(({ order }) => order));
    return Array.from({ length: columns }, (_, column): PrintReading => {
      const taken = `Took the ${ORDINALS[column]} and ${ORDINALS[column + 1]} number of each entry.`;
      const slots = new Set(selection.kinds.map(({ slot }) => slot));
      const isOneSlot = kinds.some(
        ({ words, slot }) => words === selection.kinds.at(0)?.words && !slots.has(slot),
      );
      return {
        list: { column, order: orders.size === 1 ? [...orders][0] : undefined },
        handicap: index + column > 0 ? 0 : undefined,
        notes: [
          ...notes,
          ...(columns > 1 ? [taken] : []),
          ...(isOneSlot
            ? [`Took the ${ORDINALS[[...slots][0] ?? 0]} position of each entry.`]
            : []),
        ],
        markLines: (used) => {
          forEachEntry(entries, selection, (entry) => (used[entries.line.items[entry]] = 1));
          const { items, length } = entries.openingLine;
          for (let line = 0; line < length; line++) used[line] = used[items[line]];
          if (entries.kinds.length === 0) used.fill(1);
        },
        place: (convention) => place(entries, selection, column, convention, context),
      };
    });
  });
}

function total(kinds: readonly Kind[]): number {
  return kinds.reduce((sum, { count }) => sum + count, 0);
}

function isInRecord({ slot, isOutermost, count }: Kind): boolean {
  return slot !== undefined && (count > 1 || !isOutermost);
}

/** Drops the (0, 1) of `((3, 4), (0, 1))`. Only its place tells it from the tile (0, 1). */
function withoutHeadings(kinds: readonly Kind[]): readonly Kind[] {
  const headings = kinds.filter((kind) => kind.areSteps && (isInRecord(kind) || kind.count > 4));
  const positions = kinds.filter((kind) => !headings.includes(kind));
  if (positions.length === 0) return kinds.filter(({ slot = 0 }) => slot === 0);
  // Beside complex numbers, half of the headings are a plain 1 or -1.
  return total(headings) * 4 >= total(positions) ? positions : kinds;
}

/** The usual one first: all but captions such as "Start: (4, 6)" and lines such as "No loop at (3, 4)". */
function selectionsOf(kinds: readonly Kind[], entries: Entries): Selection[] {
  const byWords = [...new Set(kinds.map(({ words }) => words))]
    .map((words) => kinds.filter((kind) => kind.words === words))
    .sort((a, b) => total(b) - total(a));
  if (byWords.length === 0) return [{ kinds }];
  const affirmed = byWords.filter(([{ words }]) => !DENIAL.test(words));
  const isCaption = (group: Kind[]): boolean =>
    group[0].words !== "" && total(group) <= 2 && total(group) < total(affirmed[0]);
  const usual = affirmed.filter((group) => !isCaption(group)).flat();
  const groups = byWords.slice(0, MOST_ALTERNATIVES);
  // In a log of moves, "Start at (4, 6)" is one of them.
  const isLog = groups[0][0].words !== "" && lineCount(entries, groups[0]) * 2 > total(groups[0]);
  const captions = isLog ? affirmed.filter(isCaption).slice(0, MOST_ALTERNATIVES) : [];
  const slots = [0, 1, 2].map((slot) => usual.filter((kind) => kind.slot === slot));

  return [
    { kinds: usual },
    ...(byWords.length > 1 ? groups : []).map((kinds) => ({ kinds })),
    ...(affirmed.length < byWords.length ? [{ kinds }] : []),
    ...captions.map((caption) => ({ kinds: [...usual, ...caption] })),
    ...slots.filter((slot) => total(slot) > 1).map((kinds) => ({ kinds })),
    ...outerLists(entries, usual),
  ];
}

function lineCount(entries: Entries, kinds: readonly Kind[]): number {
  let [count, previous] = [0, -1];
  forEachEntry(entries, { kinds }, (entry) => {
    if (entries.line.items[entry] !== previous) count++;
    previous = entries.line.items[entry];
  });
  return count;
}

/** The first and the last of several lists, as when the example's comes before the real one. */
function outerLists(entries: Entries, kinds: readonly Kind[]): Selection[] {
  const lists: { first: number; last: number; size: number }[] = [];
  let onLine = 0;
  forEachEntry(entries, { kinds }, (entry) => {
    const line = entries.line.items[entry];
    let list = lists.at(-1);
    if (!list || line > list.last + 1 || (line > list.last && onLine > 3)) {
      list = lists[Math.min(lists.length, 1)] = { first: line, last: line, size: 0 };
      onLine = 0;
    }
    onLine = line === list.last ? onLine + 1 : 1;
    list.last = line;
    list.size++;
  });
  return lists
    .filter(({ size }) => lists.length > 1 && size > 1)
    .map((list) => ({ ...list, kinds }));
}

function forEachEntry(
  entries: Entries,
  { kinds, first = 0, last = Infinity }: Selection,
  visit: (entry: number, kind: Kind) => void,
): void {
  const chosen = entries.kinds.map((kind) => kinds.includes(kind) && kind);
  for (let entry = 0; entry < entries.kind.length; entry++) {
    const kind = chosen[entries.kind.items[entry]];
    const line = entries.line.items[entry];
    if (kind && line >= first && line <= last) visit(entry, kind);
  }
}

function place(
  entries: Entries,
  selection: Selection,
  column: number,
  convention: Convention,
  context: PrintContext,
): Placed {
  const { grid } = context;
  const { items } = entries.numbers;
  const marks = new Uint8Array(grid.tiles.length);
  const offGrid = new Map<string, Point>();
  const cells = isWholeGrid(selection.kinds, grid) ? Array<string>(marks.length).fill(".") : null;
  const absent = absentKeys(selection.kinds);

  forEachEntry(entries, selection, (entry, kind) => {
    if (!cells && absent.has(kind)) return;
    const at = entries.start.items[entry] + Math.min(column, kind.length - 2);
    const point = pointFrom(items[at], items[at + 1], convention);
    if (!contains(grid, point)) {
      if (offGrid.size < MOST_OFF_GRID) offGrid.set(`${point.x},${point.y}`, point);
    } else if (cells) cells[tileOf(grid, point)] = symbolFor(kind.value ?? "");
    else marks[tileOf(grid, point)] = MARKED;
  });
  return {
    marks: cells ? readMarks(cells.join(""), context) : marks,
    offGrid: [...offGrid.values()],
  };
}

/** A map with a value for every tile is a printed grid in another form. */
function isWholeGrid(kinds: readonly Kind[], { tiles }: Grid): boolean {
  if (total(kinds) !== tiles.length) return false;
  // One zero may be the number of the first step.
  const zeros = total(kinds.filter(({ value }) => value === "0"));
  return zeros > 1 || kinds.some(({ value = "" }) => /^[.#|\\/-]$/.test(value));
}

/** A key is no tile if its value is false, or is empty where others are not. */
function absentKeys(kinds: readonly Kind[]): Set<Kind> {
  const isEmpty = ({ value = "1" }: Kind): boolean => /^(?:|none|null)$/i.test(value);
  const isFalse = ({ value = "" }: Kind): boolean => /^(?:false|\.)$/i.test(value);
  const allEmpty = kinds.every(isEmpty);
  return new Set(kinds.filter((kind) => isFalse(kind) || (isEmpty(kind) && !allEmpty)));
}
