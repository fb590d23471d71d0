// Step 6: checks each candidate against what stands beside it. A blank line, a comment or a typo can
// cut a grid in two. Neighbours of one width stay two grids where each is whole, become one where
// only together they are, and are a problem otherwise. A grid is whole when it is square, or has
// the one guard that it needs.
import type { GridKind } from "../reading";
import {
  endOf,
  FEW_ROWS,
  isScrap,
  isSquare,
  readGroup,
  refused,
  type Candidate,
} from "./candidate";
import {
  findGroups,
  gapBetween,
  isSame,
  LINE_GAP,
  MAX_TYPO_LENGTH,
  NEW_LIST,
  withNext,
} from "./groups";
import { rowIn, withNoRowLost } from "./lost-rows";
import { atCut, rowLeftOut } from "./messages";
import { LINE_END } from "./rows";
import type { Source } from "./source";

/** Bounds the memory for neighbours that may be parts of one grid. */
const MAX_PARTS = 1000;
/** The most lines from one half of a grid to the other, across comments outside a list. */
const MAX_HALF_DISTANCE = 5;
/** Blocks so narrow are tests, and no halves of an input. */
const MAX_TEST_WIDTH = 3;
/** The side from which a square is no accident, and the same across a blank line and a title. */
const MIN_TELLING_SIDE = 6;
const MIN_TITLED_SIDE = 10;
/** A fence or a literal is closed and the next opened, with at most an operator between them. */
const REOPENING =
  /^\s*(?:```\s*```\w*|~~~\s*~~~\w*|["'`]{1,3}\s*[+.&~]{1,2}\s*[@r]?["'`]{1,3})\s*$/;

/** What parts two groups, where that may also stand within one grid. */
type Cut = "blank line" | "comment in a list" | "line of text" | "typo";

interface Part<Kind extends GridKind = GridKind> extends Candidate<Kind> {
  /** Between the part before and this one. */
  readonly cut: Cut | undefined;
}

export function* findCandidates<Kind extends GridKind>(
  source: Source<Kind>,
): Generator<Candidate<Kind>> {
  let above: Candidate<Kind> | undefined;
  for (const [candidate, below] of withNext(withSquaresJoined(source))) {
    // A lone row is a grid only where there is no other that it may have strayed from.
    const isLoneRow = candidate.height === 1 && candidate.block.status === "grid";
    if (!isLoneRow || !(above ?? below)) yield withNoRowLost(source, candidate, above, below);
    above = candidate;
  }
}

/** Blocks seldom add up to a large square by chance, whatever stands between them. */
function* withSquaresJoined<Kind extends GridKind>(
  source: Source<Kind>,
): Generator<Candidate<Kind>> {
  const held: Candidate<Kind>[] = [];
  let height = 0;
  for (const lower of withHalvesJoined(source)) {
    height += lower.height;
    const mayContinue = held.length > 0 && mayBeOneGrid(source, held[held.length - 1], lower);
    while (held.length > 0 && (!mayContinue || height > lower.width)) {
      height -= held[0].height;
      yield* held.splice(0, 1);
    }
    held.push(lower);
    if (held.length === 1 || height !== lower.width) continue;
    if (held.filter(({ singles }) => singles > 0).length > 1) continue;
    const [{ gap, block }] = held;
    const whole = readGroup(source, { rows: held.splice(0).flatMap(({ rows }) => rows), gap });
    yield refused(whole, atCut("one-grid-or-two", block.span));
    height = 0;
  }
  yield* held;
}

function mayBeOneGrid(source: Source, upper: Candidate, lower: Candidate): boolean {
  const { width } = upper;
  if (width < MIN_TELLING_SIDE || lower.width !== width) return false;
  if (upper.typos + lower.typos === Infinity || areOfTwoPuzzles(upper, lower)) return false;
  const blank = linesBetween(source, upper, lower).map((line) => line.trim() === "");
  return width >= MIN_TITLED_SIDE || !(blank.includes(true) && blank.includes(false));
}

function linesBetween(source: Source, upper: Candidate, lower: Candidate): string[] {
  return source
    .slice({ start: endOf(upper), end: lower.rows[0].from })
    .split(LINE_END)
    .slice(1, -1);
}

function* withHalvesJoined<Kind extends GridKind>(
  source: Source<Kind>,
): Generator<Candidate<Kind>> {
  const parts: Part<Kind>[] = [];
  for (const group of findGroups(source)) {
    let lower = readGroup(source, group);
    const upper = parts.at(-1);
    const cut = upper && (cutBetween(source, upper, lower) ?? cutAcrossText(source, upper, lower));
    if (upper && (!cut || parts.length === MAX_PARTS || areTwoGrids(upper, lower, cut))) {
      yield joined(source, parts.splice(0));
      if (cut === "blank line" && upper.typos + lower.typos === 0) {
        lower = { ...lower, notes: [atCut("two-grids", upper.block.span)] };
      }
    }
    parts.push({ ...lower, cut });
  }
  if (parts.length > 0) yield joined(source, parts);
}

/** A few rows do not show their width: they may be escaped, mistyped, or one row broken in two. */
function mayBeEquallyWide(source: Source, upper: Candidate, lower: Candidate): boolean {
  const [shorter, taller] = upper.height <= lower.height ? [upper, lower] : [lower, upper];
  if (shorter.height === 1 && taller.typos > 0) return true;
  const slack = shorter.height > FEW_ROWS ? 0 : 1;
  const [uppers, lowers] = [upper, lower].map(({ width, rows }) => {
    const written = rows.slice(0, FEW_ROWS).map((row) => source.slice(row));
    if (rows.length === FEW_ROWS) written.push(written.join(""));
    return [width, ...written.flatMap((row) => [row.length, row.replaceAll("\\\\", "\\").length])];
  });
  return uppers.some((one) => lowers.some((other) => Math.abs(one - other) <= slack));
}

function cutBetween(source: Source, upper: Candidate, lower: Candidate): Cut | undefined {
  if (!mayBeEquallyWide(source, upper, lower)) return undefined;
  const gap = gapBetween(source, upper.rows[upper.rows.length - 1], lower.rows[0]);
  if (isSame(gap, upper.gap) && isSame(gap, lower.gap)) return "line of text";
  if (isSame(gap, upper.gap) || isSame(gap, lower.gap)) return "typo";
  // Two rows without quotes between them may be one item of a list, broken in two.
  const telling = [upper, lower].find(({ rows }) => rows.length > 2);
  const usual = telling?.gap ?? upper.gap ?? { ...LINE_GAP, quotes: gap.quotes };
  const isList = usual.quotes === 2;
  const change =
    Math.abs(gap.code.length - usual.code.length) + Math.abs(gap.quotes - usual.quotes);
  if (change === 0 && gap.distance > usual.distance) {
    if (isList) return "comment in a list";
    const isBlank = source.slice({ start: endOf(upper), end: lower.rows[0].from }).trim() === "";
    return isBlank || gap.distance <= MAX_HALF_DISTANCE ? "blank line" : undefined;
  }
  if (gap.distance > usual.distance + 1) return undefined;
  if (change <= (gap.quotes === 1 || usual.code !== "" ? MAX_TYPO_LENGTH : 1)) return "typo";
  if (isList) return NEW_LIST.test(gap.code) ? undefined : "typo";
  if (gap.distance > usual.distance) return gap.quotes < 2 ? "line of text" : undefined;
  // It takes two quotes to close one literal and open another.
  return gap.quotes === 1 ? "typo" : undefined;
}

/** Other text parts two grids, unless it only reopens their quotes or leaves one without a guard. */
function cutAcrossText(source: Source, upper: Candidate, lower: Candidate): Cut | undefined {
  if (upper.width !== lower.width) return undefined;
  const between = source.slice({ start: endOf(upper), end: lower.rows[0].from });
  if (REOPENING.test(between)) return "line of text";
  if (upper.singles + lower.singles !== 1 || upper.typos + lower.typos > 0) return undefined;
  if (isSquare(upper.singles === 1 ? upper : lower)) return undefined;
  // A map without a guard may be a test of its own in another literal, or a picture of this one.
  const isNear = linesBetween(source, upper, lower).length <= MAX_HALF_DISTANCE;
  return isNear && upper.tiles.enclosure !== "literal" && !areAlike(upper, lower)
    ? "line of text"
    : undefined;
}

function areTwoGrids(upper: Candidate, lower: Candidate, cut: Cut): boolean {
  const both = [upper, lower];
  const typos = upper.typos + lower.typos;
  if (both.some(isScrap) || (cut === "typo" && typos > 0)) return false;
  if (both.every(isSquare) || both.every(({ singles }) => singles > 0)) return true;
  if (cut === "typo" || cut === "comment in a list" || both.some(isAllDots)) return false;
  if (areOfTwoPuzzles(upper, lower)) return true;
  if (typos > 0 && both.some((each) => each.typos === 0 && isSquare(each))) return true;
  // A grid is as tall as its trace, and tests are often as tall as each other.
  if (upper.height !== lower.height) return false;
  const areTests = upper.width <= MAX_TEST_WIDTH || areAlike(upper, lower);
  return typos === Infinity || (upper.singles + lower.singles === 0 && areTests);
}

/** Whether most rows with anything in them are the same, which those of two halves are not. */
function areAlike({ tiles: upper }: Candidate, { tiles: lower }: Candidate): boolean {
  if (upper.lines.length !== lower.lines.length) return false;
  const pairs = upper.lines.map((line, y) => [line, lower.lines[y]]);
  const telling = pairs.filter(([one, other]) => /[^.]/.test(one + other));
  return 2 * telling.filter(([one, other]) => one === other).length > telling.length;
}

function areOfTwoPuzzles(upper: Candidate, lower: Candidate): boolean {
  const showsKind = (each: Candidate): boolean => each.typos === 0 && !isAllDots(each);
  return upper.kind !== lower.kind && showsKind(upper) && showsKind(lower);
}

function isAllDots({ tiles }: Candidate): boolean {
  return tiles.lines.every((line) => !/[^.]/.test(line));
}

function joined<Kind extends GridKind>(
  source: Source<Kind>,
  parts: readonly Part<Kind>[],
): Candidate<Kind> {
  const [first, ...others] = parts;
  if (others.length === 0) return first;
  const whole = readGroup(source, { rows: parts.flatMap(({ rows }) => rows), gap: first.gap });
  const cuts = others.map(({ cut }) => cut);
  if (whole.block.status === "broken") return whole;
  const lost = others
    .map(({ rows }, at) => rowIn(source, endOf(parts[at]), rows[0].from, whole))
    .find(Boolean);
  if (lost) return refused(whole, rowLeftOut(source, lost));
  if (cuts.every((cut) => cut === "comment in a list")) return whole;
  const afterTypo = others.find(({ cut }) => cut === "typo");
  if (afterTypo) return refused(whole, rowLeftOut(source, afterTypo.rows[0]));
  const isWhole = isSquare(whole) || whole.singles === 1;
  return isWhole && !cuts.includes("line of text")
    ? { ...whole, notes: [...first.notes, atCut("joined-grid", first.block.span)] }
    : refused(whole, atCut("one-grid-or-two", first.block.span));
}
