// A person's program as the test sees it: something that is given a grid, and prints.
import type { Grid } from "../../grid/grid";
import { printable } from "../../grid/quote";
import type { NumberPlace, PrintedNumbers } from "./printed-numbers";

/** A run on a small grid that prints more than this is stopped. */
export const FLOOD_BYTES = 16 * 1024 * 1024;

/** A bare grid in plain UTF-8 with LF line ends. */
export type FileForm = "with a final newline" | "without a final newline";

export interface RunState {
  readonly ms: number;
  /** How much it has printed. */
  readonly bytes: number;
  readonly numbers: Readonly<Record<NumberPlace["stream"], PrintedNumbers>>;
}

export interface RunRequest {
  /** Undefined leaves the input without any grid. */
  readonly grid: Grid | undefined;
  /** By default, the grid is written as the person's own is. */
  readonly form?: FileForm;
  /** Leaves out the command's build step where there is a build already. */
  readonly skipBuild?: boolean;
  /** Runs in a copy of the project that no other run has used. */
  readonly inFreshCopy?: boolean;
  /** Asked again and again. `mayBuild` says that the time may include compiling. */
  readonly shouldStop: (state: RunState, mayBuild: boolean) => boolean;
}

export interface Run extends RunState {
  readonly ending: "finished" | "crashed" | "stopped";
  /** Such as "Exit code 1." */
  readonly exit: string;
  /** Of a long text, only the start and the end. */
  readonly stdout: string;
  readonly stderr: string;
  readonly skippedBuild?: boolean;
}

export interface Program {
  /** How many runs can go on side by side at full speed. */
  readonly cores: number;
  readonly hasBuildStep: boolean;
  /** A sentence on what its copy lacks, if anything. */
  readonly copyWarning?: string;
  /** A sentence on a file of the person's that it may have changed, if any. */
  readonly changeWarning?: string;
  run(request: RunRequest): Promise<Run>;
}

export type Failure =
  | { readonly kind: "wrong number"; readonly actual: number }
  | { readonly kind: "crash" | "no number" | "timeout" | "too much output" };

export function neverEnds({ kind }: Failure): boolean {
  return kind === "timeout" || kind === "too much output";
}

/** To follow "your solver", such as "gives 5". */
export function describeFailure(failure: Failure): string {
  if (failure.kind === "wrong number") return `gives ${failure.actual}`;
  return {
    crash: "crashes",
    "no number": "prints no answer",
    timeout: "does not end",
    "too much output": "prints without end",
  }[failure.kind];
}

/** The lines of a program's output, safe to show. */
export function printableLines(text: string): string[] {
  return text.split(/\r?\n/).map((line) => printable(line.replaceAll("\t", "  ")));
}
