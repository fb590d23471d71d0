// The worker's side: it holds the analysis of one text at a time.
import { Analysis, answerQuestion, type Arguments, type Question } from "../analysis/analysis";
import type { SearchOptions, SearchResult } from "../debugging/find-failing-grid";
import { gridToText } from "../grid/grid";
import type { ReadOptions } from "../grid/reading";
import { puzzleById } from "../puzzles";
import { connect, type Port } from "./thread";

/** What a search in the worker calls back for. Only the host may start a process. */
export type SearchPartner = Required<Pick<SearchOptions, "runSolver" | "onProgress">>;
export type SearchSettings = Omit<SearchOptions, keyof SearchPartner | "signal">;

export interface Service {
  /** Forgets the last text. The next comes in pieces, so that sending it never blocks for long. */
  begin(): void;
  append(piece: string): void;
  read(options: ReadOptions): void;
  ask(name: Question, args: Arguments<Question>): unknown;
  search(block: number, settings: SearchSettings): Promise<SearchResult> | undefined;
  generate(puzzleId: string, width: number, height: number, seed: number): string;
}

export function serve(port: Port): void {
  let pieces: string[] = [];
  let analysis: Analysis | undefined;

  const service: Service = {
    begin() {
      pieces = [];
      analysis = undefined;
    },
    append(piece) {
      pieces.push(piece);
    },
    read(options) {
      analysis = new Analysis(pieces.splice(0).join(""), options);
    },
    ask: (name, args) => analysis && answerQuestion(analysis, name, args),
    search: (block, settings) =>
      analysis?.search(block, {
        ...settings,
        runSolver: (gridText) => partner.runSolver(gridText),
        onProgress: (progress) => void partner.onProgress(progress),
      }),
    generate: (puzzleId, ...recipe) => gridToText(puzzleById(puzzleId).generate(...recipe)),
  };
  const partner = connect<SearchPartner>(port, service);
}
