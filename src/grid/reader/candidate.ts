// Takes one group of rows through steps 3 to 6, to a grid or to the reasons why it is none.
import { MAX_TILES, type Size } from "../grid";
import type { Block, GridKind, Problem } from "../reading";
import { toGrid } from "./clean";
import { settle } from "./doubts";
import { takeOffFrame } from "./frame";
import { MAX_ROWS, type Group } from "./groups";
import { escapedBackslashes, rowLeftOut, tooLarge } from "./messages";
import { RowLayout } from "./positions";
import { findProblems } from "./problems";
import type { Source } from "./source";
import { countOf, likeliestKind, type Enclosure, type Tiles } from "./tiles";

/** So few rows show neither their width nor their frame, and one typo can make them. */
export const FEW_ROWS = 2;

/** A block that may yet turn out to be part of a grid, or no puzzle at all. */
export interface Candidate<Kind extends GridKind = GridKind> extends Group, Size {
  readonly block: Block<Kind>;
  readonly notes: readonly Problem[];
  readonly tiles: Tiles;
  readonly kind: Kind;
  readonly enclosure: Enclosure;
  /** Whether it has no frame, and its text has at most titles and answers besides. */
  readonly standsAlone: boolean;
  /** The number of characters and rows to put right. */
  readonly typos: number;
  /** How often it has the tile of which a grid needs exactly one, such as a guard. */
  readonly requiredTiles: number;
}

export function readGroup<Kind extends GridKind>(
  source: Source<Kind>,
  group: Group,
): Candidate<Kind> {
  const overflows = group.rows.length > MAX_ROWS;
  const framed = takeOffFrame(source, overflows ? group.rows.slice(0, 1) : group.rows);
  const { enclosure, hasFrame, oddOneOut } = framed;
  const { tiles, doubt } = settle(source, framed);
  const { rows, lines, width } = tiles;
  const height = rows.length;
  const last = rows[height - 1];
  const span = source.positions.span(rows[0].start, last.end);
  const isTooLarge = overflows || lines.reduce((sum, line) => sum + line.length, 0) > MAX_TILES;
  const found =
    !isTooLarge && tiles.oddRows === 0
      ? toGrid(source.alphabet, lines.join(""), width, height)
      : undefined;
  const kind = found?.kind ?? likeliestKind(source.alphabet, lines);
  const candidate = {
    ...group,
    width,
    height,
    tiles,
    kind,
    enclosure,
    notes: [],
    typos: 0,
    standsAlone: source.isSparse && !hasFrame && last.start === last.from,
    requiredTiles: kind.exactlyOne ? countOf(lines, kind.exactlyOne.characters) : 0,
  };
  if (!found) {
    const { typos, ...faults } = isTooLarge
      ? { problems: [tooLarge(source, rows[0])], typos: 0 }
      : findProblems(source, tiles, kind);
    return { ...candidate, typos, block: { status: "broken", span, ...faults } };
  }
  const layout = new RowLayout(source.positions, found.grid, (y) => rows[y], tiles.tilePattern);
  const isUnexpected = tiles.escaped && !tiles.parted && enclosure !== "literal";
  const notes = isUnexpected && !source.backslashes ? [escapedBackslashes(source, tiles)] : [];
  const whole = { ...candidate, notes, block: { status: "grid", span, ...found, layout } } as const;
  return refused(whole, oddOneOut ? rowLeftOut(source, oddOneOut) : doubt);
}

/** The candidate as a broken block, if there is a problem. */
export function refused<Kind extends GridKind>(
  candidate: Candidate<Kind>,
  problem: Problem | undefined,
): Candidate<Kind> {
  if (!problem) return candidate;
  const { span } = candidate.block;
  return { ...candidate, notes: [], block: { status: "broken", span, problems: [problem] } };
}

export function endOf({ rows }: Candidate): number {
  return rows[rows.length - 1].to;
}
