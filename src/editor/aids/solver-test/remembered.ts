// The solvers whose commands have been confirmed in this workspace, the latest first.
import type * as vscode from "vscode";
import type { ConfirmedTest } from "./setup";

const KEY = "solverTests";

export function rememberedTests(memory: vscode.Memento): readonly ConfirmedTest[] {
  return memory.get(KEY, []);
}

export async function rememberTests(
  memory: vscode.Memento,
  tests: readonly ConfirmedTest[],
): Promise<void> {
  await memory.update(KEY, tests);
}
