import type { Grid } from "../../grid/grid";
import {
  firstHeadingIn,
  neighbour,
  OFF_GRID,
  setOf,
  type Heading,
  type Pose,
} from "../../grid/heading";
import { isPositive } from "../common/bits";
import { IntList } from "../common/int-list";
import { arrivals, packStep, stepExits, stepStrokes, stepTile, type Trace } from "../trace";
import { exitsOf } from "./rules";

/** Follows one beam breadth first, so that all of its fronts advance together. */
export function traceBeam(grid: Grid, entry: Pose): Trace {
  // These double as the visited set: on a large grid, each further array costs a cache miss a step.
  const strokes = new Uint8Array(grid.tiles.length);
  const steps = new IntList();
  const momentEnds = new IntList();

  const enter = (tile: number, heading: Heading): void => {
    if (tile === OFF_GRID || arrivals(strokes[tile]) & setOf(heading)) return;
    const step = packStep(tile, heading, true, exitsOf(grid.tiles[tile], heading));
    strokes[tile] |= stepStrokes(step);
    steps.push(step);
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
  return {
    steps: steps.toArray(),
    momentEnds: momentEnds.toArray(),
    strokes,
    ...touchedBy(strokes),
  };
}

function touchedBy(strokes: Uint8Array): Pick<Trace, "touched" | "touchedCount"> {
  const touched = new Uint8Array(strokes.length);
  let touchedCount = 0;
  for (let tile = 0; tile < strokes.length; tile++) {
    touched[tile] = isPositive(strokes[tile]);
    touchedCount += touched[tile];
  }
  return { touched, touchedCount };
}
