// Explores one large grid off the panel's thread. The first message names the grid.
import { createBirpc } from "birpc";
import type { Grid } from "../../grid/grid";
import { explore } from "./explorer";

export interface Assignment {
  readonly puzzleId: string;
  readonly grid: Grid;
}

onmessage = ({ data: { puzzleId, grid } }: MessageEvent<Assignment>) => {
  createBirpc(explore(puzzleId, grid), {
    post: (message) => postMessage(message),
    on: (listener) => (onmessage = ({ data }) => listener(data)),
  });
};
