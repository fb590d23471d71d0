// The solvers whose commands have been confirmed in this workspace, the latest first.
import { resolve } from "node:path";
import type * as vscode from "vscode";
import { asSystemPath, tokensOf } from "../../../aids/solver-test/node/command-line";
import type { SolverSetup } from "../../../aids/solver-test/node/project";
import type { AnswerPlaces } from "../../../aids/solver-test/question";

const KEY = "solverTests";
const CHANGES_FOLDER = /^\s*cd\s((?:"[^"]*"|'[^']*'|\\.|[^&|;"'\\])+)&&\s*/;

/** It is kept in the editor's own storage, where no file or setting of a repository reaches. */
export interface ConfirmedTest extends Pick<SolverSetup, "shell" | "firstOnPath"> {
  readonly solver: string;
  readonly input: SolverSetup["input"];
  /** As the person saw it. It starts in `folder`. */
  readonly command: string;
  readonly folder: string;
  /** The person's replies on which printed number is which part. They hold for this command only. */
  readonly answerPlaces?: AnswerPlaces;
}

export function setupOf({
  command,
  shell,
  firstOnPath,
  folder,
  input,
}: ConfirmedTest): SolverSetup {
  const [prefix = "", line = ""] = CHANGES_FOLDER.exec(command) ?? [];
  // After cmd.exe's `cd /d`, the folder is the second word.
  const way = tokensOf({ line }).findLast((token) => typeof token === "string");
  const cwd = resolve(folder, asSystemPath(way ?? ""));
  return {
    command: command.slice(prefix.length),
    shell,
    firstOnPath,
    cwd,
    input,
    projectFolder: folder,
  };
}

export function rememberedTests(memory: vscode.Memento): readonly ConfirmedTest[] {
  return memory.get(KEY, []);
}

export async function rememberTests(
  memory: vscode.Memento,
  tests: readonly ConfirmedTest[],
): Promise<void> {
  await memory.update(KEY, tests);
}
