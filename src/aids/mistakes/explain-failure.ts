// What to look at on a small grid that a solver gets wrong.
import { pointOf, tileOf, type Grid } from "../../grid/grid";
import type { Part, Probe, Puzzle, View } from "../../puzzles/puzzle";
import { textView } from "../../puzzles/text-views";
import { stepTile, type Step, type Trace } from "../../puzzles/trace";
import { catalogueOf } from "./catalogues";
import type { Diagnosis } from "./diagnose";
import { differingTiles } from "./differing-tiles";
import type { Attempt, Outcome } from "./mistake";
import { predict } from "./predict";

/** Each candidate takes a whole run, so a larger grid has fewer of them looked at. */
const MOST_TILES_LOOKED_AT = 30_000;

export interface FailureExplanation {
  /** Shows the right run. It has a probe only where the solver is known to get that one wrong. */
  readonly view: View;
  /** A tile that the solver is known to get wrong. */
  readonly tile?: number;
  /** With a named mistake that counts tiles: how often it counts `tile`. */
  readonly timesCounted?: number;
  /** With a named mistake: the tile on which it leaves the right run. */
  readonly partsAt?: number;
  /** With a named mistake: when the run in `view` comes to what that one trips over. */
  readonly moment?: number;
  /** About the right run. With a named mistake, it tells what that one trips over. */
  readonly sentence: string;
  /** The right run in characters, each row ended by a newline. */
  readonly drawing: string;
  /** With a named mistake that counts tiles: those that it leaves out, and those that it adds. */
  readonly missing?: readonly number[];
  readonly extra?: readonly number[];
}

/** A run that the solver gets wrong: part 1's, or that with a probe. */
interface WrongRun {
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
  const attempt = predicted?.outcome === outcome ? predicted : undefined;
  const differences = attempt && differingTiles(catalogue, grid, part, attempt);
  const tiles = differences && { missing: [...differences.missing], extra: [...differences.extra] };
  const wrongTiles = tiles ? [...tiles.missing, ...tiles.extra] : [];
  const runs = wrongRuns(puzzle, grid, part, attempt ?? { outcome }, wrongTiles);

  const named = attempt ? (diagnosis?.mistakes ?? []) : [];
  const ownFeatures = catalogue.mistakes
    .filter(({ id }) => named.some((mistake) => mistake.id === id))
    .map(({ feature }) => feature);
  const best = runs
    .slice(0, Math.ceil(MOST_TILES_LOOKED_AT / grid.tiles.length))
    .flatMap((run) => catalogue.featuresOf(grid, run.probe).map((feature) => ({ ...feature, run })))
    .filter(({ name }) => ownFeatures.includes(name))
    .sort((a, b) => a.rank - b.rank)
    .at(0);

  const { probe, tile } = best?.run ?? runs.at(0) ?? {};
  const view: View = probe ? { part, probe } : { part };
  const scene = puzzle.explore(grid).scene(view);
  const isThere = (step: Step): boolean =>
    best ? step === best.step : part === 1 && stepTile(step) === tile;
  const moment = firstMomentOf(scene.trace, isThere);
  const drawing = textView("directions", puzzle, grid, scene);
  const partsAt = best?.step === undefined ? undefined : stepTile(best.step);
  const sentence = best?.sentence ?? scene.caption;
  const timesCounted = tiles && attempt.tiles?.filter((each) => each === tile).length;
  return { view, tile, timesCounted, partsAt, moment, sentence, drawing, ...tiles };
}

function wrongRuns(
  puzzle: Puzzle,
  grid: Grid,
  part: Part,
  { outcome, probe }: Attempt,
  wrongTiles: readonly number[],
): WrongRun[] {
  if (part === 1) return [{ tile: wrongTiles.at(0) }];
  const missed = typeof outcome === "number" ? catalogueOf(puzzle).missedProbes(grid, outcome) : [];
  const probes = wrongTiles.length > 0 ? wrongTiles.map((tile) => pointOf(grid, tile)) : missed;
  return (probes.length > 0 || !probe ? probes : [probe]).map((each) => {
    const tile = tileOf(grid, each);
    return puzzle.refuseProbe(grid, tile) ? { tile } : { probe: each, tile };
  });
}

function firstMomentOf(
  { steps, momentEnds }: Trace,
  isThere: (step: Step) => boolean,
): number | undefined {
  const index = steps.findIndex(isThere);
  return index < 0 ? undefined : (momentEnds?.findIndex((end) => end > index) ?? index);
}
