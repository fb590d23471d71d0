// The tour around the trees of stretches, which replaces each link with the time at which it got
// there. The walk from one stretch passes another exactly if the first was entered while the tour
// was inside the second. So a stretch's time of entry stands for the whole walk from it.
import { cornerOf, END, SPARE, stretchAfter, type Links } from "./corners";

// A cell says by its range what it holds. Each range has room for the fullest map that we read.
//     below zero         a time in a tree that leaves the map
//     below RING_TIME    still a link, in a tree on a ring that no walk has needed yet
//     from RING_TIME     a time in a tree on a ring

/** How many times are set aside for the trees that leave the map. */
export const EXIT_TIMES = 1 << 29;
const FIRST_HALF_TIME = -EXIT_TIMES;
const SECOND_HALF_TIME = -EXIT_TIMES / 2;
const LAST_EXIT_TIME = -1;
const RING_TIME = 1 << 29;

export class Forest {
  readonly cells: Int32Array;
  /** Whether the walk from the stretch `start` leaves the map. If not, the times mean nothing. */
  readonly startLeaves: boolean;
  private ringTime = RING_TIME;

  constructor(links: Links, start: number) {
    this.cells = links.cells;
    this.startLeaves = tourExits(links, start);
  }

  /** The time at which `stretch` is entered. Its tree is toured first if need be. */
  timeOf(stretch: number): number {
    const { cells } = this;
    if (cells[stretch] >= 0 && cells[stretch] < RING_TIME) {
      this.tourRing(findRing(cells, cornerOf(stretch)));
    }
    return cells[stretch];
  }

  /** Where the walk from `stretch`, which never leaves, goes on after the root of its tree. */
  timePastCut(stretch: number): number {
    const { cells } = this;
    return cells[cells[cornerOf(stretch) + SPARE]];
  }

  /** Cuts the ring open after the corner `root`, which makes a tree, and tours that. */
  private tourRing(root: number): void {
    const { cells } = this;
    const cut = stretchAfter(cells, root);
    cells[cut] = cut + 1;
    let time = this.ringTime;
    for (let cell = root; cell !== root + END;) {
      const next = cells[cell];
      cells[cell] = time++;
      cells[cornerOf(cell) + SPARE] = cut;
      cell = next;
    }
    cells[root + END] = time++;
    this.ringTime = time;
  }
}

/** All ones if the walk that `time` stands for leaves the map, and otherwise zero. */
export function leaveMask(time: number): number {
  return time >> 31;
}

/**
 * Zero if the walk that `time` stands for passes `stretch`, which was entered at `entered`, and
 * otherwise all ones. Masks combine without branches, which a processor could not predict here.
 */
export function missMask(
  cells: Int32Array,
  stretch: number,
  entered: number,
  time: number,
): number {
  return ((time - entered) | ~(time - cells[(stretch + 1) | 0])) >> 31;
}

/**
 * Tours the trees that leave the map, one after another, and says whether `start` is in one.
 * Each step waits for memory, so the halves before and after `start` are toured side by side.
 */
function tourExits({ cells, firstExit, lastCell }: Links, start: number): boolean {
  cells[lastCell] = LAST_EXIT_TIME;
  let first = firstExit;
  let second = start;
  let steps = 0;
  for (; (cells[first] | cells[second]) >= 0; steps++) {
    const afterFirst = cells[first];
    const afterSecond = cells[second];
    cells[first] = FIRST_HALF_TIME + steps;
    cells[second] = SECOND_HALF_TIME + steps;
    first = afterFirst;
    second = afterSecond;
  }
  finishHalf(cells, first, FIRST_HALF_TIME + steps);
  return finishHalf(cells, second, SECOND_HALF_TIME + steps) === lastCell;
}

/** Tours on from `cell` up to one that has its time already, and returns that one. */
function finishHalf(cells: Int32Array, cell: number, time: number): number {
  for (let next = cells[cell]; next >= 0; next = cells[cell]) {
    cells[cell] = time++;
    cell = next;
  }
  return cell;
}

/** A corner on the ring that the walk from `corner` ends in, by Floyd's tortoise and hare. */
function findRing(cells: Int32Array, corner: number): number {
  const after = (from: number): number => cornerOf(stretchAfter(cells, from));
  let tortoise = corner;
  let hare = corner;
  do {
    tortoise = after(tortoise);
    hare = after(after(hare));
  } while (tortoise !== hare);
  return tortoise;
}
