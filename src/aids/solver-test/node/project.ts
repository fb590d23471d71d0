// A person's project, and copies of it in which their program can do no harm.
import { copyFileSync, existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { chmodSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join, parse, resolve } from "node:path";
import type { FileForm } from "../program";
import type { Grid } from "../../../grid/grid";
import type { Problem, ReadOptions } from "../../../grid/reading";
import { placeName } from "../../../grid/wording";
import { InputFile, readInputFile } from "./input-file";
import { IS_WINDOWS } from "./process-tree";
import {
  isSourceFile,
  isWithin,
  listProject,
  repositoryOf,
  type ProjectFile,
} from "./project-files";
import type { Command } from "./run-in-shell";

export interface SolverSetup extends ReadOptions {
  /** For the shell. `{}` stands for a file with the grid, which is standard input too. */
  readonly command: string;
  readonly cwd: string;
  /** The person's input: a file, or a text that stands in none. */
  readonly input: { readonly path: string } | { readonly text: string };
  /** Copied besides the repository, or the folder, of `cwd` and of the input. */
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

const WORD = /"([^"]*)"|'([^']*)'|([^\s"'=;&|<>()]+)/g;
const HOME = /^(~|\$HOME|\$\{HOME\})(?=\/)/;
const PLACEHOLDER = /"\{\}"|'\{\}'|\{\}/g;
const GRID_FILE_VARIABLE = "ENERGIZE_GRID_FILE";
/** Paths that mean the same to the shell inside quotes and outside. */
const PLAIN_PATH = IS_WINDOWS ? /^[\w.:\\~-]+$/ : /^[\w./-]+$/;
const MODULE_PATH_VARIABLES = ["PYTHONPATH", "NODE_PATH", "CLASSPATH"];
/** The editor's own, and one that would send every copy's build to the same folder. */
const DROPPED_VARIABLES = /^(ELECTRON_|VSCODE_|CARGO_TARGET_DIR$)/;
const PYTHON_VARIABLES = {
  // What it printed before a hang or a crash is then not lost.
  PYTHONUNBUFFERED: "1",
  PYTHONIOENCODING: "utf-8",
  // A grid inside a module changes faster than the cache notices.
  PYTHONDONTWRITEBYTECODE: "1",
};

export class Project {
  readonly cwd: string;
  readonly roots: readonly string[];
  readonly files: readonly ProjectFile[];
  readonly isPartial: boolean;
  /** The input's file, and any exact copy of it, such as the one that a build has made. */
  readonly inputPaths: readonly string[];

  constructor(
    readonly setup: SolverSetup,
    readonly input: InputFile,
  ) {
    const { command, projectFolder } = setup;
    this.cwd = realpathSync(setup.cwd);
    const named =
      "path" in setup.input ? [resolve(setup.input.path), realpathSync(setup.input.path)] : [];
    const ownFolders = [this.cwd, ...named.slice(0, 1).map((path) => dirname(path))];
    if (projectFolder !== undefined) ownFolders.push(realpathSync(projectFolder));
    const rootOf = (folder: string): string => repositoryOf(folder) ?? folder;

    // An absolute path is a tool of the system's, unless it is source code or in the project.
    const isOwn = (word: string, path: string): boolean =>
      !isAbsolute(word) ||
      isSourceFile(path) ||
      ownFolders.some((folder) => repositoryOf(folder) && isWithin(rootOf(folder), path));
    const mentioned = wordsOf(command)
      .map((word) => [word, resolve(this.cwd, word)])
      .filter(([word, path]) => isFileOrFolder(path) && isOwn(word, path))
      .map(([, path]) => path);

    const sourceFolders = mentioned.filter(isSourceFile).map((path) => dirname(path));
    this.roots = [...new Set([...ownFolders, ...sourceFolders].map(rootOf))];
    const listed = listProject(this.roots, [this.cwd, ...named.slice(0, 1), ...mentioned]);
    ({ files: this.files, isPartial: this.isPartial } = listed);
    const inputCopies = this.files.filter(
      ({ kind, path, bytes }) =>
        kind === "file" && bytes === input.bytes.length && readFileSync(path).equals(input.bytes),
    );
    this.inputPaths = [...new Set([...named, ...inputCopies.map(({ path }) => path)])];
  }
}

/** Each path stands below `folder` in full, so that every relative path leads where it did. */
export class ProjectCopy {
  readonly gridFile: string;

