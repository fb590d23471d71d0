/** Enough for any array that a grid of the usual size needs, and too little to be missed. */
const MOST_BYTES_KEPT = 1 << 19;
/** No collection takes a lent array before the running task ends, so there must be few of them. */
const LEAST_GROWTH = 1.25;

/**
 * Working space for one array. Fresh memory costs a good part of solving a grid, so a small array
 * is kept for the next call, and a large one is used again unless the collector has taken it.
 */
export class Scratch<Items extends Int32Array | Uint8Array> {
  private small: Items;
  private large: WeakRef<Items> | undefined;

  constructor(private readonly kind: new (length: number) => Items) {
    this.small = new kind(0);
  }

  /** At least `length` items, holding anything. They are the caller's until the next `take`. */
  take(length: number): Items {
    if (length <= this.small.length) return this.small;
    const last = this.large?.deref() ?? this.small;
    if (length <= last.length) return last;
    const items = new this.kind(Math.max(length, Math.floor(last.length * LEAST_GROWTH)));
    if (items.byteLength <= MOST_BYTES_KEPT) this.small = items;
    else this.large = new WeakRef(items);
    return items;
  }
}
