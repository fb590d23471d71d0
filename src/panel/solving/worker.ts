// Explores one large grid off the panel's thread. The first message names the grid.
import type { Grid } from "../../grid/grid";
import { connect } from "../../worker/thread";
import { parentPort } from "../../worker/web-thread";
import { explore } from "./explorer";

export interface Assignment {
  readonly puzzleId: string;
  readonly grid: Grid;
}

addEventListener(
  "message",
  ({ data }: MessageEvent<Assignment>) => connect(parentPort, explore(data.puzzleId, data.grid)),
  { once: true },
);
