// What to look at on a small grid that a solver gets wrong.
import { pointOf, tileOf, type Grid } from "../../grid/grid";
import type { Attempt, Feature, Outcome, WrongWay } from "./mistake";
import type { Part, Probe, View } from "../../puzzles/puzzle";
import { textView } from "../../puzzles/text-views";
import { rightAnswer } from "../answer";
import type { Diagnosis } from "./diagnose";
import { differingTiles } from "./differing-tiles";
import { predict } from "./predict";
import type { Puzzle } from "../../puzzles/puzzle";
import { catalogueOf } from "./catalogues";

/** Each candidate takes a whole run, so a larger grid has fewer of them looked at. */
const MOST_TILES_LOOKED_AT = 30_000;

export interface FailureExplanation {
  /** Shows the right run, with the obstruction or entry that the sentence is about as its probe. */
  readonly view: View;
  /** A tile that the solver is known to get wrong. */
  readonly tile?: number;
  /** What is special about the right run. It holds whatever the solver's mistake is. */
  readonly sentence: string;
  /** The right run in characters, each row ended by a newline. */
  readonly drawing: string;
  /** With a named mistake that counts tiles: those that it leaves out, and those that it adds. */
  readonly missing?: readonly number[];
  readonly extra?: readonly number[];
}

/** A run in which the solver may go wrong; it certainly does where there is a tile. */
interface DoubtfulRun {
  readonly probe?: Probe;
  readonly tile?: number;
}

export function explainFailure(
  puzzle: Puzzle,
  grid: Grid,
  part: Part,
  outcome: Outcome,
  diagnosis?: Diagnosis,
): FailureExplanation {
  const catalogue = catalogueOf(puzzle);
  const predicted = diagnosis && predict(diagnosis.model, grid, part);
  const attempt = predicted?.outcome === outcome ? predicted : { outcome };
  const candidates = doubtfulRuns(puzzle, grid, part, attempt);

  const expected = catalogue.mistakes
    .filter(({ id }) => diagnosis?.mistakes.some((mistake) => mistake.id === id))
    .map(({ feature }) => feature);
  const isExpected = ({ name }: Feature): number => +expected.includes(name);
  const best = candidates
    .slice(0, Math.ceil(MOST_TILES_LOOKED_AT / grid.tiles.length))
    .flatMap((candidate) =>
      catalogue.featuresOf(grid, candidate.probe).map((each) => ({ ...each, candidate })),
    )
    .sort((a, b) => isExpected(b) - isExpected(a) || a.rank - b.rank)
    .at(0);

  const { probe, tile } = best?.candidate ?? candidates.at(0) ?? {};
  const view: View = probe ? { part, probe } : { part: 1 };
  const scene = puzzle.explore(grid).scene(view);
  const drawing = textView("directions", puzzle, grid, scene);
  const differences = differingTiles(catalogue, grid, part, attempt);
  const tiles = differences && { missing: [...differences.missing], extra: [...differences.extra] };
  return { view, tile, sentence: best?.sentence ?? scene.caption, drawing, ...tiles };
}

function doubtfulRuns(puzzle: Puzzle, grid: Grid, part: Part, attempt: Attempt): DoubtfulRun[] {
  const { outcome } = attempt;
  const differences = differingTiles(catalogueOf(puzzle), grid, part, attempt);
  const wrongTiles = differences ? [...differences.missing, ...differences.extra] : [];
  if (part === 1) return [{ tile: wrongTiles.at(0) }];

  const wrongWay = wrongWayOf(outcome, rightAnswer(puzzle, grid, part));
  const probeOn = (probe: Probe): DoubtfulRun => {
    const tile = tileOf(grid, probe);
    return puzzle.refuseProbe(grid, tile) ? { tile } : { probe, tile };
  };
  if (wrongTiles.length > 0) return wrongTiles.map((tile) => probeOn(pointOf(grid, tile)));
  if (attempt.tiles) return [{}];
  if (attempt.probe && wrongWay !== "too low") return [probeOn(attempt.probe)];

  const probes = catalogueOf(puzzle).doubtfulProbes(grid, wrongWay);
  // A count of 0 has missed them all, and so has a highest score that is too low.
  const isCertain = wrongWay === "too low" && (outcome === 0 || probes[0]?.heading !== undefined);
  return probes.length === 0
    ? [{}]
    : probes.map((probe) => (isCertain ? probeOn(probe) : { probe }));
}

function wrongWayOf(outcome: Outcome, answer: number | null): WrongWay {
  if (typeof outcome !== "number" || answer === null) return "no number";
  return outcome < answer ? "too low" : "too high";
}
