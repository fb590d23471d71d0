// Every way in which a variable of a paused program may hold a person's tiles.
import { contains, EMPTY, tileOf } from "../../grid/grid";
import { CONVENTIONS, type Convention } from "./conventions";
import { backgroundsOf, readMarks, symbolFor, symbolsOnOpenTiles } from "./marks";
import {
  labelIn,
  listReadings,
  LONGEST_ENTRY,
  pointsOf,
  positionColumns,
  splitAtNumbers,
  type Columns,
  type List,
} from "./positions";
import type { Placed, Reading, ReadingContext } from "./reading";

/** A value of any language, as JSON. A set is a map to `true`, and an object a map of its fields. */
export type Value = null | boolean | number | string | Value[] | { entries: [Value, Value][] };

type Field = readonly [label: string, number: number];

/** The value's grids; a list of positions may look like one on a narrow grid. */
export function gridReadings(value: Value, context: ReadingContext): Reading[] {
  const cells = cellsOf(value, context);
  const list = listOf(cells.map(([key]) => key));
  const columns = list && columnsOf(list).at(0);
  if (!columns) return [];

  const { grid } = context;
  const symbols = cells.map(([, cell]) => symbolOf(cell, context.puzzle.textMarks.touched));
  const pictures = new Map<Convention, string>();
  for (const convention of CONVENTIONS) {
    const picture = Array<string>(grid.tiles.length);
    [...pointsOf(list, columns, convention)].forEach((point, at) => {
      if (contains(grid, point)) picture[tileOf(grid, point)] = symbols[at];
    });
    if (picture.join("").length === picture.length) pictures.set(convention, picture.join(""));
  }
  // A copy of the map shows by its own symbols which way round it is.
  const kept = (picture: string): number =>
    grid.tiles.filter((code, tile) => code !== EMPTY && picture.charCodeAt(tile) === code).length;
  const most = Math.max(...[...pictures.values()].map(kept));
  for (const [convention, picture] of pictures)
    if (kept(picture) < most) pictures.delete(convention);
  if (pictures.size === 0) return [];

  // Unmarked may also be -1, or the only symbol that there is so far.
  const [sample] = pictures.values();
  const commonest = symbolsOnOpenTiles(sample, grid).slice(0, 1);
  return [...new Set([...backgroundsOf(sample, context), ...commonest])].map((blank) => ({
    form: "picture",
    // Nearly every program takes the row first.
    conventions: [...pictures.keys()].sort((a, b) => a.order.localeCompare(b.order)),
    order: columns.order,
    notes: [],
    place: (convention) => placePicture(pictures.get(convention) ?? sample, blank, context),
  }));
}

/** The value's items, or the keys of a map. */
export function itemReadings(value: Value, { grid }: ReadingContext): Reading[] {
  const list = listOf(
    isMap(value) ? presentKeys(value.entries) : Array.isArray(value) ? value : [null],
  );
  return list ? listReadings(list, grid, columnsOf(list)) : [];
}

/** Many programs call the row `x`. So `x` and `y` say which numbers are the position, but not which is which. */
function columnsOf(list: List): Columns[] {
  return positionColumns(list).map(({ first, second, order }) =>
    order === "x,y"
      ? { first: Math.min(first, second), second: Math.max(first, second) }
      : { first, second, order },
  );
}

function isMap(value: Value): value is { entries: [Value, Value][] } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function partsOf(value: Value): Value[] | undefined {
  if (isMap(value)) return value.entries.map(([, item]) => item);
  return Array.isArray(value) ? value : undefined;
}

/** A key is no tile if its value is false, or is empty where others are not. */
function presentKeys(entries: readonly [Value, Value][]): Value[] {
  const isEmpty = (value: Value): boolean => value === null || partsOf(value)?.length === 0;
  const allEmpty = entries.every(([, value]) => isEmpty(value));
  return entries
    .filter(([, value]) => value !== false && value !== "." && (allEmpty || !isEmpty(value)))
    .map(([key]) => key);
}

