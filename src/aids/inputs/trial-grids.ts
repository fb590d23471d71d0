// The grids that a program is tried on: small, but like the person's input in all that matters.
import { gridFromRows, type Grid, type Size } from "../../grid/grid";
import { traitsIf } from "./rules";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { seededRandom } from "../../puzzles/common/random";
import { rightAnswer } from "../answer";
import { sampleGrids } from "./sample-grids";
import { inputRulesOf } from "./index";

const SEED = 1;
/** Few random grids have the input's traits, so each is improved this many times, a tile at a time. */
const STEPS = 250;
const MOST_TILES_VISITED = 100_000;
/** The first steps each start afresh. */
const FRESH_STEPS = 12;
const ATTEMPTS = 6;
/** It doubles with each attempt: while it is low, a grid may gain a trait on the way to a better one. */
const TRAIT_COST = 0.5;
const GOOD_ENOUGH = 0.1;
const CALM_DRAWS = 100;
const EASY_SIDES = [6, 7, 8];
const EASY_GRIDS = 16;
const MOST_SEED = 1 << 30;
/** Per tile, the answers on trial grids range from the input's up to this many times as much. */
const MOST_BUSYNESS = 2;
/** On a grid that is all lit or all visited, few mistakes show. */
const MOST_SHARE = 0.85;
const LEAST_SHARE = 0.05;

/** From 0 for the best grids up to about 1. */
type Cost = (grid: Grid) => number;

