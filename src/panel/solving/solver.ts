// Decides where a grid is explored: here if that fits within a frame or so, else in a worker.
import { createBirpc } from "birpc";
import type { Grid } from "../../grid/grid";
import { lazy } from "../../puzzles/memo";
import { explore, type Explorer } from "./explorer";
import type { Assignment } from "./worker";

const MOST_TILES_HERE = 256 * 256;
const NO_TIMEOUT = -1;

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

/** A webview may start a worker from a Blob only, so the bundle is read first. */
const workerUrl = lazy(async () => {
  const response = await fetch(document.body.dataset.worker ?? "");
  return URL.createObjectURL(await response.blob());
});

function solverInWorker(assignment: Assignment): Solver {
  const started = workerUrl().then((url) => {
    const worker = new Worker(url);
    worker.postMessage(assignment);
    const calls = createBirpc<Explorer>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => (worker.onmessage = ({ data }) => listener(data)),
        timeout: NO_TIMEOUT,
      },
    );
    worker.onerror = ({ message }) => calls.$close(new Error(message));
    return { worker, calls };
  });
  return {
    slow: true,
    ask: async (name, ...args) => (await started).calls.$call(name, ...(args as never)),
    stop: () => void started.then(({ worker }) => worker.terminate()),
  };
}
