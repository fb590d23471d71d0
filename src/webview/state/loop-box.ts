import { pointOf, type Grid, type Point, type Size } from "../../grid/grid";
import { stepTile, type Trace } from "../../puzzles/trace";

/** The tiles that hold the run's loop, with one more all round for what turns it. */
export function boxOfLoop(grid: Grid, { steps, loopStart }: Trace): (Point & Size) | undefined {
  if (loopStart === undefined) return undefined;
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const step of steps.subarray(loopStart)) {
    const { x, y } = pointOf(grid, stepTile(step));
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
