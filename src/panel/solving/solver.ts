// Decides where a grid is explored: here if that fits within a frame or so, else in a worker.
import type { Grid } from "../../grid/grid";
import { connect } from "../../worker/thread";
import { webThreads } from "../../worker/web-thread";
import { explore, type Explorer } from "./explorer";
import type { Assignment } from "./worker";

const MOST_TILES_HERE = 256 * 256;

export interface Solver {
  /** Whether an answer can take long enough for the person to notice. */
  readonly slow: boolean;
  ask<Name extends keyof Explorer>(
    name: Name,
    ...args: Parameters<Explorer[Name]>
  ): Promise<ReturnType<Explorer[Name]>>;
  /** Abandons the work under way. Its promises never settle. */
  stop(): void;
}

export function startSolver(puzzleId: string, grid: Grid): Solver {
  return grid.tiles.length <= MOST_TILES_HERE
    ? solverHere({ puzzleId, grid })
    : solverInWorker({ puzzleId, grid });
}

function solverHere({ puzzleId, grid }: Assignment): Solver {
  const explorer = explore(puzzleId, grid);
  return {
    slow: false,
    ask: (name, ...args) => Promise.resolve(Reflect.apply(explorer[name], explorer, args) as never),
    stop: () => undefined,
  };
}

const startThread = webThreads(async () => {
  const response = await fetch(document.body.dataset.worker ?? "");
  return new Uint8Array(await response.arrayBuffer());
});

function solverInWorker(assignment: Assignment): Solver {
  const thread = startThread((error) => calls.$close(error));
  const calls = connect<Explorer>(thread, {});
  thread.post(assignment);
  return {
    slow: true,
    ask: (name, ...args) => calls.$call(name, ...(args as never)),
    stop: thread.terminate,
  };
}
