// Tests one part: finds a small grid that fails, makes sure of it, and looks for the cause.
import type { Grid } from "../../grid/grid";
import type { Part } from "../../puzzles/puzzle";
import { inputRulesOf } from "../inputs";
import { diagnose, type Diagnosis, type Observation } from "../mistakes/diagnose";
import { hasFailed, isEndless, outcomeOf, type Failed, type Trial } from "./judge";
import type { TestContext } from "./learn";
import type { FileForm } from "./program";
import type { Progress } from "./progress";
import { QUICK_MS, type RealRun } from "./real-run";
import { FailureSearch, likeOf } from "./search";
import { fitted } from "./shapes";
import { isSmall, Unsteady } from "./trials";

const FILE_FORMS: readonly FileForm[] = ["with a final newline", "without a final newline"];

export class PartTest {
  readonly search: FailureSearch;
  stage: Progress["stage"] = "searching";
  /** Absent until the input is judged. */
  real?: Trial;
  /** Why a failure on the input may be no fault of this part. */
  doubt?: "only slow" | "hangs elsewhere" | "other part";
  example?: Trial;
  /** Two runs on one grid that differ, although each ran alone. */
  unsteady?: readonly [Trial, Trial];
  /** A form of file in which the program gets the failing grid right. */
  betterForm?: FileForm;
  diagnosis?: Diagnosis;
  /** The search is over, and the program failed like this on no small grid. */
  hasNoSmallGrid = false;
  isShrinking = true;
  private isConfirmed = false;

  /** Where no answer is ever printed, the part is not known, and only a crash or a hang can show. */
  constructor(
    private readonly context: TestContext,
    readonly part: Part | null,
  ) {
    this.search = new FailureSearch(context, part ?? 1);
  }

  /** Never the input itself. */
  get failing(): Failed | undefined {
    const { smallest } = this.search;
    return this.isConfirmed && smallest?.grid !== this.context.input ? smallest : undefined;
  }

  async tryExample(): Promise<void> {
    const example = await this.search.attempt(this.context.grids.example);
    if (hasFailed(example) && !isEndless(example) && !this.example)
      this.compare(example, await this.search.repeat(example));
    this.example = example;
  }

  /** Looks for any failure while the run on the input goes on. */
  async lookAhead(run: RealRun, thoroughly: boolean): Promise<void> {
    const { search } = this;
    search.goesOn = () => !run.hasEnded;
    if (search.smallest || !(await search.findAny(thoroughly)) || !(await this.confirm())) return;
    await search.shrink(false);
    if (run.hasEnded || !(await this.confirm())) return;
    if (search.answer) this.diagnosis = await this.diagnose();
    this.isShrinking = false;
  }

  /** Withdraws a grid that was found meanwhile, unless it fails as the input does. */
  judgeInput(real: Trial | undefined, doubt?: PartTest["doubt"]): void {
    const { search } = this;
    [this.real, this.doubt] = [real, doubt];
    const stays = hasFailed(real) && search.smallest && likeOf(real)(search.smallest);
    if (doubt === "only slow" || (stays && !doubt)) return;
    [search.smallest, this.diagnosis, this.isConfirmed] = [undefined, undefined, false];
  }

  async investigate(run: RealRun | undefined): Promise<void> {
    const { search, real, example, context } = this;
    if (!real || this.doubt || this.unsteady || real.failure?.kind === "no number") return;
    if (!real.failure && !context.options.edgeCases) return;
    // Only a mistake that explains both ties a hang on some small grid to the input.
    if (
      isEndless(real) &&
      example &&
      !isEndless(example) &&
      context.options.timeoutMs === undefined
    )
      this.doubt = "hangs elsewhere";
    search.goesOn = () => true;
    this.isShrinking = true;

    const found =
      search.smallest ?? (await (hasFailed(real) ? search.findLike(real) : search.findEdgeCase()));
    this.hasNoSmallGrid = !found;
    if (!found && hasFailed(real) && run && (await this.confirmInput(real, run)))
      search.smallest = { ...real, unpadded: real.grid };
    if (!search.smallest || !(await this.shrinkAndConfirm())) return;

    this.stage = "explaining";
    this.betterForm = await this.findBetterForm();
    this.diagnosis = this.betterForm || !search.answer ? undefined : await this.diagnose();
    if (this.diagnosis) this.doubt = undefined;
    if (search.hasSmallGrid || !real.failure) return;
    // The mistake may show on small grids too rare to be met by chance.
    const models = this.diagnosis ? [this.diagnosis.model] : [];
    const smaller = await search.findPredicted(search.smallest, models);
    this.hasNoSmallGrid = !smaller;
    if (smaller) await this.shrinkAndConfirm();
  }

