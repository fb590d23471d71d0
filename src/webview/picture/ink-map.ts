// One byte a tile that says what colours it, and ever smaller copies of that for the view from afar.
import type { Size } from "../../grid/grid";

/** What a tile shows. Where tiles share a pixel the highest ink wins, so a thin path never fades. */
export const Ink = {
  ground: 0,
  shape: 1,
  path: 2,
  loop: 3,
  picked: 4,
  theirs: 5,
  missing: 6,
  extra: 7,
};
export type InkName = keyof typeof Ink;

/** A cell holds an ink (high three bits) and how much of the cell that ink covers (low five). */
export const INK_SHIFT = 5;
export const FULL_COVER = 31;

export function solid(ink: number): number {
  return (ink << INK_SHIFT) | FULL_COVER;
}

interface Level extends Size {
  readonly cells: Uint8Array;
}

export class InkMap {
  /** A cell of level n stands for 2ⁿ × 2ⁿ tiles. Levels above the first are made on demand. */
  private readonly levels: Level[];

  constructor({ width, height }: Size) {
    this.levels = [{ width, height, cells: new Uint8Array(width * height) }];
  }

  level(depth: number): Level {
    while (this.levels.length <= depth)
      this.levels.push(halve(this.levels[this.levels.length - 1]));
    return this.levels[depth];
  }

  /** The tiles' own cells, to change many at once. The smaller copies are made again afterwards. */
  rewrite(): Uint8Array {
    this.levels.length = 1;
    return this.levels[0].cells;
  }

  /** Gives `tile` this ink, unless it has a higher one. */
  raise(tile: number, ink: number): void {
    const { levels } = this;
    const { cells, width } = levels[0];
    if (cells[tile] >= solid(ink)) return;
    cells[tile] = solid(ink);
    for (let depth = 1; depth < levels.length; depth++) {
      const [x, y] = [(tile % width) >> depth, Math.floor(tile / width) >> depth];
      levels[depth].cells[y * levels[depth].width + x] = merge(levels[depth - 1], x, y);
    }
  }
}

function halve(level: Level): Level {
  const [width, height] = [Math.ceil(level.width / 2), Math.ceil(level.height / 2)];
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = merge(level, x, y);
  }
  return { width, height, cells };
}

/** The cell that stands for four cells of `level`. An odd last row or column counts twice. */
function merge({ width, height, cells }: Level, x: number, y: number): number {
  const first = 2 * y * width + 2 * x;
  const across = 2 * x + 1 < width ? 1 : 0;
  const down = 2 * y + 1 < height ? width : 0;
  const a = cells[first];
  const b = cells[first + across];
  const c = cells[first + down];
  const d = cells[first + down + across];
  const ink = Math.max(a, b, c, d) & ~FULL_COVER;
  const cover = coverOf(a, ink) + coverOf(b, ink) + coverOf(c, ink) + coverOf(d, ink);
  return ink | ((cover + 3) >> 2);
}

/** Free of branches, which the processor could not predict here: a lower ink comes out negative. */
function coverOf(cell: number, ink: number): number {
  const cover = cell - ink;
  return cover & ~(cover >> 31);
}
