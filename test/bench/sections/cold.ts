import { usualInputs } from "../inputs";
import { duration, table } from "../markdown";
import { median } from "../median";
import { solveCold } from "../new-process";
import type { Section } from "../section";
import { SUBJECTS } from "../subjects";

const RUNS = 7;

export const cold: Section = {
  name: "cold",
  title: "First solve",
  method: `The median of ${RUNS} new processes. Target: 30 ms for the first \`solve(text)\`.`,
  *run(settings) {
    for (const subject of SUBJECTS) {
      yield table(
        usualInputs(subject, settings).map((input) => {
          const runs = Array.from({ length: RUNS }, () => solveCold(input));
          return {
            [subject.puzzle.title]: input.name,
            "Loading the library": duration(median(runs.map((run) => run.loadMilliseconds))),
            "First solve": duration(median(runs.map((run) => run.solveMilliseconds))),
          };
        }),
      );
    }
  },
};
