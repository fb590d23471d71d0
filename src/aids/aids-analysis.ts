import { Analysis } from "../analysis/analysis";
import { compareTiles, type CompareRequest } from "./compare/compare";
import type { Compared, NotCompared } from "./compare/report";
import type { SolvedGrid } from "./compare/targets";
import { watchTiles, type Watched, type WatchRequest } from "./compare/watch";
import { checkAnswer, type CheckRequest, type CheckResult } from "./mistakes/check";

/** What a worker serves: an `Analysis` that can also do the aids' long jobs. */
export class AidsAnalysis extends Analysis {
  check(block: number, request: CheckRequest): CheckResult {
    const { kind, grid } = this.gridBlock(block);
    return checkAnswer(kind, grid, request);
  }

  compare(block: number, request: CompareRequest): Compared | NotCompared {
    return compareTiles(this.solved(block), request);
  }

  watch(block: number, request: WatchRequest): Watched | NotCompared {
    return watchTiles(this.solved(block), request);
  }

  private solved(block: number): SolvedGrid {
    const { kind, grid } = this.gridBlock(block);
    return { puzzle: kind, grid, solution: this.solution(block) };
  }
}
