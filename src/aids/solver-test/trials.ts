// Runs a program on small grids: never twice on one, side by side, and within a fair time.
import { gridToText, type Grid } from "../../grid/grid";
import { MAX_OUTPUT_BYTES, type Program, type Run, type RunRequest } from "./program";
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

export interface TrialSettings {
  /** For each run. Left out, it follows the program's pace. */
  readonly timeoutMs?: number;
  readonly signal?: { readonly aborted: boolean };
}

export interface TrialOptions extends Pick<RunRequest, "form" | "skipBuild"> {
  /** Multiplies the time allowed, to make sure of a hang. */
  readonly patience?: number;
  /** Allows at least so long. */
  readonly leastMs?: number;
  readonly onWaiting?: (ms: number) => void;
}

/** Unwinds a test from however deep it is. */
export class Cancelled extends Error {}

export class Trials {
  /** How many runs have been started. */
  count = 0;
  /** How long the runs have kept the cores busy, as the time that a person waits. */
  spentMs = 0;
  shape: GridShape = "any";
  skipsBuild = false;
  /** Those that are taken by a longer run. */
  busyCores = 0;
  /** Every run on a grid as the person's file would hold it, by the text of the grid. */
  readonly history = new Map<string, { readonly grid: Grid; readonly run: Promise<Run> }>();
  private readonly endedMs: number[] = [];

  constructor(
    readonly program: Program,
    readonly settings: TrialSettings,
    private readonly onRun: () => void,
  ) {}

  get width(): number {
    return Math.max(1, this.program.cores - this.busyCores);
  }

  /** The time of a typical run that comes to an end. */
  get paceMs(): number | undefined {
    return this.endedMs.toSorted((a, b) => a - b).at((this.endedMs.length - 1) >> 1);
  }

  /** Whether a small grid would have been stopped before `run` ended. */
  isLong(run: Run): boolean {
    return run.ms > this.limitMs(undefined, false, 1);
  }

  /** `grid` as the program can take it: padded, if it needs a square or a fixed size. */
  fit(grid: Grid): Grid | undefined {
    return fitted(grid, this.shape);
  }

  run(grid: Grid, options?: TrialOptions): Promise<Run> {
    const key = gridToText(grid);
    const entry = this.history.get(key) ?? { grid, run: this.runAfresh(grid, options) };
    this.history.set(key, entry);
    return entry.run;
  }

  async runAfresh(grid: Grid | undefined, options: TrialOptions = {}): Promise<Run> {
    const { form, skipBuild = this.skipsBuild, patience = 1, leastMs = 0, onWaiting } = options;
    const run = await this.start({
      grid,
      form,
      skipBuild,
      shouldStop: ({ ms, bytes }, mayBuild) => {
        onWaiting?.(ms);
        const isFlood = bytes > MAX_OUTPUT_BYTES && isSmall(grid);
        return isFlood || ms > Math.max(leastMs, this.limitMs(grid, mayBuild, patience));
      },
    });
    this.spentMs += run.ms / this.width;
    if (run.ending !== "stopped" && isSmall(grid) && leastMs === 0) this.endedMs.push(run.ms);
    return run;
  }

  /** One run, with no limit but the request's own. */
  async start(request: RunRequest): Promise<Run> {
    const isCancelled = (): boolean => this.settings.signal?.aborted === true;
    if (isCancelled()) throw new Cancelled();
    this.count++;
    this.onRun();
    const run = await this.program.run({
      ...request,
      shouldStop: (...state) => isCancelled() || request.shouldStop(...state),
    });
    // Ctrl+C can reach the program first, and must not pass for a crash.
    if (isCancelled()) throw new Cancelled();
    return run;
  }

  /** The first of `items`, in their order, for which `test` gives something. A few are tried at once. */
  async first<Item, Found>(
    items: Iterable<Item>,
    test: (item: Item) => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    const pending: Promise<Found | undefined>[] = [];
    const iterator = items[Symbol.iterator]();
    while (true) {
      for (let next; pending.length < this.width && !(next = iterator.next()).done;) {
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

  /** Whether `test` holds for any of the `items` that there is time for. */
  async some<Item>(
    items: Iterable<Item>,
    test: (item: Item) => Promise<boolean>,
  ): Promise<boolean> {
    const inTime = takeWhile(items, this.timer());
    return (await this.first(inTime, async (item) => (await test(item)) || undefined)) === true;
  }

  /** Says whether a search that starts now may still go on. */
  timer(): () => boolean {
    const deadline = this.spentMs + MOST_SEARCH_MS;
    return () => this.spentMs < deadline;
  }

  private limitMs(grid: Grid | undefined, mayBuild: boolean, patience: number): number {
    const { paceMs, endedMs, settings } = this;
    if (settings.timeoutMs !== undefined) return settings.timeoutMs;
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

export function* takeWhile<Item>(items: Iterable<Item>, goesOn: () => boolean): Generator<Item> {
  if (!goesOn()) return;
  for (const item of items) {
    yield item;
    if (!goesOn()) return;
  }
}
