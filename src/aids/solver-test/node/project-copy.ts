// A copy of a person's project, in which whatever points into the project points into the copy.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, parse } from "node:path";
import type { Grid } from "../../../grid/grid";
import type { FileForm } from "../program";
import { asShellWord, CMD, syntaxOf, withPaths } from "./command-line";
import { environmentOf, GRID_FILE, TOOLS, writeTools } from "./environment";
import { entriesOf, isFolder, isWithin, placeOf, realPath } from "./paths";
import type { Command } from "./process-tree";
import type { Project } from "./project";
import type { ProjectFile } from "./project-files";

const PLACEHOLDER = /"\{\}"|'\{\}'|\{\}/g;

/** Each path stands below `folder` in full, so that every relative path leads where it did. */
export class ProjectCopy {
  private readonly gridFile: string;
  private readonly env: NodeJS.ProcessEnv;
  private readonly lines = new Map<string, string>();

  /** An earlier copy in `folder` is brought up to date. */
  constructor(
    private readonly project: Project,
    readonly folder: string,
  ) {
    this.gridFile = join(folder, "input.txt");
    for (const file of project.files) this.copy(file);
    // Helpers often ask Git for the top folder, and an empty repository is enough to tell them.
    for (const root of project.roots.filter((each) => existsSync(join(each, ".git")))) {
      const git = this.pathOf(join(root, ".git"));
      for (const name of ["objects", "refs"]) mkdirSync(join(git, name), { recursive: true });
      writeFileSync(join(git, "HEAD"), "ref: refs/heads/main\n");
    }
    const tools = join(folder, "tools");
    writeTools(
      tools,
      project.roots.map((root) => [root, this.pathOf(root)]),
    );
    const move = (path: string): string =>
      isAbsolute(path) && this.has(placeOf(path)) && project.holds(placeOf(path))
        ? this.redirect(path)
        : path;
    const { firstOnPath } = project.setup;
    const cwd = this.pathOf(project.cwd);
    this.env = environmentOf({ cwd, tools, gridFile: this.gridFile, firstOnPath, move });
  }

  pathOf(original: string): string {
    const { root } = parse(original);
    return join(this.folder, "files", root.replace(/\W/g, ""), original.slice(root.length));
  }

  has(original: string): boolean {
    return existsSync(this.pathOf(original));
  }

  /** Puts `grid` wherever the program may look for the person's input. */
  placeGrid(grid: Grid | undefined, form?: FileForm): void {
    const { input, inputPaths } = this.project;
    writeFileSync(this.gridFile, input.gridAlone(grid, form));
    const bytes = input.withGrid(grid, form);
    for (const path of inputPaths.map((original) => this.pathOf(original))) {
      // Below a link to a package, the file would be the person's own.
      if (!isWithin(this.folder, placeOf(path))) continue;
      mkdirSync(dirname(path), { recursive: true });
      rmSync(path, { force: true });
      writeFileSync(path, bytes);
    }
  }

  /** `line` as it has to be run here: with this copy's grid file, and paths into this copy. */
  commandFor(line: string): Command {
    const moved = this.lines.get(line) ?? this.moveLine(line);
    this.lines.set(line, moved);
    const { cwd, setup } = this.project;
    return {
      line: moved,
      shell: setup.shell,
      cwd: this.pathOf(cwd),
      env: this.env,
      inputFile: this.gridFile,
    };
  }

  /**
   * `text` with the person's own paths in place of this copy's, so that a traceback leads there.
   * Other paths lose the copy's number, which would pass for a result that changes with the grid.
   */
  withOwnPaths(text: string): string {
    const { root } = parse(this.project.cwd);
    const numbered = join(basename(dirname(this.folder)), basename(this.folder), "/");
    return text
      .replaceAll(join(this.pathOf(root), "/"), root)
      .replaceAll(numbered, join("energize-grid-copy", "/"));
  }

  private moveLine(line: string): string {
    const { cwd, setup } = this.project;
    const { shell } = setup;
    const syntax = syntaxOf(shell);
    // To cmd.exe, quotes would be part of the value.
    const tools = syntax === CMD ? `%${TOOLS}%;` : `${syntax.variable(TOOLS)}:`;
    const moved = withPaths({ line, shell }, cwd, (path) => this.redirect(path))
      // A command that sets this would lose our sitecustomize.py.
      .replace(/(?<![\w:])PYTHONPATH=/g, (setting) => setting + tools);
    // An awkward path goes through a variable, whose value the shell does not read as a command.
    return asShellWord(this.gridFile, shell) === this.gridFile
      ? moved.replaceAll("{}", this.gridFile)
      : moved.replace(PLACEHOLDER, () => syntax.variable(GRID_FILE));
  }

  /** An absolute path to the person's own becomes one into the copy, whether it exists yet or not. */
  private redirect(path: string): string {
    if (!isAbsolute(path)) return path;
    const { project } = this;
    const place = project.holds(realPath(path)) && isFolder(path) ? realPath(path) : placeOf(path);
    const isOwn =
      project.holds(place) ||
      project.files.some((file) => file.path === place && file.kind !== "folder") ||
      (dirname(place) === project.cwd && !existsSync(place));
    return isOwn ? this.pathOf(place) + (/[\\/]$/.exec(path)?.[0] ?? "") : path;
  }

  private copy({ path, kind, target }: ProjectFile): void {
    if (kind === "left out") return;
    const to = this.pathOf(path);
    mkdirSync(kind === "folder" ? to : dirname(to), { recursive: true });
    const present = lstatSync(to, { throwIfNoEntry: false });
    if (kind === "file") {
      // An editor's own temporary file may be gone by now.
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats || (present && Math.abs(present.mtimeMs - stats.mtimeMs) < 1)) return;
      copyFileSync(path, to);
      chmodSync(to, stats.mode | 0o200);
      // Build tools tell what is out of date by these.
      utimesSync(to, stats.atime, stats.mtime);
    } else if (!present) {
      try {
        // Windows lets anyone make a junction, but not a symbolic link.
        symlinkSync(target ? this.pathOf(target) : path, to, isFolder(path) ? "junction" : "file");
      } catch (error) {
        // Only NTFS has junctions, and none leads to a network share.
        if (kind !== "dependency") throw error;
        copyWhole(path, to);
      }
    }
  }
}

/** On Windows, Node's recursive cpSync crashes under a user name such as José. */
function copyWhole(from: string, to: string): void {
  if (!isFolder(from)) {
    copyFileSync(from, to);
    return;
  }
  mkdirSync(to, { recursive: true });
  for (const entry of entriesOf(from)) copyWhole(entry, join(to, basename(entry)));
}
