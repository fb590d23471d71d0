// What Test My Solver needs at activation. The rest is large and seldom used, so it loads on demand.
import type * as vscode from "vscode";
import { lazy } from "../../puzzles/memo";
import { register, SOLVER_COMMANDS, type Services } from "../commands";
import { rememberedTests } from "./remembered";

export function startTesting(services: Services, context: vscode.ExtensionContext): void {
  const load = lazy(async () => {
    const { SolverTests } = await import("./aids");
    const tests = new SolverTests(services, context);
    context.subscriptions.push(tests);
    return tests;
  });
  context.subscriptions.push(
    ...SOLVER_COMMANDS.map((id) =>
      register(id, async (item?: vscode.TestItem) => (await load()).commands[id](item)),
    ),
  );
  // The Testing view lists these from the start.
  if (rememberedTests(services.memory).length > 0) void load();
}
