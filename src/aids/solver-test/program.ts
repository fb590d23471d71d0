// A person's program as the test sees it: something that is given a grid, and prints.
import type { Grid } from "../../grid/grid";
import { printable } from "../../grid/quote";
import { withoutTerminalCodes } from "../plain-text";

/** Of each stream in each run, no more than this is kept. */
export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;
const DETAIL_LENGTH = 4000;

/** A bare grid in plain UTF-8 with LF line ends. */
export type FileForm = "with a final newline" | "without a final newline";

export interface RunState {
  readonly ms: number;
  /** How much it has printed. */
  readonly bytes: number;
  /** The start of standard output. */
  firstOutput(): string;
}

export interface RunRequest {
  /** Undefined leaves the input without any grid. */
  readonly grid: Grid | undefined;
  /** By default, the grid is written as the person's own is. */
  readonly form?: FileForm;
  /** Leaves out the command's build step where there is a build already. */
  readonly skipBuild?: boolean;
  /** Asked again and again. `mayBuild` says that the time may include compiling. */
  readonly shouldStop: (state: RunState, mayBuild: boolean) => boolean;
}

export interface Run {
  readonly ending: "finished" | "crashed" | "stopped";
  /** Such as "Exit code 1." */
  readonly exit: string;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
  readonly bytes: number;
  readonly skippedBuild?: boolean;
}

export interface Program {
  readonly command: string;
  /** How many runs can go on side by side at full speed. */
  readonly cores: number;
  readonly hasBuildStep: boolean;
  /** A sentence on what its copy lacks, if anything. */
  readonly copyWarning?: string;
  run(request: RunRequest): Promise<Run>;
}

export type Failure =
  | { readonly kind: "wrong number"; readonly actual: number }
  | { readonly kind: "crash" | "no number" | "timeout" | "too much output" };

/** How a run that gave no answer came to its end. */
export function failureOf({ ending, bytes }: Run): Failure {
  if (ending === "stopped")
    return { kind: bytes > MAX_OUTPUT_BYTES ? "too much output" : "timeout" };
  return { kind: ending === "crashed" ? "crash" : "no number" };
}

/** To follow "your solver", such as "gives 5". */
export function describeFailure(failure: Failure): string {
  if (failure.kind === "wrong number") return `gives ${failure.actual}`;
  return {
    crash: "crashes",
    "no number": "prints no answer",
    timeout: "never ends",
    "too much output": "prints without end",
  }[failure.kind];
}

/** Tells one crash from another, in any language: the exit code and the names of the errors. */
export function crashSignature({ exit, stderr }: Run): string {
  const names = stderr.slice(-DETAIL_LENGTH * 16).match(/\b[A-Z]\w{0,60}(Error|Exception)\b/g);
  return [exit, ...new Set(names)].join();
}

/** What the program said, with both ends of a long text. It is not safe to print as it is. */
export function detailOf({ ending, exit, stdout, stderr }: Run): string {
  const parts = [stdout, stderr].map((text) => {
    const half = DETAIL_LENGTH / 2;
    const ends =
      text.length > DETAIL_LENGTH ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text;
    return withoutTerminalCodes(ends).trimEnd();
  });
  if (ending === "crashed" && parts[1] === "") parts.push(exit);
  return parts.filter(Boolean).join("\n");
}

/** The lines of a program's output, safe to show. */
export function printableLines(text: string): string[] {
  return text.split(/\r?\n/).map((line) => printable(line.replaceAll("\t", "  ")));
}
