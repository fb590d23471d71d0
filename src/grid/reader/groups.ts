// Step 2: groups the rows. The rows of one grid have the same text between each and the next,
// whatever the language: a line end, `", "`, or `"); add("`. A group ends where that changes.
// Titles, rules and empty comment lines that step 1 took for rows are dropped here.
import { tilesOf } from "./alphabet";
import { cutByFrame, enclosureOf, leadOf, RULE, typicalRows } from "./frame";
import { lengthOf } from "./positions";
import { findRows, isSign, LINE_END, WRITTEN_BREAK, type Row } from "./rows";
import type { Source } from "./source";
import { commonest, likeliestKind, readTiles } from "./tiles";

/** Bounds the memory for one group. A clean file is not held to it. */
export const MAX_ROWS = 1 << 20;
const MAX_GAP_LENGTH = 2000;
/** The most lines from one row to the next. */
const MAX_ROW_DISTANCE = 3;
/** Shorter runs of tiles are common in prose and code: `...`, `-->`, `///`. */
const MIN_TELLING_RUN = 4;

const COMMENT = /(?:\/\/|--|[/(]\*|[#;%]).*/;
const BLOCK_COMMENT = /\/\*(?:(?!\/\*)[^])*?\*\//g;
/** What lists and joins strings, which may differ from row to row. */
const PUNCTUATION = /(?:\\r)?\\n|\b[a-zA-Z](?=["'])|[\s"'`,+.&_\\<>*^~@$|:]/g;
const COMMENT_LEAD = /^(?:\/\/|#|--)/;
const HERE_DOCUMENT = /<<[-~<]?[A-Z]{3}/;

/** The text between two rows. */
export interface Gap {
  /** One for rows that follow each other, two with a line between them, and so on. */
  readonly distance: number;
  /** Two stands for more as well. */
  readonly quotes: number;
  /** What is left without comments and punctuation, with every number as 0. */
  readonly code: string;
  /** Whether the rows are separate strings. Strings joined with a written line break are not. */
  readonly partsStrings: boolean;
}

const LINE_GAP: Gap = { distance: 1, quotes: 0, code: "", partsStrings: false };
const LONG_GAP: Gap = { ...LINE_GAP, distance: Infinity };

export interface Group {
  readonly rows: readonly Row[];
  /** Between each row and the next. Missing where there is one row. */
  readonly gap: Gap | undefined;
}

export function* findGroups(source: Source): Generator<Group> {
  for (const group of groupsOf(source, findRows(source))) {
    // Only the group's width and frame tell a title or a rule from a row.
    const rows = group.rows.length > MAX_ROWS ? group.rows : withoutText(source, group.rows);
    for (const kept of rows.length === group.rows.length ? [group] : groupsOf(source, rows)) {
      if (!isDivider(source, kept.rows)) yield* squaresIn(kept);
    }
  }
}

/** Squares of different sizes are whole even where they touch, as an input pasted under the example. */
function squaresIn(group: Group): Group[] {
  const squares: Group[] = [];
  for (let top = 0, side; top < group.rows.length; top += side) {
    side = lengthOf(group.rows[top]);
    const rows = group.rows.slice(top, top + side);
    const isSquare = rows.filter((row) => lengthOf(row) === side).length === side;
    if (!isSquare || side < MIN_TELLING_RUN || side === squares.at(-1)?.rows.length) return [group];
    squares.push({ ...group, rows });
  }
  return squares;
}

function* groupsOf(source: Source, found: Iterable<Row>): Generator<Group> {
  let rows: Row[] = [];
  let usual: Gap | undefined;
  let gap = LONG_GAP;
  for (const [row, next] of withNext(found)) {
    const nextGap = next ? gapBetween(source, row, next) : LONG_GAP;
    const joins = usual ? isSame(gap, usual) : mayRepeat(gap, nextGap);
    if (rows.length > 0 && (!joins || startsOrEndsComment(source, rows, row, next))) {
      yield { rows, gap: usual };
      rows = [];
    }
    usual = rows.length > 0 ? gap : undefined;
    gap = nextGap;
    if (rows.push(row) > MAX_ROWS) break;
  }
  if (rows.length > 0) yield { rows, gap: usual };
}

export function* withNext<Item>(items: Iterable<Item>): Generator<[item: Item, next?: Item]> {
  let held: Item | undefined;
  for (const item of items) {
    if (held) yield [held, item];
    held = item;
  }
  if (held) yield [held];
}

export function gapBetween({ text }: Source, above: Row, below: Row): Gap {
  let between = text.slice(above.to, below.from);
  if (between === "\n" || between === "\r\n") return LINE_GAP;
  if (between.length > MAX_GAP_LENGTH) between = between.replace(/[ \t]+/g, " ");
  if (between.length > MAX_GAP_LENGTH || between.includes("```")) return LONG_GAP;
  const lines = between.replace(BLOCK_COMMENT, (found) => found.replace(/./g, "")).split(LINE_END);
  const last = lines.length - 1;
  const live = lines.map((line, at) => (at < last ? line.replace(COMMENT, "") : line)).join(" ");
  const breaks = live.split(WRITTEN_BREAK).length - 1;
  const quotes = Math.min(2, live.split(/["'`]/).length - 1);
  const code = live.replace(PUNCTUATION, "").replace(/\d+/g, "0");
  const partsStrings = quotes > 0 && (breaks === 0 || live.includes(","));
  return { distance: Math.max(1, last, breaks), quotes, code, partsStrings };
}

export function isSame(gap: Gap, other: Gap | undefined): boolean {
  return (
    gap.distance === other?.distance &&
    gap.code === other.code &&
    gap.partsStrings === other.partsStrings &&
    (!gap.partsStrings || gap.quotes === other.quotes)
  );
}

/** Whether `gap`, after the first row of a group, may be the one between all its rows. */
function mayRepeat(gap: Gap, next: Gap): boolean {
  if (isSame(gap, LINE_GAP)) return true;
  if (gap.distance > MAX_ROW_DISTANCE || isSame(LINE_GAP, next)) return false;
  if (gap.code === "" && gap.quotes !== 1) return gap.distance <= next.distance;
  return isSame(gap, next);
}

/** As where a grid that is commented out touches the one in use. One odd line is a typo. */
function startsOrEndsComment(source: Source, rows: Row[], row: Row, next?: Row): boolean {
  if (rows.length < 2 || !next) return false;
  const [above, own] = [leadOf(source, rows[rows.length - 1]), leadOf(source, row)];
  return (
    own !== above &&
    COMMENT_LEAD.test(own + above) &&
    own === leadOf(source, next) &&
    above === leadOf(source, rows[rows.length - 2])
  );
}

/** The rows without the titles, rules and empty comment lines that were taken for rows. */
function withoutText(source: Source, found: readonly Row[]): readonly Row[] {
  if (found.length === 1) return found;
  const typical = typicalRows(source, found);
  const { value: width, count } = commonest(typical.map(lengthOf));
  const samples = [typical[typical.length >> 1], typical[typical.length - 1]];
  const { rows } = cutByFrame(source, found);
  const cannotBeRow = ruleTest(source, rows);
  const hasOtherText = source.surroundings !== "nothing";
  return found.filter((row, y) => {
    const [word, content] = [source.slice(row), source.slice(rows[y])];
    const isEdge = y === 0 || y === found.length - 1;
    if (RULE.test(content)) return !cannotBeRow(content, isEdge);
    if (y === 0 && HERE_DOCUMENT.test(content)) return false;
    if (word.length === width) return true;
    // No text beside a square spoils it, be it a prompt or a caption that ends in dots.
    const isText = content.length < MIN_TELLING_RUN || /\w\w/.test(content);
    if (isEdge && count === width && hasOtherText && isText && word.length < width - 1)
      return false;
    // A lone comment sign is an empty line of the comment that holds the rows.
    const segment = source.text.slice(row.from, row.to);
    const isOnlyLead =
      hasOtherText &&
      segment.split(/\s+/).every(isSign) &&
      samples.every(({ from }) => source.text.startsWith(segment, from));
    return !isOnlyLead && !isWriting(source, word.replaceAll(" ", ""), content, width);
  });
}

/** A rule by itself is no row, unless it is all there is. In code and prose, nor is a sign. */
function isDivider(source: Source, rows: readonly Row[]): boolean {
  const word = source.slice(rows[0]);
  if (rows.length > 1 || word.length === source.trimmedLength) return false;
  return isSign(word) || word.length === 1 ? !source.isSparse : RULE.test(word);
}

/** Whether `content`, whose most row-like word is `word`, is a title or a comment. */
function isWriting({ alphabet }: Source, word: string, content: string, width: number): boolean {
  const isOneSign = word[0] !== "." && word === word[0].repeat(word.length);
  if (isOneSign && /\s\w|\w\s/.test(content)) return true;
  const isShort = word.length < Math.max(MIN_TELLING_RUN, width / 2);
  return isShort && !alphabet.isMostlyTiles(content.replace(/[\s,]/g, ""));
}

/** A rule that could be a row is left in, as a doubt for step 5. */
function ruleTest(
  source: Source,
  rows: readonly Row[],
): (rule: string, isEdge: boolean) => boolean {
  const others = rows.filter((row) => !RULE.test(source.slice(row)));
  if (others.length === rows.length || others.length === 0) return () => false;
  const enclosure = enclosureOf(source, rows);
  const [{ width, lines }] = readTiles(source, others, enclosure);
  const tiles = tilesOf(likeliestKind(source.alphabet, lines));
  return (rule, isEdge) => {
    const excess = rule.length - width;
    if (!tiles.includes(rule[0])) return isEdge || excess !== 0;
    if (enclosure === "literal") return false;
    if (source.surroundings === "nothing") return isEdge && excess > 1 && excess !== width;
    return Math.abs(excess) > (isEdge && rule[0] === "-" ? 0 : 1);
  };
}
