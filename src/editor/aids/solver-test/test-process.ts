// Has the work on a person's project done by aids/solver-test/node/main.ts, in a process of its own.
import { fork } from "node:child_process";
import { join } from "node:path";
import * as vscode from "vscode";
import type {
  CopyReply,
  CopyRequest,
  FromTest,
  ListRequest,
  Request,
  TestRequest,
  ToTest,
} from "../../../aids/solver-test/node/main";
import type { PartReport } from "../../../aids/solver-test/part-report";
import type { Progress } from "../../../aids/solver-test/progress";
import { Refusal } from "../../commands/messages";

/** Its bundle lies beside the extension's. */
const SCRIPT = join(__dirname, "solver-test.js");

type Reply<Value> = Value | { readonly refusal: string };
export type TestResult = Reply<{ readonly reports: PartReport[] }>;

/** A cancelled test still hands in what it has. */
export function testInProcess(
  request: TestRequest,
  token: vscode.CancellationToken,
  onProgress: (progress: Progress) => void,
): Promise<TestResult> {
  return inProcess({ type: "test", ...request }, token, onProgress);
}

/** The copy lasts until `token` is cancelled, or the window closes. */
export async function copyInProcess(
  request: CopyRequest,
  token: vscode.CancellationToken,
): Promise<CopyReply> {
  return orRefuse(await inProcess<CopyReply>({ type: "copy", ...request }, token));
}

export async function listInProcess(request: ListRequest): Promise<readonly string[]> {
  return orRefuse(await inProcess<{ paths: string[] }>({ type: "list", ...request })).paths;
}

function orRefuse<Value extends object>(reply: Reply<Value>): Value {
  if ("refusal" in reply) throw new Refusal(reply.refusal);
  return reply;
}

function inProcess<Value>(
  request: Request,
  token?: vscode.CancellationToken,
  onProgress?: (progress: Progress) => void,
): Promise<Reply<Value>> {
  // Unless it is detached, Windows ends it with the editor, before it can end the solver.
  const child = fork(SCRIPT, {
    execArgv: [],
    detached: true,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const send = (message: ToTest): boolean => child.connected && child.send(message);
  send(request);
  const listeners = [
    token?.onCancellationRequested(() => send({ type: "cancel" })),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => send({ type: "saved", path: uri.fsPath })),
  ];
  return new Promise((resolve) => {
    child.on("message", (message: FromTest) => {
      if ("progress" in message) onProgress?.(message.progress);
      else resolve(message as Reply<Value>);
    });
    child.on("error", ({ message }) => resolve({ refusal: `The test cannot start: ${message}` }));
    child.once("close", () => {
      for (const listener of listeners) listener?.dispose();
      resolve({ refusal: "The test ended unexpectedly." });
    });
  });
}
