// Compare My Tiles: how the tiles that a person's program printed differ from the right ones.
import type { Part } from "../../puzzles/puzzle";
import type { Convention } from "./conventions";
import { choose } from "./fit";
import { readPrint } from "./prints/read";
import { Unreadable } from "./reading";
import { orRefusal, report, type Compared, type NotCompared } from "./report";
import { viewTarget, type SolvedGrid } from "./targets";

export interface CompareRequest {
  readonly part: Part;
  readonly text: string;
  /** Whatever is left out is worked out from the text, or asked for. */
  readonly convention?: Partial<Convention>;
}

export function compareTiles(
  solved: SolvedGrid,
  { part, text, convention }: CompareRequest,
): Compared | NotCompared {
  const { puzzle, grid } = solved;
  return orRefusal(() => {
    const target = viewTarget(solved, { part });
    const choice = choose(readPrint(text, { puzzle, grid, part }), target, convention);
    if (choice) return report(choice, target);
    throw new Unreadable(
      `Found neither a printed grid of ${grid.width} × ${grid.height} tiles nor one list of positions. Print each tile on a line of its own as x,y, and nothing else.`,
    );
  });
}
