import type { Puzzle } from "../puzzle";
import { generateBeam } from "./generate";
import { beamKind } from "./kind";
import { narrateBeam } from "./narration";
import { beamsAt, BeamSolution } from "./solution";
import { solveBeam } from "./solve";

export const beam: Puzzle = {
  ...beamKind,
  title: "Beam",
  origin: "Advent of Code 2023, day 16",
  words: {
    parts: { 1: "Energized tiles", 2: "Most from any entry" },
    touched: "energized",
    picked: "best entry",
    probe: "beam",
    checklist: "What each entry energizes",
    hint: "Point at the ring to try a beam. Click to pin it.",
  },
  offers: { ring: true, ranking: "Entries by count" },
  shapes: { "/": "rising", "\\": "falling", "|": "vertical", "-": "horizontal" },
  textMarks: { touched: "#" },
  part2Is: "best run",
  usualSize: 110,
  answer: solveBeam,
  explore: (grid) => new BeamSolution(grid),
  narrate: narrateBeam,
  probesAt: beamsAt,
  refuseProbe: () => undefined,
  generate: generateBeam,
};