export class TrialGrids {
  readonly example: Grid;
  /** All that have been made to be like the input. */
  readonly built: Grid[] = [];
  private readonly random = seededRandom(SEED);
  private readonly inputTraits: Readonly<Record<Part, readonly string[]>>;
  private readonly isInputBare: boolean;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly input: Grid,
  ) {
    this.example = gridFromRows(inputRulesOf(puzzle).example);
    this.isInputBare = inputRulesOf(puzzle).bareLines(input) > 0;
    this.inputTraits = { 1: this.traitsOf(input, 1), 2: this.traitsOf(input, 2) };
  }

  /** The traits of `grid` that the person's input lacks. */
  differences(grid: Grid, part: Part): string[] {
    return this.traitsOf(grid, part).filter((trait) => !this.inputTraits[part].includes(trait));
  }

  /** How many lines of `grid` are bare, unless the input has such lines too. */
  bareness(grid: Grid): number {
    return this.isInputBare ? 0 : inputRulesOf(this.puzzle).bareLines(grid);
  }

  /** In how many ways `grid` is unlike the input. */
  oddness(grid: Grid, part: Part): number {
    return this.differences(grid, part).length + this.bareness(grid);
  }

  isAlike(grid: Grid, part: Part): boolean {
    return !inputRulesOf(this.puzzle).whyInvalid(grid) && this.oddness(grid, part) === 0;
  }

  /** Tiny ones with a little of each part in them, which a faulty program often gets right. */
  easy(): Grid[] {
    const isTelling = (grid: Grid): boolean => {
      const { part1, part2 } = this.puzzle.answer(grid);
      return part1 !== part2 && (part2 ?? 0) > 1;
    };
    return [...sampleGrids(this.puzzle, EASY_SIDES, CALM_DRAWS)]
      .filter(isTelling)
      .map((grid) => ({ grid, oddness: this.oddness(grid, 1) }))
      .sort((a, b) => a.oddness - b.oddness)
      .flatMap(({ grid }, index, all) =>
        index % Math.ceil(all.length / EASY_GRIDS) === 0 ? grid : [],
      );
  }

  /**
   * One on which little happens, so that even a faulty program comes to an end. That comes before
   * the input's traits, which can leave no grid without a loop.
   */
  calm(side: number): Grid {
    const drawn = Array.from(sampleGrids(this.puzzle, [side], CALM_DRAWS), (grid) => {
      const { part1, part2 } = this.puzzle.answer(grid);
      return { grid, part1, part2: part2 ?? 0, oddness: this.oddness(grid, 1) };
    });
    return drawn
      .filter(({ part1, part2 }) => part1 > side && part1 !== part2)
      .sort((a, b) => a.part2 - b.part2 || a.oddness - b.oddness)[0].grid;
  }

  /** One on which at least as much happens, for its size, as on the input. */
  busy(side: number, part: Part): Grid | undefined {
    return this.build(side, part, this.busyness(part));
  }

  /** One that `isWanted`, which may be rare. */
  chosen(side: number, part: Part, isWanted: (grid: Grid) => boolean): Grid | undefined {
    const busyness = this.busyness(part);
    const grid = this.build(side, part, (each) =>
      isWanted(each) ? 0 : TRAIT_COST + busyness(each),
    );
    return grid && isWanted(grid) ? grid : undefined;
  }

  /** Any valid grid of a random size, whatever its traits. */
  unusual(leastSide: number, mostSide: number): Grid {
    const rules = inputRulesOf(this.puzzle);
    const side = (): number => this.random.between(leastSide, mostSide);
    while (true) {
      const grid = rules.scatter(side(), side(), this.random);
      if (!rules.whyInvalid(grid)) return grid;
    }
  }

  private traitsOf(grid: Grid, part: Part): string[] {
    const shape = traitsIf({
      "it is wider than tall": grid.width > grid.height,
      "it is taller than wide": grid.width < grid.height,
    });
    return [...shape, ...inputRulesOf(this.puzzle).traits(grid, part)];
  }

  private busyness(part: Part): Cost {
    const shareOf = (grid: Grid): number =>
      (rightAnswer(this.puzzle, grid, part) ?? 0) / grid.tiles.length;
    const factor = 1 + this.random.fraction() * (MOST_BUSYNESS - 1);
    const goal = Math.min(Math.max(shareOf(this.input), LEAST_SHARE) * factor, MOST_SHARE);
    return (grid) => Math.min(1, Math.abs(shareOf(grid) / goal - 1));
  }

  /** Hill climbing, down in `cost` and in the number of traits that the input lacks. */
  private build(side: number, part: Part, cost: Cost): Grid | undefined {
    const { puzzle, random } = this;
    const { width, height } = this.sizeOf(side);
    const fresh = (): Grid => puzzle.generate(width, height, random.between(0, MOST_SEED));
    const totalCost = (grid: Grid, traitCost: number): number => {
      if (inputRulesOf(puzzle).whyInvalid(grid)) return Infinity;
      return this.oddness(grid, part) * traitCost + cost(grid);
    };
    const steps = Math.min(STEPS, MOST_TILES_VISITED / (width * height));
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      let [best, least] = [fresh(), Infinity];
      for (let step = 0; step < steps && least > GOOD_ENOUGH; step++) {
        const next = step < FRESH_STEPS ? fresh() : this.changed(best);
        const nextCost = totalCost(next, TRAIT_COST * 2 ** attempt);
        if (nextCost <= least) [best, least] = [next, nextCost];
      }
      if (!this.isAlike(best, part)) continue;
      this.built.push(best);
      return best;
    }
    return undefined;
  }

  /** With two tiles swapped, or one replaced. */
  changed(grid: Grid): Grid {
    const anyTile = ({ tiles }: Grid): number => this.random.between(0, tiles.length - 1);
    const tiles = grid.tiles.slice();
    const [tile, other] = [anyTile(grid), anyTile(grid)];
    const repeatable = this.puzzle.tileKinds
      .map(({ character }) => character)
      .filter((character) => !this.puzzle.exactlyOne?.characters.includes(character))
      .map((character) => character.charCodeAt(0));
    const others = repeatable.filter((code) => code !== tiles[tile]);
    if (others.length < repeatable.length && tiles[tile] === tiles[other]) {
      tiles[tile] = others[this.random.between(0, others.length - 1)];
    } else {
      [tiles[tile], tiles[other]] = [tiles[other], tiles[tile]];
    }
    return { ...grid, tiles };
  }

  /** Square if the input is; otherwise longer in the same direction. */
  private sizeOf(side: number): Size {
    const { width, height } = this.input;
    return { width: side - +(width < height), height: side - +(width > height) };
  }
}
