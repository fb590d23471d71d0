// Searches for the combinations of mistakes that do what a solver does.
//
// There are too many to try them all. So it starts from a right solver and adds one change at a
// time, going on only from the few combinations that come closest to the solver's numbers.
import type { Grid } from "../../grid/grid";
import type { Budget } from "./budget";
import type { Mistake, MistakeCatalogue, Model, Outcome } from "./mistake";
import type { Part } from "../../puzzles/puzzle";
import { mistakesOf, predict } from "./predict";

const MOST_CHANGES = 5;
/** How many combinations it goes on from, and how many of those may have the same mistakes. */
const CLOSEST = 10;
const CLOSEST_ALIKE = 3;
/** What a wrong prediction adds to the distance: the more the further off it is, up to a limit. */
const LEAST_ERROR = 2;
const MOST_ERROR = 10;

/** How many observations the distance is taken over: of all, and of those that a parent misses. */
const SAMPLE_OF_ALL = 32;
const SAMPLE_OF_MISSES = 8;

/** "Unknown" is for a model that would take too long, and fits nothing; "uncertain" fits anything. */
export type Expected = Outcome | "unknown" | "uncertain";

export interface Observation {
  readonly grid: Grid;
  readonly outcome: Outcome;
}

/** One way to write a mistake or, without one, a style. */
interface Variation {
  readonly mistake?: Mistake;
  readonly options: object;
}

export interface Combination {
  /** Their numbers, in order. */
  readonly changes: readonly number[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly mistakes: readonly Mistake[];
  /** The ids of the mistakes, joined. */
  readonly name: string;
  readonly model: Model;
  readonly outcomes: Map<Grid, Expected>;
}

export class Combinations {
  /** Those known not to fit, from evidence that is too costly to try them all on. */
  readonly ruledOut = new Set<Combination>();
  private readonly changes: readonly Variation[];
  private readonly known = new Map<string, Combination>();

  constructor(
    private readonly catalogue: MistakeCatalogue,
    private readonly part: Part,
    private readonly budget: Budget,
  ) {
    this.changes = [
      ...mistakesOf(catalogue.mistakes, part).flatMap((mistake) =>
        [...mistake.variants, ...(mistake.rareVariants ?? [])].map((options) => ({
          mistake,
          options,
        })),
      ),
      ...catalogue.styles.map((options) => ({ options })),
    ];
  }

  /** Throws once the whole budget is spent. */
  outcomeOf({ model, outcomes }: Combination, grid: Grid): Expected {
    let expected = outcomes.get(grid);
    if (expected === undefined) {
      const attempt = predict(model, grid, this.part, this.budget);
      this.budget.spend(grid.tiles.length);
      expected = attempt?.isUncertain ? "uncertain" : (attempt?.outcome ?? "unknown");
      outcomes.set(grid, expected);
    }
    return expected;
  }

  fits(combination: Combination, observations: readonly Observation[]): boolean {
    return this.distance(combination, observations, LEAST_ERROR) === 0;
  }

  without({ changes }: Combination, mistake: Mistake): Combination {
    return this.of(changes.filter((change) => this.changes[change].mistake !== mistake));
  }

  /** Of those found to fit, the ones with the fewest mistakes. */
  simplest(observations: readonly Observation[]): Combination[] {
    const found: Combination[] = [];
    const fewest = (): number => Math.min(...found.map(({ mistakes }) => mistakes.length));
    let level = [this.of([])];
    for (let size = 0; size <= MOST_CHANGES; size++) {
      const isFound = (each: Combination): boolean =>
        !this.ruledOut.has(each) && this.fits(each, observations);
      found.push(...level.filter(isFound));
      if (size === MOST_CHANGES) break;
      const parents = this.closest(
        level.filter((each) => !isFound(each)),
        observations,
      );
      const children = parents.flatMap((parent) => this.improve(parent, observations, fewest()));
      level = [...new Set(children)];
    }
    return found.filter(({ mistakes }) => mistakes.length === fewest());
  }

  private closest(level: Combination[], observations: readonly Observation[]): Combination[] {
    const taken: string[] = [];
    return level
      .map((each) => ({ each, distance: this.distance(each, spread(observations, SAMPLE_OF_ALL)) }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ each }) => each)
      .filter(
        ({ name }) =>
          taken.filter((other) => other === name).length < CLOSEST_ALIKE && taken.push(name),
      )
      .slice(0, CLOSEST);
  }

  /** With one change more, wherever that does better on the grids that `parent` gets wrong. */
  private improve(
    parent: Combination,
    observations: readonly Observation[],
    mostMistakes: number,
  ): Combination[] {
    const allMisses = observations.filter((observation) => !this.fits(parent, [observation]));
    const misses = spread(allMisses, SAMPLE_OF_MISSES);
    const distance = this.distance(parent, misses);
    return this.changes
      .flatMap(({ mistake, options }, change) => {
        const count = parent.mistakes.length + (mistake ? 1 : 0);
        const isRepeat = mistake
          ? parent.mistakes.includes(mistake)
          : parent.changes.includes(change);
        if (count === 0 || count > mostMistakes || isRepeat || conflicts(options, parent.options))
          return [];
        return [this.of([...parent.changes, change].sort((a, b) => a - b))];
      })
      .filter((child) =>
        misses.length > 0
          ? this.distance(child, misses, distance) < distance
          : this.fits(child, observations),
      );
  }

  /** It stops adding at `limit`. */
  private distance(
    combination: Combination,
    observations: readonly Observation[],
    limit = Infinity,
  ): number {
    let sum = 0;
    for (const { grid, outcome } of observations) {
      if (sum >= limit) break;
      const predicted = this.outcomeOf(combination, grid);
      if (predicted === outcome || predicted === "uncertain") continue;
      const areNumbers = typeof predicted === "number" && typeof outcome === "number";
      sum += Math.min(
        MOST_ERROR,
        areNumbers ? LEAST_ERROR + Math.abs(predicted - outcome) : Infinity,
      );
    }
    return sum;
  }

  private of(changes: readonly number[]): Combination {
    let combination = this.known.get(changes.join());
    if (!combination) {
      const chosen = changes.map((change) => this.changes[change]);
      const options = Object.fromEntries(chosen.flatMap((each) => Object.entries(each.options)));
      const mistakes = chosen.flatMap(({ mistake }) => mistake ?? []);
      const name = mistakes.map(({ id }) => id).join();
      const model = this.catalogue.modelWith(options);
      combination = { changes, options, mistakes, name, model, outcomes: new Map() };
      this.known.set(changes.join(), combination);
    }
    return combination;
  }
}

/** At most `count` of `items`, evenly spaced. */
function spread<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}

function conflicts(changes: object, options: Combination["options"]): boolean {
  return Object.entries(changes).some(
    ([name, value]) => name in options && options[name] !== value,
  );
}
