import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_TILES } from "../grid/grid";
import { printable } from "../grid/quote";
import { onlyGrid } from "../grid/read";
import type { GridBlock, GridKind, Problem, ReadOptions } from "../grid/reading";
import { grouped } from "../grid/wording";
import { InputError } from "./errors";

export const STANDARD_INPUT = "-";

const MEBIBYTE = 1 << 20;
/** The longest form of the largest grid, one column with CRLF in UTF-16, takes 96 MiB. */
const MAX_BYTES = 100 * MEBIBYTE;
const TOO_LARGE =
  `The input is too large: it has more than ${MAX_BYTES / MEBIBYTE} MiB. ` +
  `A grid may have ${grouped(MAX_TILES)} tiles (4096 × 4096).`;

/** The text of `file`, or of standard input for "-". */
export async function readText(file: string): Promise<string> {
  let bytes: Uint8Array | undefined;
  try {
    bytes = await readBytes(file);
  } catch (error) {
    throw new InputError(`${printable(file)}:1:1: Cannot read the file: ${reasonOf(error)}.`);
  }
  if (!bytes) throw new InputError(`${printable(file)}:1:1: ${TOO_LARGE}`);
  return legacyHookDecode(bytes);
}

/** Nothing, if there are too many. */
async function readBytes(file: string): Promise<Uint8Array | undefined> {
  if (file === STANDARD_INPUT) return readStream(process.stdin);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error("it is a folder");
  // A pipe or a device has no size to go by.
  if (!stats.isFile()) return readStream(createReadStream(file));
  return stats.size > MAX_BYTES ? undefined : readFileSync(file);
}

async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array | undefined> {
  // Memory is only taken as it is written to, and no second copy is needed to join the chunks.
  const bytes = Buffer.allocUnsafeSlow(MAX_BYTES);
  let size = 0;
  for await (const chunk of stream) {
    if (size + chunk.length > MAX_BYTES) return undefined;
    size += chunk.copy(bytes, size);
  }
  return bytes.subarray(0, size);
}

/** What to say of an error in the work on `file`. Any but bad input and a failed allocation is a bug, and is thrown on. */
export function asInputError(error: unknown, file: string): InputError {
  if (error instanceof InputError) return error;
  if (!isOutOfMemory(error)) throw error;
  return new InputError(`${printable(file)}:1:1: There is not enough memory to solve this file.`);
}

/** Whether a buffer could not be allocated. Unlike a full heap, the process survives that. */
function isOutOfMemory(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return (
    code === "ERR_MEMORY_ALLOCATION_FAILED" ||
    (error instanceof RangeError && /allocat/i.test(message))
  );
}

/** Such as "no such file or directory". */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? printable(message);
}

/** `file:line:column: message`, safe for a terminal. */
export function formatProblem(file: string, { span, message, code }: Problem): string {
  const advice = code === "ambiguous-backslashes" ? " Use --backslashes raw or escaped." : "";
  return `${printable(file)}:${span.start.line + 1}:${span.start.column + 1}: ${message}${advice}`;
}

/** The one grid in `file`; anything else is an `InputError`. */
export async function readOneGrid<Kind extends GridKind>(
  file: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Promise<GridBlock<Kind>> {
  const { block } = onlyGrid(await readText(file), kinds, options);
  if (block.status === "grid") return block;
  throw new InputError(block.problems.map((problem) => formatProblem(file, problem)).join("\n"));
}
