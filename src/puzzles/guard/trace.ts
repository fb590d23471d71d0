import type { Grid } from "../../grid/grid";
import { neighbour, OFF_GRID, setOf, turnRight } from "../../grid/heading";
import { IntList } from "../common/int-list";
import { packStep, stepHeading, stepStrokes, stepTile, traceOf, type Trace } from "../trace";
import { findGuard, OBSTACLE } from "./rules";

/** Walks the guard, one step or turn a moment, until they leave or repeat themselves. */
export function traceGuard(grid: Grid, obstruction?: number): Trace {
  const faced = new Uint8Array(grid.tiles.length);
  const steps = new IntList();
  let { tile, heading } = findGuard(grid);
  let arrived = false;

  while (tile !== OFF_GRID && !(faced[tile] & setOf(heading))) {
    faced[tile] |= setOf(heading);
    const ahead = neighbour(grid, tile, heading);
    const blocked = ahead !== OFF_GRID && (ahead === obstruction || grid.tiles[ahead] === OBSTACLE);
    steps.push(packStep(tile, heading, arrived, blocked ? 0 : setOf(heading)));
    arrived = !blocked;
    if (blocked) heading = turnRight(heading);
    else tile = ahead;
  }

  const trace = traceOf(steps.toArray(), grid.tiles.length);
  if (tile === OFF_GRID) return trace;

  // The move that closes the loop is no new step, but its line belongs in the picture.
  trace.strokes[tile] |= stepStrokes(packStep(tile, heading, arrived, 0));
  const loopStart = trace.steps.findIndex(
    (step) => stepTile(step) === tile && stepHeading(step) === heading,
  );
  return { ...trace, loopStart };
}
