import { beam } from "./beam";
import { guard } from "./guard";
import type { Puzzle } from "./puzzle";

export const PUZZLES: readonly Puzzle[] = [beam, guard];

/** Messages between threads name a puzzle by its id. */
export function puzzleById(id: string): Puzzle {
  const puzzle = PUZZLES.find((candidate) => candidate.id === id);
  if (!puzzle) throw new Error(`There is no puzzle "${id}".`);
  return puzzle;
}
