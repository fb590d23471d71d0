// Asks a paused program for its frames, and for a value whole.
import type { DebugProtocol } from "@vscode/debugprotocol";
import * as vscode from "vscode";
import type { Value } from "../../aids/compare/value";
import { Refusal } from "../commands/messages";
import { languageOf, PIECE } from "./debuggee";

/** The value is written anew for each piece. This is room for some 200,000 positions. */
const MOST_PIECES = 70;
const MOST_FRAMES = 1000;

/** The debugger could not evaluate the expression, most often because a name is not in scope. */
export class NotEvaluated extends Refusal {}

export function pausedFrame(): vscode.DebugStackFrame {
  const item = vscode.debug.activeStackItem;
  if (item instanceof vscode.DebugStackFrame) return item;
  throw new Refusal("Pause your program in the debugger first, say at a breakpoint in its loop.");
}

/** The innermost first; none if the program has gone on. */
export async function framesOf({
  session,
  threadId,
}: vscode.DebugStackFrame): Promise<DebugProtocol.StackFrame[]> {
  return session.customRequest("stackTrace", { threadId, levels: MOST_FRAMES }).then(
    (reply: DebugProtocol.StackTraceResponse["body"]) => reply.stackFrames,
    () => [],
  );
}

/** The reply to one of a `Language`'s expressions. `subject` names it in a refusal. */
export async function evaluate(
  session: vscode.DebugSession,
  frameId: number,
  expression: string,
  subject: string,
): Promise<[number: number, text: string]> {
  // In this context, neither debugger writes to the Debug Console or shortens a string much.
  const request = { expression, frameId, context: "variables" };
  const { result } = await session.customRequest("evaluate", request).then(
    (reply: DebugProtocol.EvaluateResponse["body"]) => reply,
    (error: unknown) => ({ result: error instanceof Error ? error.message : String(error) }),
  );
  const match = /^['"]?(-?\d+):([^;'"]*);['"]?$/.exec(result);
  if (!match) throw new NotEvaluated(`The debugger cannot read ${subject}: ${causeIn(result)}`);
  return [Number(match[1]), match[2]];
}

export async function readValue(
  session: vscode.DebugSession,
  frameId: number,
  expression: string,
): Promise<Value> {
  const language = languageOf(session);
  let text = "";
  for (;;) {
    const code = language.piece(expression, text.length);
    const [length, piece] = await evaluate(session, frameId, code, expression);
    if (length > PIECE * MOST_PIECES) throw new Refusal(`${expression} is too large to watch.`);
    if (piece.length !== Math.min(PIECE, length - text.length)) {
      throw new Refusal(`The debugger cut ${expression} short.`);
    }
    text += piece;
    if (text.length === length) return JSON.parse(decodeURIComponent(text)) as Value;
  }
}

/** The one line of a traceback that names the error. */
function causeIn(message: string): string {
  const lines = message.trim().split("\n");
  return (lines.findLast((line) => /\w+Error\b/.test(line)) ?? lines[0]).slice(0, 200);
}
