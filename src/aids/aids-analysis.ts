import { Analysis } from "../analysis/analysis";
import { compareTiles } from "./compare/compare";
import type { CompareRequest, Compared, NotCompared } from "./compare/compare";
import { checkAnswer, type CheckRequest, type CheckResult } from "./mistakes/check";

/** What a worker serves: an `Analysis` that can also do the aids' long jobs. */
export class AidsAnalysis extends Analysis {
  check(block: number, request: CheckRequest): CheckResult {
    const { kind, grid } = this.gridBlock(block);
    return checkAnswer(kind, grid, request);
  }

  compare(block: number, request: CompareRequest): Compared | NotCompared {
    const { kind, grid } = this.gridBlock(block);
    return compareTiles(kind, grid, this.solution(block), request);
  }
}
