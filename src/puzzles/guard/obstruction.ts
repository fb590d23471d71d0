// What one new obstacle does to the guard, read off the forest in constant time.
import type { Grid, Point } from "../../grid/grid";
import {
  DOWN,
  HEADINGS,
  LEFT,
  RIGHT,
  setOf,
  turnRight,
  UP,
  type Heading,
} from "../../grid/heading";
import { EXIT_TIMES, leaveMask, missMask, type Forest } from "./forest";
import { placeOf } from "./frame";

const NO_BUMP = -1;
type Bump = Heading | typeof NO_BUMP;

/** A miss mask, read without its sign. */
const MISSED = 0xffffffff;

/** The places of the obstruction that is being tried, by heading. */
const places = new Int32Array(HEADINGS.length);

/**
 * Turned by an obstruction, the guard nearly always either leaves or comes straight back to the
 * same side of it. Gives 0 for the one, 1 for the other, and -1 where `makesLoop` must decide.
 * It takes the walk after the turn, and the four stretches that the obstruction interrupts,
 * clockwise from the one that the guard came by.
 */
export function glance(
  cells: Int32Array,
  time: number,
  ahead: number,
  right: number,
  back: number,
  left: number,
): number {
  const enteredAhead = cells[ahead];
  const enteredRight = cells[right];
  const enteredLeft = cells[left];
  const missesAhead = missMask(cells, ahead, enteredAhead, time);
  // Once the guard is back at the same side, a crossing further along their walk does not matter.
  // Such a crossing was entered before the horizon; if they do not come back, nothing was.
  const horizon = (enteredAhead - (missesAhead & EXIT_TIMES)) | 0;
  const isSure =
    (missMask(cells, right, enteredRight, time) | ((enteredRight - horizon) >> 31)) &
    (missMask(cells, left, enteredLeft, time) | ((enteredLeft - horizon) >> 31)) &
    missMask(cells, back, cells[back], time) &
    leaveMask(time);
  return ~isSure | (missesAhead + 1);
}

/**
 * Whether an obstruction at the point, first met in `heading`, holds the guard in a loop. They go
 * from bump to bump until they leave, fall into a ring, or meet one of its four sides again.
 */
export function makesLoop(grid: Grid, forest: Forest, { x, y }: Point, heading: Heading): boolean {
  const { cells } = forest;
  places[UP] = placeOf(grid, UP, x, y);
  places[RIGHT] = placeOf(grid, RIGHT, x, y);
  places[DOWN] = placeOf(grid, DOWN, x, y);
  places[LEFT] = placeOf(grid, LEFT, x, y);

  let bumped = 0;
  let bump: Bump = heading;
  while (bump !== NO_BUMP && !(bumped & setOf(bump))) {
    bumped |= setOf(bump);
    // Having turned, the guard stands to the right of the obstruction in their new frame.
    const stretch: number = cells[places[turnRight(bump)] + 1];
    const time = forest.timeOf(stretch);
    bump = nextBump(cells, time);
    if (bump === NO_BUMP) {
      if (leaveMask(time) !== 0) return false;
      bump = nextBump(cells, forest.timePastCut(stretch));
    }
  }
  return true;
}

/** Of the obstruction's stretches that the walk from `time` passes, the first was entered last. */
function nextBump(cells: Int32Array, time: number): Bump {
  let bump = NO_BUMP;
  let nearest = MISSED;
  for (let heading = UP; heading <= LEFT; heading++) {
    const stretch = cells[places[heading]];
    const since = ((time - cells[stretch]) | missMask(cells, stretch, cells[stretch], time)) >>> 0;
    if (since < nearest) {
      nearest = since;
      bump = heading;
    }
  }
  return bump as Bump;
}
