// The numbers that may be the answer to a part for which none was found.
import { PARTS, type FoundAnswers } from "./find-answers";
import type { TestOptions } from "./options";
import { endsLabel, hasWords } from "./printed-numbers";
import { printableLines } from "./program";
import type { Candidate, Question } from "./question";
import type { Sample, Series, Sighting } from "./series";

const MOST_CANDIDATES = 6;

/** Undefined where every part is settled, or where no number that is left could be an answer. */
export function questionOn(
  { byPart, others }: FoundAnswers,
  { part: tested, answerPlaces }: TestOptions,
): Question | undefined {
  const parts = (tested ? [tested] : PARTS).filter(
    (part) => !byPart.has(part) && answerPlaces?.[part] !== "not printed",
  );
  // A part that has gone wrong may well count nothing. But whoever labels one part labels both.
  const hasLabels = [...byPart].some(([part, answer]) => answer.isLabelled(part));
  const isAlwaysZero = ({ sightings }: Series): boolean =>
    sightings.every(({ value }) => value === 0);
  // The last answer may end a list of progress lines.
  const standsOut = (series: Series): boolean =>
    series.isFixed || (!byPart.has(2) && series.places.some(endsLabel));
  const possible = others
    .filter((each) => !each.isInTraceback && standsOut(each))
    .filter((each) => each.changesWithGrid || (isAlwaysZero(each) && !hasLabels))
    .slice(-MOST_CANDIDATES);
  if (parts.length === 0 || possible.length === 0) return undefined;

  const { sightings } = possible[possible.length - 1];
  const withRole = (role: Sample["role"]): Sighting | undefined =>
    sightings.find((each) => each.role === role);
  const { grid, role } = withRole("your input") ?? withRole("the example") ?? sightings[0];
  const lines = new Map<string, string>();
  const candidates = possible.flatMap((series): Candidate[] => {
    const { number } = series.on(grid) ?? {};
    if (!number) return [];
    const place =
      series.places.find(hasWords) ?? series.places.find(({ label }) => !label) ?? series.places[0];
    const [before, digits, after] = number.around.map(
      (text) => printableLines(text.replace(/\s/g, " "))[0],
    );
    const key = `${place.stream} ${number.offset - number.around[0].length}`;
    lines.set(key, before + digits + after);
    const columns = [before.length, before.length + digits.length] as const;
    return [{ value: number.readings[0], line: [...lines.keys()].indexOf(key), columns, place }];
  });
  return { parts, printedOn: role, lines: [...lines.values()], candidates };
}
