// What the editor and the panel draw when a person's tiles are set beside the right ones.

/** How a person's tiles differ from the right ones. Each list has the earliest along the run first. */
export interface Differences {
  readonly missing: Int32Array;
  /** Counted wrongly, or more than once. */
  readonly extra: Int32Array;
}

export interface Comparison extends Differences {
  /** A sentence or two that give no answer away. */
  readonly summary: string;
  /** Such as "You have 2 missing tiles.", to follow the summary. */
  readonly totals?: string;
  /** All of the person's tiles, the extra ones included. They are drawn over the run. */
  readonly theirs?: Int32Array;
  /** The one missing or extra tile that stands out. The others mostly follow from it. */
  readonly focus?: number;
  /** A button beside the summary, and the editor's command that it runs. */
  readonly action?: { readonly title: string; readonly command: string };
}

/** How many differences of each kind are shown while answers are hidden. */
export const FIRST_FEW = 3;

/** What may be shown while answers are hidden: a total is one subtraction from the answer. */
export function withoutSpoilers(comparison: Comparison): Comparison {
  const { summary, theirs, focus, action, missing, extra } = comparison;
  const firstFew = (tiles: Int32Array): Int32Array => tiles.slice(0, FIRST_FEW);
  return { summary, theirs, focus, action, missing: firstFew(missing), extra: firstFew(extra) };
}
