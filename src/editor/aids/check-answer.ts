import * as vscode from "vscode";
import {
  describeOutcome,
  HANGS_OR_CRASHES,
  type CheckRequest,
  type CheckResult,
  type Match,
} from "../../aids/mistakes/check";
import { countDifferences } from "../../aids/differences";
import { listed } from "../../grid/wording";
import type { Part } from "../../puzzles/puzzle";
import { askInBackground } from "./background";
import { notify, orCancel, TEST_MY_SOLVER, type Remedy } from "../commands/messages";
import type { Services } from "../services";
import type { EditorGrid } from "../grid-document";
import { findAidsGrid, partItems, showComparison } from "./showing";
import type { Differences } from "../../puzzles/comparison";
import { numbersOf } from "../../webview/card";
import { partingOf } from "./parting";

const TITLE = "Check My Answer";

export async function checkMyAnswer(services: Services): Promise<void> {
  const grid = await findAidsGrid(services.documents);
  const request = await askForClaim(grid);
  const result = await askInBackground(
    "Trying the known mistakes",
    grid,
    "check",
    grid.block,
    request,
  );
  void vscode.commands.executeCommand("setContext", "energizeGrid.hasChecked", true);
  const report = new Report(services, grid, request.part, result);
  if (result.matches.length === 0) report.tellVerdict();
  else if (result.matches.length === 1) report.showMatch(result.matches[0]);
  else await report.chooseMatch();
}

async function askForClaim(grid: EditorGrid): Promise<CheckRequest> {
  const parts = partItems(grid);
  const items = [
    ...parts.map((item) => ({ ...item, hangs: false })),
    ...parts.map(({ part, label }) => ({
      part,
      label: `${label} ${HANGS_OR_CRASHES}`,
      hangs: true,
    })),
  ];
  const { part, hangs } = await orCancel(vscode.window.showQuickPick(items, { title: TITLE }));
  if (hangs) return { part, claim: HANGS_OR_CRASHES };

  const claim = await orCancel(
    vscode.window.showInputBox({
      title: TITLE,
      prompt: `What does your program give for part ${part}?`,
      ignoreFocusOut: true,
      validateInput: (text) =>
        /^\s*-?\d{1,15}\s*$/.test(text) ? undefined : "Enter a whole number, in digits only.",
    }),
  );
  return { part, claim: Number(claim) };
}

const COMPARE_MY_TILES: Remedy = {
  title: "Compare My Tiles",
  run: () => vscode.commands.executeCommand("energizeGrid.compareTiles"),
};

class Report {
  constructor(
    private readonly services: Services,
    private readonly grid: EditorGrid,
    private readonly part: Part,
    private readonly result: CheckResult,
  ) {}

  tellVerdict(): void {
    const { summary, verdict } = this.result;
    if (verdict === "right" || verdict === "no answer") {
      notify("information", summary);
      return;
    }
    notify("information", summary, ...this.testMySolver(), COMPARE_MY_TILES);
  }

  /** Only the program's behaviour can confirm a mistake. A browser cannot run it. */
  private testMySolver(): Remedy[] {
    return this.services.host.canRunPrograms ? [TEST_MY_SOLVER] : [];
  }

  async chooseMatch(): Promise<void> {
    const items = this.result.matches.map((match) => ({
      label: match.title,
      detail: match.cause,
      match,
    }));
    const { match } = await orCancel(
      vscode.window.showQuickPick(items, {
        title: this.result.summary,
        placeHolder: "Choose one to see it on a tiny grid",
      }),
    );
    this.showMatch(match);
  }

  /** Its tiny example goes on a card in the panel. */
  showMatch({ title, cause, example, explanation, tiles }: Match): void {
    const { services, grid, part, result } = this;
    const { uri } = grid.document.text;
    const { right, mistaken } = example;
    const theirs = typeof mistaken === "number" ? String(mistaken) : describeOutcome(mistaken);
    const parting = partingOf(grid.puzzle, explanation);
    services.panel.present({
      owner: TITLE,
      text: {
        title: TITLE,
        verdicts: [{ label: `Part ${part}: ${result.verdict}`, tone: "wrong", isChosen: true }],
        summary: result.summary,
        causes: [{ title: `It may be: ${title}`, cause }],
        notes: ["To be sure, run your program on the grid below."],
        numbers: numbersOf(right, "With this mistake", theirs),
        parting,
      },
      grid: {
        file: vscode.Uri.joinPath(uri, "..", `tiny-example-part${part}.grid`),
        text: example.text,
        view: parting?.view ?? { part },
      },
      actions: {
        ...Object.fromEntries(this.testMySolver().map(({ title, run }) => [title, run])),
        ...(tiles && { "Show Wrong Tiles": () => this.showTiles(title, tiles) }),
        ...(result.matches.length > 1 && { "Other Matches": () => this.chooseMatch() }),
      },
    });
    services.panel.open();
  }

  /** On the person's own grid. */
  private showTiles(title: string, tiles: Differences): Promise<void> {
    return showComparison(
      this.services,
      this.grid,
      { part: this.part },
      {
        ...tiles,
        summary: `${title}: the tiles that this mistake gets wrong.`,
        totals: `It has ${listed(countDifferences(tiles))}.`,
        focus: tiles.extra.at(0) ?? tiles.missing.at(0),
      },
    );
  }
}
