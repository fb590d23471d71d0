// The worker's side: it holds the analysis of one text at a time.
import { createBirpc } from "birpc";
import { Analysis, answerQuestion, type Arguments, type Question } from "../analysis/analysis";
import { gridToText } from "../grid/grid";
import type { ReadOptions } from "../grid/reading";
import { puzzleById } from "../puzzles";
import type { Port } from "./thread";

export interface Service {
  /** Forgets the last text. The next comes in pieces, so that sending it never blocks for long. */
  begin(): void;
  append(piece: string): void;
  read(options: ReadOptions): void;
  ask(name: Question, args: Arguments<Question>): unknown;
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
    generate: (puzzleId, ...recipe) => gridToText(puzzleById(puzzleId).generate(...recipe)),
  };
  createBirpc<object, Service>(service, { post: port.post, on: port.listen });
}
