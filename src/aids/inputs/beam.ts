import type { InputRules } from "./rules";
import { scatterTiles } from "../../puzzles/common/scatter";
import {
  FALLING_MIRROR,
  HORIZONTAL_SPLITTER,
  RISING_MIRROR,
  VERTICAL_SPLITTER,
} from "../../puzzles/beam/rules";
import { beamTraits, emptyLines } from "./beam-traits";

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
  traits: beamTraits,
  bareLines: emptyLines,
  whyInvalid: () => undefined,
  scatter: (width, height, random) => scatterTiles(width, height, DEVICES, random),
};
