// The second step of reading: gathers pieces into the blocks that may be grids.
import { MAX_TILES } from "../grid";
import type { Source } from "./alphabet";
import { escapedWidth } from "./backslashes";
import { isAsWide, isDamagedRow } from "./likeness";
import { Pieces, type Piece } from "./pieces";
import { rowIn, Rows } from "./rows";
import { Seams } from "./seams";

/** Escaping at most doubles a row. */
const MAX_CHARACTERS = 2 * MAX_TILES;
/** Bounds the memory for a block whose rows keep changing in length or place. */
export const MAX_RUNS = 1 << 20;
/** At each end of a run of rows, where the block may start or stop. */
const ROWS_READ_CLOSELY = 4;
export const RULE = /^-{3,}$/;
const FENCE = /^(?:```|~~~)/;
const ENDS_IN_QUOTE = /["'`][\\(]?$/;
const STARTS_HERE_DOCUMENT = /<<[-~<]?\s?["']?\w+|\[\[$|: [|>]-?$/;

export interface Candidate {
  readonly rows: Rows;
  /** The marker before its last row. */
  readonly marker: string;
  /** Whether any row touches a quote or a written line break. */
  readonly quoted: boolean;
  readonly enclosure: "literal" | "fence" | "none";
  /** The other text just before and after it. */
  readonly above: Piece | undefined;
  readonly below: Piece | undefined;
  /** The number of pieces of other text since the candidate before. */
  readonly distance: number;
  /** Whether gathering gave up on it, and on the rest of the text. */
  readonly overflows: boolean;
}

export function* candidatesIn(source: Source): Generator<Candidate> {
  const pieces = new Pieces(source);
  let above: Piece | undefined;
  let aboveThat: Piece | undefined;
  let distance = 0;
  for (let piece = pieces.take(); piece; piece = pieces.take()) {
    if (!piece.rowLike || (above && isRule(source, piece, pieces.peek(), piece.blanks))) {
      aboveThat = above;
      above = piece;
      distance++;
      continue;
    }
    const gatherer = new Gatherer(source, pieces, piece);
    if (above && gatherer.takeAbove(above)) above = aboveThat;
    const candidate = gatherer.gather(above, distance);
    yield candidate;
    if (candidate.overflows) return;
    above = aboveThat = undefined;
    distance = 0;
  }
}

/** Whether `piece` is dashes that set off a title or answers, and cannot be a row like `row`. */
function isRule(
  { text, alphabet }: Source,
  piece: Piece,
  row: Piece | undefined,
  blanksToText: number,
): boolean {
  if (blanksToText > 0 || !row?.rowLike || piece.quoted || !RULE.test(piece.content)) return false;
  const withDashes = alphabet.tilesByKind.filter((tiles) => tiles.includes("-")).join("");
  const rulesOutDashes = (tile: string): boolean =>
    !withDashes.includes(tile) && row.content.includes(tile);
  if (Array.from(alphabet.tilesByKind.join("")).some(rulesOutDashes)) return true;
  const mayBeRows = (width: number): boolean =>
    Math.abs(piece.length - width) <= 1 || piece.length % width === 0;
  return !mayBeRows(row.length) && !mayBeRows(escapedWidth(text, row));
}

function touches(piece: Piece | undefined): piece is Piece {
  return piece?.rowLike === true && piece.blanks === 0;
}

/** Gathers one block, from its first piece that looks like a row. */
class Gatherer {
  private rows: Rows;
  private readonly seams: Seams;
  private last: Piece;
  private beforeLast: Piece | undefined;
  /** The length of the last piece that looked like a row. */
  private width: number;
  /** The blank lines between rows, once there are two. */
  private spacing: number | undefined;
  private characters: number;

  constructor(
    private readonly source: Source,
    private readonly pieces: Pieces,
    private readonly first: Piece,
  ) {
    this.rows = Rows.of(first);
    this.seams = new Seams(source.text);
    this.last = first;
    this.width = this.characters = first.length;
  }

  /** Makes `above` the first row, if it is a damaged one. */
  takeAbove(above: Piece): boolean {
    const { first } = this;
    const next = this.pieces.peek();
    const isInStep = first.blanks === (next?.rowLike ? next.blanks : 0);
    if (!isInStep || above.rowLike || (first.opens && !above.quoted && !first.closes)) return false;
    if (!isDamagedRow(this.source.alphabet, above.content, first.length)) return false;
    this.rows = Rows.of(above);
    this.rows.add(first);
    return true;
  }

  gather(above: Piece | undefined, distance: number): Candidate {
    let quoted = this.first.quoted;
    let next = this.pieces.peek();
    while (next && !this.overflows && this.accepts(next, this.pieces.peek(1))) {
      this.rows.add(next);
      this.characters += next.length;
      if (next.rowLike) this.width = next.length;
      quoted ||= next.quoted;
      this.beforeLast = this.last;
      this.last = next;
      this.pieces.take();
      if (this.rows.lastRun.count === ROWS_READ_CLOSELY && !quoted) this.skipAlikeRows();
      next = this.pieces.peek();
    }
    if (next && this.isClosingRule(next, this.pieces.peek(1))) this.pieces.take();
    const { rows, overflows, last } = this;
    const enclosure = quoted ? "literal" : enclosureAfter(above?.content ?? "");
    const below = next?.rowLike ? undefined : next;
    return { rows, marker: last.marker, quoted, enclosure, above, below, distance, overflows };
  }

  /** Takes in one go the rows that are all tiles, and framed exactly like the last. */
  private skipAlikeRows(): void {
    const { text, alphabet } = this.source;
    const run = this.rows.lastRun;
    const { length, step } = run;
    if (run.lineStep !== 1) return;
    const frame = text.slice(this.last.start + length - step, this.last.start);
    let alike = 0;
    for (let start = this.last.start + step; alike <= MAX_TILES; start += step, alike++) {
      const isFramed = text.startsWith(frame, start - frame.length);
      if (!isFramed || alphabet.endOfTiles(text, start) !== start + length) break;
    }
    const skipped = alike - ROWS_READ_CLOSELY;
    if (skipped <= 0) return;
    run.count += skipped;
    this.characters += skipped * length;
    this.pieces.jumpTo(rowIn(run, run.count));
  }

  private get overflows(): boolean {
    const { rows, characters } = this;
    return rows.height > MAX_TILES || characters > MAX_CHARACTERS || rows.runs.length > MAX_RUNS;
  }

  private accepts(next: Piece, afterNext: Piece | undefined): boolean {
    return (
      this.isRow(next, afterNext) &&
      this.keepsSpacing(next, afterNext) &&
      !this.changesMarker(next, afterNext) &&
      this.seams.joins(this.last, next, afterNext)
    );
  }

  private isRow(next: Piece, afterNext: Piece | undefined): boolean {
    const { source, width } = this;
    if (next.rowLike) return !this.isClosingRule(next, afterNext);
    const isWithinGrid = touches(afterNext) && afterNext.length === width && next.blanks === 0;
    if (isWithinGrid && isAsWide(next.content, width) && !FENCE.test(next.content)) return true;
    return isDamagedRow(source.alphabet, next.content, width);
  }

  private isClosingRule(next: Piece, afterNext: Piece | undefined): boolean {
    const isAboveText = next.blanks === 0 && afterNext?.rowLike === false;
    return isAboveText && isRule(this.source, next, this.last, afterNext.blanks);
  }

  /** Blank lines end a block, unless there are as many after every row. */
  private keepsSpacing(next: Piece, afterNext: Piece | undefined): boolean {
    const standsAlone = !touches(afterNext);
    if (next.blanks === 0 || standsAlone) {
      this.spacing ??= next.rowLike ? next.blanks : 0;
      if (next.blanks === this.spacing) return true;
    }
    // A line break typed over a tile at the edge leaves one short row beyond a blank line.
    const shortfall = this.width - next.length;
    const isShortRow = standsAlone ? shortfall === 1 : shortfall === -1 && this.rows.height === 1;
    return next.blanks === (this.spacing ?? 0) + 1 && next.rowLike && isShortRow;
  }

  /** As where a grid that is commented out touches the one in use. One odd line is a typo. */
  private changesMarker(next: Piece, afterNext: Piece | undefined): boolean {
    const { marker } = this.last;
    return (
      next.marker !== marker &&
      this.beforeLast?.marker === marker &&
      afterNext?.rowLike === true &&
      afterNext.marker === next.marker
    );
  }
}

function enclosureAfter(above: string): Candidate["enclosure"] {
  if (FENCE.test(above)) return "fence";
  if (STARTS_HERE_DOCUMENT.test(above)) return "fence";
  return ENDS_IN_QUOTE.test(above) ? "literal" : "none";
}
