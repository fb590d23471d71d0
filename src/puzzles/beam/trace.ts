import type { Grid } from "../../grid/grid";
import {
  firstHeadingIn,
  neighbour,
  OFF_GRID,
  setOf,
  type Heading,
  type Pose,
} from "../../grid/heading";
import { IntList } from "../int-list";
import { packStep, stepExits, stepTile, traceOf, type Trace } from "../trace";
import { exitsOf } from "./rules";

/** Follows one beam breadth first, so that all of its fronts advance together. */
export function traceBeam(grid: Grid, entry: Pose): Trace {
  const entered = new Uint8Array(grid.tiles.length);
  const steps = new IntList();
  const momentEnds = new IntList();

  const enter = (tile: number, heading: Heading): void => {
    if (tile === OFF_GRID || entered[tile] & setOf(heading)) return;
    entered[tile] |= setOf(heading);
    steps.push(packStep(tile, heading, true, exitsOf(grid.tiles[tile], heading)));
  };

  enter(entry.tile, entry.heading);
  for (let next = 0; next < steps.length;) {
    const momentEnd = steps.length;
    momentEnds.push(momentEnd);
    for (; next < momentEnd; next++) {
      const step = steps.items[next];
      for (let exits = stepExits(step); exits !== 0; exits &= exits - 1) {
        const heading = firstHeadingIn(exits);
        enter(neighbour(grid, stepTile(step), heading), heading);
      }
    }
  }
  return { ...traceOf(steps.toArray(), grid.tiles.length), momentEnds: momentEnds.toArray() };
}
