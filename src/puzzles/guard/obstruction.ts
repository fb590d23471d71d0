// What one new obstacle does to the guard, read off the forest in constant time.
//
// The obstruction is given as its place in each of the four frames, starting with the heading in
// which the guard first meets it and going clockwise. Those are its four sides.
import { pastCut, type Forest } from "./forest";

const NO_SIDE = -1;

/** 1 if the obstruction holds the guard in a loop, otherwise 0, so that counting needs no branch. */
export function makesLoop(
  { cells, ringTime }: Forest,
  ahead: number,
  right: number,
  back: number,
  left: number,
): number {
  const time = cells[stretchAfterBump(cells, right)];
  const missesOtherSides =
    missSign(cells, cells[right], time) &
    missSign(cells, cells[back], time) &
    missSign(cells, cells[left], time);
  // Nearly always the guard either leaves, or comes straight back to the same side.
  if ((missesOtherSides & (time - ringTime)) < 0) {
    return ~missSign(cells, cells[ahead], time) >>> 31;
  }
  return +followBumps(cells, ringTime, ahead, right, back, left);
}

/** Whether the guard, going from bump to bump, meets a side twice or ends up on a ring. */
function followBumps(
  cells: Int32Array,
  ringTime: number,
  ahead: number,
  right: number,
  back: number,
  left: number,
): boolean {
  let bumped = 0;
  let side = 0;
  do {
    bumped |= 1 << side;
    const turned = side === 0 ? right : side === 1 ? back : side === 2 ? left : ahead;
    const stretch = stretchAfterBump(cells, turned);
    side = nextSide(cells, cells[stretch], ahead, right, back, left);
    if (side === NO_SIDE) {
      if (cells[stretch] < ringTime) return false;
      side = nextSide(cells, cells[pastCut(cells, stretch)], ahead, right, back, left);
    }
  } while (side !== NO_SIDE && !(bumped & (1 << side)));
  return true;
}

/** Of the sides that the walk from `time` passes, the first, which the tour entered last. */
function nextSide(
  cells: Int32Array,
  time: number,
  ahead: number,
  right: number,
  back: number,
  left: number,
): number {
  const a = entryIfPassed(cells, cells[ahead], time),
    b = entryIfPassed(cells, cells[right], time),
    c = entryIfPassed(cells, cells[back], time),
    d = entryIfPassed(cells, cells[left], time);
  const latest = Math.max(a, b, c, d);
  return latest < 0 ? NO_SIDE : latest === a ? 0 : latest === b ? 1 : latest === c ? 2 : 3;
}
function entryIfPassed(cells: Int32Array, stretch: number, time: number): number {
  return cells[stretch] | (missSign(cells, stretch, time) >> 31);
}

/** A guard who has just turned has the obstruction, at `place` in their new frame, on their left. */
function stretchAfterBump(cells: Int32Array, place: number): number {
  return cells[(place + 1) | 0];
}

/** Negative unless the walk from the stretch that was entered at `time` passes `stretch`. */
function missSign(cells: Int32Array, stretch: number, time: number): number {
  return (time - cells[stretch]) | ~(time - cells[(stretch + 1) | 0]);
}
