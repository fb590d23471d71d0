// Runs a paused program on from one new value of an expression to the next.
//
// A step through the debugger takes tens of milliseconds, and a failing grid has thousands. So every
// line of the file gets a breakpoint whose condition, inside the program, is that the value is new.
// The trials of part 2 repeat each other's first tiles, so most of their values are not.
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import { Refusal } from "../commands/messages";
import { languageOf } from "./debuggee";
import { evaluate, framesOf, NotEvaluated } from "./debugger-value";

export interface Change {
  readonly frame: vscode.DebugStackFrame;
  /** The line that ran last before the value was seen. */
  readonly after?: vscode.Location;
}

/**
 * Goes on from `start`, watching the file `source`. It ends, and leaves the person's breakpoints
 * as they were, once the program stops for another reason or `signal` is aborted, which pauses it.
 */
export async function* changesOf(
  expression: string,
  start: vscode.DebugStackFrame,
  source: DebugProtocol.Source | undefined,
  signal: AbortSignal,
): AsyncGenerator<Change> {
  const { session, threadId, frameId } = start;
  const language = languageOf(session);
  if (!source?.path) throw new Refusal("Pause in a file of your own first.");
  const { uri, lineCount } = await vscode.workspace.openTextDocument(fileOf(source.path));
  const send = (command: string, args: object): PromiseLike<unknown> =>
    // A program that has ended answers nothing, and needs nothing.
    session.customRequest(command, args).then(undefined, () => undefined);
  const setBreakpoints = async (
    breakpoints: DebugProtocol.SourceBreakpoint[],
  ): Promise<DebugProtocol.Breakpoint[]> => {
    const reply = await send("setBreakpoints", { source, breakpoints });
    return (reply as DebugProtocol.SetBreakpointsResponse["body"] | undefined)?.breakpoints ?? [];
  };

  let stop: vscode.DebugStackFrame | undefined;
  let wake = (): void => undefined;
  signal.addEventListener("abort", () => wake());
  const listener = vscode.debug.onDidChangeActiveStackItem((item) => {
    if (item instanceof vscode.DebugStackFrame && item.session === session) stop = item;
    wake();
  });
  /** The next stop, and the line before it. VS Code also announces frames that are no longer there. */
  const nextStop = async (): Promise<[vscode.DebugStackFrame, number] | undefined> => {
    while (!signal.aborted) {
      const frame = stop;
      stop = undefined;
      if (!frame) await new Promise<void>((resolve) => (wake = resolve));
      const line = frame && (await lineBefore(frame, language.takeLine));
      if (frame && line !== undefined) return [frame, line];
    }
    return undefined;
  };

  let isRunning = false;
  try {
    await evaluate(session, frameId, language.startObserving(expression), expression);
    const onLines = (lines: number[]): Promise<DebugProtocol.Breakpoint[]> =>
      setBreakpoints(lines.map((line) => ({ line, condition: language.isNew(expression, line) })));
    // A debugger moves a breakpoint off a line without code, where it would give a wrong line number.
    const lines = Array.from({ length: lineCount }, (_, at) => at + 1);
    const placed = await onLines(lines);
    const withCode = lines.filter(
      (line) => placed.at(line - 1)?.verified && placed[line - 1].line === line,
    );
    if (withCode.length === 0) throw new Refusal("The debugger takes no breakpoint in this file.");
    await onLines(withCode);
    // The line on which it is paused has passed its breakpoint already.
    const here = (await framesOf(start)).find(({ id }) => id === frameId);
    const shown = language.isNew(expression, here?.source?.path === source.path ? here.line : 0);
    await send("evaluate", { expression: shown, frameId, context: "variables" });
    await evaluate(session, frameId, language.takeLine, expression);

    while (!signal.aborted) {
      [stop, isRunning] = [undefined, true];
      await send("continue", { threadId });
      const next = await nextStop();
      if (!next) return;
      isRunning = false;
      const [frame, line] = next;
      if (line < 0) return;
      yield {
        frame,
        after: line > 0 ? new vscode.Location(uri, new vscode.Position(line - 1, 0)) : undefined,
      };
    }
  } finally {
    listener.dispose();
    await setBreakpoints(ownBreakpoints(uri));
    // In this order, since a request to pause is lost if it comes while a condition is evaluated.
    if (isRunning) await send("pause", { threadId });
  }
}

/** In a remote window, a debugger's paths come back as the window's own addresses. */
function fileOf(path: string): vscode.Uri {
  return vscode.Uri.file(path.startsWith("vscode-remote:") ? vscode.Uri.parse(path).path : path);
}

/** Undefined if the program is not paused. */
async function lineBefore(
  frame: vscode.DebugStackFrame,
  takeLine: string,
): Promise<number | undefined> {
  try {
    return (await evaluate(frame.session, frame.frameId, takeLine, "its line"))[0];
  } catch (error) {
    if (error instanceof NotEvaluated) return undefined;
    throw error;
  }
}

function ownBreakpoints(uri: vscode.Uri): DebugProtocol.SourceBreakpoint[] {
  return vscode.debug.breakpoints
    .filter((breakpoint) => breakpoint instanceof vscode.SourceBreakpoint)
    .filter(({ enabled, location }) => enabled && location.uri.fsPath === uri.fsPath)
    .map(({ location, condition, hitCondition, logMessage }) => {
      const { line, character } = location.range.start;
      const column = character > 0 ? character + 1 : undefined;
      return { line: line + 1, column, condition, hitCondition, logMessage };
    });
}
