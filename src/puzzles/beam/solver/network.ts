import type { Grid } from "../../../grid/grid";
import { entryCount } from "../entries";
import { findComponents, type Components } from "./components";
import { findFilledTiles, type FilledTiles } from "../../filled-tiles";
import { cutPieces, type Pieces } from "./pieces";

/** What lights what in one grid. It lives in scratch space, so the next one built replaces it. */
export interface Network {
  readonly grid: Grid;
  readonly devices: FilledTiles;
  readonly pieces: Pieces;
  readonly components: Components;
}

export function buildNetwork(grid: Grid): Network {
  const devices = findFilledTiles(grid);
  const pieces = cutPieces(grid, devices);
  return { grid, devices, pieces, components: findComponents(pieces, entryCount(grid)) };
}
