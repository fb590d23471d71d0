import * as vscode from "vscode";
import { describeOutcome, HANGS_OR_CRASHES } from "../../aids/mistakes/check";
import type { CheckRequest, CheckResult, Match } from "../../aids/mistakes/check";
import { countDifferences } from "../../aids/differences";
import { listed } from "../../grid/wording";
import type { Part } from "../../puzzles/puzzle";
import { askInBackground } from "./background";
import { notify, orCancel, TEST_MY_SOLVER, type Remedy } from "../commands/messages";
import type { Services } from "../services";
import type { EditorGrid } from "../grid-document";
import { findAidsGrid, openExample, partItems, showComparison } from "./showing";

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
  const report = new Report(services, grid, request.part, result);
  if (result.matches.length === 0) report.tellVerdict();
  else if (result.matches.length === 1) report.tellMatch(result.matches[0]);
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
        placeHolder: "Choose one to read more",
      }),
    );
    this.tellMatch(match);
  }

  /** A click on a button closes the notification, so each brings it back with the buttons that are left. */
  tellMatch(match: Match, remedies = this.remediesFor(match)): void {
    const buttons = remedies.map((remedy) => ({
      title: remedy.title,
      run: async () => {
        await remedy.run();
        this.tellMatch(
          match,
          remedies.filter((other) => other !== remedy),
        );
      },
    }));
    if (this.result.matches.length > 1)
      buttons.push({ title: "Other Matches", run: () => this.chooseMatch() });
    const message = `${this.result.summary} It may be: ${match.title}. ${match.cause}`;
    // A notification has room for three buttons.
    const shown = [...this.testMySolver(), ...buttons].slice(-3);
    if (buttons.length > 0) notify("information", message, ...shown);
  }

  private remediesFor({ title, example, tiles }: Match): Remedy[] {
    const { services, grid, part } = this;
    const remark = `Run your program on this: the mistake ${describeOutcome(example.mistaken)} in part ${part}; a right solver ${describeOutcome(example.right)}`;
    const tinyExample = {
      title: "Open Tiny Example",
      run: () => openExample(services, example.text, { view: { part }, remark, revealed: true }),
    };
    if (!tiles) return [tinyExample];

    const comparison = {
      ...tiles,
      summary: `${title}: the tiles that this mistake gets wrong.`,
      totals: `It has ${listed(countDifferences(tiles))}.`,
      focus: tiles.extra.at(0) ?? tiles.missing.at(0),
    };
    return [
      tinyExample,
      {
        title: "Show Wrong Tiles",
        run: () => showComparison(services, grid, { part }, comparison),
      },
    ];
  }
}
