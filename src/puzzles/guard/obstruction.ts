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
import { leaveMask, missMask, type Forest } from "./forest";
import { placeOf } from "./frame";

const NO_BUMP = -1;
type Bump = Heading | typeof NO_BUMP;

/** A miss mask, read without its sign. */
const MISSED = 0xffffffff;

/** The places of the obstruction that is being tried, by heading. */
const places = new Int32Array(HEADINGS.length);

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
    const since = ((time - cells[stretch]) | missMask(cells, stretch, time)) >>> 0;
    if (since < nearest) {
      nearest = since;
      bump = heading;
    }
  }
  return bump as Bump;
}
