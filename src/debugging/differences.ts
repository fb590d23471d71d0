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
