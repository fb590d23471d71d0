import { counted } from "../grid/wording";

/** How a person's tiles differ from the right ones. */
export interface Differences {
  readonly missing: Int32Array;
  /** Counted wrongly, or more than once. */
  readonly extra: Int32Array;
}

/** Differences to show, with a sentence or two about them. */
export interface Comparison extends Differences {
  readonly summary: string;
}

/** Such as "2 missing tiles", for each kind of difference that there is. */
export function countDifferences(differences: Differences): string[] {
  return (["missing", "extra"] as const)
    .filter((kind) => differences[kind].length > 0)
    .map((kind) => counted(differences[kind].length, `${kind} tile`));
}
