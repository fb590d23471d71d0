import type { Grid } from "../grid/grid";
import { puzzleById } from "../puzzles";
import { lazy } from "../puzzles/common/memo";
import type {
  Answers,
  Candidates,
  ChecklistItem,
  Probe,
  Scene,
  Solution,
  View,
} from "../puzzles/puzzle";
import { traceOf } from "../puzzles/trace";

export interface Overview {
  readonly answers: Answers;
  readonly explanation: string;
  readonly candidates: Candidates;
  /** The candidates' indexes, by falling score where they have scores. */
  readonly order: Int32Array;
}

/** The service behind the panel: all that it asks about one grid. */
export class Explorer {
  private loaded?: { readonly grid: Grid; readonly solution: () => Solution };

  load(puzzleId: string, grid: Grid): void {
    this.loaded = { grid, solution: lazy(() => puzzleById(puzzleId).explore(grid)) };
  }

  overview(): Overview {
    const solution = this.subject.solution();
    const candidates = solution.candidates();
    const { tiles, scores } = candidates;
    const order = tiles.map((_, index) => index);
    if (scores) order.sort((a, b) => scores[b] - scores[a] || a - b);
    return { answers: solution.answers, explanation: solution.explainPart2(), candidates, order };
  }

  scene(view: View, concealed = false): Scene {
    const { grid, solution } = this.subject;
    return concealed ? concealedScene(grid, solution(), view.probe) : solution().scene(view);
  }

  checklist(): ChecklistItem[] {
    return this.subject.solution().checklist();
  }

  describe(tile: number, view: View, moment?: number): string[] {
    return this.subject.solution().describe(tile, view, moment);
  }

  private get subject(): NonNullable<Explorer["loaded"]> {
    if (!this.loaded) throw new Error("No grid has been loaded.");
    return this.loaded;
  }
}

/** A scene that gives no answer away: the start, and a run only if the person has placed one. */
export function concealedScene(grid: Grid, solution: Solution, probe: Probe | undefined): Scene {
  const scene = solution.scene({ part: 1, probe });
  const unworded = { ...scene, caption: "", outcome: undefined, facts: [] };
  // With a probe that cannot stand, the run is part 1's own.
  if (scene.outcome !== undefined) return unworded;
  return {
    ...unworded,
    trace: traceOf(new Int32Array(), grid.tiles.length),
    markers: scene.markers.filter(({ role }) => role === "start"),
  };
}
