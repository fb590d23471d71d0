// How the solver numbers pieces, arms and components. This file imports nothing, because only
// then does the bundler fold its constants into the loops that use them.

/** The piece that stands for everything off the grid. */
export const OUTSIDE = 0;
/** An arm of `OUTSIDE`, for where there is no real one. */
export const NO_ARM = 0;

/** The component of the pieces that no entry lights. */
export const UNREACHED = 0;
/** The component of `OUTSIDE`, which has no tiles. */
export const DARK = 1;

export function rightArm(piece: number): number {
  return piece << 1;
}

export function downArm(piece: number): number {
  return (piece << 1) | 1;
}

export function isDownArm(arm: number): boolean {
  return (arm & 1) === 1;
}

export function pieceOf(arm: number): number {
  return arm >> 1;
}
