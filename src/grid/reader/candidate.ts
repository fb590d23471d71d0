// Takes one group of rows through steps 3 to 5, to a grid or to the reasons why it is none.
import { MAX_TILES, type Size } from "../grid";
import type { Block, GridKind, Problem } from "../reading";
import { toGrid } from "./clean";
import { takeOffFrame, type Framed } from "./frame";
import { MAX_ROWS, type Group } from "./groups";
import { doubtAbout, tooLarge } from "./messages";
import { RowLayout } from "./positions";
import { findProblems } from "./problems";
import type { Source } from "./source";
import { countOf, likeliestKind } from "./tiles";

/** So few rows show neither their width nor their frame. */
export const FEW_ROWS = 2;

/** A block that may yet turn out to be half of a grid, or no puzzle at all. */
export interface Candidate<Kind extends GridKind = GridKind> extends Group, Size {
  readonly block: Block<Kind>;
  readonly notes: readonly Problem[];
  readonly tiles: Framed;
  readonly kind: Kind;
  /** The number of characters and rows to put right. */
  readonly typos: number;
  /** The number of tiles of which a grid needs exactly one, such as guards. */
  readonly singles: number;
}

export function readGroup<Kind extends GridKind>(
  source: Source<Kind>,
  group: Group,
): Candidate<Kind> {
  const overflows = group.rows.length > MAX_ROWS;
  const tiles = takeOffFrame(source, overflows ? group.rows.slice(0, 1) : group.rows);
  const { rows, lines, width } = tiles;
  const height = rows.length;
  const span = source.positions.span(rows[0].start, rows[height - 1].end);
  const isTooLarge = overflows || lines.reduce((sum, line) => sum + line.length, 0) > MAX_TILES;
  const found =
    !isTooLarge && tiles.oddRows === 0
      ? toGrid(source.alphabet, lines.join(""), width, height)
      : undefined;
  const kind = found?.kind ?? likeliestKind(source.alphabet, lines);
  const singles = kind.exactlyOne ? countOf(lines, kind.exactlyOne.characters) : 0;
  const candidate = { ...group, width, height, tiles, kind, singles, notes: [], typos: 0 };
  if (!found) {
    const { problems, typos } = isTooLarge
      ? { problems: [tooLarge(source, rows[0])], typos: 0 }
      : findProblems(source, tiles, kind);
    return { ...candidate, typos, block: { status: "broken", span, problems } };
  }
  const layout = new RowLayout(source.positions, found.grid, (y) => rows[y], tiles.tilePattern);
  const sound = { ...candidate, block: { status: "grid", span, ...found, layout } } as const;
  const doubt = doubtAbout(source, tiles);
  return doubt ? refused(sound, doubt) : sound;
}

export function refused<Kind extends GridKind>(
  candidate: Candidate<Kind>,
  problem: Problem,
): Candidate<Kind> {
  const { span } = candidate.block;
  return { ...candidate, notes: [], block: { status: "broken", span, problems: [problem] } };
}

export function isSquare({ width, height }: Size): boolean {
  return width === height;
}

/** Too little to be a grid of its own beside another. */
export function isScrap({ height, typos }: Candidate): boolean {
  return height === 1 || (height <= FEW_ROWS && typos > 0);
}

export function endOf({ rows }: Candidate): number {
  return rows[rows.length - 1].to;
}

/** Whether it has no frame, and its text has at most titles and answers besides. */
export function standsAlone({ surroundings }: Source, { tiles }: Candidate): boolean {
  return (surroundings === "nothing" || surroundings === "captions") && !tiles.hasFrame;
}
