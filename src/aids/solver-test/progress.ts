import type { Size } from "../../grid/grid";
import { counted } from "../../grid/wording";
import type { PartReport } from "./part-report";

export interface Progress {
  readonly stage: "learning" | "waiting" | "searching" | "explaining";
  readonly runs: number;
  /** Those under test, as in the reports; none while that is being learned. */
  readonly parts: readonly PartReport["part"][];
  /** How long the run on the person's input has taken, while it goes on. */
  readonly inputSeconds?: number;
  /** Of the smallest failing grid so far. */
  readonly size?: Size;
  /** All that is known so far. It replaces any earlier list; where it is absent, that still holds. */
  readonly reports?: readonly PartReport[];
}

export function describeProgress({ stage, runs, inputSeconds, size }: Progress): string {
  const activity = {
    learning: "Learning what your solver prints",
    waiting: `Running it on your input, ${inputSeconds ?? 0} s so far`,
    searching: size ? `Shrinking a grid of ${size.width} × ${size.height}` : "Trying small grids",
    explaining: "Looking for the mistake",
  }[stage];
  return `${activity} (${counted(runs, "run")})`;
}
