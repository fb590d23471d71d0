// A run that branches ends as soon as it has nothing new to visit. A program that does not notice
// goes round a cycle for ever, and this finds that cycle.
import type { Grid } from "../grid/grid";
import { headingsIn, neighbour, setOf, type Pose } from "../grid/heading";
import {
  packStep,
  stepExits,
  stepHeading,
  stepPose,
  stepTile,
  type Step,
  type Trace,
} from "./trace";

/** The steps of one cycle among the run's moves, each with only the exit that stays on it. */
export function findCycle(grid: Grid, { steps }: Trace): Int32Array | undefined {
  const keyOf = ({ tile, heading }: Pose): Step => packStep(tile, heading, true, 0);
  // A step is removed once all that it leads to has been searched.
  const open = new Map(Array.from(steps, (step) => [keyOf(stepPose(step)), step]));
  const path = [steps[0]];
  const depths = new Map([[steps[0], 0]]);

  for (let step = path.at(-1); step !== undefined; step = path.at(-1)) {
    const tile = stepTile(step);
    const next = headingsIn(stepExits(step))
      .map((heading) => open.get(keyOf({ tile: neighbour(grid, tile, heading), heading })))
      .find((each) => each !== undefined);
    if (next === undefined) {
      open.delete(keyOf(stepPose(step)));
      path.pop();
    } else if (depths.has(next)) {
      return withoutBranches(path.slice(depths.get(next)));
    } else {
      depths.set(next, path.length);
      path.push(next);
    }
  }
  return undefined;
}

function withoutBranches(cycle: readonly Step[]): Int32Array {
  return Int32Array.from(cycle, (step, index) => {
    const exit = stepHeading(cycle[(index + 1) % cycle.length]);
    return packStep(stepTile(step), stepHeading(step), true, setOf(exit));
  });
}