/** Each entry keeps as many numbers as the shortest has. */
function listOf(items: readonly Value[]): List | undefined {
  if (items.length === 0) return { numbers: [], labels: ["", ""] };
  const entries = items.map((item) => fieldsOf(item, ""));
  const length = entries.reduce((least, entry) => Math.min(least, entry.length), Infinity);
  if (length === 0 || length > LONGEST_ENTRY) return undefined;
  return {
    numbers: entries.flatMap((entry) => entry.slice(0, length).map(([, number]) => number)),
    labels: entries[0].slice(0, length).map(([label]) => label),
  };
}

function fieldsOf(value: Value, label: string): Field[] {
  if (typeof value === "number") return Number.isInteger(value) ? [[label, value]] : [];
  if (typeof value === "string") {
    const { numbers, gaps } = splitAtNumbers(value);
    return numbers.map((number, at) => [labelIn(gaps[at]), number]);
  }
  if (!isMap(value)) return partsOf(value)?.flatMap((item) => fieldsOf(item, "")) ?? [];
  return value.entries.flatMap(([key, item]) => fieldsOf(item, typeof key === "string" ? key : ""));
}

/** Each cell with its indices or its key, if there is one for every tile. A border is allowed. */
function cellsOf(value: Value, { grid: { width, height } }: ReadingContext): [Value, Value][] {
  if (isMap(value)) {
    const isSet = value.entries.every(([, cell]) => cell === true);
    return isSet || value.entries.length < width * height ? [] : value.entries;
  }
  const items = typeof value === "string" ? value.trim().split(/\r?\n/) : (partsOf(value) ?? []);
  const isFlat = items.length === width * height && !partsOf(items[0]);
  if (isFlat && !items.some((item) => typeof item === "string" && item.length > 1)) {
    return items.map((cell, tile) => [
      {
        entries: [
          ["row", Math.floor(tile / width)],
          ["column", tile % width],
        ],
      },
      cell,
    ]);
  }
  const rows = items.map((row) =>
    typeof row === "string" ? row.split("") : Array.isArray(row) ? row : [],
  );
  // A row of "12,34" is a position.
  if (rows.some((row) => row.includes(","))) return [];
  return rows.flatMap((row, first) =>
    row.map((cell, second): [Value, Value] => [[first, second], cell]),
  );
}

/** A cell may itself be a collection: of headings, of a flag for each, or an object with flags. */
function symbolOf(cell: Value, mark: string): string {
  if (cell === true) return mark;
  if (typeof cell !== "object" || cell === null) return symbolFor(String(cell));
  const isSet = (item: Value): boolean => item === true || Boolean(partsOf(item)?.length);
  const parts = partsOf(cell) ?? [];
  if (isMap(cell)) return parts.some(isSet) ? symbolFor(parts.map(isSet).join()) : "0";
  if (parts.some((item) => typeof item === "boolean")) return parts.includes(true) ? mark : "0";
  const isNoHeading = parts.length === 4 && parts.every((item) => item === 0);
  return parts.length === 0 || isNoHeading ? "0" : mark;
}

/** A trial of part 2 may put its obstruction on the map, as one more obstacle or with a mark of its own. */
function placePicture(cells: string, blank: string, context: ReadingContext): Placed {
  const { puzzle, grid, part } = context;
  const obstacle = grid.tiles.findIndex(
    (code) => puzzle.shapes[String.fromCharCode(code)] === "block",
  );
  const symbols = part === 1 ? [cells[obstacle], puzzle.textMarks.obstruction] : [];
  const isAdded = (tile: number): boolean =>
    grid.tiles[tile] === EMPTY && cells[tile] !== blank && symbols.includes(cells[tile]);
  const added = [...grid.tiles.keys()].filter(isAdded);
  const tiles =
    added.length === 1 ? grid.tiles.with(added[0], cells.charCodeAt(added[0])) : grid.tiles;
  return { marks: readMarks(cells, { ...context, grid: { ...grid, tiles } }, blank), offGrid: [] };
}