  /** A long run is repeated only if no other grid bears its failure out. */
  async confirmIfQuick(real: Trial | undefined, run: RealRun): Promise<void> {
    if (hasFailed(real) && (real.run?.ms ?? 0) <= QUICK_MS) await this.confirmInput(real, run);
  }

  private async confirmInput(real: Failed, run: RealRun): Promise<boolean> {
    if (isEndless(real)) return false;
    return this.compare(real, this.search.judged(real.grid, await run.again()) ?? real);
  }

  private async shrinkAndConfirm(): Promise<boolean> {
    const { search, real, context } = this;
    if (search.smallest?.grid === context.input) this.isConfirmed = true;
    if (!this.isConfirmed && !(await this.confirm())) return false;
    await search.shrink(!hasFailed(real));
    if (search.smallest?.grid === context.input) return true;
    await context.trials.idle();
    return this.confirm("with care");
  }

  private async confirm(how?: "with care"): Promise<boolean> {
    const { search, real } = this;
    const { smallest } = search;
    if (!smallest) return false;
    const again = await search.repeat(smallest, how);
    this.isConfirmed = !isEndless(smallest) || isEndless(again);
    if (this.isConfirmed) return this.compare(smallest, again);
    search.smallest = undefined;
    if (real && isEndless(real)) this.doubt = "only slow";
    return false;
  }

  private compare(first: Failed, second: Trial): boolean {
    if (outcomeOf(first) === outcomeOf(second)) return true;
    if (!this.context.trials.isCareful) throw new Unsteady();
    this.unsteady = [first, second];
    return false;
  }

  /** The bug may lie in reading the file and not in solving the grid. */
  private async findBetterForm(): Promise<FileForm | undefined> {
    const { search, failing } = this;
    if (!failing || isEndless(failing)) return undefined;
    for (const form of FILE_FORMS) {
      const run = await this.context.trials.runAgain(failing.grid, { form });
      const isRight = search.answer
        ? !hasFailed(search.judged(failing.grid, run))
        : run.ending === "finished";
      if (isRight) return form;
    }
    return undefined;
  }

  private async diagnose(): Promise<Diagnosis | undefined> {
    const { search, real } = this;
    const { puzzle, input, grids, trials } = this.context;
    const observe = (trial: Trial | undefined): Observation[] => {
      // On a larger grid, a program that runs out of time may only be slow.
      const isUnsure = trial !== real && trial && isEndless(trial) && !isSmall(trial.grid);
      const outcome = trial && !isUnsure ? outcomeOf(trial) : undefined;
      return trial && outcome !== undefined ? [{ grid: trial.grid, outcome }] : [];
    };
    const past = [...trials.history.values()].filter(
      ({ grid }) => trials.fit(grid)?.width === grid.width,
    );
    const judged = await Promise.all(
      past.map(async ({ grid, run }) => search.judged(grid, await run)),
    );
    return diagnose(puzzle, search.part, [real, ...judged].flatMap(observe), {
      ask: async (grid) => observe(await search.attempt(grid)).at(0)?.outcome,
      oddness: (grid) => grids.oddness(grid, search.part),
      fit: (grid): Grid | undefined => {
        const square = input.width === input.height ? fitted(grid, "square") : grid;
        const padded = square && trials.fit(square);
        return padded && !inputRulesOf(puzzle).whyInvalid(padded) ? padded : undefined;
      },
    });
  }
}
