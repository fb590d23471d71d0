import type { Grid } from "../../grid/grid";
import { DOWN, LEFT, RIGHT, UP, type Heading, type Pose } from "../../grid/heading";

export const OBSTACLE = 35; // "#"

/** The characters that stand for the guard, and the way that each faces. */
export const GUARD_HEADINGS: ReadonlyMap<string, Heading> = new Map([
  ["^", UP],
  [">", RIGHT],
  ["v", DOWN],
  ["V", DOWN],
  ["<", LEFT],
]);

/** The reader has made sure that there is exactly one guard. */
export function findGuard({ tiles }: Grid): Pose {
  for (const [character, heading] of GUARD_HEADINGS) {
    const tile = tiles.indexOf(character.charCodeAt(0));
    if (tile !== -1) return { tile, heading };
  }
  throw new Error("The map has no guard.");
}
