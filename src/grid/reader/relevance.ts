// Rules, ellipses and comment signs are made of tiles too. The more else there is in a text, the
// more a block must look like a grid to count as one.
import { escapedWidth } from "./backslashes";
import { RULE, type Candidate } from "./candidates";
import { TELLING_VARIETY, varietyOf } from "./census";
import type { Body, Context, Finding } from "./interpret";
import { textOf, type Rows } from "./rows";

/** The side from which a block is a grid whatever is in it, and may be solved unasked. */
export const MIN_PLAIN_SIDE = 4;
/** The side from which a block with problems is taken for a broken grid. */
const MIN_BROKEN_SIDE = 3;
/** Between the rows of a list in code. */
const MAX_LINES_OF_COMMENT = 3;

export function isOtherPuzzle({ block }: Finding): boolean {
  return block.status === "broken" && block.problems[0].code === "other-puzzle";
}

/** Whether `finding` is worth reporting for its own sake. */
export function isRelevant(context: Context, candidate: Candidate, finding: Finding): boolean {
  const { body, block } = finding;
  if (!body) return true;
  const { rows, width, kind, embedded, nearlyValid } = body;
  const surroundings = context.surroundings();
  if (surroundings === "bare" && !embedded) return !isDivider(context.text, rows);

  const { hasEmpty, others } = varietyOf(context.text, rows, context.alphabet.tilesOf(kind));
  const isMixed = hasEmpty && others > 0;
  const isValid = block.status === "grid";
  const side = Math.min(width, rows.height);
  // Progress lines in a log, and its rules have a marker too: "Loading ....", "[info] ----".
  if (/\w/.test(candidate.marker) && !isMixed && others < TELLING_VARIETY) return false;
  if (surroundings === "bare" || surroundings === "captions") {
    if (isValid) return rows.height > 1 || isMixed;
    return side > 1 ? hasEmpty || nearlyValid : rows.height >= MIN_BROKEN_SIDE && nearlyValid;
  }
  if (isOtherPuzzle(finding)) return false;
  if (side >= MIN_PLAIN_SIDE && nearlyValid) return true;
  if (side >= MIN_BROKEN_SIDE && (hasEmpty || others > TELLING_VARIETY)) return true;
  if (!isValid) return side > 1 && width >= MIN_PLAIN_SIDE && isMixed && nearlyValid;
  if (candidate.enclosure === "fence") return rows.height > 1 || isMixed;
  return side > 1 && (isMixed || candidate.enclosure === "literal");
}

/** One line of dashes is a grid only where it is all there is. */
function isDivider(text: string, rows: Rows): boolean {
  const row = textOf(text, rows.at(0));
  return rows.height === 1 && RULE.test(row) && text.trim() !== row;
}

/** Whether two blocks, with `distance` lines of other text between them, could be parts of one grid. */
export function areTwins(text: string, first: Finding, second: Finding, distance: number): boolean {
  const [upper, lower] = [first.body, second.body];
  if (!upper || !lower) return false;
  const isInCode = upper.framed && lower.framed;
  if (distance > (isInCode ? MAX_LINES_OF_COMMENT : 1)) return false;
  const slack = distance === 0 || (isInCode && distance === 1) ? 1 : 0;
  const lowerWidths = widthsOf(text, lower);
  return widthsOf(text, upper).some((width) =>
    lowerWidths.some((other) => Math.abs(width - other) <= slack),
  );
}

/** One row does not show whether it is escaped, and two may be one, broken in two. */
function widthsOf(text: string, { rows, width }: Body): number[] {
  if (rows.height === 1) return [width, escapedWidth(text, rows.at(0))];
  return rows.height === 2 ? [width, rows.at(0).length + rows.at(1).length] : [width];
}

/** Whether `finding` is, beyond doubt, a grid that somebody keeps as a puzzle input. */
export function isPlainGrid(context: Context, { body }: Finding): boolean {
  if (!body?.nearlyValid || body.embedded) return false;
  if (Math.min(body.width, body.rows.height) < MIN_PLAIN_SIDE) return false;
  const tiles = context.alphabet.tilesOf(body.kind);
  const { hasEmpty, others } = varietyOf(context.text, body.rows, tiles);
  return hasEmpty && others >= TELLING_VARIETY;
}
