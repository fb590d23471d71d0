// What the commands check, compare and shrink have in common.
import { printableLines } from "../../aids/solver-test/program";
import type { Grid } from "../../grid/grid";
import { PUZZLES } from "../../puzzles";
import type { Part, Puzzle } from "../../puzzles/puzzle";
import { choice } from "../arguments";
import { UsageError } from "../errors";
import { asInputError, readOneGrid } from "../input";

const MOST_PLACES_SHOWN = 8;

export const COMMON_OPTIONS = {
  part: { type: "string" },
  json: { type: "boolean" },
  backslashes: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

export const COMMON_HELP = `  --json                     Print the result as one line of JSON
  --backslashes raw|escaped  Read \\\\ as two mirrors or as one, where both would fit`;

export interface Subject {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly part: Part;
}

/** Reads the one grid that the arguments name, and does `work` on it. */
export async function withSubject<Result>(
  values: { part?: string; backslashes?: string },
  files: readonly string[],
  work: (subject: Subject) => Result | Promise<Result>,
): Promise<Result> {
  const part = required("part", choice("part", values.part, [1, 2]));
  const backslashes = choice("backslashes", values.backslashes, ["raw", "escaped"]);
  const file = onlyFile(files);
  try {
    const { kind, grid } = await readOneGrid(file, PUZZLES, { backslashes });
    return await work({ puzzle: kind, grid, part });
  } catch (error) {
    throw asInputError(error, file);
  }
}

export function onlyFile(files: readonly string[]): string {
  if (files.length !== 1) throw new UsageError('Name one file, or "-" for standard input.');
  return files[0];
}

export function required<Value>(option: string, value: Value | undefined): Value {
  if (value === undefined || value === "") throw new UsageError(`--${option} is required.`);
  return value;
}

export function badValue(option: string, expected: string, value: string): UsageError {
  return new UsageError(`--${option} takes ${expected}, not "${value}".`);
}

/** Prints `lines`, and gives the exit code for success. */
export function print(lines: readonly string[]): number {
  process.stdout.write(`${lines.join("\n")}\n`);
  return 0;
}

/** The lines of `text`, set off from the sentences around them and safe for a terminal. */
export function indented(text: string): string[] {
  return printableLines(text.trimEnd()).map((line) => `    ${line}`.trimEnd());
}

/** A line with `label` and the first few of `items`; no line if there are none. */
export function firstFew<Item>(
  label: string,
  items: ArrayLike<Item>,
  write: (item: Item) => string,
): string[] {
  const length = Math.min(items.length, MOST_PLACES_SHOWN);
  const shown = Array.from({ length }, (_, index) => write(items[index]));
  return length === 0 ? [] : [`${label}: ${shown.join(" ")}${items.length > length ? " …" : ""}`];
}
