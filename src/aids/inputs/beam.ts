import type { InputRules } from "./rules";
import { scatterTiles } from "../../puzzles/common/scatter";
import {
  FALLING_MIRROR,
  HORIZONTAL_SPLITTER,
  RISING_MIRROR,
  VERTICAL_SPLITTER,
} from "../../puzzles/beam/rules";
import { beamTraits } from "./beam-traits";

const EXAMPLE = [
  ".|...\\....",
  "|.-.\\.....",
  ".....|-...",
  "........|.",
  "..........",
  ".........\\",
  "..../.\\\\..",
  ".-.-/..|..",
  ".|....-|.\\",
  "..//.|....",
];

const DEVICES = [RISING_MIRROR, FALLING_MIRROR, VERTICAL_SPLITTER, HORIZONTAL_SPLITTER];

export const beamInputs: InputRules = {
  example: EXAMPLE,
  part2Words: /\b(max|most|best|highest|largest)/i,
  traits: beamTraits,
  whyInvalid: () => undefined,
  scatter: (width, height, random) => scatterTiles(width, height, DEVICES, random),
};
