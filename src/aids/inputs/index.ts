import type { Puzzle, PuzzleId } from "../../puzzles/puzzle";
import { beamInputs } from "./beam";
import { guardInputs } from "./guard";
import type { InputRules } from "./rules";

const RULES: Record<PuzzleId, InputRules> = { beam: beamInputs, guard: guardInputs };

export function inputRulesOf({ id }: Puzzle): InputRules {
  return RULES[id];
}
