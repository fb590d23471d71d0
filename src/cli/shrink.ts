import { parseArgs } from "node:util";
import { findFailingGrid } from "../debugging/find-failing-grid";
import type { Progress, SearchResult } from "../debugging/find-failing-grid";
import type { GridShape } from "../debugging/shapes";
import { MAX_TILES } from "../grid/grid";
import { withSolver } from "../process/run-solver";
import { badValue, COMMON_HELP, COMMON_OPTIONS, print, quoted, readSubject, required } from "./aid";
import { EXIT_BAD_INPUT, UsageError } from "./errors";

export const USAGE = "Usage: energize-grid shrink --part 1|2 --run COMMAND [options] FILE";

const HELP = `${USAGE}

Tries your solver on small grids and then on FILE, and shrinks the first grid that it fails.

Options:
  --run COMMAND              Runs your solver. {} is the grid's file; without it, the grid
                             goes to standard input
  --cwd FOLDER               Where to run it (default: here)
  --integer N                Which printed integer is the answer: 1 is the first, and
                             --integer=-2 the last but one (default: the last)
  --square                   Try only square grids
  --size WIDTHxHEIGHT        Try only grids of this size
  --timeout SECONDS          For each run (default: adapts to your solver, 60 on large grids)
  --reveal                   Print the right answer even where it is the one for FILE
${COMMON_HELP}`;

const OPTIONS = {
  ...COMMON_OPTIONS,
  run: { type: "string" },
  cwd: { type: "string" },
  integer: { type: "string" },
  square: { type: "boolean" },
  size: { type: "string" },
  timeout: { type: "string" },
  reveal: { type: "boolean" },
} as const;

const EXIT_CANCELLED = 130;
const MOST_SECONDS = 86_400;
/** The solver has a process group of its own, so these reach it only by way of cancelling. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) return print([HELP]);
  const command = required("run", values.run);
  const shape = parseShape(values);
  const integer = values.integer === undefined ? undefined : parseInteger(values.integer);
  const timeoutMs = values.timeout === undefined ? undefined : parseTimeout(values.timeout);
  const { puzzle, grid, part } = await readSubject(values, positionals);

  const result = await untilStopped((signal) =>
    withSolver({ command, cwd: values.cwd, timeoutMs, signal }, (runSolver) => {
      const options = { part, shape, integer, reveal: values.reveal };
      return findFailingGrid(puzzle, grid, { ...options, runSolver, signal, onProgress });
    }),
  );
  showStatus("");

  if (values.json) print([toJson(result)]);
  if (result.status === "cannot start") {
    process.stderr.write(`${toLines(result).join("\n")}\n`);
    return EXIT_BAD_INPUT;
  }
  if (!values.json) print(toLines(result));
  return result.status === "cancelled" ? EXIT_CANCELLED : 0;
}

function parseShape({ square, size }: { square?: boolean; size?: string }): GridShape {
  if (size === undefined) return square ? "square" : "any";
  if (square) throw new UsageError("Give --square or --size, not both.");
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(size) ?? [];
  const tiles = Number(width) * Number(height);
  if (!(tiles > 0 && tiles <= MAX_TILES)) throw badValue("size", "a size such as 130x130", size);
  return { width: Number(width), height: Number(height) };
}

function parseInteger(text: string): number {
  if (!/^-?[1-9]\d*$/.test(text)) throw badValue("integer", "a place such as 1 or -1", text);
  return Number(text);
}

function parseTimeout(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds * 1000;
  throw badValue("timeout", `seconds, above 0 and up to ${MOST_SECONDS}`, text);
}

async function untilStopped<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const name of STOP_SIGNALS) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort);
  }
}

function onProgress({ stage, runs, size }: Progress): void {
  const activity = size ? `Shrinking ${size.width} × ${size.height}` : `Trying ${stage}`;
  showStatus(`${activity}, run ${runs + 1}. Ctrl+C stops.`);
}

function showStatus(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text);
  stderr.clearLine(1);
}

function toJson({ status, failing, detail, runs }: SearchResult): string {
  const failure = failing?.failure;
  return JSON.stringify({
    grid: failing?.text ?? null,
    expected: failing?.expected ?? null,
    actual: failure?.kind === "wrong number" ? failure.actual : null,
    failure: failure?.kind ?? null,
    status,
    runs,
    detail,
  });
}

function toLines({ summary, failing, detail }: SearchResult): string[] {
  return [
    summary,
    // Not indented, so that it can be pasted into a file as it is.
    ...(failing ? ["", failing.text.trimEnd()] : []),
    ...(detail ? ["", "It said:", ...quoted(detail)] : []),
  ];
}
