// Check My Answer: which known mistakes give the person's number on their grid.
import { gridFromText, type Grid } from "../../grid/grid";
import { counted } from "../../grid/wording";
import type { MistakeCatalogue, Outcome } from "./mistake";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { rightAnswer } from "../answer";
import type { Differences } from "../../puzzles/comparison";
import { differingTiles } from "./differing-tiles";
import { findExamples, type Example } from "./examples";
import { explainFailure, type FailureExplanation } from "./explain-failure";
import { predictEach } from "./predict";
import { catalogueOf } from "./catalogues";

export const HANGS_OR_CRASHES = "hangs or crashes";

export interface CheckRequest {
  readonly part: Part;
  readonly claim: number | typeof HANGS_OR_CRASHES;
  /** Puts the right answer in the result. */
  readonly reveal?: boolean;
}

/** "No answer" is for a part that the puzzle leaves undefined on this grid. */
export type Verdict = "right" | "too high" | "too low" | "no answer" | typeof HANGS_OR_CRASHES;

export interface MistakeName {
  readonly id: string;
  readonly title: string;
}

/** A mistake that does the same on the person's grid. That does not show that they have made it. */
export interface Match extends MistakeName {
  readonly cause: string;
  /** What the mistake does on the person's grid. */
  readonly outcome: Outcome;
  /** A tiny grid on which this mistake gives another outcome than the other matches, if possible. */
  readonly example: Example;
  /** Where the mistake parts from the right run on `example`. */
  readonly explanation: FailureExplanation;
  /** On the person's grid, where the mistake gets particular tiles wrong. */
  readonly tiles?: Differences;
}

export interface CheckResult {
  readonly verdict: Verdict;
  /** The verdict, the number of matches and how little they prove, in a few sentences. */
  readonly summary: string;
  readonly matches: readonly Match[];
  /** Mistakes that would have taken too long on this grid. */
  readonly notTried: readonly MistakeName[];
  /** Only when asked for. */
  readonly answer?: number | null;
}

export function checkAnswer(
  puzzle: Puzzle,
  grid: Grid,
  request: CheckRequest,
  catalogue = catalogueOf(puzzle),
): CheckResult {
  const answer = rightAnswer(puzzle, grid, request.part);
  const verdict = judge(request, answer);
  const { matches, notTried } =
    verdict === "right" || verdict === "no answer"
      ? { matches: [], notTried: [] }
      : searchMistakes(puzzle, catalogue, grid, request);
  const summary =
    verdict === "no answer"
      ? puzzle.explore(grid).explainPart2()
      : summarize(catalogue, grid, request, { verdict, matches, notTried });
  return { verdict, summary, matches, notTried, ...(request.reveal && { answer }) };
}

/** Such as "gives 5" or "never ends". */
export function describeOutcome(outcome: Outcome): string {
  if (typeof outcome === "number") return `gives ${outcome}`;
  return outcome === "hang" ? "never ends" : "crashes";
}

function judge({ claim }: CheckRequest, answer: number | null): Verdict {
  if (answer === null) return "no answer";
  if (claim === HANGS_OR_CRASHES) return claim;
  if (claim === answer) return "right";
  return claim > answer ? "too high" : "too low";
}

function searchMistakes(
  puzzle: Puzzle,
  catalogue: MistakeCatalogue,
  grid: Grid,
  { part, claim }: CheckRequest,
): Pick<CheckResult, "matches" | "notTried"> {
  const fits = (outcome: Outcome): boolean =>
    claim === HANGS_OR_CRASHES ? typeof outcome !== "number" : outcome === claim;
  const predictions = predictEach(
    catalogue,
    part,
    grid,
    claim === HANGS_OR_CRASHES ? Infinity : claim,
  );
  const possibilities = [];
  const notTried: MistakeName[] = [];
  for (const mistake of catalogue.mistakes) {
    const own = predictions.filter((each) => each.mistake === mistake);
    const fitting = own.filter(({ attempt }) => attempt && fits(attempt.outcome));
    const attempt = fitting.at(0)?.attempt;
    if (attempt)
      possibilities.push({ mistake, attempt, models: fitting.map(({ model }) => model) });
    else if (own.some((each) => !each.attempt))
      notTried.push({ id: mistake.id, title: mistake.title });
  }

  const examples = findExamples(puzzle, part, possibilities);
  const matches = possibilities.flatMap(({ mistake, attempt, models: [model] }, index) => {
    const example = examples[index];
    if (!example) return [];
    const { id, title, cause } = mistake;
    const tiny = gridFromText(example.text);
    const diagnosis = { mistakes: [mistake], model };
    const explanation = explainFailure(puzzle, tiny, part, example.mistaken, diagnosis);
    const tiles = differingTiles(catalogue, grid, part, attempt);
    return [{ id, title, cause, outcome: attempt.outcome, example, explanation, tiles }];
  });
  return { matches, notTried };
}

function summarize(
  catalogue: MistakeCatalogue,
  grid: Grid,
  { part, claim }: CheckRequest,
  { verdict, matches, notTried }: Omit<CheckResult, "summary">,
): string {
  if (verdict === "right") return `${claim} is right.`;
  const subject =
    matches.length === 0 ? "No known mistake" : counted(matches.length, "known mistake");
  const sentences =
    claim === HANGS_OR_CRASHES
      ? [
          `${subject} would hang or crash on this grid.`,
          matches.length > 0 &&
            `${matches.length > 1 ? "They are only possibilities" : "It is only a possibility"}: a program may also be slow, or fail for a reason of its own.`,
        ]
      : [
          `${claim} is ${verdict}.`,
          `${subject} ${matches.length > 1 ? "give" : "gives"} the same number on this grid${matches.length > 0 ? ", which may be chance" : ""}.`,
          catalogue.recognize?.(grid, part, claim),
        ];
  if (notTried.length > 0)
    sentences.push(`The grid is too large to try ${counted(notTried.length, "mistake")}.`);
  return sentences.filter(Boolean).join(" ");
}
