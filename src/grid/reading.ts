// What the reader makes of a text. Lines and columns count from zero here, in UTF-16 units.
import type { Grid } from "./grid";

/** The side from which a grid may be solved unasked, and reported as broken in code. */
export const MIN_PLAIN_SIDE = 4;
/** The most lines of titles and answers that stand together. */
export const MAX_CAPTION_LINES = 5;

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The text from `start` up to, and not including, `end`. */
export interface Span {
  readonly start: Position;
  readonly end: Position;
}

export interface TileKind {
  readonly character: string;
  /** In lower case, such as "obstacle". */
  readonly name: string;
}

/** What the reader needs to know about a puzzle to recognise its grids. */
export interface GridKind {
  readonly id: string;
  /** Every tile, each one ASCII character. A grid that suits several kinds is of the first. */
  readonly tileKinds: readonly TileKind[];
  /** The tiles of which a grid holds exactly one, and what that one is called. */
  readonly exactlyOne?: { readonly name: string; readonly characters: string };
  /** The characters that programs draw a run with, by which a printed trace is recognised. */
  readonly traceMarks?: string;
  /** The side of a real input. */
  readonly usualSize?: number;
}

/** Something to tell the person about their text. It is plain data, so that it crosses threads. */
export interface Problem {
  /** A stable name for the cause, such as "short-row". */
  readonly code: string;
  readonly message: string;
  readonly span: Span;
  /** Other places that take part, such as the second guard. */
  readonly related?: readonly { readonly message: string; readonly span: Span }[];
  /** Repairs to choose from, the likeliest first. */
  readonly fixes?: readonly Fix[];
  /** Whether removing any one character of `span` would do. Only the person knows which. */
  readonly hasExtraTile?: boolean;
  /** Present where the text is unclear, not wrong: the rows that the person may select to settle it. */
  readonly alternatives?: readonly Span[];
}

/** Replace `span` with `text`. */
export interface Fix {
  readonly title: string;
  readonly span: Span;
  readonly text: string;
}

/** Where a grid's tiles stand in the text. */
export interface Layout {
  /** The characters of the tiles `fromX` up to, and not including, `toX` in row `y`. */
  spanOf(y: number, fromX: number, toX: number): Span;
  /** The tile that the character at `position` belongs to. */
  tileAt(position: Position): number | undefined;
  /** The first row on or below `line`; the grid's height when there is none. */
  rowFrom(line: number): number;
}

export interface GridBlock<Kind extends GridKind> {
  readonly status: "grid";
  /** From the first tile to just past the last. */
  readonly span: Span;
  readonly kind: Kind;
  readonly grid: Grid;
  readonly layout: Layout;
}

export interface BrokenBlock {
  readonly status: "broken";
  readonly span: Span;
  /** At least one; the first is the one to show where there is room for only one. */
  readonly problems: readonly Problem[];
  /** Whether it lacks only what is typed last: the end of its last row, or its guard. */
  readonly isUnfinished?: boolean;
}

/** A stretch of text that is a grid, or was meant to be one. */
export type Block<Kind extends GridKind> = GridBlock<Kind> | BrokenBlock;

/** How to take `\\`: as two mirrors, or as one that a string literal has escaped. */
export type Backslashes = "raw" | "escaped";

export interface ReadOptions {
  /** Settles a grid that is rectangular both ways; unsettled, it is an "ambiguous-backslashes" problem. */
  readonly backslashes?: Backslashes;
}

export interface Reading<Kind extends GridKind> {
  /** In the order of the text. Never empty: a text without a grid is one broken block that says why. */
  readonly blocks: readonly Block<Kind>[];
  /** Rows of tiles that were passed over, such as another day's map. They matter only to a cursor in them. */
  readonly pictures: readonly BrokenBlock[];
  /** Whether the text holds any grid, whole or broken. */
  readonly found: boolean;
  /** Whether the text is plainly a file of these grids, perhaps with a typo, and may be solved unasked. */
  readonly plain: boolean;
  /** Choices that the reader made and the person should know of. They do not stop a solve. */
  readonly notes: readonly Problem[];
}
