/** Thrown by `Budget.spend`; it unwinds a model from however deep it is. */
export class BudgetSpent extends Error {}

/** Bounds work by counting steps, not by the clock, so a grid gets the same result everywhere. */
export class Budget {
  constructor(public left: number) {}

  spend(steps: number): void {
    if (steps > this.left) throw new BudgetSpent();
    this.left -= steps;
  }

  /** Runs `work` on at most `steps` of what is left. Undefined where that is not enough. */
  within<Result>(steps: number, work: (budget: Budget) => Result): Result | undefined {
    const lent = Math.min(steps, this.left);
    const share = new Budget(lent);
    try {
      return work(share);
    } catch (error) {
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    } finally {
      this.left -= lent - share.left;
    }
  }
}
