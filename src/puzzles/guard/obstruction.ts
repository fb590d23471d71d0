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
import { missMask, pastCut, type Forest } from "./forest";
import { placeOf } from "./frame";

const NO_BUMP = -1;
type Bump = Heading | typeof NO_BUMP;

/** The places of the obstruction that is being tried, by heading. */
const places = new Int32Array(HEADINGS.length);

/**
 * Whether an obstruction at the point, first met in `heading`, holds the guard in a loop. They go
 * from bump to bump until they leave, fall into a ring, or meet one of its four sides again.
 */
export function makesLoop(grid: Grid, forest: Forest, { x, y }: Point, heading: Heading): boolean {
  const { cells, ringTime } = forest;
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
    bump = nextBump(cells, cells[stretch]);
    if (bump === NO_BUMP) {
      if (cells[stretch] < ringTime) return false;
      bump = nextBump(cells, cells[pastCut(cells, stretch)]);
    }
  }
  return true;
}

/** Of the obstruction's stretches that the walk from `time` passes, the first was entered last. */
function nextBump(cells: Int32Array, time: number): Bump {
  let bump = NO_BUMP;
  let latest = 0;
  for (let heading = UP; heading <= LEFT; heading++) {
    const stretch = cells[places[heading]];
    if ((cells[stretch] | missMask(cells, stretch, time)) > latest) {
      latest = cells[stretch];
      bump = heading;
    }
  }
  return bump as Bump;
}
