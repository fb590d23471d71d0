// Step 7: a blank line, a remark or a typo can cut a grid in two. Neighbours of one width are one
// grid if together they are square, and unclear otherwise. Nothing is joined to a square.
import type { GridKind } from "../reading";
import { endOf, FEW_ROWS, readGroup, refused, type Candidate } from "./candidate";
import { leadOf } from "./frame";
import { findGroups, gapBetween, isSame } from "./groups";
import { joinedGrid, oneGridOrTwo, rowLeftOut } from "./messages";
import { LINE_END } from "./rows";
import type { Source } from "./source";
import { isSquare } from "./tiles";

/** Bounds the memory for neighbours that may be parts of one grid. */
const MAX_PARTS = 1000;
/** More lines of text are no remark, title or footer. */
const MAX_LINES_BETWEEN = 6;
/** The most that one typo changes in the code between two rows. */
const MAX_TYPO_LENGTH = 3;
/** One list is closed and another opened, or something else is assigned. */
const NEW_LIST = /[)\]}].*[([{]$|=\w*[([{]*$/;

/**
 * What stands between two parts. A title is text with a blank line, or the edge of a fence or a
 * literal. It is a "heading" where each part could be a grid by itself.
 */
type Cut = "comment in a list" | "blank line or remark" | "typo" | "title" | "heading";

interface Part<Kind extends GridKind = GridKind> extends Candidate<Kind> {
  /** Between the part before and this one. */
  readonly cut: Cut | undefined;
}

export function* findCandidates<Kind extends GridKind>(
  source: Source<Kind>,
): Generator<Candidate<Kind>> {
  const parts: Part<Kind>[] = [];
  for (const group of findGroups(source)) {
    const lower = readGroup(source, group);
    const cut = parts.length > 0 ? cutAbove(source, parts, lower) : undefined;
    // What a typo leaves of a row, or an ellipsis, does not part the rows around it.
    if (cut === "typo" && isMuchShorterRow(lower, parts[0])) continue;
    if (cut === "typo" && parts.length === 1 && isMuchShorterRow(parts[0], lower)) parts.pop();
    if (!cut) yield* settleParts(source, parts.splice(0));
    parts.push({ ...lower, cut });
  }
  yield* settleParts(source, parts);
}

function isMuchShorterRow({ width, height }: Candidate, other: Candidate): boolean {
  return height === 1 && 2 * width <= other.width;
}

/** Undefined where `lower` cannot be more rows of the grid that `parts` begin. */
function cutAbove(source: Source, parts: readonly Candidate[], lower: Candidate): Cut | undefined {
  const upper = parts[parts.length - 1];
  if (parts.length === MAX_PARTS) return undefined;
  const cut = cutBetween(source, parts, lower);
  const leastSide = cut === "typo" ? FEW_ROWS + 1 : 1;
  if ([upper, lower].some(({ tiles, width }) => isSquare(tiles) && width >= leastSide))
    return undefined;
  if (cut === "typo") return cut;

  // A part by itself may not show whether it is escaped.
  const [uppers, lowers] = [upper, lower].map(({ width, tiles: { lines } }) => [
    width,
    lines[0].replaceAll("\\\\", "\\").length,
  ]);
  if (!uppers.some((width) => lowers.includes(width))) return undefined;
  if (upper.typos + lower.typos === Infinity) return undefined;
  if (lower.requiredTiles > 0 && parts.some(({ requiredTiles }) => requiredTiles > 0))
    return undefined;
  const showsKind = ({ block, tiles }: Candidate): boolean =>
    (block.status === "grid" || block.isUnfinished === true) &&
    tiles.lines.some((line) => /[^.]/.test(line));
  return upper.kind !== lower.kind && showsKind(upper) && showsKind(lower) ? undefined : cut;
}

/** Undefined where they are in different literals, or far apart. */
function cutBetween(
  source: Source,
  parts: readonly Candidate[],
  lower: Candidate,
): Cut | undefined {
  const upper = parts[parts.length - 1];
  const gap = gapBetween(source, upper.rows[upper.rows.length - 1], lower.rows[0]);
  const telling = [lower, ...parts]
    .flatMap(({ height, gap }) => (gap && height > FEW_ROWS ? [gap] : []))
    .sort((one, other) => other.distance - one.distance);
  const shared = upper.gap && isSame(upper.gap, lower.gap) ? upper.gap : undefined;
  const usual = telling.at(0) ?? shared ?? { ...gap, distance: 1, code: "" };
  const isList = usual.quotes > 0;
  if (gap.quotes === 2 && !isList) return gap.code === "" ? "heading" : undefined;
  const isTypo = gap.code.length <= usual.code.length + (usual.code === "" ? 1 : MAX_TYPO_LENGTH);
  if (isList && !isTypo && NEW_LIST.test(gap.code)) return undefined;
  // One of them is commented out.
  const leads = [upper, lower].map(({ rows }) => leadOf(source, rows[rows.length >> 1]));
  const areSound = telling.length > 1 && upper.typos + lower.typos === 0;
  if (areSound && leads[0] !== leads[1]) return undefined;
  const isSameCode = gap.quotes === usual.quotes && (!isList || gap.code === usual.code);
  if (gap.distance <= usual.distance + (isSameCode ? 0 : 1)) return "typo";
  if (isList) return isSameCode ? "comment in a list" : undefined;

  const between = source.slice({ start: endOf(upper), end: lower.rows[0].from });
  const lines = between.split(LINE_END).slice(1, -1);
  const text = lines.filter((line) => /[\w`~]/.test(line));
  if (text.length === 0) return "blank line or remark";
  if (lines.length > MAX_LINES_BETWEEN) return undefined;
  if (text.length === lines.length && gap.distance < Infinity) return "blank line or remark";
  const standsByItself = ({ height, kind }: Candidate): boolean => height > 1 && !kind.exactlyOne;
  return standsByItself(upper) && standsByItself(lower) ? "heading" : "title";
}

function settleParts<Kind extends GridKind>(
  source: Source<Kind>,
  parts: readonly Part<Kind>[],
): readonly Candidate<Kind>[] {
  if (parts.length <= 1) return parts;
  const [first, ...others] = parts;
  const heading = others.findIndex(({ cut }) => cut === "heading") + 1;
  const height = parts.reduce((sum, part) => sum + part.height, 0);
  // A heading starts a new grid, unless a square says that it may be the footer of a page.
  if (heading > 0 && height !== first.width) {
    const halves = [parts.slice(0, heading), parts.slice(heading)];
    return halves.flatMap((half) => settleParts(source, half));
  }
  const whole = readGroup(source, { rows: parts.flatMap(({ rows }) => rows), gap: first.gap });
  const areAll = (kind: Cut): boolean => others.every(({ cut }) => cut === kind);
  if (whole.block.status === "broken" || areAll("comment in a list")) return [whole];
  const afterTypo = others.find(({ cut }) => cut === "typo");
  if (afterTypo) return [refused(whole, rowLeftOut(source, afterTypo.rows[0]))];
  return areAll("blank line or remark") && isSquare(whole.tiles)
    ? [{ ...whole, notes: [joinedGrid(first.block.span)] }]
    : [refused(whole, oneGridOrTwo(parts.map(({ block }) => block.span)))];
}
