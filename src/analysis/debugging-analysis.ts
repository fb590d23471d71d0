import { checkAnswer, type CheckRequest, type CheckResult } from "../debugging/check";
import { compareTiles } from "../debugging/compare";
import type { CompareRequest, Compared, NotCompared } from "../debugging/compare";
import { debuggableById } from "../puzzles/debuggable";
import { Analysis } from "./analysis";

/** What a worker serves. Showing a grid need not wait for the catalogues of mistakes to load. */
export class DebuggingAnalysis extends Analysis {
  check(block: number, request: CheckRequest): CheckResult {
    const { kind, grid } = this.gridBlock(block);
    return checkAnswer(debuggableById(kind.id), grid, request);
  }

  compare(block: number, request: CompareRequest): Compared | NotCompared {
    const { kind, grid } = this.gridBlock(block);
    return compareTiles(debuggableById(kind.id), grid, this.solution(block), request);
  }
}
