// A reading without its tiles: small enough to cross a thread on every keystroke.
import { EMPTY } from "../grid/grid";
import type { Block, BrokenBlock, Position, Problem, Reading, Span } from "../grid/reading";
import type { Puzzle } from "../puzzles/puzzle";
import { comparePositions } from "./edits";

/** An editor has no use for more lenses, squiggles or choices than this. */
export const MOST_BLOCKS = 1000;

export interface GridOutline {
  readonly status: "grid";
  readonly span: Span;
  readonly puzzleId: string;
  readonly width: number;
  readonly height: number;
  /** Whether it is one row or has only empty tiles, as every grid does when it is begun. */
  readonly isUnfinished: boolean;
}

export type BlockOutline = (GridOutline | BrokenBlock) & {
  /** Rows of tiles that the reader passed over. They count only while the cursor is in them. */
  readonly isPicture?: boolean;
};

export interface Outline {
  /** The first `MOST_BLOCKS` grids, whole or broken, and then as many pictures. */
  readonly blocks: readonly BlockOutline[];
  /** Why there are only pictures, if that. */
  readonly refusal?: Problem;
  readonly plain: boolean;
  readonly notes: readonly Problem[];
}

export function outlineOf({ blocks, pictures, found, plain, notes }: Reading<Puzzle>): Outline {
  const [first] = blocks;
  return {
    blocks: [
      ...blocks.slice(0, found ? MOST_BLOCKS : 0).map(outlineOfBlock),
      ...pictures.slice(0, MOST_BLOCKS).map((picture) => ({ ...picture, isPicture: true })),
    ],
    refusal: !found && first.status === "broken" ? first.problems[0] : undefined,
    plain,
    notes: notes.slice(0, MOST_BLOCKS),
  };
}

function outlineOfBlock(block: Block<Puzzle>): BlockOutline {
  if (block.status === "broken") return block;
  const { width, height, tiles } = block.grid;
  const isUnfinished = height === 1 || tiles.every((tile) => tile === EMPTY);
  return { status: "grid", span: block.span, puzzleId: block.kind.id, width, height, isUnfinished };
}

/** The indexes of the grids, whole or broken. */
export function gridsIn({ blocks }: Outline): number[] {
  return blocks.flatMap(({ isPicture }, index) => (isPicture ? [] : [index]));
}

/** The indexes of the blocks that have a row on any line of the span, in the order of the text. */
export function blocksOnLines({ blocks }: Outline, { start, end }: Span): number[] {
  return blocks
    .flatMap(({ span }, index) =>
      span.start.line <= end.line && span.end.line >= start.line ? [index] : [],
    )
    .sort((one, other) => comparePositions(blocks[one].span.start, blocks[other].span.start));
}

/** The block on the line of `position`. Where several share that line, the column decides. */
export function blockAt(outline: Outline, position: Position): number | undefined {
  const onLine = blocksOnLines(outline, { start: position, end: position });
  const notPassed = onLine.find((index) => {
    const { end } = outline.blocks[index].span;
    return comparePositions(end, position) >= 0;
  });
  return notPassed ?? onLine.at(-1);
}
