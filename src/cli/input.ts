import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { printable } from "../grid/quote";
import { readGrids } from "../grid/read";
import type { GridBlock, GridKind, Problem, ReadOptions } from "../grid/reading";
import { InputError } from "./errors";

/** The text of `file`, or of standard input for "-". */
export async function readText(file: string): Promise<string> {
  try {
    return legacyHookDecode(file === "-" ? await buffer(process.stdin) : await readFile(file));
  } catch (error) {
    throw new InputError(`${printable(file)}:1:1: ${printable((error as Error).message)}`);
  }
}

/** `file:line:column: message`, safe for a terminal. */
export function formatProblem(file: string, { span, message }: Problem): string {
  return `${printable(file)}:${span.start.line + 1}:${span.start.column + 1}: ${message}`;
}

/** The one grid in `file`; anything else is an `InputError`. */
export async function readOneGrid<Kind extends GridKind>(
  file: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Promise<GridBlock<Kind>> {
  const { blocks } = readGrids(await readText(file), kinds, options);
  const [block] = blocks;
  if (block.status === "broken") throw new InputError(formatProblem(file, block.problems[0]));
  return block;
}
