// Compare My Tiles: how the tiles that a person's program printed differ from the right ones.
import type { Part } from "../../puzzles/puzzle";
import type { Convention } from "./conventions";
import { choose, fitOf, type Choice, type Fit, type Target } from "./fit";
import { readPrint } from "./prints/read";
import { Unreadable } from "./reading";
import { nameOf, orRefusal, report, type Compared, type NotCompared } from "./report";
import { sizeTarget, viewTarget, type SolvedGrid } from "./targets";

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
    if (!choice) {
      throw new Unreadable(
        `Found neither a printed grid of ${grid.width} × ${grid.height} tiles nor one list of positions. Print each tile on a line of its own as x,y, and nothing else.`,
      );
    }
    const lesser = part === 2 ? lesserRun(solved, choice.best, convention) : undefined;
    return report(lesser ? readAs(lesser, choice, target) : choice, target);
  });
}

/** A solver that misses the best entry prints another's run, which shows how it writes a position. */
function lesserRun(
  solved: SolvedGrid,
  { reading, hits, strays, differences }: Fit,
  known: CompareRequest["convention"],
): Fit | undefined {
  const target = differences > 0 ? sizeTarget(solved, hits + strays) : undefined;
  const { best, rivals = [] } = (target && choose([reading], target, known)) ?? {};
  return best?.differences === 0 && rivals.every((rival) => rival.differences > 0)
    ? best
    : undefined;
}

function readAs(lesser: Fit, { fits }: Choice, target: Target): Choice {
  const { reading, convention } = lesser;
  const note = `They are exactly the tiles of ${nameOf(lesser, target.grid)}, which is not the best.`;
  const best = fitOf({ ...reading, notes: [...reading.notes, note] }, convention, target);
  return { best, fits: [best, ...fits.filter((fit) => fit.convention !== convention)], rivals: [] };
}
