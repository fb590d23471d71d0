// A person's project: their command, their input, and the files that their program needs.
import { existsSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import type { Problem, ReadOptions } from "../../../grid/reading";
import { placeName } from "../../../grid/wording";
import { pathsIn } from "./command-line";
import { InputFile, readInputFile } from "./input-file";
import { filesNamedBy } from "./named-files";
import { isFolder, isSourceFile, isWithin, placeOf, projectOf, realPath } from "./paths";
import { listProject, packagesAround, type ProjectFile } from "./project-files";

export interface SolverSetup extends ReadOptions {
  /** For the shell. `{}` stands for a file with the grid, which is standard input too. */
  readonly command: string;
  /** By default /bin/sh, or cmd.exe. */
  readonly shell?: string;
  /** A folder of programs that comes before those of PATH, as in an activated environment. */
  readonly firstOnPath?: string;
  readonly cwd: string;
  /** The person's input: a file, or a text that stands in none. */
  readonly input: { readonly path: string } | { readonly text: string };
  /** Copied besides the repository, or the folder, of `cwd`. */
  readonly projectFolder?: string;
}

/** The message names what could not be done. With `problems`, it was reading the input. */
export class ProjectError extends Error {
  constructor(
    message: string,
    readonly problems?: readonly Problem[],
  ) {
    super(message);
  }
}

/** Runs `action`, and gives a failure of the file system the words `failure`. */
export function orProjectError<Result>(failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new ProjectError(`${failure}: ${error.message}`);
  }
}

export function openProject(setup: SolverSetup): Project {
  if ("path" in setup.input && !existsSync(setup.input.path))
    throw new ProjectError(`Your input is no longer at ${setup.input.path}.`);
  if (!isFolder(setup.cwd)) throw new ProjectError(`There is no folder ${setup.cwd} to run it in.`);
  return orProjectError("Cannot read the project", () => {
    const bytes =
      "path" in setup.input ? readFileSync(setup.input.path) : Buffer.from(setup.input.text);
    const input = readInputFile(bytes, setup);
    if (input instanceof InputFile) return new Project(setup, input);
    const { problems } = input;
    throw new ProjectError(
      `The input, ${placeName(problems[0].span.start)}: ${problems[0].message}`,
      problems,
    );
  });
}

export class Project {
  readonly cwd: string;
  /** The folders that are copied whole. There is none for a solver that lies loose in Downloads. */
  readonly roots: readonly string[];
  /** The source files that the command names. */
  readonly sources: readonly string[];
  readonly files: readonly ProjectFile[];
  readonly isPartial: boolean;
  /** The input's file, and any exact copy of it, such as the one that a build has made. */
  readonly inputPaths: readonly string[];

  constructor(
    readonly setup: SolverSetup,
    readonly input: InputFile,
  ) {
    const { command: line, shell, projectFolder = setup.cwd } = setup;
    this.cwd = realPath(resolve(setup.cwd));
    const inputs = "path" in setup.input ? [resolve(setup.input.path)] : [];
    const words = pathsIn({ line, shell }, this.cwd).filter((word) =>
      existsSync(resolve(this.cwd, word)),
    );
    const sources = words
      .map((word) => realPath(resolve(this.cwd, word)))
      .filter((path) => isSourceFile(path) && !isFolder(path) && !packagesAround(path, [this.cwd]));
    const folders = [
      this.cwd,
      realPath(resolve(projectFolder)),
      ...sources.map((path) => dirname(path)),
    ];
    this.sources = sources;
    this.roots = [...new Set(folders.flatMap((folder) => projectOf(folder) ?? []))];

    // An absolute path is a tool of the system's, unless it is source code or in the project.
    const mentioned = words
      .filter((word) => !isAbsolute(word) || isSourceFile(word) || this.holds(placeOf(word)))
      .map((word) => resolve(this.cwd, word));
    const loose = [...folders, ...inputs.map((path) => dirname(placeOf(path)))].filter(
      (folder) => !this.holds(folder),
    );
    const needed = [...inputs, ...mentioned, ...filesNamedBy(sources, loose)];
    ({ files: this.files, isPartial: this.isPartial } = listProject(this.roots, this.cwd, needed));

    const inputCopies = this.files.filter(
      ({ kind, path, bytes }) =>
        kind === "file" && bytes === input.bytes.length && readFileSync(path).equals(input.bytes),
    );
    this.inputPaths = [
      ...new Set([...inputs.map(realPath), ...inputCopies.map(({ path }) => path)]),
    ];
  }

  holds(path: string): boolean {
    return this.roots.some((root) => isWithin(root, path));
  }
}
