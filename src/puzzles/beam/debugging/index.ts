import type { Debugging } from "../../debugging";
import { scatterTiles } from "../../scatter";
import { FALLING_MIRROR, HORIZONTAL_SPLITTER, RISING_MIRROR, VERTICAL_SPLITTER } from "../rules";
import { beamCatalogue } from "./mistakes";
import { beamComparer } from "./targets";
import { beamTraits } from "./traits";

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

export const beamDebugging: Debugging = {
  ...beamCatalogue,
  ...beamComparer,
  example: EXAMPLE,
  part2Words: /\b(max|most|best|highest|largest)/i,
  traits: beamTraits,
  whyInvalid: () => undefined,
  scatter: (width, height, random) => scatterTiles(width, height, DEVICES, random),
};
