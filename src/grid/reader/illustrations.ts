// Part of step 7. Other days are explained and tested in tiny pictures, and some of those happen to
// be valid grids. The text's other pictures, which are no puzzles, give them away.
import type { GridKind } from "../reading";
import { standsAlone, type Candidate } from "./candidate";
import type { Source } from "./source";

const MIN_PICTURE_SIDE = 3;
const MAX_TINY_SIDE = 5;
/** A test has a picture or two of what it expects. So many for each grid are another day's. */
const PICTURES_PER_GRID = 5;
/** Bounds the memory. */
const MAX_HELD = 100;

/** The candidates that look like puzzles, or none if they are all illustrations. */
export function* withoutIllustrations<Kind extends GridKind>(
  source: Source<Kind>,
  judged: Iterable<[Candidate<Kind>, isPuzzle: boolean]>,
): Generator<Candidate<Kind>> {
  const held: Candidate<Kind>[] = [];
  let areInDoubt = true;
  let pictures = 0;
  for (const [candidate, isPuzzle] of judged) {
    if (isPuzzle) {
      areInDoubt &&= held.length < MAX_HELD && isTiny(candidate) && !standsAlone(source, candidate);
      held.push(candidate);
      if (!areInDoubt) yield* held.splice(0);
    } else if (isPicture(candidate)) pictures++;
  }
  const areOutnumbered = pictures >= PICTURES_PER_GRID * held.length;
  if (!areOutnumbered && !(pictures > 0 && held.every(isIdle))) yield* held;
}

function isTiny({ width, height }: Candidate): boolean {
  return Math.max(width, height) <= MAX_TINY_SIDE;
}

function isPicture({ width, height, tiles }: Candidate): boolean {
  return (
    Math.min(width, height) >= MIN_PICTURE_SIDE && tiles.lines.some((line) => line.includes("."))
  );
}

/** Whether the guard, or else the beam from the top left, goes straight out. */
function isIdle({ tiles: { lines }, singles, width }: Candidate): boolean {
  if (singles === 0) return !/[^.]/.test(lines[0]);
  const columns = Array.from({ length: width }, (_, x) => lines.map((line) => line[x]).join(""));
  return (
    lines.some((row) => /^\.*<|>\.*$/.test(row)) ||
    columns.some((column) => /^\.*\^|v\.*$/i.test(column))
  );
}
