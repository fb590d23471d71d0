// Runs one shell command, and keeps a bounded part of what it prints.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { MAX_OUTPUT_BYTES, type Run, type RunState } from "../program";
import { endGroup, endTree, IS_WINDOWS } from "./process-tree";

const POLL_MS = 50;
/** A helper that the command leaves behind, such as a build server, can hold the pipes open. */
const DRAIN_MS = 500;

export interface Command {
  readonly line: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** Standard input is a file, because /dev/stdin cannot be opened on Node's pipes. */
  readonly inputFile: string;
}

/** `shouldStop` is asked many times a second. Nothing that the command starts outlives the run. */
export async function runInShell(
  { line, cwd, env, inputFile }: Command,
  shouldStop: (state: RunState) => boolean,
): Promise<Run> {
  const started = performance.now();
  const input = openSync(inputFile, "r");
  const child = spawn(line, {
    shell: true,
    cwd,
    env,
    stdio: [input, "pipe", "pipe"],
    // A process group of its own, so that one signal ends all of it.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  closeSync(input);
  await once(child, "spawn");
  const pid = child.pid ?? NaN;

  const [stdout, stderr] = [new CappedOutput(), new CappedOutput()];
  child.stdout?.on("data", (chunk: Buffer) => stdout.add(chunk));
  child.stderr?.on("data", (chunk: Buffer) => stderr.add(chunk));
  const measure = (): Pick<Run, "ms" | "bytes"> => ({
    ms: performance.now() - started,
    bytes: stdout.bytes + stderr.bytes,
  });

  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  stopped.signal.addEventListener("abort", () => endTree(pid));
  const poll = setInterval(() => {
    if (shouldStop({ ...measure(), firstOutput: () => stdout.start() })) stop();
  }, POLL_MS);
  process.once("exit", stop);

  const drained = once(child, "close");
  await once(child, "exit");
  const { ms } = measure();
  clearInterval(poll);
  process.off("exit", stop);
  endGroup(pid);
  await Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]);
  child.stdout?.destroy();
  child.stderr?.destroy();

  return {
    ending: stopped.signal.aborted ? "stopped" : child.exitCode === 0 ? "finished" : "crashed",
    exit: child.signalCode ? `Ended by ${child.signalCode}.` : `Exit code ${child.exitCode ?? 0}.`,
    stdout: stdout.text(),
    stderr: stderr.text(),
    bytes: measure().bytes,
    ms,
  };
}

/** Keeps the start and the end of a stream; answers and errors are seldom in the middle. */
class CappedOutput {
  private static readonly END_BYTES = MAX_OUTPUT_BYTES / 2;
  private static readonly START_SHOWN = 1 << 14;

  bytes = 0;
  /** Memory is only taken as it is written to. The second half is a ring. */
  private readonly kept = Buffer.allocUnsafeSlow(MAX_OUTPUT_BYTES);

  add(chunk: Buffer): void {
    for (let done = 0; done < chunk.length;) {
      const copied = chunk.copy(this.kept, this.next, done);
      done += copied;
      this.bytes += copied;
    }
  }

  start(): string {
    return this.kept.toString("utf8", 0, Math.min(this.bytes, CappedOutput.START_SHOWN));
  }

  text(): string {
    const part = (from: number, to?: number): string => this.kept.toString("utf8", from, to);
    if (this.bytes <= MAX_OUTPUT_BYTES) return part(0, this.bytes);
    const half = CappedOutput.END_BYTES;
    return `${part(0, half)}\n…\n${part(this.next)}${part(half, this.next)}`;
  }

  private get next(): number {
    const half = CappedOutput.END_BYTES;
    return this.bytes < half ? this.bytes : half + (this.bytes % half);
  }
}
