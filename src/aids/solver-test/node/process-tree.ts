// Starts a shell command so that all that it starts ends with it, and with this process.
import { spawn, spawnSync, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { IS_WINDOWS, POWERSHELL, syntaxOf, type CommandLine } from "./command-line";

/** A helper that the command leaves behind, such as a build server, can hold the pipes open. */
const DRAIN_MS = 500;

/**
 * When its input closes, this ends the processes that the last line lists, with their groups and
 * descendants. Wrappers such as `timeout` move to a group of their own.
 */
const END_TREES = `
  end() { kill -STOP $1; for child in $(pgrep -P $1); do end $child; done; kill -KILL -$1 $1; }
  while read -r line; do roots=$line; done
  for root in $roots; do end $root; done`;

export interface Command extends CommandLine {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** Standard input is a file, because /dev/stdin cannot be opened on Node's pipes. */
  readonly inputFile: string;
}

export interface ProcessTree {
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Resolves when the command has exited, and its output has been read. */
  readonly ended: Promise<Exit>;
  /** Ends all of it. It may be called again, and after the end. */
  readonly stop: () => void;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  /** From the start to the exit. */
  readonly ms: number;
}

const running = new Set<number>();
let watchdog: Writable | undefined;

export async function startProcessTree(command: Command): Promise<ProcessTree> {
  const { line, shell, cwd, env, inputFile } = command;
  const started = performance.now();
  const input = openSync(inputFile, "r");
  const options: SpawnOptions = {
    cwd,
    env,
    stdio: [input, "pipe", "pipe"],
    // A process group of its own, so that one signal ends all of it.
    detached: !IS_WINDOWS,
    windowsHide: true,
  };
  // PowerShell alone would load the person's profile for every run.
  const child =
    shell && syntaxOf(shell) === POWERSHELL
      ? spawn(shell, ["-NoProfile", "-Command", line], options)
      : spawn(line, { ...options, shell: shell ?? true });
  closeSync(input);
  await once(child, "spawn");
  const { pid, stdout, stderr } = child as { pid: number; stdout: Readable; stderr: Readable };

  const stop = (): void => {
    if (running.delete(pid)) endTree(pid);
    // Where taskkill is missing or forbidden, the run must still end.
    child.kill("SIGKILL");
  };
  running.add(pid);
  tellWatchdog();
  process.once("exit", stop);

  async function end(): Promise<Exit> {
    const drained = once(child, "close");
    await once(child, "exit");
    const ms = performance.now() - started;
    process.off("exit", stop);
    running.delete(pid);
    tellWatchdog();
    endGroup(pid);
    await Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]);
    stdout.destroy();
    stderr.destroy();
    return { code: child.exitCode, signal: child.signalCode, ms };
  }
  return { stdout, stderr, stop, ended: end() };
}

/** No handler runs after SIGKILL, but the system still closes the pipe to this process. */
function tellWatchdog(): void {
  if (IS_WINDOWS) return;
  if (!watchdog) {
    const child = spawn(END_TREES, {
      shell: true,
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    child.unref();
    watchdog = child.stdin.on("error", () => (watchdog = undefined));
  }
  watchdog.write(`${[...running].join(" ")}\n`);
}

/** It is synchronous, to work during exit. */
function endTree(root: number): void {
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(root), "/t", "/f"], { windowsHide: true });
  else spawnSync(END_TREES, { shell: true, input: `${root}\n` });
}

/** Ends what is left of the process group that `leader` led. Windows has no such groups. */
function endGroup(leader: number): void {
  try {
    if (!IS_WINDOWS) process.kill(-leader, "SIGKILL");
  } catch {
    // Nothing is left.
  }
}
