// Runs a person's solver, as a shell command, on one grid after another.
import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { execa as Execa } from "execa";
import { detailOf, type RunOutcome, type RunSolver } from "../debugging/failure";
import { endGroup, endTree, IS_WINDOWS } from "./process-tree";
import { TimeLimit } from "./time-limit";

export interface SolverOptions {
  /** For the shell. `{}` stands for the grid's file; without it, the grid is standard input. */
  readonly command: string;
  readonly cwd?: string;
  /** For each run. Left out, it adapts to the solver and the grid. */
  readonly timeoutMs?: number;
  /** For each of standard output and standard error, in each run. */
  readonly maxOutputBytes?: number;
  /** Ends the run in progress. */
  readonly signal?: AbortSignal;
}

const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const PLACEHOLDER = /"\{\}"|'\{\}'|\{\}/g;
const PATH_VARIABLE = "ENERGIZE_GRID_FILE";
/** Paths that mean the same to the shell inside quotes and outside. */
const PLAIN_PATH = IS_WINDOWS ? /^[\w.:\\~-]+$/ : /^[\w./-]+$/;
/** What shells exit with when a program is missing or may not be run. */
const CANNOT_START_CODES = IS_WINDOWS ? [9009] : [126, 127];
/** These exit as after any crash, so only their words tell: cmd, Python, Node, Java and Ruby. */
const CANNOT_START_WORDS = [
  "is not recognized as an internal or external command",
  "can't open file '",
  "Error: Cannot find module '",
  "Could not find or load main class",
  "ruby: No such file or directory --",
];

/** Lends `use` a way to run the solver, and leaves no file or process behind however it ends. */
export async function withSolver<Result>(
  options: SolverOptions,
  use: (runSolver: RunSolver) => Promise<Result>,
): Promise<Result> {
  const folder = resolve(mkdtempSync(join(tmpdir(), "energize-grid-")));
  const runner = new Runner(options, join(folder, "input.txt"));
  const cleanUp = (): void => {
    runner.stop({ kind: "cancelled" });
    // Windows holds on to a file for a moment after its reader has been ended.
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", cleanUp);
  try {
    return await use((gridText) => runner.run(gridText));
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}

/** An awkward path goes through a variable, whose value the shell does not read as a command. */
function commandLine(command: string, file: string): string {
  if (PLAIN_PATH.test(file)) return command.replaceAll("{}", file);
  return command.replace(PLACEHOLDER, () =>
    IS_WINDOWS ? `"%${PATH_VARIABLE}%"` : `"$${PATH_VARIABLE}"`,
  );
}

class Runner {
  private readonly timeLimit: TimeLimit;
  private endRun?: (outcome: RunOutcome) => void;

  constructor(
    private readonly options: SolverOptions,
    private readonly file: string,
  ) {
    this.timeLimit = new TimeLimit(options.timeoutMs);
  }

  stop(outcome: RunOutcome): void {
    this.endRun?.(outcome);
  }

  async run(gridText: string): Promise<RunOutcome> {
    const { signal } = this.options;
    // It is an ES module, and large: only a search pays for loading it.
    const { execa } = await import("execa");
    await writeFile(this.file, gridText);
    if (signal?.aborted) return { kind: "cancelled" };

    const cancel = (): void => this.stop({ kind: "cancelled" });
    const timer = setTimeout(() => this.stop({ kind: "timeout" }), this.timeLimit.for(gridText));
    signal?.addEventListener("abort", cancel);
    try {
      return await this.supervise(execa, gridText);
    } finally {
      this.endRun = undefined;
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    }
  }

  private async supervise(execa: typeof Execa, gridText: string): Promise<RunOutcome> {
    const { command, cwd, maxOutputBytes = MAX_OUTPUT_BYTES } = this.options;
    const solver = execa(commandLine(command, this.file), {
      shell: true,
      cwd,
      env: { [PATH_VARIABLE]: this.file },
      input: command.includes("{}") ? "" : gridText,
      maxBuffer: maxOutputBytes,
      // A process group of its own, so that one signal ends all of it.
      detached: !IS_WINDOWS,
      reject: false,
    });

    let forced: RunOutcome | undefined;
    const { pid } = solver;
    if (pid !== undefined) {
      this.endRun = (outcome) => {
        forced ??= outcome;
        if (solver.exitCode === null && solver.signalCode === null) endTree(pid);
        solver.stdout.destroy();
        solver.stderr.destroy();
      };
      // What it left running in the background would hold its output open.
      solver.once("exit", () => endGroup(pid));
      for (const stream of [solver.stdout, solver.stderr]) {
        let bytes = 0;
        stream.on("data", (chunk: Uint8Array) => {
          bytes += chunk.length;
          if (bytes > maxOutputBytes) this.stop({ kind: "too much output" });
        });
      }
    }

    const result = await solver;
    if (forced) return forced;
    if (pid === undefined) return { kind: "cannot start", detail: result.originalMessage ?? "" };
    if (result.exitCode !== 0) return failureOf(result);
    this.timeLimit.record(gridText, result.durationMs);
    return { kind: "finished", output: result.stdout };
  }
}

function failureOf(result: { exitCode?: number; signal?: string; stderr: string }): RunOutcome {
  const { exitCode, signal, stderr } = result;
  const ending =
    exitCode === undefined ? `Ended by ${signal ?? "a signal"}.` : `Exit code ${exitCode}.`;
  const cannotStart =
    CANNOT_START_CODES.some((code) => code === exitCode) ||
    CANNOT_START_WORDS.some((words) => stderr.includes(words));
  return { kind: cannotStart ? "cannot start" : "crash", detail: detailOf(stderr) || ending };
}
