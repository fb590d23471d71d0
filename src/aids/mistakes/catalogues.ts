import type { Puzzle, PuzzleId } from "../../puzzles/puzzle";
import { beamCatalogue } from "./beam/mistakes";
import { guardCatalogue } from "./guard/mistakes";
import type { MistakeCatalogue } from "./mistake";

const CATALOGUES: Record<PuzzleId, MistakeCatalogue> = {
  beam: beamCatalogue,
  guard: guardCatalogue,
};

export function catalogueOf({ id }: Puzzle): MistakeCatalogue {
  return CATALOGUES[id];
}
