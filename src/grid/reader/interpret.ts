// The third step of reading: turns a candidate into a grid, or into the reasons why it is none.
import { ASCII_CODES, MAX_TILES } from "../grid";
import type { Block, GridKind, Problem, ReadOptions } from "../reading";
import type { Source } from "./alphabet";
import { chooseShape, escapedTileLength, type Shape } from "./backslashes";
import type { Candidate } from "./candidates";
import { diagnose, tooLarge } from "./diagnose";
import { RowLayout } from "./layout";
import { isAsWide } from "./likeness";
import { commonSign, isCommentSign, outweighsSign, withoutMargin } from "./prefixes";
import { spanIn, textOf, type Rows } from "./rows";
import type { Surroundings } from "./surroundings";
import { recognise, workspaceFor, type Recognised } from "./tiles";

export interface Context<Kind extends GridKind = GridKind> extends Source<Kind> {
  readonly options: ReadOptions;
  surroundings(): Surroundings;
}

/** A block, with what the reader learnt on the way to it. */
export interface Finding<Kind extends GridKind = GridKind> {
  readonly block: Block<Kind>;
  readonly notes: readonly Problem[];
  /** Missing where the block is too large to look into, or the text has no grid. */
  readonly body?: Body<Kind>;
}

export interface Body<Kind extends GridKind = GridKind> {
  readonly rows: Rows;
  readonly width: number;
  readonly kind: Kind;
  /** Whether it is valid, or would be but for a few slips. */
  readonly nearlyValid: boolean;
  /** Whether it has quotes, a fence or a prefix. */
  readonly embedded: boolean;
  /** Whether its rows share their lines with quotes or a marker. */
  readonly framed: boolean;
}

export function interpret<Kind extends GridKind>(
  context: Context<Kind>,
  candidate: Candidate,
): Finding<Kind> {
  const { text } = context;
  const { rows, enclosure, marker } = candidate;
  if (candidate.overflows) return refusal(tooLarge(rows));
  const withinMargin = enclosure === "literal" ? withoutMargin(text, rows) : undefined;
  const whole = readRows(context, candidate, withinMargin ?? rows);
  const sign = withinMargin ? undefined : commonSign(text, rows);
  if (sign === undefined) return whole;

  if (whole.block.status === "grid") {
    const isLoose = enclosure === "none" && marker === "";
    const inDoubt = isLoose && isCommentSign(sign) && context.surroundings() === "code";
    return inDoubt ? broken(whole, ambiguousSign(rows, sign)) : whole;
  }
  const rest = rows.skipping(() => sign.length) ?? rows;
  const skipped = readRows(context, candidate, rest);
  const { body } = skipped;
  return body?.nearlyValid && outweighsSign(context, rest, body.kind, sign) ? skipped : whole;
}

function readRows<Kind extends GridKind>(
  context: Context<Kind>,
  candidate: Candidate,
  rows: Rows,
): Finding<Kind> {
  const { text, options } = context;
  const inLiteral = candidate.enclosure === "literal";
  const { shape, rival } = chooseShape(text, rows, inLiteral, options.backslashes);
  if (shape.tileCount > MAX_TILES) return refusal(tooLarge(rows));
  const embedded =
    candidate.enclosure !== "none" || candidate.marker !== "" || rows !== candidate.rows;
  const framed = candidate.quoted || candidate.marker !== "";
  const { width, escaped } = shape;
  const recognised = shape.oddRows === 0 ? copyTiles(context, rows, shape) : undefined;
  if (!recognised) {
    const { kind, problems, nearlyValid } = diagnose(context, rows, escaped);
    const block = { status: "broken", span: rows.span, problems } as const;
    return { block, notes: [], body: { rows, width, kind, nearlyValid, embedded, framed } };
  }
  const finding = gridFinding(text, rows, recognised, { escaped, embedded, framed });
  if (rival) return broken(finding, ambiguousBackslashes(text, rows, shape, rival));
  const notes = captionNotes(candidate, width);
  if (escaped && !inLiteral && !options.backslashes) notes.push(escapedNote(text, rows));
  return notes.length > 0 ? { ...finding, notes } : finding;
}

function copyTiles<Kind extends GridKind>(
  { text, alphabet }: Source<Kind>,
  rows: Rows,
  { escaped, width, tileCount }: Shape,
): Recognised<Kind> | undefined {
  const workspace = workspaceFor(tileCount);
  const { bytes } = workspace;
  let tile = 0;
  rows.forEach(({ start, length }) => {
    const end = start + length;
    for (let at = start; at < end; at += escaped ? escapedTileLength(text, at, end) : 1) {
      bytes[tile++] = Math.min(text.charCodeAt(at), ASCII_CODES);
    }
  });
  return recognise(alphabet, workspace, width, rows.height);
}

export function gridFinding<Kind extends GridKind>(
  text: string,
  rows: Rows,
  { kind, grid }: Recognised<Kind>,
  { escaped = false, embedded = false, framed = false } = {},
): Finding<Kind> {
  const layout = new RowLayout(text, rows, grid.width, escaped);
  return {
    block: { status: "grid", span: rows.span, kind, grid, layout },
    notes: [],
    body: { rows, width: grid.width, kind, nearlyValid: true, embedded, framed },
  };
}

export function refusal(problem: Problem): Finding<never> {
  return { block: { status: "broken", span: problem.span, problems: [problem] }, notes: [] };
}

export function broken<Kind extends GridKind>(
  finding: Finding<Kind>,
  problem: Problem,
): Finding<Kind> {
  return { ...finding, block: { status: "broken", span: finding.block.span, problems: [problem] } };
}

function firstPair(text: string, rows: Rows): Problem["span"] {
  let span = rows.span;
  rows.some((row) => {
    const at = textOf(text, row).indexOf("\\\\");
    if (at !== -1) span = spanIn(row, at, at + 2);
    return at !== -1;
  });
  return span;
}

function ambiguousBackslashes(text: string, rows: Rows, raw: Shape, escaped: Shape): Problem {
  const message =
    `"\\\\" may be two tiles or one escaped backslash: the grid is ${raw.width} tiles wide ` +
    `if raw and ${escaped.width} if escaped. Choose how to read it.`;
  return { code: "ambiguous-backslashes", message, span: firstPair(text, rows) };
}

function ambiguousSign(rows: Rows, sign: string): Problem {
  const message =
    `Every row starts with "${sign}", which may be tiles or may start a comment. ` +
    "Put a space after it if it is a comment, or else put the grid in quotes or a file of its own.";
  return { code: "ambiguous-prefix", message, span: spanIn(rows.at(0), 0, sign.length) };
}

function escapedNote(text: string, rows: Rows): Problem {
  const message = `Each "\\\\" was read as one escaped backslash, which makes the rows equally long.`;
  return { code: "escaped-backslashes", message, span: firstPair(text, rows) };
}

/** A word that touches the grid and is exactly as wide is unlike a row, but is worth a mention. */
function captionNotes({ rows, above, below }: Candidate, width: number): Problem[] {
  const notes: Problem[] = [];
  for (const caption of [above, below]) {
    if (!caption || !isAsWide(caption.content, width) || !/\w|[^ -~]/.test(caption.content))
      continue;
    const { start, end } = rows.span;
    if (caption.line < start.line - 1 || caption.line > end.line + 1) continue;
    const message = `Line ${caption.line + 1} is as wide as the grid, but was read as text and not as a row.`;
    notes.push({ code: "text-as-wide-as-grid", message, span: spanIn(caption) });
  }
  return notes;
}
