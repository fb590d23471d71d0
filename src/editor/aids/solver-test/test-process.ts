import { fork } from "node:child_process";
import type * as vscode from "vscode";
import type { Progress } from "../../../aids/solver-test/progress";
import type { FromTest, TestRequest, ToTest } from "../../../aids/solver-test/node/main";

export type TestResult = Exclude<FromTest, { progress: Progress }>;

/** Runs `script`, the bundle of process/main.ts. A cancelled test still hands in what it has. */
export function testInProcess(
  script: string,
  request: TestRequest,
  token: vscode.CancellationToken,
  onProgress: (progress: Progress) => void,
): Promise<TestResult> {
  const child = fork(script, { execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const send = (message: ToTest): boolean => child.connected && child.send(message);
  send(request);
  const cancelling = token.onCancellationRequested(() => send("cancel"));
  return new Promise<TestResult>((resolve) => {
    child.on("message", (message: FromTest) => {
      if ("progress" in message) onProgress(message.progress);
      else resolve(message);
    });
    child.once("error", ({ message }) => resolve({ refusal: `The test cannot start: ${message}` }));
    child.once("close", () => resolve({ refusal: "The test ended unexpectedly." }));
  }).finally(() => void cancelling.dispose());
}
