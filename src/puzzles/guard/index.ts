import type { Puzzle } from "../puzzle";
import { generateGuard } from "./generate";
import { guardKind } from "./kind";
import { narrateGuard } from "./narration";
import { GuardSolution, obstructionsAt, refuseObstruction } from "./solution";
import { solveGuard } from "./solve";

export const guard: Puzzle = {
  ...guardKind,
  title: "Guard",
  origin: "Advent of Code 2024, day 6",
  words: {
    parts: { 1: "Tiles visited", 2: "Loop obstructions" },
    touched: "visited",
    picked: "loop-making tile",
    probe: "obstruction",
    checklist: "Every obstruction worth trying",
    hint: "Point at a tile to try an obstruction. Click to pin it.",
  },
  offers: { ring: false },
  shapes: { "#": "block" },
  textMarks: { touched: "X", obstruction: "O" },
  part2Is: "picked tiles",
  usualSize: 130,
  answer: solveGuard,
  explore: (grid) => new GuardSolution(grid),
  narrate: narrateGuard,
  probesAt: obstructionsAt,
  refuseProbe: refuseObstruction,
  generate: generateGuard,
};
