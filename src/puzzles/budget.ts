/** Thrown by `Budget.spend`; it unwinds a model from however deep it is. */
export class BudgetSpent extends Error {}

/** Bounds work by counting steps, not by the clock, so a grid gets the same result everywhere. */
export class Budget {
  constructor(private left: number) {}

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new BudgetSpent();
  }
}
