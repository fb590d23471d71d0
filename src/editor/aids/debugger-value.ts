// Reads a value whole from a paused program. Debuggers cut long values short, some without a sign,
// so the program itself writes the value as a print, which is fetched in pieces of a known length.
import type { DebugProtocol } from "@vscode/debugprotocol";
import type * as vscode from "vscode";
import { Refusal } from "../commands/messages";

/** debugpy shows 65,536 characters of a string, and the JavaScript debugger 100,000. */
const PIECE = 60_000;
/** The value is written anew for each piece. This is room for some 200,000 positions. */
const MOST_PIECES = 40;
const MOST_FRAMES = 1000;

// Quotes and the like are percent-encoded, so that no debugger escapes anything.
// Both scripts write a map as {key: value}, another collection as [item] and an object as
// {field: value}. They only look: an iterator is not run, since that would use it up. Of an object
// in a collection they leave out the large fields, such as a beam's reference to its grid.
const PYTHON = `
import enum, numbers, urllib.parse
def write(value, depth):
    if isinstance(value, enum.Enum):
        return repr(value.value if isinstance(value.value, str) else value.name)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, (str, numbers.Number)):
        return repr(value)
    if hasattr(value, "items"):
        return "{" + ",".join(write(k, depth + 1) + ":" + write(v, depth + 1) for k, v in value.items()) + "}"
    if hasattr(value, "__len__") and hasattr(value, "__iter__") and not hasattr(value, "_fields"):
        items = ", ".join(write(item, depth + 1) for item in value)
        return "(" + items + ")" if isinstance(value, tuple) else "[" + items + "]"
    names = getattr(value, "_fields", None) or getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    fields = [(name, getattr(value, name, None)) for name in names if depth < 4]
    small = lambda field: depth == 0 or not hasattr(field, "__len__") or len(field) <= 4
    return "{" + ",".join(name + "=" + write(field, depth + 1) for name, field in fields if small(field)) + "}"
def piece(value, start):
    text = urllib.parse.quote(write(value, 0), safe="()[]{},:= #|")
    return "%d:%s;" % (len(text), text[start:start + ${PIECE}])
`;

const JAVASCRIPT = `(value, start) => {
  const write = (value, depth) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "function") return "null";
    if (typeof value !== "object" || value === null) return String(value);
    const entries = (pairs) => "{" + pairs.map((pair) => pair.map((each) => write(each, depth + 1)).join(":")) + "}";
    if (value.get && value.entries) return entries([...value.entries()]);
    if (value[Symbol.iterator] && !value.next) return "[" + [...value].map((item) => write(item, depth + 1)).join(", ") + "]";
    const isSmall = ([, field]) => depth === 0 || !((field?.length ?? field?.size) > 4);
    return entries(depth < 4 ? Object.entries(value).filter(isSmall) : []);
  };
  const text = write(value, 0).replace(/[^ -~]+|["%;\\\\]/g, encodeURIComponent).replace(/'/g, "%27");
  return text.length + ":" + text.slice(start, start + ${PIECE}) + ";";
}`;

type PieceExpression = (expression: string, start: number) => string;

/** Its own namespace keeps the script from a program's variables named `len` or `map`, and them from it. */
const inPython: PieceExpression = (expression, start) =>
  `(lambda names, value: __import__("builtins").exec(${JSON.stringify(PYTHON)}, names) or names["piece"](value, ${start}))({}, (${expression}))`;
const inJavaScript: PieceExpression = (expression, start) =>
  `(${JAVASCRIPT})((${expression}), ${start})`;

/** The debugger could not evaluate the expression, most often because a name is not in scope. */
export class NotEvaluated extends Refusal {}

function languageOf({ type }: vscode.DebugSession): PieceExpression {
  if (/^(?:debugpy|python)$/.test(type)) return inPython;
  if (/^(?:pwa-)?(?:node|chrome|msedge)$/.test(type)) return inJavaScript;
  throw new Refusal(
    "Only the Python and JavaScript debuggers can be made to give a value whole. Print your tiles instead, and run Compare My Tiles.",
  );
}

export function assertReadable(session: vscode.DebugSession): void {
  languageOf(session);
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

/** The value of `expression`, as text that the reader of prints understands. */
export async function readValue(
  session: vscode.DebugSession,
  frameId: number,
  expression: string,
): Promise<string> {
  const pieceAt = languageOf(session);
  let text = "";
  for (;;) {
    // In this context, neither debugger writes to the Debug Console or shortens a string much.
    const request = { expression: pieceAt(expression, text.length), frameId, context: "variables" };
    const { result } = await session.customRequest("evaluate", request).then(
      (reply: DebugProtocol.EvaluateResponse["body"]) => reply,
      (error: unknown) => ({ result: error instanceof Error ? error.message : String(error) }),
    );
    const match = /^['"]?(\d+):([^;'"]*);['"]?$/.exec(result);
    if (!match)
      throw new NotEvaluated(`The debugger cannot read ${expression}: ${causeIn(result)}`);
    const [length, piece] = [Number(match[1]), match[2]];
    if (length > PIECE * MOST_PIECES) throw new Refusal(`${expression} is too large to watch.`);
    if (piece.length !== Math.min(PIECE, length - text.length)) {
      throw new Refusal(`The debugger cut ${expression} short.`);
    }
    text += piece;
    if (text.length === length) return decodeURIComponent(text);
  }
}

/** The one line of a traceback that names the error. */
function causeIn(message: string): string {
  const lines = message.trim().split("\n");
  return (lines.findLast((line) => /\w+Error\b/.test(line)) ?? lines[0]).slice(0, 200);
}
