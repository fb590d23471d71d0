import type { RunSolver } from "../debugging/failure";
import type { StartThread } from "../worker/thread";

/** What differs between the Node extension host and the one in a browser. */
export interface Host {
  readonly startThread: StartThread;
  /** Lends `use` a way to run a shell command on a grid. A browser has none. */
  readonly withSolver?: <Result>(
    solver: { readonly command: string; readonly cwd: string; readonly signal: AbortSignal },
    use: (runSolver: RunSolver) => Promise<Result>,
  ) => Promise<Result>;
}
