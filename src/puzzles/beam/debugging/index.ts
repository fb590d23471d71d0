import type { Debugging } from "../../debugging";
import { scatterTiles } from "../../scatter";
import { FALLING_MIRROR, HORIZONTAL_SPLITTER, RISING_MIRROR, VERTICAL_SPLITTER } from "../rules";
import { BEAM_MISTAKES } from "./mistakes";
import { rightBeamModel } from "./model";
import { beamTargets } from "./targets";

const DEVICES = [RISING_MIRROR, FALLING_MIRROR, VERTICAL_SPLITTER, HORIZONTAL_SPLITTER];

export const beamDebugging: Debugging = {
  rightModel: rightBeamModel,
  mistakes: BEAM_MISTAKES,
  targets: beamTargets,
  whyUnfair: () => undefined,
  scatter: (width, height, random) => scatterTiles(width, height, DEVICES, random),
};
