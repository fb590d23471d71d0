// What a limit on nested calls does to a solver that makes one for each tile.
import type { Attempt } from "./mistake";

export const PYTHON_RECURSION_LIMIT = 1000;
/** How deep a solver goes depends on the order of its calls, and on what else it calls. */
export const DEPTH_DOUBT = 2;

/** What becomes of `attempt`, which went `depth` calls deep. */
export function underDepthLimit(attempt: Attempt, depth: number, limit: number): Attempt {
  if (attempt.outcome === "crash" || depth < limit / DEPTH_DOUBT) return attempt;
  if (depth > limit * DEPTH_DOUBT) return { outcome: "crash" };
  return { ...(depth > limit ? { outcome: "crash" } : attempt), isUncertain: true };
}
