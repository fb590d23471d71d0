// Chooses the files that a person's program needs in order to run somewhere else.
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

export interface ProjectFile {
  readonly path: string;
  /** A "dependency" is linked to where it is, and a "link" leads to `target` within the copy. */
  readonly kind: "file" | "folder" | "dependency" | "link";
  readonly bytes: number;
  readonly target?: string;
}

export interface ProjectFiles {
  readonly files: readonly ProjectFile[];
  /** Whether the project is over the limit, so that only the nearest files are here. */
  readonly isPartial: boolean;
}

interface Limit {
  readonly files: number;
  readonly bytes: number;
}

const MEBIBYTE = 1 << 20;
const PROJECT_LIMIT: Limit = { files: 20_000, bytes: 200 * MEBIBYTE };
export const PROJECT_LIMIT_TEXT = "20,000 files or 200 MiB";
/** Pictures, recordings and archives, which no solver reads. */
const LARGEST_FILE_BYTES = 20 * MEBIBYTE;
/** These names are also used for source code, so such a folder is copied if it is small. */
const BUILD_FOLDERS = /^(\..+|_?build|bin|dist|dist-newstyle|obj|out|target|vendor|zig-\w+)$/;
const BUILD_FOLDER_LIMIT: Limit = { files: 300, bytes: 10 * MEBIBYTE };

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Such a folder is nobody's project, even if it is kept in Git. */
function isCommonFolder(folder: string): boolean {
  return [dirname(folder), homedir(), tmpdir()].includes(folder);
}

export function repositoryOf(folder: string): string | undefined {
  if (isCommonFolder(folder)) return undefined;
  return existsSync(join(folder, ".git")) ? folder : repositoryOf(dirname(folder));
}

/**
 * All of `roots`, or past the limit, as much as fits around the `needed` files and folders. These
 * are always listed, even if they are build output.
 */
export function listProject(roots: readonly string[], needed: readonly string[]): ProjectFiles {
  const essentials = needed.map((path) => describe(packagesAround(path) ?? path));
  // An executable stands alone, amid much that was only needed to build it.
  const nearby = essentials.flatMap(({ kind, path }) => {
    if (kind === "folder") return path;
    return isSourceFile(path) ? dirname(path) : [];
  });
  const scopes = [
    { folders: [...nearby, ...roots], depth: Infinity },
    { folders: nearby, depth: 2 },
    { folders: nearby, depth: 1 },
  ];
  for (const [index, { folders, depth }] of scopes.entries()) {
    const files = new Listing(roots, PROJECT_LIMIT).of(folders, depth);
    if (files) return { files: [...files, ...essentials], isPartial: index > 0 };
  }
  return { files: essentials, isPartial: true };
}

export function isSourceFile(path: string): boolean {
  return /\.(?!exe$)[a-z]+$/i.test(path);
}

function holdsPackages(folder: string): boolean {
  return basename(folder) === "node_modules" || existsSync(join(folder, "pyvenv.cfg"));
}

function packagesAround(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return packagesAround(folder) ?? (holdsPackages(folder) ? folder : undefined);
}

function describe(path: string): ProjectFile {
  const stats = statSync(path);
  return stats.isDirectory()
    ? { path, kind: "folder", bytes: 0 }
    : { path, kind: "file", bytes: stats.size };
}

class Listing {
  private readonly files = new Map<string, ProjectFile>();
  private bytes = 0;

  constructor(
    private readonly roots: readonly string[],
    private readonly limit: Limit,
  ) {}

  /** Undefined as soon as the limit is passed. */
  of(folders: readonly string[], depth: number): ProjectFile[] | undefined {
    const fits = folders.every((folder) => this.addFolder(folder, depth));
    return fits ? [...this.files.values()] : undefined;
  }

  private add(file: ProjectFile): boolean {
    if (this.files.has(file.path)) return true;
    this.bytes += file.bytes;
    this.files.set(file.path, file);
    return this.files.size <= this.limit.files && this.bytes <= this.limit.bytes;
  }

  private addFolder(path: string, depth: number): boolean {
    if (depth === 0 || this.files.has(path)) return true;
    // Packages are large and are only read. What a tool caches beside them lands in the copy.
    const arePackages = holdsPackages(path);
    const below = isCommonFolder(path) ? 0 : depth - 1;
    return (
      this.add({ path, kind: "folder", bytes: 0 }) &&
      readdirSync(path).every((name) => this.addEntry(join(path, name), below, arePackages))
    );
  }

  private addEntry(path: string, depth: number, isPackage: boolean): boolean {
    const name = basename(path);
    if (!isReadable(path) || name === ".git" || isCache(path)) return true;
    // Followed as it is, a link would let the program write to the person's own files.
    const target = lstatSync(path).isSymbolicLink() ? realpathSync(path) : undefined;
    if (target && !isPackage && this.roots.some((root) => isWithin(root, target))) {
      return this.add({ path, kind: "link", bytes: 0, target });
    }
    const stats = statSync(path);
    if (stats.isFile()) return stats.size > LARGEST_FILE_BYTES || this.add(describe(path));
    if (!stats.isDirectory() || (target && isWithin(target, path))) return true;
    if (isPackage) return this.add({ path, kind: "dependency", bytes: 0 });
    if (!BUILD_FOLDERS.test(name)) return this.addFolder(path, depth);
    const small = new Listing(this.roots, BUILD_FOLDER_LIMIT).of([path], depth) ?? [];
    return small.every((file) => this.add(file));
  }
}

/** Cargo, pytest and others mark their output with CACHEDIR.TAG; so do some virtual environments. */
function isCache(path: string): boolean {
  if (["__pycache__", ".cache"].includes(basename(path))) return true;
  return existsSync(join(path, "CACHEDIR.TAG")) && !existsSync(join(path, "pyvenv.cfg"));
}

/** What the person cannot read, their program cannot read either. */
function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
