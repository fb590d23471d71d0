// Finds the input that goes with a solver, or the solver that goes with an input.
import { readFile, stat } from "node:fs/promises";
import { basename, dirname, relative } from "node:path";
import { InputFile, readInputFile } from "../../../aids/solver-test/node/input-file";
import { isSourceFile } from "../../../aids/solver-test/node/paths";
import type { Puzzle } from "../../../puzzles/puzzle";
import { inputRulesOf } from "../../../aids/inputs";

const LARGEST_FILE_BYTES = 1 << 20;
/** Spares the reader nearly every file that holds no grid. */
const MAY_HOLD_GRID = /[-.#^|/\\]{5}/;

export interface ProjectText {
  readonly path: string;
  readonly text: string;
}

export interface Input extends ProjectText {
  readonly puzzle: Puzzle;
  /** Larger than the puzzle's example, and so probably the person's own. */
  readonly isReal: boolean;
}

export interface WorkspaceFiles {
  readonly folder: string;
  readonly paths: readonly string[];
}

/** The likeliest first. `isClear` says that the first needs no question. */
export interface Ranking {
  readonly paths: readonly string[];
  readonly isClear: boolean;
}

export function asInput(path: string, bytes: Buffer): Input | undefined {
  const text = bytes.toString();
  const file = MAY_HOLD_GRID.test(text.replaceAll("\0", "")) ? readInputFile(bytes) : undefined;
  if (!(file instanceof InputFile)) return undefined;
  const { kind, grid } = file.block;
  return { path, text, puzzle: kind, isReal: grid.height > inputRulesOf(kind).example.length };
}

export async function inputsFor(
  solver: ProjectText,
  { folder, paths }: WorkspaceFiles,
): Promise<Ranking> {
  const inputs = (await readAll(paths, asInput)).filter(
    // Another solver's example is nobody's input.
    ({ path, isReal }) => isReal || !isSourceFile(path),
  );
  const real = inputs.filter(({ isReal }) => isReal);
  return rank(real.length > 0 ? real : inputs, (input) => affinity(solver, input, folder));
}

export async function solversFor(
  input: Input,
  { folder, paths }: WorkspaceFiles,
): Promise<Ranking> {
  const others = paths.filter((path) => isSourceFile(path) && path !== input.path);
  const sources = await readAll(others, (path, bytes) => ({ path, text: bytes.toString() }));
  return rank(sources, (solver) => affinity(solver, input, folder));
}

/** How many signs there are that the two belong together. */
function affinity(solver: ProjectText, input: Input, folder: string): number {
  const [year, day] = numbersIn(input.puzzle.origin);
  // A number above the workspace, as in a user name, is no day or year.
  const numbers = numbersIn(relative(dirname(folder), solver.path));
  const signs = [
    solver.path === input.path,
    solver.text.includes(basename(input.path)),
    dirname(solver.path) === dirname(input.path),
    numbers.includes(year),
    // Many solvers mention "input.txt", so the day counts double.
    numbers.includes(day),
    numbers.includes(day),
  ];
  return signs.filter(Boolean).length;
}

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

function rank<File extends ProjectText>(
  files: readonly File[],
  score: (file: File) => number,
): Ranking {
  const scored = files.map((file) => ({ path: file.path, score: score(file) }));
  scored.sort((a, b) => b.score - a.score || a.path.localeCompare(b.path));
  const isClear = scored.length === 1 || (scored.length > 1 && scored[0].score > scored[1].score);
  return { paths: scored.map(({ path }) => path), isClear };
}

/** One file at a time, so that the editor is never kept waiting. */
async function readAll<File>(
  paths: readonly string[],
  take: (path: string, bytes: Buffer) => File | undefined,
): Promise<File[]> {
  const files: File[] = [];
  for (const path of paths) {
    const bytes = await stat(path)
      .then(({ size }) => (size <= LARGEST_FILE_BYTES ? readFile(path) : undefined))
      .catch(() => undefined);
    const file = bytes && take(path, bytes);
    if (file) files.push(file);
  }
  return files;
}
