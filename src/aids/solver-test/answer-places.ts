// Where each part's answer stands in a program's output, and how sure that is.
import type { Part } from "../../puzzles/puzzle";
import { chooseAnswers, PARTS, type OutputHints } from "./choose-answers";
import type { NumberPlace } from "./printed-numbers";
import type { Run } from "./program";
import { seriesIn, type Sample, type Series } from "./series";

export interface AnswerPlace {
  readonly part: Part;
  /** All that held this part's number in every sample. */
  readonly places: readonly NumberPlace[];
  /** How many different right answers stood there. */
  readonly hits: number;
  /** Whether the program shows that it can handle such grids at all. */
  readonly copes: boolean;
  /** It may be only a line of debugging output, beside the other part's answer. */
  readonly isIncidental: boolean;
  /** It is the same on every grid, and wrong on the example, as before the part is written. */
  readonly isPlaceholder: boolean;
  /** Only its size suggests the part. */
  readonly isGuess: boolean;
  /** Whether more is printed after it. */
  readonly isFollowed: boolean;
  /** Some programs print their answer and then fail an assertion, or wait. */
  readonly usualEnding: Run["ending"];
}

/** One entry for each part that the program prints. */
export function findAnswers(samples: readonly Sample[], hints: OutputHints): AnswerPlace[] {
  const endings = samples.map(({ run }) => run.ending);
  const usualEnding =
    (["finished", "crashed"] as const).find((e) => endings.includes(e)) ?? "stopped";
  // Some languages log to standard error, but so do progress bars and tracebacks.
  const streams = ["stdout", ...(usualEnding === "finished" ? ["stderr" as const] : [])] as const;
  for (const stream of streams) {
    const series = seriesIn(samples, stream, usualEnding, hints.integer);
    const chosen = chooseAnswers(series, hints, usualEnding === "finished");
    if (chosen.size === 0) continue;
    const stray = strayAfterPart1(series, chosen);
    return PARTS.flatMap((part) => {
      const own = chosen.get(part) ?? stray;
      if (!own) return [];
      const next = part === 1 ? chosen.get(2) : undefined;
      const isIncidental =
        own === stray || (next !== undefined && !own.isNamed(part) && !own.isLike(next));
      const { places } = own;
      const isFollowed = own.fromEnd > 1 || usualEnding === "stopped";
      return {
        part,
        places,
        hits: own.hits(part),
        copes: own.copes(part),
        isGuess:
          !hints.part &&
          !isIncidental &&
          chosen.size === 1 &&
          own.hits(part) < 2 &&
          !own.copes(part) &&
          !own.isNamed(part) &&
          !(part === 2 && own.speaksOfPart2) &&
          !own.isImitated(part),
        isIncidental,
        isPlaceholder: !own.varies && own.failsExample(part),
        isFollowed,
        usualEnding,
      };
    });
  }
  return [];
}

/**
 * A number that may be a part 2 gone far astray: the last one, if it is in part 2's words or always
 * 0, or else the last that is printed as part 1 is.
 */
function strayAfterPart1(
  series: readonly Series[],
  chosen: ReadonlyMap<Part, Series>,
): Series | undefined {
  const first = chosen.get(1);
  if (!first || chosen.has(2)) return undefined;
  const others = series.filter((each) => each !== first);
  const last = others.find(
    (each) => each.fromEnd === 1 && (!each.isNamed(1) || first.isLike(each)),
  );
  if (last && (last.varies ? last.speaksOfPart2 : last.isImitated(2))) return last;
  return others.find((each) => each.varies && each.isLastLike(first));
}
