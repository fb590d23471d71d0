import type { Finding } from "./reader/interpret";
import { isOtherPuzzle, isPlainGrid } from "./reader/relevance";
import { Scan } from "./reader/scan";
import type { Block, GridKind, Problem, Reading, ReadOptions } from "./reading";
import { mayBePlain, SAMPLE_LENGTH } from "./sample";
import { listed } from "./wording";

const MAX_LINES_NAMED = 10;

/** Finds the grids in `text`, and what is wrong with those that are broken. */
export function readGrids<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Reading<Kind> {
  const scan = new Scan(text, kinds, options);
  const blocks: Block<Kind>[] = [];
  const notes: Problem[] = [];
  let found = false;
  let hasPlainGrid = false;
  for (const finding of scan.findings()) {
    blocks.push(finding.block);
    notes.push(...finding.notes);
    found ||= holdsGrid(finding);
    hasPlainGrid ||= isPlainGrid(scan, finding);
  }
  const plain =
    hasPlainGrid &&
    mayBePlain(text.slice(0, SAMPLE_LENGTH), kinds) &&
    ["bare", "captions"].includes(scan.surroundings());
  return { blocks, found, plain, notes };
}

interface NotedBlock<Kind extends GridKind> {
  readonly block: Block<Kind>;
  readonly notes: readonly Problem[];
}

/** The blocks of `readGrids` one at a time, so that a million grids need the memory of one. */
export function eachBlock<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Iterable<NotedBlock<Kind>> {
  return new Scan(text, kinds, options).findings();
}

/** The grid of a text that should have just one. Otherwise a broken block that says what is there. */
export function onlyGrid<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): NotedBlock<Kind> {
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
  const parting = notes.find(({ code }) => code === "two-grids");
  const message = `Expected one grid, but there are grids at lines ${listed(lines)}.`;
  const { span } = firstFew[1].block;
  const problem = {
    code: "several-grids",
    message: parting ? `${message} ${parting.message}` : message,
    span,
  };
  return { block: { status: "broken", span, problems: [problem] }, notes: [] };
}

function holdsGrid(finding: Finding): boolean {
  const { block, body } = finding;
  if (body) return !isOtherPuzzle(finding);
  return block.status === "broken" && block.problems[0].code === "too-large";
}
