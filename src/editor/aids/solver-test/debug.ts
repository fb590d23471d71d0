// Starts the person's program on one grid under a debugger. It runs in a copy, and stops at the
// breakpoints in their own files.
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import * as vscode from "vscode";
import { gridFromRows } from "../../../grid/grid";
import { openProject, ProjectCopy, wordsOf } from "../../../aids/solver-test/node/project";
import { isWithin } from "../../../aids/solver-test/node/project-files";
import type { Command } from "../../../aids/solver-test/node/run-in-shell";
import { copying, temporaryFolder } from "../../../aids/solver-test/node/with-program";
import { Refusal } from "../../commands/messages";
import { setupOf } from "./setup";
import type { ConfirmedTest } from "./remembered";

/** A command that only starts a script: variables, the runtime and its options, and arguments. */
const SCRIPT_COMMAND = /^\s*(?<variables>(?:\w+=\S*\s+)*)(?<call>[^&|;<>]+)(?:<[^&|;<>]+)?$/;

interface Launch {
  readonly runtime: string;
  readonly runtimeArgs: readonly string[];
  readonly program: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly roots: { readonly localRoot: string; readonly remoteRoot: string };
  /** Writes a file that is loaded before the program, and gives its path. */
  readonly preload: (name: string, code: string) => string;
}

/** No debugger has a setting for standard input, so each loads a line of code that opens the grid as that. */
const DEBUGGERS: readonly {
  readonly script: RegExp;
  readonly configure: (launch: Launch) => { readonly type: string } & Record<string, unknown>;
}[] = [
  {
    script: /\.py$/,
    configure({ runtime, runtimeArgs, program, args, env, roots, preload }) {
      const code = 'import os; os.dup2(os.open(os.environ["ENERGIZE_GRID_FILE"], os.O_RDONLY), 0)';
      const paths = [dirname(preload("sitecustomize.py", code)), env.PYTHONPATH ?? []].flat();
      return {
        ...{ type: "debugpy", python: runtime, pythonArgs: runtimeArgs, program, args },
        env: { ...env, PYTHONPATH: paths.join(delimiter) },
        pathMappings: [roots],
      };
    },
  },
  {
    script: /\.[cm]?[jt]s$/,
    configure({ runtime, runtimeArgs, program, args, env, roots, preload }) {
      const code =
        'const fs = require("fs"); fs.closeSync(0); fs.openSync(process.env.ENERGIZE_GRID_FILE);';
      const option = `--require ${JSON.stringify(preload("input.cjs", code))}`;
      return {
        ...{ type: "node", runtimeExecutable: runtime, runtimeArgs, program, args, ...roots },
        env: { ...env, NODE_OPTIONS: [option, env.NODE_OPTIONS ?? []].flat().join(" ") },
      };
    },
  },
];

export function canDebug(test: ConfirmedTest): boolean {
  return parseCommand(setupOf(test).command) !== undefined;
}

/** Resolves when the session has ended. */
export async function debugOn(
  test: ConfirmedTest,
  gridText: string,
  testRun: vscode.TestRun,
): Promise<void> {
  const project = openProject(setupOf(test));
  const folder = temporaryFolder();
  const listeners: vscode.Disposable[] = [];
  try {
    const copy = copying(() => new ProjectCopy(project, folder.path));
    copy.placeGrid(gridFromRows(gridText.trimEnd().split("\n")));
    const localRoot =
      project.roots.find((root) => isWithin(root, realpathSync(test.solver))) ?? project.cwd;
    const roots = { localRoot, remoteRoot: copy.pathOf(localRoot) };
    const configuration = configure(copy.commandFor(project.setup.command), roots, folder.path);

    const isOurs = (session: vscode.DebugSession): boolean =>
      !session.parentSession && session.configuration.cwd === configuration.cwd;
    const ended = new Promise<void>((done) => {
      listeners.push(
        vscode.debug.onDidTerminateDebugSession((session) => {
          if (isOurs(session)) done();
        }),
        vscode.debug.onDidStartDebugSession((session) => {
          // In a session that belongs to a test run, VS Code's Stop only cancels that run.
          const stop = (): unknown => vscode.debug.stopDebugging(session);
          if (isOurs(session)) listeners.push(testRun.token.onCancellationRequested(stop));
        }),
      );
    });
    const workspace = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(test.solver));
    // Saving first would write the failing grid's tab to a file.
    const options = { testRun, suppressSaveBeforeStart: true };
    if (await vscode.debug.startDebugging(workspace, configuration, options)) await ended;
  } finally {
    for (const listener of listeners) listener.dispose();
    folder.remove();
  }
}

function configure(
  { line, cwd, env }: Command,
  roots: Launch["roots"],
  folder: string,
): vscode.DebugConfiguration {
  const parsed = parseCommand(line);
  if (!parsed)
    throw new Refusal("Only a command that starts a Python or JavaScript file can be debugged.");
  const { words, at, variables, configure } = parsed;
  const changed = Object.entries(env).filter(([name, value]) => value !== process.env[name]);
  const launch: Launch = {
    runtime: words[0],
    runtimeArgs: words.slice(1, at),
    program: resolve(cwd, words[at]),
    args: words
      .slice(at + 1)
      .map((word) =>
        word.replace(/^[$%]ENERGIZE_GRID_FILE%?$/, () => env.ENERGIZE_GRID_FILE ?? ""),
      ),
    env: Object.fromEntries([...changed, ...variables]),
    roots,
    preload(name, code) {
      mkdirSync(join(folder, "preload"));
      writeFileSync(join(folder, "preload", name), code);
      return join(folder, "preload", name);
    },
  };
  return {
    ...configure(launch),
    name: "Failing grid",
    request: "launch",
    cwd,
    console: "internalConsole",
  };
}

function parseCommand(
  line: string,
):
  | ((typeof DEBUGGERS)[number] & { words: string[]; at: number; variables: [string, string][] })
  | undefined {
  const { call = "", variables = "" } = SCRIPT_COMMAND.exec(line)?.groups ?? {};
  const words = wordsOf(call);
  const at = words.findIndex((word) => DEBUGGERS.some(({ script }) => script.test(word)));
  const found = DEBUGGERS.find(({ script }) => at > 0 && script.test(words[at]));
  const pairs = Array.from(
    variables.matchAll(/(\w+)=(\S*)/g),
    ([, name, value]): [string, string] => [name, value],
  );
  return found && { ...found, words, at, variables: pairs };
}