  constructor(
    private readonly project: Project,
    private readonly folder: string,
  ) {
    this.gridFile = join(folder, "input.txt");
    for (const file of project.files) this.copy(file);
    // Helpers often ask Git for the top folder, and an empty repository is enough to tell them.
    for (const root of project.roots.filter((each) => existsSync(join(each, ".git")))) {
      const git = this.pathOf(join(root, ".git"));
      for (const name of ["objects", "refs"]) mkdirSync(join(git, name), { recursive: true });
      writeFileSync(join(git, "HEAD"), "ref: refs/heads/main\n");
    }
  }

  pathOf(original: string): string {
    const { root } = parse(original);
    return join(this.folder, "files", root.replace(/\W/g, ""), original.slice(root.length));
  }

  /** Puts `grid` wherever the program may look for the person's input. */
  placeGrid(grid: Grid | undefined, form?: FileForm): void {
    const { input, inputPaths } = this.project;
    writeFileSync(this.gridFile, input.gridAlone(grid, form));
    const bytes = input.withGrid(grid, form);
    for (const path of inputPaths.map((original) => this.pathOf(original))) {
      mkdirSync(dirname(path), { recursive: true });
      // Below a link to a package, the file would be the person's own.
      if (!isWithin(this.folder, realpathSync(dirname(path)))) continue;
      rmSync(path, { force: true });
      writeFileSync(path, bytes);
    }
  }

  /** `line` as it has to be run here: with this copy's grid file, and paths into this copy. */
  commandFor(line: string): Command {
    const moved = line.replace(WORD, (text, ...groups: (string | undefined)[]) => {
      const word = wordOf([text, ...groups]);
      const path = this.redirect(word);
      if (path === word) return text;
      return asShellWord(path);
    });
    // An awkward path goes through a variable, whose value the shell does not read as a command.
    const variable = IS_WINDOWS ? `"%${GRID_FILE_VARIABLE}%"` : `"$${GRID_FILE_VARIABLE}"`;
    return {
      line: PLAIN_PATH.test(this.gridFile)
        ? moved.replaceAll("{}", this.gridFile)
        : moved.replace(PLACEHOLDER, () => variable),
      cwd: this.pathOf(this.project.cwd),
      env: this.environment(),
      inputFile: this.gridFile,
    };
  }

  /** `text` with the person's own paths in place of this copy's, so that a traceback leads there. */
  withOwnPaths(text: string): string {
    const { root } = parse(this.project.cwd);
    return text.replaceAll(join(this.pathOf(root), "/"), root);
  }

  private environment(): NodeJS.ProcessEnv {
    const kept = Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLES.test(name));
    const env: NodeJS.ProcessEnv = { ...Object.fromEntries(kept), ...PYTHON_VARIABLES };
    for (const name of MODULE_PATH_VARIABLES) {
      const paths = env[name]?.split(delimiter).map((path) => this.redirect(path));
      env[name] = paths?.join(delimiter);
    }
    return { ...env, PWD: this.pathOf(this.project.cwd), [GRID_FILE_VARIABLE]: this.gridFile };
  }

  /** An absolute path into the project becomes one into the copy, whether it exists yet or not. */
  private redirect(path: string): string {
    if (!isAbsolute(path) || path === parse(path).root) return path;
    const isCopied = existsSync(this.pathOf(existsSync(path) ? path : dirname(path)));
    const isInProject = this.project.roots.some((root) => isWithin(root, path));
    return isCopied && isInProject ? this.pathOf(path) : path;
  }

  private copy({ path, kind, target }: ProjectFile): void {
    const to = this.pathOf(path);
    mkdirSync(kind === "folder" ? to : dirname(to), { recursive: true });
    if (kind === "folder" || existsSync(to)) return;
    // Windows lets anyone make a junction, but not a symbolic link.
    if (kind !== "file") {
      symlinkSync(target ? this.pathOf(target) : path, to, "junction");
      return;
    }
    const { mode, atime, mtime } = statSync(path);
    copyFileSync(path, to);
    chmodSync(to, mode | 0o200);
    // Build tools tell what is out of date by these.
    utimesSync(to, atime, mtime);
  }
}

/** Without quotes and the shell's operators. */
export function wordsOf(command: string): string[] {
  return Array.from(command.matchAll(WORD), wordOf);
}

function wordOf([, double, single, bare]: readonly (string | undefined)[]): string {
  return single ?? (double ?? bare ?? "").replace(HOME, homedir);
}

function isFileOrFolder(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats !== undefined && (stats.isFile() || stats.isDirectory());
}

/** As one word for the shell. */
export function asShellWord(path: string): string {
  if (PLAIN_PATH.test(path)) return path;
  return IS_WINDOWS ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
