// Starts the person's program on one grid under a debugger. It runs in a copy, and stops at the
// breakpoints in their own files.
import { join, relative, resolve } from "node:path";
import * as vscode from "vscode";
import { callOf, type CommandLine } from "../../../aids/solver-test/node/command-line";
import { ON_GRID, OPENS_GRID, TOOLS } from "../../../aids/solver-test/node/environment";
import type { CopyReply } from "../../../aids/solver-test/node/main";
import { isWithin, realPath } from "../../../aids/solver-test/node/paths";
import { Refusal } from "../../commands/messages";
import { setupOf, type ConfirmedTest } from "./remembered";
import { copyInProcess } from "./test-process";

interface Launch {
  readonly runtime: string;
  readonly runtimeArgs: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly roots: { readonly localRoot: string; readonly remoteRoot: string };
}

interface Debugger {
  readonly script: RegExp;
  readonly type: string;
  /** The extension that brings it. */
  readonly extension: { readonly name: string; readonly id: string };
  /** No debugger has a setting for standard input, so each gets the grid there in its own way. */
  readonly settings: (launch: Launch) => object;
}

const DEBUGGERS: readonly Debugger[] = [
  {
    script: /\.py$/,
    type: "debugpy",
    extension: { name: "Python", id: "ms-python.python" },
    settings: ({ runtime, runtimeArgs, env, roots }) => ({
      python: runtime,
      pythonArgs: runtimeArgs,
      env: { ...env, [OPENS_GRID]: "1" },
      pathMappings: [roots],
    }),
  },
  {
    script: /\.[cm]?[jt]s$/,
    type: "node",
    extension: { name: "JavaScript Debugger", id: "ms-vscode.js-debug" },
    settings: ({ runtime, runtimeArgs, env, roots }) => ({
      runtimeExecutable: join(env[TOOLS] ?? "", ON_GRID),
      runtimeArgs: [runtime, ...runtimeArgs],
      env,
      ...roots,
    }),
  },
];

/** A copy outlives its session, since Restart ends that and starts it again. */
let latestCopy: vscode.CancellationTokenSource | undefined;

export function canDebug(test: ConfirmedTest): boolean {
  const { command: line, shell } = setupOf(test);
  return scriptCallOf({ line, shell }) !== undefined;
}

/** Resolves when the session has started. */
export async function debugOn(test: ConfirmedTest, gridText: string): Promise<void> {
  const setup = setupOf(test);
  assertInstalled(
    (scriptCallOf({ line: setup.command, shell: setup.shell }) ?? refuseCommand()).debugger,
  );
  latestCopy?.cancel();
  latestCopy = new vscode.CancellationTokenSource();
  const { token } = latestCopy;
  await vscode.workspace.saveAll();
  const copy = await copyInProcess({ setup, gridText }, token);
  const workspace = vscode.workspace.getWorkspaceFolder(vscode.Uri.file(test.solver));
  await vscode.debug.startDebugging(workspace, configure(test, copy));
}

function configure(test: ConfirmedTest, { command, roots }: CopyReply): vscode.DebugConfiguration {
  const { cwd, env } = command;
  const call = scriptCallOf(command, env) ?? refuseCommand();
  const changed = Object.entries(env).filter(([name, value]) => value !== process.env[name]);
  const { words, at } = call;
  const launch: Launch = {
    runtime: words[0],
    runtimeArgs: words.slice(1, at),
    env: { ...Object.fromEntries(changed), ...call.variables },
    roots: rootsOf(test, roots),
  };
  return {
    type: call.debugger.type,
    name: "Failing grid",
    request: "launch",
    program: resolve(cwd, words[at]),
    args: words.slice(at + 1),
    cwd,
    console: "internalConsole",
    ...call.debugger.settings(launch),
  };
}

/** Breakpoints carry the editor's path to a file, which may lead through a link. */
function rootsOf({ folder, solver }: ConfirmedTest, roots: CopyReply["roots"]): Launch["roots"] {
  const [own, copy] = roots.find(([root]) => isWithin(root, realPath(solver))) ?? roots[0];
  const real = realPath(folder);
  return relative(folder, real) === "" || !isWithin(own, real)
    ? { localRoot: own, remoteRoot: copy }
    : { localRoot: folder, remoteRoot: join(copy, relative(own, real)) };
}

/** `at` is the script's place among the words. */
function scriptCallOf(
  command: CommandLine,
  env?: NodeJS.ProcessEnv,
): { debugger: Debugger; words: string[]; at: number; variables: object } | undefined {
  const { words = [], variables = {} } = callOf(command, env) ?? {};
  const at = words.findIndex((word) => DEBUGGERS.some(({ script }) => script.test(word)));
  const found = DEBUGGERS.find(({ script }) => at > 0 && script.test(words[at]));
  return found && { debugger: found, words, at, variables };
}

function refuseCommand(): never {
  throw new Refusal("Only a command that starts a Python or JavaScript file can be debugged.");
}

function assertInstalled({ type, extension }: Debugger): void {
  const manifests = vscode.extensions.all.map(
    ({ packageJSON }) => packageJSON as { contributes?: { debuggers?: { type: string }[] } },
  );
  if (
    manifests.some(({ contributes }) => contributes?.debuggers?.some((each) => each.type === type))
  )
    return;
  throw new Refusal(`Debugging this solver needs the ${extension.name} extension.`, {
    title: "Show Extension",
    run: () => vscode.commands.executeCommand("workbench.extensions.search", `@id:${extension.id}`),
  });
}
