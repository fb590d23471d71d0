import { generatedInput } from "../inputs";
import { table } from "../markdown";
import { peersFor, race } from "../peers";
import type { Section } from "../section";
import { LARGE_SIDE, REAL_LIKE, SUBJECTS } from "../subjects";

export const large: Section = {
  name: "large",
  title: `${LARGE_SIDE} × ${LARGE_SIDE}`,
  method: "Both parts from text, warm. Target: 20× for any peer that finishes.",
  *run(settings) {
    for (const subject of SUBJECTS) {
      const input = generatedInput(subject, REAL_LIKE, LARGE_SIDE, settings.seed);
      const { columns } = race(input, peersFor(subject, settings));
      yield table([{ [subject.puzzle.title]: input.name, ...columns }]);
    }
  },
};
