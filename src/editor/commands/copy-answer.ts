import * as vscode from "vscode";
import type { Documents } from "../documents";
import { confirm, picked } from "./refusal";
import { findTarget } from "./target";

export async function copyAnswer(documents: Documents): Promise<void> {
  const { document, grid } = await findTarget(documents);
  document.choose({ revealed: true });
  const answers = await picked(grid.ask("answers", grid.block));
  const items = ([1, 2] as const)
    .filter((part) => answers[`part${part}`] !== null)
    .map((part) => ({
      label: `Part ${part}: ${String(answers[`part${part}`])}`,
      description: grid.puzzle.words.parts[part],
      answer: String(answers[`part${part}`]),
    }));
  const { answer } = await picked(
    vscode.window.showQuickPick(items, { title: "Copy which answer?" }),
  );
  await vscode.env.clipboard.writeText(answer);
  confirm(`Copied ${answer}`);
}
