import type { GridKind } from "./reading";

/** Whether a text that starts with `sample` could be a plain grid file. */
export function mayBePlain(sample: string, kinds: readonly GridKind[]): boolean {
  const tiles = kinds.flatMap((kind) => kind.tileKinds.map((tile) => tile.character));
  return tiles.includes(sample.trimStart().charAt(0));
}
