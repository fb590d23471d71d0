import { execFileSync } from "node:child_process";
import { builtPath, temporaryFile } from "../files";
import { checkAnswers, usualInputs, type Input } from "../inputs";
import { against, duration, table } from "../markdown";
import { median } from "../median";
import type { Section } from "../section";
import { SUBJECTS } from "../subjects";
import { timeOnce } from "../timing";

const RUNS = 21;

export const commandLine: Section = {
  name: "command-line",
  title: "Command line",
  method: `The whole process, as the median of ${RUNS} runs in turns. Target: at most 1.6×.`,
  *run(settings) {
    for (const subject of SUBJECTS) {
      yield table(
        usualInputs(subject, settings).map((input) => {
          const { bare, ours } = timeProcesses(input);
          return {
            [subject.puzzle.title]: input.name,
            "node -e 0": duration(bare),
            "energize-grid --json": against(ours, bare),
          };
        }),
      );
    }
  },
};

const runNode = (...parts: string[]) => execFileSync(process.execPath, parts, { encoding: "utf8" });

function timeProcesses(input: Input) {
  const command = [builtPath("cli.js"), "--json", temporaryFile("input.txt", input.text)];
  const runs = Array.from({ length: RUNS }, () => ({
    bare: timeOnce(() => runNode("-e", "0")),
    ours: timeOnce(() => checkAnswers(input, JSON.parse(runNode(...command)))),
  }));
  return { bare: median(runs.map(({ bare }) => bare)), ours: median(runs.map(({ ours }) => ours)) };
}
