import { gridToRows } from "../../../src/grid/grid";
import { canSimulate, checkAnswers, usualInputs, type Input } from "../inputs";
import { against, table } from "../markdown";
import { peersFor, race } from "../peers";
import type { Section } from "../section";
import { SUBJECTS } from "../subjects";
import { timeOnce } from "../timing";

export const library: Section = {
  name: "library",
  title: "Library",
  method:
    "Both parts from text, warm. In brackets: how many times as long as `solve(text)` the other " +
    "takes. Target: 150× for the plain simulation.",
  *run(settings) {
    for (const subject of SUBJECTS) {
      const peers = peersFor(subject, settings);
      yield table(
        usualInputs(subject, settings).map((input) => {
          const { ours, columns } = race(input, peers);
          return {
            [subject.puzzle.title]: input.name,
            ...columns,
            "Plain simulation": canSimulate(input.grid)
              ? against(timeSimulation(input), ours)
              : "too large",
          };
        }),
      );
    }
  },
};

function timeSimulation(input: Input): number {
  const rows = gridToRows(input.grid);
  return timeOnce(() => checkAnswers(input, input.subject.simulate(rows)));
}
