// Every way in which a printed text may hold a person's tiles.
import { EMPTY, gridToRows } from "../../../grid/grid";
import { listed } from "../../../grid/wording";
import { FIRST_FEW } from "../../../puzzles/comparison";
import { withoutTerminalCodes } from "../../plain-text";
import { backgroundsOf, countMarked, pickedMark, readMarks } from "../marks";
import { listReadings, LONGEST_ENTRY } from "../positions";
import { MARKED, Unreadable, UNSHOWN, type Reading, type ReadingContext } from "../reading";
import { CUT_SHORT, findLists, type Lines } from "./list";
import { findPictures, type Picture } from "./pictures";

/** How Node, pandas and others say that they have left items out. */
const LEFT_OUT =
  /\d more (?:items?|elements?|entries)|\.\.\. ?\d+ more|\d rows x \d|\[(?:Array|Object)\]/;

/** The likeliest first; none if the text is no print of tiles. Throws `Unreadable` where it knows why. */
export function readPrint(output: string, context: ReadingContext): Reading[] {
  const { grid, part } = context;
  const plain = withoutTerminalCodes(output);
  const text = plain.replace(/\r\n?/g, "\n");
  if (LEFT_OUT.test(text)) throw new Unreadable(CUT_SHORT);

  const input = gridToRows(grid).join("");
  const isColoured = plain.length < output.length;
  const showsMarks = ({ cells }: Picture): boolean => {
    if (cells === input) return false;
    if (!isColoured) return true;
    // With the colours gone, only the guard may be left, or one symbol everywhere.
    const count = countMarked(readMarks(cells, context));
    return count < cells.length && (count > 1 || part === 2);
  };
  const pictures = findPictures(text, grid);
  const marked = pictures.filter(showsMarks);

  // On a narrow grid, a row of numbers may be an entry of a list.
  const mayBeList = ({ cells }: Picture): boolean =>
    grid.width <= LONGEST_ENTRY && /\d|[\ue000-\uf8ff]/.test(cells);
  const lines = text.split("\n");
  const rest = without(
    lines,
    pictures.filter((picture) => !mayBeList(picture)),
  );
  const lists = findLists(rest.join("\n"), grid);

  const skipping = (used: readonly Lines[], readings: Reading[]): Reading[] => {
    const note = describeSkipped(without(lines, used));
    return readings.map((reading) => ({ ...reading, notes: [...reading.notes, ...note] }));
  };
  const shown = resultsAmong(marked, context);
  const readings = [
    ...skipping(shown, pictureReadings(shown, context)),
    ...lists.flatMap((list) => skipping(list.lines, listReadings(list, grid))),
  ];
  if (readings.length > 0 || pictures.length === 0) return readings;
  const cause = isColoured ? "is marked by colour alone" : "is the input, with no marks";
  throw new Unreadable(
    `The printed grid ${cause}. Print a character such as X on each of your tiles.`,
  );
}

/** One picture, or those that together make the result. */
function resultsAmong(pictures: readonly Picture[], context: ReadingContext): readonly Picture[] {
  const picking = pictures.filter(({ cells }) => pickedMark(cells, context));
  const candidates = picking.length > 0 ? picking : pictures;
  if (candidates.length < 2) return candidates;
  const marksOf = ({ cells }: Picture): Uint8Array => readMarks(cells, context);
  const sizes = candidates.map((picture) => countMarked(marksOf(picture)));
  const most = sizes.reduce((a, b) => Math.max(a, b));
  // Where part 2 is the best of many runs, a program may print them all.
  if (context.part === 2 && context.puzzle.part2Is === "best run") {
    return [candidates[sizes.lastIndexOf(most)]];
  }
  // One for each obstruction or each move: the last has kept nothing of the first.
  const [first, last] = [candidates[0], candidates[candidates.length - 1]].map(marksOf);
  const hasTrail = first.some((mark, tile) => mark === MARKED && last[tile] === MARKED);
  const isOneEach = most <= 1 || (candidates.length > 2 && sizes[0] === 1 && !hasTrail);
  return isOneEach ? candidates : candidates.slice(-1);
}

function pictureReadings(shown: readonly Picture[], context: ReadingContext): Reading[] {
  const reading = (marks: () => Uint8Array, ...notes: string[]): Reading => ({
    form: "picture",
    notes,
    place: () => ({ marks: marks(), offGrid: [] }),
  });
  if (shown.length === 0) return [];
  const [{ cells }] = shown;
  const picked = pickedMark(cells, context);
  if (shown.length > 1) {
    // The first picture of a walk is the input itself, which marks nothing.
    const marks = context.grid.tiles.map((code) => (picked || code === EMPTY ? 0 : UNSHOWN));
    for (const picture of shown) {
      readMarks(picture.cells, context).forEach((mark, tile) => {
        if (mark === MARKED) marks[tile] = MARKED;
      });
    }
    return [reading(() => marks, `Took the ${picked ?? "marks"} of each picture.`)];
  }
  if (picked)
    return [reading(() => readMarks(cells, context), `Took the ${picked} of the picture.`)];
  return backgroundsOf(cells, context).map((blank, at) => {
    const name = /^[ -~]$/.test(blank) ? `"${blank}"` : blank ? "one symbol" : "no tile";
    const notes = at === 0 ? [] : [`Took ${name} for unmarked.`];
    return reading(() => readMarks(cells, context, blank), ...notes);
  });
}

/** The lines of `used` stay, but empty. */
function without(lines: readonly string[], used: readonly Lines[]): string[] {
  const rest = [...lines];
  for (const { firstLine, lastLine } of used) rest.fill("", firstLine, lastLine + 1);
  return rest;
}

/** A sentence that names the first few stretches of `lines` that are not empty, if there are any. */
function describeSkipped(lines: readonly string[]): string[] {
  const isText = (at: number): boolean => /\S/.test(lines[at] ?? "");
  const names: string[] = [];
  for (let first = 0; first < lines.length && names.length <= FIRST_FEW; first++) {
    if (!isText(first) || isText(first - 1)) continue;
    let last = first;
    while (isText(last + 1)) last++;
    names.push(first === last ? `${first + 1}` : `${first + 1}–${last + 1}`);
  }
  if (names.length === 0) return [];
  if (names.length > FIRST_FEW) names[FIRST_FEW] = "more";
  return [`Skipped line${/^\d+$/.test(names.join()) ? "" : "s"} ${listed(names)}.`];
}
