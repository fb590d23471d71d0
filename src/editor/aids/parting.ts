import type { FailureExplanation } from "../../aids/mistakes/explain-failure";
import type { Puzzle } from "../../puzzles/puzzle";
import type { Parting } from "../../webview/card";

/** What a card marks of an explanation; nothing where no tile is known to be wrong. */
export function partingOf(puzzle: Puzzle, explanation: FailureExplanation): Parting | undefined {
  const {
    view,
    sentence,
    tile,
    timesCounted,
    partsAt = tile,
    moment,
    missing,
    extra,
  } = explanation;
  if (partsAt === undefined) return undefined;
  const parting = { view, sentence, tile: partsAt, moment };
  // A mark would be lost under the probe, so words take its place.
  if (!view.probe || puzzle.part2Is !== "picked tiles" || tile === undefined)
    return { ...parting, missing, extra };
  if (timesCounted === undefined) return parting;
  const verb = timesCounted === 0 ? "misses" : "counts";
  const times = timesCounted > 1 ? ` ${timesCounted} times` : "";
  const difference = `The mistake ${verb} this ${puzzle.words.probe}${times}.`;
  return { ...parting, sentence: `${sentence} ${difference}` };
}
