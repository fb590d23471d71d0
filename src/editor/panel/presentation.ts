// A card as the host has it: with its grid, and with the work behind each button.
import type * as vscode from "vscode";
import type { Card, CardText } from "../../webview/card";
import { gridActions, type CardGrid } from "./card-grids";

/** By the title of a button. */
export type Actions = Readonly<Record<string, () => unknown>>;

export interface Presentation {
  /** Whose it is, so that a later one can tell whether it takes this one's place. */
  readonly owner: string;
  readonly text: CardText;
  readonly grid?: CardGrid;
  /** The likeliest first. Those for the grid are added. */
  readonly actions: Actions;
  /** The person has pressed one of the text's verdicts. */
  readonly onVerdict?: (index: number) => unknown;
}

function actionsOf({ actions, grid }: Presentation): Actions {
  return { ...actions, ...(grid && gridActions(grid)) };
}

export function cardOf(presentation: Presentation, grid: vscode.Uri | undefined): Card {
  const actions = Object.keys(actionsOf(presentation));
  return { ...presentation.text, actions, gridUri: grid?.toString() };
}

/** The page may be a moment behind, so a button is known by its title and may be gone. */
export function press(presentation: Presentation, title: string): unknown {
  const verdict = presentation.text.verdicts.findIndex(({ label }) => label === title);
  if (verdict !== -1) return presentation.onVerdict?.(verdict);
  return new Map(Object.entries(actionsOf(presentation))).get(title)?.();
}
