// What shrink says on standard error while it works: its progress, early results and a question.
import { createInterface } from "node:readline/promises";
import type { PartReport } from "../../aids/solver-test/part-report";
import { describeProgress, type Progress } from "../../aids/solver-test/progress";
import type { AnswerPlaces, Question } from "../../aids/solver-test/question";
import { describeCandidate, toLines } from "./shrink-report";

/** How long the input has to run before a failing grid is shown: as it is so far, or at its smallest. */
const SECONDS_TO_SHOW = { shrinking: 8, shrunk: 5 };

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

/** The input may take minutes, so a grid that fails meanwhile is shown without waiting. */
export class ProgressDisplay {
  private readonly shown = new Set<string>();
  private reports: readonly PartReport[] = [];

  show(progress: Progress): void {
    this.reports = progress.reports ?? this.reports;
    for (const report of this.reports.filter(({ failing }) => failing)) {
      const stage = report.failing?.isShrinking ? "shrinking" : "shrunk";
      const key = `${String(report.part)} ${stage}`;
      if ((progress.inputSeconds ?? 0) < SECONDS_TO_SHOW[stage] || this.shown.has(key)) continue;
      this.shown.add(key);
      showStatus("");
      process.stderr.write(`${toLines(report).join("\n")}\n\n`);
    }
    showStatus(`${describeProgress(progress)}. Ctrl+C stops.`);
  }

  /** What was printed cannot be taken back, though the input may have turned out right. */
  end(): void {
    showStatus("");
    if (this.shown.size > 0)
      process.stderr.write("The final result replaces all of the above.\n\n");
  }
}

function showStatus(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text);
  stderr.clearLine(1);
}
