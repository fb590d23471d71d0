/** Enough for any array that a grid of the usual size needs, and too little to be missed. */
const MOST_BYTES_KEPT = 1 << 19;

/**
 * Working space for one array. Allocating a typed array costs a good part of solving a usual grid,
 * so a small one is kept for the next call; a large one is left to the garbage collector.
 */
export class Scratch<Items extends Int32Array | Uint8Array> {
  private kept: Items;

  constructor(private readonly kind: new (length: number) => Items) {
    this.kept = new kind(0);
  }

  /** At least `length` items, holding anything. They are the caller's until the next `take`. */
  take(length: number): Items {
    if (length <= this.kept.length) return this.kept;
    const items = new this.kind(length);
    if (items.byteLength <= MOST_BYTES_KEPT) this.kept = items;
    return items;
  }
}
