/** A sequence whose next few items can be seen before they are taken. */
export class Lookahead<Item> {
  private readonly waiting: (Item | undefined)[] = [];

  /** `produce` gives the items one by one, and then `undefined`. */
  constructor(private produce: () => Item | undefined) {}

  peek(skip = 0): Item | undefined {
    while (this.waiting.length <= skip) this.waiting.push(this.produce());
    return this.waiting[skip];
  }

  take(): Item | undefined {
    return this.waiting.length > 0 ? this.waiting.shift() : this.produce();
  }

  protected restart(produce: () => Item | undefined): void {
    this.waiting.length = 0;
    this.produce = produce;
  }
}
