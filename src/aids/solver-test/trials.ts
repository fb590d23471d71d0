// Runs a program on small grids: side by side, within a fair time, and once unless asked again.
import { gridToText, type Grid } from "../../grid/grid";
import type { TestOptions } from "./options";
import { FLOOD_BYTES, type Program, type Run, type RunRequest } from "./program";
import { fitted, type GridShape } from "./shapes";

/** Until one run has ended, nothing is known of how long the program takes to build and start. */
const FIRST_RUN_MS = 120_000;
const MARGIN_MS = 1000;
const SLOWDOWN_ALLOWED = 3;
/** A larger grid gets time in proportion to its tiles. */
const SMALL_GRID_TILES = 16 * 16;
const MOST_GROWTH = 20;
/** For each search, so a slow program gets fewer grids. */
const MOST_SEARCH_MS = 20_000;

export interface TrialOptions extends Pick<RunRequest, "form" | "skipBuild" | "inFreshCopy"> {
  /** Multiplies the time allowed, to make sure of a hang. */
  readonly patience?: number;
  /** Allows at least so long. */
  readonly leastMs?: number;
  readonly onWaiting?: (ms: number) => void;
}

/** Unwinds a test from however deep it is. */
export class Cancelled extends Error {}

/** Unwinds a test that has seen two results on one grid, so that it can start again with more care. */
export class Unsteady extends Error {}

export class Trials {
  /** How long the runs have kept the cores busy, as the time that a person waits. */
  spentMs = 0;
  shape: GridShape;
  skipsBuild = false;
  /** Those that are taken by a longer run. */
  busyCores = 0;
  /** Every run on a grid as the person's file would hold it, by the text of the grid. */
  readonly history = new Map<string, { readonly grid: Grid; readonly run: Promise<Run> }>();
  private readonly endedMs: number[] = [];
  private readonly running = new Set<Promise<Run>>();
  private isClosed = false;

  constructor(
    readonly program: Program,
    private readonly options: TestOptions,
    /** Runs one at a time, each in a fresh copy. */
    readonly isCareful: boolean,
    private readonly onRun: () => void,
  ) {
    this.shape = options.shape ?? "any";
  }

  /** The time of a typical run that comes to an end. */
  get paceMs(): number | undefined {
    return this.endedMs.toSorted((a, b) => a - b).at((this.endedMs.length - 1) >> 1);
  }

  private get width(): number {
    return this.isCareful ? 1 : Math.max(1, this.program.cores - this.busyCores);
  }

  /** `grid` as the program can take it: padded, if it needs a square or a fixed size. */
  fit(grid: Grid): Grid | undefined {
    return fitted(grid, this.shape);
  }

  run(grid: Grid, options?: TrialOptions): Promise<Run> {
    const key = gridToText(grid);
    const entry = this.history.get(key) ?? { grid, run: this.runAgain(grid, options) };
    this.history.set(key, entry);
    return entry.run;
  }

  async runAgain(grid: Grid | undefined, options: TrialOptions = {}): Promise<Run> {
    const { skipBuild = this.skipsBuild, patience = 1, leastMs = 0, onWaiting, ...rest } = options;
    const run = await this.start({
      ...rest,
      grid,
      skipBuild,
      shouldStop: ({ ms, bytes }, mayBuild) => {
        onWaiting?.(ms);
        const isFlood = bytes > FLOOD_BYTES && isSmall(grid);
        return isFlood || ms > Math.max(leastMs, this.limitMs(grid, mayBuild, patience));
      },
    });
    this.spentMs += run.ms / this.width;
    if (run.ending !== "stopped" && isSmall(grid) && leastMs === 0) this.endedMs.push(run.ms);
    return run;
  }

  /** One run, with no limit but the request's own. */
  async start(request: RunRequest): Promise<Run> {
    const isCancelled = (): boolean => this.isClosed || this.options.signal?.aborted === true;
    if (isCancelled()) throw new Cancelled();
    this.onRun();
    const running = this.program.run({
      ...request,
      inFreshCopy: request.inFreshCopy === true || this.isCareful,
      shouldStop: (...state) => isCancelled() || request.shouldStop(...state),
    });
    this.running.add(running);
    const run = await running.finally(() => this.running.delete(running));
    // Ctrl+C can reach the program first, and must not pass for a crash.
    if (isCancelled()) throw new Cancelled();
    return run;
  }

  /** Resolves once no run goes on. */
  async idle(): Promise<void> {
    await Promise.allSettled(this.running);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.idle();
  }

  /** The first of `items`, in their order, for which `test` gives something. A few are tried at once. */
  async first<Item, Found>(
    items: Iterable<Item>,
    test: (item: Item) => Promise<Found | undefined>,
    goesOn = (): boolean => true,
  ): Promise<Found | undefined> {
    const pending: Promise<Found | undefined>[] = [];
    const iterator = items[Symbol.iterator]();
    while (true) {
      for (let next; pending.length < this.width && goesOn() && !(next = iterator.next()).done;) {
        const result = test(next.value);
        // It is awaited below, unless an earlier one has settled the matter.
        result.catch(() => undefined);
        pending.push(result);
      }
      if (pending.length === 0) return undefined;
      const found = await pending.shift();
      if (found !== undefined) return found;
    }
  }

  /** Says whether work that starts now may still go on. */
  timer(ms = MOST_SEARCH_MS): () => boolean {
    const deadline = this.spentMs + ms;
    return () => this.spentMs < deadline;
  }

  limitMs(grid?: Grid, mayBuild = false, patience = 1): number {
    const { paceMs, endedMs, options } = this;
    if (options.timeoutMs !== undefined) return options.timeoutMs;
    if (paceMs === undefined) return FIRST_RUN_MS;
    const buildMs = mayBuild ? SLOWDOWN_ALLOWED * endedMs[0] : 0;
    return buildMs + patience * (MARGIN_MS * growthOf(grid) + SLOWDOWN_ALLOWED * paceMs);
  }
}

export function isSmall(grid: Grid | undefined): boolean {
  return growthOf(grid) === 1;
}

function growthOf(grid: Grid | undefined): number {
  return Math.min(Math.max(1, (grid?.tiles.length ?? 0) / SMALL_GRID_TILES), MOST_GROWTH);
}
