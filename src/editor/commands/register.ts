import * as vscode from "vscode";
import { runCommand } from "./messages";

export type CommandHandler = (...args: never[]) => unknown;

/** Registers each handler under its key. A refusal becomes a notification. */
export function registerCommands(table: Record<string, CommandHandler>): vscode.Disposable {
  return vscode.Disposable.from(
    ...Object.entries(table).map(([id, command]) =>
      vscode.commands.registerCommand(id, (...args: never[]) => runCommand(() => command(...args))),
    ),
  );
}
