// How long a run may take when the person has set no limit. Shrinking a hang waits out the limit
// many times, so on small grids it follows the time that the solver has been seen to need.

const SMALL_GRID_CHARACTERS = 200;
const LARGE_GRID_MS = 60_000;
/** Until one run has ended; it may have to compile first. */
const FIRST_RUN_MS = 10_000;
const MARGIN_MS = 1000;
const SLOWDOWN_ALLOWED = 5;

export class TimeLimit {
  private latestMs?: number;

  constructor(private readonly fixedMs?: number) {}

  for(gridText: string): number {
    if (this.fixedMs !== undefined) return this.fixedMs;
    if (gridText.length > SMALL_GRID_CHARACTERS) return LARGE_GRID_MS;
    if (this.latestMs === undefined) return FIRST_RUN_MS;
    return MARGIN_MS + SLOWDOWN_ALLOWED * this.latestMs;
  }

  /** Notes a run that ended well by itself. */
  record(gridText: string, durationMs: number): void {
    if (gridText.length <= SMALL_GRID_CHARACTERS) this.latestMs = durationMs;
  }
}
