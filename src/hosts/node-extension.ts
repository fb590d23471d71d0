// The entry point on the desktop and in remote workspaces.
import type * as vscode from "vscode";
import { aidCommands } from "../editor/aids";
import { SolverTests } from "../editor/aids/solver-test/solver-tests";
import { registerCommands } from "../editor/commands/register";
import { startExtension } from "../editor/extension";
import { nodeThreads } from "../worker/node-thread";

export function activate(context: vscode.ExtensionContext): void {
  const startThread = nodeThreads(context.asAbsolutePath("dist/worker.js"));
  const services = startExtension(context, { startThread, canRunPrograms: true });
  const tests = new SolverTests(services, context);
  context.subscriptions.push(
    tests,
    registerCommands({ ...aidCommands(services), ...tests.commands }),
  );
}
