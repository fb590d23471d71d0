import type { Grid } from "../../grid/grid";
import { OFF_GRID } from "../../grid/heading";
import type { Attempt, MistakeCatalogue } from "./mistake";
import type { Part } from "../../puzzles/puzzle";
import type { Differences } from "../../puzzles/comparison";
import { predict } from "./predict";

/** Where `attempt` counts other tiles than a right solver does, if it counts tiles. */
export function differingTiles(
  catalogue: MistakeCatalogue,
  grid: Grid,
  part: Part,
  { tiles }: Attempt,
): Differences | undefined {
  const right = tiles && predict(catalogue.modelWith({}), grid, part)?.tiles;
  if (!right) return undefined;
  const missing = new Set(right);
  const extra = new Set(tiles.filter((tile) => !missing.delete(tile) && tile !== OFF_GRID));
  if (missing.size + extra.size === 0) return undefined;
  return { missing: Int32Array.from(missing), extra: Int32Array.from(extra) };
}
