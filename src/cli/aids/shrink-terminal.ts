// What shrink says on standard error while it works: its progress, early results and a question.
import { createInterface } from "node:readline/promises";
import type { PartReport } from "../../aids/solver-test/part-report";
import { describeProgress, type Progress } from "../../aids/solver-test/progress";
import type { AnswerPlaces, Question } from "../../aids/solver-test/question";
import type { Part } from "../../puzzles/puzzle";
import { describeCandidate, toLines } from "./shrink-report";

const LONG_WAIT_SECONDS = 5;

/** Undefined if the person leaves without a reply. */
export async function ask(
  question: Question,
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): Promise<AnswerPlaces | undefined> {
  const { parts, printedOn, candidates } = question;
  const choices = candidates.map(
    (each, index) => `  ${index + 1}) ${describeCandidate(question, each)}\n`,
  );
  output.write(`On ${printedOn} your solver printed:\n${choices.join("")}  0) not printed\n`);
  const terminal = createInterface({ input, output });
  const replies = terminal[Symbol.asyncIterator]();
  const places: AnswerPlaces = {};
  try {
    for (const part of parts) {
      while (!places[part]) {
        terminal.setPrompt(`Which is the answer to part ${part}? `);
        terminal.prompt();
        const reply = await replies.next();
        if (reply.done) return undefined;
        const text = reply.value.trim();
        places[part] =
          text === "0"
            ? "not printed"
            : candidates.find((_, index) => text === String(index + 1))?.place;
      }
    }
    return places;
  } finally {
    terminal.close();
  }
}

/** The input may take minutes, so a grid that fails meanwhile is shown once it has stopped shrinking. */
export function progressShower(): (progress: Progress) => void {
  const shown = new Set<Part | null>();
  let reports: readonly PartReport[] = [];
  return (progress) => {
    reports = progress.reports ?? reports;
    for (const report of (progress.inputSeconds ?? 0) >= LONG_WAIT_SECONDS ? reports : []) {
      if (!report.failing || report.failing.isShrinking || shown.has(report.part)) continue;
      shown.add(report.part);
      showStatus("");
      process.stderr.write(`${toLines(report).join("\n")}\n\n`);
    }
    showStatus(`${describeProgress(progress)}. Ctrl+C stops.`);
  };
}

export function showStatus(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text);
  stderr.clearLine(1);
}
