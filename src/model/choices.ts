// What a person has chosen in one document, and the rules by which that changes. All are pure.
import type { ReadRequest, ViewState } from "../analysis/analysis";
import { followEdit, followGrid, type Edit } from "../analysis/edits";
import type { Outline } from "../analysis/outline";
import { findBlock, type TrackedGrid } from "../analysis/tracking";
import type { View } from "../puzzles/puzzle";

/** The choices that belong to one grid. They follow an edit to it, and end when it is replaced. */
export interface GridChoices extends TrackedGrid, Pick<ViewState, "moment" | "comparison"> {
  /** The panel keeps its zoom for as long as this stays the same. */
  readonly id: string;
  /** Whether the person asked for this grid's answers while automatic solving was off. */
  readonly revealed: boolean | "part 1";
}

export type GridChoice = Partial<Pick<GridChoices, "view" | "moment" | "comparison" | "revealed">>;

export interface Choices extends ReadRequest {
  /** A command was run here, so the text is read whatever it looks like. */
  readonly engaged: boolean;
  /** Whether the current grid's run is drawn on the text. */
  readonly highlighted: boolean;
  /** Every grid that has been the current one, the oldest first. */
  readonly grids: readonly GridChoices[];
  readonly currentId?: string;
}

export const NO_CHOICES: Choices = { engaged: false, highlighted: false, grids: [] };
export const UNTOUCHED = {
  view: { part: 1 },
  moment: null,
  comparison: null,
  revealed: false,
} as const;

export function sameView(a: View, b: View): boolean {
  const key = ({ part, probe }: View): string => [part, probe?.x, probe?.y, probe?.heading].join();
  return key(a) === key(b);
}

export function currentOf({ grids, currentId }: Choices): GridChoices | undefined {
  return grids.find(({ id }) => id === currentId);
}

/** The oldest wins, so that a grid that was cut in two for a moment gets its own choices back. */
export function choicesOf(
  { grids }: Choices,
  outline: Outline,
  block: number,
): GridChoices | undefined {
  return grids.find((grid) => findBlock(outline, grid) === block);
}

/** Makes `block` the current grid. One that is new starts afresh, on the part that was shown. */
export function withCurrent(choices: Choices, outline: Outline, block: number): Choices {
  const known = choicesOf(choices, outline, block);
  if (known) return known.id === choices.currentId ? choices : { ...choices, currentId: known.id };

  const found = outline.blocks[block];
  const grid: GridChoices = {
    ...UNTOUCHED,
    id: crypto.randomUUID(),
    span: found.span,
    puzzleId: found.status === "grid" ? found.puzzleId : undefined,
    view: { part: currentOf(choices)?.view.part ?? 1 },
  };
  return { ...choices, grids: [...choices.grids, grid], currentId: grid.id };
}

export function withGrids(choices: Choices, change: (grid: GridChoices) => GridChoices): Choices {
  return { ...choices, grids: choices.grids.map(change) };
}

/** A moment belongs to one run, and a comparison to one part. */
export function withChoice(grid: GridChoices, choice: GridChoice): GridChoices {
  const { view = grid.view } = choice;
  if (sameView(view, grid.view)) return { ...grid, ...choice, view: grid.view };
  const comparison = view.part === grid.view.part ? grid.comparison : null;
  return { ...grid, pin: undefined, moment: null, comparison, ...choice };
}

/** A comparison is about the text as it was, so any edit ends it. */
export function afterEdits(choices: Choices, edits: readonly Edit[]): Choices {
  const grids = choices.grids.flatMap((grid) => {
    const span = followGrid(grid.span, edits);
    const pin = grid.pin && { ...grid.pin, span: edits.reduce(followEdit, grid.pin.span) };
    return span ? [{ ...grid, span, pin, comparison: null }] : [];
  });
  const { selection } = choices;
  // An edit elsewhere may have mended what the selection was made to leave out.
  const stays =
    selection &&
    edits.every(
      ({ span }) => span.start.line <= selection.end.line && span.end.line >= selection.start.line,
    );
  return {
    ...choices,
    grids,
    selection: stays ? followGrid(selection, edits) : undefined,
    backslashes: grids.length > 0 ? choices.backslashes : undefined,
  };
}

/** All that the analysis needs. A comparison can be large. */
export function trackedOf({ span, puzzleId, view, pin }: TrackedGrid): TrackedGrid {
  return { span, puzzleId, view, pin };
}

/** Takes over what the analysis found. It gives the same object back if that is no news, as after most keys. */
export function withTracked(choices: Choices, found: ReadonlyMap<string, TrackedGrid>): Choices {
  const isNews = (grid: GridChoices): boolean =>
    found.has(grid.id) && JSON.stringify(found.get(grid.id)) !== JSON.stringify(trackedOf(grid));
  if (!choices.grids.some(isNews)) return choices;
  return withGrids(choices, (grid) => {
    const tracked = found.get(grid.id) ?? grid;
    // The moment was one of the pinned run.
    const moment = grid.pin && !tracked.pin ? null : grid.moment;
    return { ...grid, ...tracked, moment };
  });
}
