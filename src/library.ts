// The npm entry point. Its declarations are shipped alone, so its public types import nothing.
import { eachBlock, onlyGrid } from "./grid/read";
import type { GridBlock, Problem } from "./grid/reading";
import { PUZZLES } from "./puzzles";
import type { Puzzle } from "./puzzles/puzzle";

export interface SolveOptions {
  /**
   * How to take `\\` in a grid that is rectangular both ways: as two mirrors ("raw"), or as one
   * that a string literal has escaped.
   */
  readonly backslashes?: "raw" | "escaped";
}

/** Something to know about a place in the text. Lines and columns count from one. */
export interface Note {
  /** A stable name for the cause, such as "short-row". */
  readonly code: string;
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

export interface Result {
  readonly puzzle: "beam" | "guard";
  readonly part1: number;
  /** Null where the puzzle leaves it undefined: for a guard who never leaves the map. */
  readonly part2: number | null;
  /** The line of the grid's first row, counted from one. */
  readonly line: number;
  readonly width: number;
  readonly height: number;
  /** Choices that were made in reading the grid; usually none. */
  readonly notes: readonly Note[];
}

/** The text cannot be solved. The error itself describes the first of its `problems`. */
export class GridError extends Error implements Note {
  override readonly name = "GridError";
  readonly code: string;
  readonly line: number;
  readonly column: number;

  constructor(readonly problems: readonly Note[]) {
    const [{ code, message, line, column }] = problems;
    super(`Line ${line}, column ${column}: ${message}`);
    this.code = code;
    this.line = line;
    this.column = column;
  }
}

/**
 * Solves both parts of the one grid in `text`.
 * @throws {GridError} if the text has a broken grid, no grid, or several.
 */
export function solve(text: string, options?: SolveOptions): Result {
  checkArguments(text, options);
  const { block, notes } = onlyGrid(text, PUZZLES, options);
  if (block.status === "broken") throw errorOf(block.problems, notes);
  return resultOf(block, notes);
}

/**
 * Solves every grid in `text`, in order.
 * @throws {GridError} if the text has a broken grid, or none.
 */
export function solveAll(text: string, options?: SolveOptions): Result[] {
  checkArguments(text, options);
  return Array.from(eachBlock(text, PUZZLES, options), ({ block, notes }) => {
    if (block.status === "broken") throw errorOf(block.problems, notes);
    return resultOf(block, notes);
  });
}

/** Callers in JavaScript have no compiler to tell them. */
function checkArguments(text: unknown, options?: { readonly backslashes?: unknown }): void {
  if (typeof text !== "string") {
    throw new TypeError('The text must be a string. Read a file with readFileSync(path, "utf8").');
  }
  const backslashes = options?.backslashes;
  if (backslashes !== undefined && backslashes !== "raw" && backslashes !== "escaped") {
    throw new TypeError('The backslashes option must be "raw" or "escaped".');
  }
}

function resultOf({ kind, grid, span }: GridBlock<Puzzle>, notes: readonly Problem[]): Result {
  const { part1, part2 } = kind.answer(grid);
  return {
    puzzle: kind.id,
    part1,
    part2,
    line: span.start.line + 1,
    width: grid.width,
    height: grid.height,
    notes: notes.map(noteOf),
  };
}

function errorOf(problems: readonly Problem[], notes: readonly Problem[]): GridError {
  return new GridError([...problems, ...notes].map(noteOf));
}

function noteOf({ code, message, span: { start } }: Problem): Note {
  return { code, message, line: start.line + 1, column: start.column + 1 };
}
