// The reader. A clean file takes the fast path in clean.ts. Any other text goes through these steps:
//
//   1 rows        finds whatever may be a row
//   2 groups      gathers the rows that have the same text between them
//   3 frame       takes off what the rows share: quotes, prefixes, line numbers
//   4 tiles       reads what is left as tiles, parted or escaped
//   5 doubts      lists the readings of a frame that is made of tiles, and takes the square one
//   6 problems    says why the tiles are no grid, if they are none
//   7 neighbours  joins the parts of a square; lost-rows makes sure that any other shape is whole
//   8 blocks      keeps what is a grid, or was meant to be one
import { alphabetOf } from "./reader/alphabet";
import { findBlocks, isPlainGrid, type NotedBlock } from "./reader/blocks";
import { readClean } from "./reader/clean";
import { Source } from "./reader/source";
import type { BrokenBlock, GridKind, Reading, ReadOptions } from "./reading";
import { mayBePlain, SAMPLE_LENGTH } from "./sample";
import { listed } from "./wording";

const MAX_LINES_NAMED = 10;
const MEANS_NO_GRID: readonly string[] = ["empty", "no-grid", "other-puzzle"];

/** Finds the grids in `text`, and what is wrong with those that are broken. */
export function readGrids<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Reading<Kind> {
  const pictures: BrokenBlock[] = [];
  const noted = Array.from(eachBlock(text, kinds, options, (picture) => pictures.push(picture)));
  const blocks = noted.map(({ block }) => block);
  return {
    blocks,
    pictures,
    found: blocks.some(
      (block) => block.status === "grid" || !MEANS_NO_GRID.includes(block.problems[0].code),
    ),
    plain:
      noted.some(({ isPlain }) => isPlain()) && mayBePlain(text.slice(0, SAMPLE_LENGTH), kinds),
    notes: noted.flatMap(({ notes }) => notes),
  };
}

/** The blocks of `readGrids` one at a time, so that a million grids need the memory of a few. */
export function eachBlock<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  { backslashes }: ReadOptions = {},
  onPicture?: (picture: BrokenBlock) => void,
): Iterable<NotedBlock<Kind>> {
  const alphabet = alphabetOf(kinds);
  const block = backslashes === "escaped" ? undefined : readClean(text, alphabet);
  if (!block) return findBlocks(new Source(text, alphabet, backslashes), onPicture);
  return [{ block, notes: [], isPlain: () => isPlainGrid(block.grid, block.kind, [text]) }];
}

/** The grid of a text that should have just one. Otherwise a broken block that says what is there. */
export function onlyGrid<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Pick<NotedBlock<Kind>, "block" | "notes"> {
  const firstFew: NotedBlock<Kind>[] = [];
  for (const noted of eachBlock(text, kinds, options)) {
    if (firstFew.push(noted) > MAX_LINES_NAMED) break;
  }
  if (firstFew.length === 1) return firstFew[0];
  const notes = firstFew.flatMap((noted) => noted.notes);
  const broken = firstFew.find(({ block }) => block.status === "broken");
  if (broken) return { block: broken.block, notes };

  const lines = firstFew.map(({ block }, index) =>
    index < MAX_LINES_NAMED ? String(block.span.start.line + 1) : "more",
  );
  const message = `Expected one grid, but there are grids at lines ${listed(lines)}.`;
  const { span } = firstFew[1].block;
  const problem = { code: "several-grids", message, span };
  return { block: { status: "broken", span, problems: [problem] }, notes: [] };
}
