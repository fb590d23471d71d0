// The commands that the person has run in this window's terminals. They may hold secrets, so they
// are kept in memory only.
import * as vscode from "vscode";
import { isWithin, realPath } from "../../../aids/solver-test/node/paths";
import { commandFrom } from "./languages";

const MOST_KEPT = 100;
const MOST_OFFERED = 8;

interface TerminalCommand {
  readonly line: string;
  readonly cwd: string;
  readonly shell?: string;
}

/** The latest first. */
let commands: readonly TerminalCommand[] = [];
const added = new vscode.EventEmitter<void>();
export const onTerminalCommand = added.event;

/** Only what is run from now on is known, and only in a shell that VS Code is integrated with. */
export function followTerminals(): vscode.Disposable {
  return vscode.window.onDidStartTerminalShellExecution(({ terminal, execution }) => {
    const { value: line, confidence } = execution.commandLine;
    const isSure = confidence !== vscode.TerminalShellExecutionCommandLineConfidence.Low;
    if (!isSure || !execution.cwd || line.trim() === "") return;
    const cwd = execution.cwd.fsPath;
    const others = commands.filter((each) => each.line !== line || each.cwd !== cwd);
    commands = [{ line, cwd, shell: shellOf(terminal) }, ...others].slice(0, MOST_KEPT);
    added.fire();
  });
}

/** Those that were run in `folder` or below it, each as it would be typed in `folder`. */
export function recentCommands(folder: string): { command: string; shell?: string }[] {
  const real = realPath(folder);
  return commands
    .filter(({ cwd }) => isWithin(real, realPath(cwd)))
    .slice(0, MOST_OFFERED)
    .map(({ line, cwd, shell }) => ({ command: commandFrom(real, realPath(cwd), line), shell }));
}

/** A command is run by the shell that it was written for: /bin/sh has no `time`, and cmd.exe no `&`. */
function shellOf({ creationOptions }: vscode.Terminal): string | undefined {
  return (
    ("shellPath" in creationOptions && creationOptions.shellPath) || vscode.env.shell || undefined
  );
}
