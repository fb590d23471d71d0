// Why a program gets no verdict at all.
import type { FoundAnswers } from "./find-answers";
import type { TestContext } from "./learn";
import type { PartReport } from "./part-report";
import { STREAMS } from "./printed-numbers";
import { crashSignature, exceptionIn, printoutOf } from "./printout";
import type { Run } from "./program";
import type { Sample } from "./series";

const ASK_FOR_LABEL = 'Print the answer as a whole number after "Part 1:" or "Part 2:".';

const REFUSALS = {
  "cannot start": [
    "cannot start",
    "Your solver cannot start: it fails in the same way on every grid tried, and with none.",
    "Check the command, its folder, and the modules that it needs.",
  ],
  "fails in the copy": ["cannot start", "Your solver fails in the copy of your project."],
  "ignores the grid": [
    "ignores the grid",
    "Your solver ignores the grid: it prints the same numbers on every grid tried, and with none.",
    "It may read another file, use an absolute path, or download its input.",
  ],
  "prints nothing": [
    "no failure found",
    "Cannot tell: your solver has printed nothing on any grid.",
    ASK_FOR_LABEL,
  ],
  "no answer": [
    "no failure found",
    "Cannot tell: no answer was found in what your solver prints.",
    ASK_FOR_LABEL,
  ],
  cancelled: ["cancelled", "Cancelled before anything was known."],
} as const;

export type Refusal = keyof typeof REFUSALS;

/** For a program that does the same with any grid and with none. */
export async function refusalFor(
  { trials }: TestContext,
  samples: readonly Sample[],
  found: FoundAnswers,
): Promise<Refusal | undefined> {
  const [{ run: first }] = samples;
  const isAlike = (run: Run): boolean => endingOf(run) === endingOf(first);
  const all = [...found.byPart.values(), ...found.others.filter((each) => !each.isInTraceback)];
  if (first.ending === "stopped" || all.some((each) => each.changesWithGrid)) return undefined;
  if (!samples.every(({ run }) => isAlike(run))) return undefined;
  if (first.ending === "finished" && samples.every(({ run }) => run.bytes === 0))
    return "prints nothing";

  const withoutGrid = await trials.runAgain(undefined);
  if (!isAlike(withoutGrid)) return undefined;
  if (first.ending === "crashed") return "cannot start";
  // A program that reads the grid, and counts nothing in it, prints 0 without one too.
  const steady = all.filter((each) => !each.changesByItself);
  const isIgnoring = steady.every(
    ({ places: [place], sightings: [{ value }] }) =>
      withoutGrid.numbers[place.stream].at(place)?.readings[0] === value,
  );
  return isIgnoring && steady.at(-1)?.sightings[0].value ? "ignores the grid" : undefined;
}

export function reportRefusal(
  { trials, options }: TestContext,
  refusal: Refusal,
  run?: Run,
): Omit<PartReport, "runs"> {
  const [status, summary, ...advice] = REFUSALS[refusal];
  const isCut = STREAMS.some((stream) => run?.numbers[stream].isCut);
  return {
    part: options.part ?? null,
    verdict: "cannot tell",
    status,
    summary,
    notes: [
      isCut ? "It printed too many kinds of line for all of them to be kept." : [],
      (run && trials.program.copyWarning) ?? [],
      advice,
    ].flat(),
    mistakes: [],
    ...(run && printoutOf(run)),
  };
}

/** Of a crash, what it says but for what changes by itself, such as times and addresses. */
function endingOf(run: Run): string {
  if (run.ending !== "crashed") return run.ending;
  return (
    crashSignature(run) +
    (exceptionIn(run.stderr) ?? run.stdout + run.stderr).replace(/0x\w+|\d+/g, "")
  );
}
