// Every way in which a text may hold a person's tiles.
import { gridToRows } from "../../../grid/grid";
import { withoutTerminalCodes } from "../../plain-text";
import { listReadings } from "./coordinate-list";
import { CUT_SHORT } from "./entries";
import { countMarked, pictureReadings, readMarks, type PrintContext } from "./marks";
import { findPictures, type Picture } from "./printed-grid";
import { Unreadable, type PrintReading } from "./reading";

export interface Print {
  /** Never empty. */
  readonly readings: readonly PrintReading[];
  /** The stretches of lines, counted from one, that `reading` leaves out; `most` of them at most. */
  skippedLines(reading: PrintReading, most: number): [first: number, last: number][];
}

/** How Node, pandas and others say that they have left items out. */
const LEFT_OUT =
  /\d more (?:items?|elements?|entries)|\.\.\. ?\d+ more|\d rows x \d|\[(?:Array|Object)\]/;
/** Up to this width, a row of numbers looks like a position with its heading. */
const WIDEST_LIKE_ENTRY = 4;

/** Throws `Unreadable`. */
export function readPrint(output: string, context: PrintContext): Print {
  const { grid, isUnfinished } = context;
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
    return count < cells.length && (count > 1 || context.part === 2);
  };
  const pictures = findPictures(text, grid);
  const results = isUnfinished ? pictures : pictures.filter(showsMarks);
  const readings = pictureReadings(results, context);

  const isLikeList = ({ cells }: Picture): boolean =>
    grid.width <= WIDEST_LIKE_ENTRY && /\d|[\ue000-\uf8ff]/.test(cells);
  const rest = withoutLines(
    text,
    pictures.filter((picture) => !isLikeList(picture)),
  );
  try {
    const lists = listReadings(rest, context);
    // Beside a picture, a list may be a mere caption.
    const isSecond = results.some((picture) => !isLikeList(picture));
    readings.push(...lists.map((list) => (isSecond ? { ...list, handicap: 0 } : list)));
  } catch (error) {
    if (readings.length === 0) throw error;
  }

  if (readings.length > 0) {
    return { readings, skippedLines: (reading, most) => skippedLines(text, reading, most) };
  }
  if (pictures.length > 0) {
    const cause = isColoured ? "is marked by colour alone" : "is the input, with no marks";
    throw new Unreadable(
      `The printed grid ${cause}. Print a character such as X on each of your tiles.`,
    );
  }
  throw new Unreadable(
    `Found neither a printed grid of ${grid.width} × ${grid.height} tiles nor coordinates such as "3,4" or "(3, 4)".`,
  );
}

/** The lines of `pictures` stay, but empty. */
function withoutLines(text: string, pictures: readonly Picture[]): string {
  if (pictures.length === 0) return text;
  const lines = text.split("\n");
  for (const { firstLine, lastLine } of pictures) lines.fill("", firstLine, lastLine + 1);
  return lines.join("\n");
}

function skippedLines(text: string, reading: PrintReading, most: number): [number, number][] {
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  const used = new Uint8Array(count);
  reading.markLines(used);

  const stretches: [number, number][] = [];
  let isOpen = false;
  for (let line = 0, start = 0; line < count && stretches.length <= most; line++) {
    const end = line === count - 1 ? text.length : text.indexOf("\n", start);
    if (used[line]) isOpen = false;
    else if (text.slice(start, end).trim() !== "") {
      if (isOpen) stretches[stretches.length - 1][1] = line + 1;
      else stretches.push([line + 1, line + 1]);
      isOpen = true;
    }
    start = end + 1;
  }
  return stretches.slice(0, most);
}
