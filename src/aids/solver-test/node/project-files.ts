// Chooses the files that a person's program needs in order to run somewhere else.
import { closeSync, constants, existsSync, lstatSync, openSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  entriesOf,
  isCommonFolder,
  isFolder,
  isSourceFile,
  isWithin,
  placeOf,
  realPath,
  upFrom,
} from "./paths";

export interface ProjectFile {
  /** No folder on the way to it is a link. */
  readonly path: string;
  /** A "dependency" is linked to where it is, and a "link" leads to `target` within the copy. */
  readonly kind: "file" | "folder" | "dependency" | "link" | "left out";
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
/** Installed packages, and the folders that only group them. */
const PACKAGE_FOLDERS = /[\\/](site-packages|node_modules([\\/](@[^\\/]+|\.bin))?)$/;

/**
 * All of `roots`, or past the limit, as much as fits around the `needed` files and folders. These
 * are always listed, even if they are build output, and so are the links that lead to them.
 */
export function listProject(
  roots: readonly string[],
  cwd: string,
  needed: readonly string[],
): ProjectFiles {
  const own = [...roots, cwd];
  const paths = [cwd, ...needed].map(
    (path) => packagesAround(placeOf(path), own) ?? realPath(path),
  );
  const links = needed
    .flatMap(upFrom)
    .map(placeOf)
    .filter((path) => isLink(path) && !packagesAround(dirname(path), own));
  const essentials = [...links, ...paths].map((path) => describe(path, own));
  // An executable stands alone, amid much that was only needed to build it.
  const nearby = essentials.flatMap(({ kind, path }) => {
    if (kind === "folder") return path;
    return isSourceFile(path) && roots.some((root) => isWithin(root, path)) ? dirname(path) : [];
  });
  const scopes = [
    { folders: [...nearby, ...roots], depth: Infinity },
    { folders: nearby, depth: 2 },
    { folders: nearby, depth: 1 },
  ];
  for (const [index, { folders, depth }] of scopes.entries()) {
    const listed = new Listing(own, PROJECT_LIMIT).of(folders, depth);
    if (!listed) continue;
    const files = new Map([...listed, ...essentials].map((file) => [file.path, file]));
    // Copying to a path below a link would write to the person's own folder.
    const isBelowLink = ({ path }: ProjectFile): boolean =>
      upFrom(dirname(path)).some((folder) => files.get(folder)?.kind === "dependency");
    return {
      files: [...files.values()].filter((file) => !isBelowLink(file)),
      isPartial: index > 0,
    };
  }
  return { files: essentials, isPartial: true };
}

/** Of Python's own, or of conda's. One that the person also works in counts as their project. */
function isEnvironment(folder: string, own: readonly string[]): boolean {
  return (
    ["pyvenv.cfg", "conda-meta"].some((name) => existsSync(join(folder, name))) &&
    !own.some((each) => isWithin(folder, each)) &&
    !entriesOf(folder).some(isSourceFile)
  );
}

/** The outermost folder of installed packages that `path` is in, short of the person's `own`. */
export function packagesAround(path: string, own: readonly string[]): string | undefined {
  return upFrom(path)
    .filter((folder) => !own.some((each) => isWithin(folder, each)))
    .findLast((folder) => PACKAGE_FOLDERS.test(folder) || isEnvironment(folder, own));
}

function isLink(path: string): boolean {
  return lstatSync(path).isSymbolicLink();
}

/** Packages are large and are only read, so they stay where they are. */
function describe(path: string, own: readonly string[]): ProjectFile {
  if (isLink(path)) {
    // Followed as it is, a link would let the program read and write the person's own files.
    const target = realPath(path);
    const isTool =
      (statSync(target).mode & 0o100) > 0 &&
      !isFolder(target) &&
      !own.some((each) => isWithin(each, target));
    const isDependency = isTool || packagesAround(target, own) !== undefined;
    return isDependency
      ? { path, kind: "dependency", bytes: 0 }
      : { path, kind: "link", bytes: 0, target };
  }
  const stats = statSync(path);
  if (!stats.isDirectory())
    return { path, kind: stats.isFile() ? "file" : "left out", bytes: stats.size };
  const isPackage = PACKAGE_FOLDERS.test(dirname(path)) && !PACKAGE_FOLDERS.test(path);
  return { path, kind: isPackage || isEnvironment(path, own) ? "dependency" : "folder", bytes: 0 };
}

class Listing {
  private readonly files = new Map<string, ProjectFile>();
  private bytes = 0;

  constructor(
    private readonly own: readonly string[],
    private readonly limit: Limit,
  ) {}

  /** Undefined as soon as the limit is passed. */
  of(folders: readonly string[], depth: number): ProjectFile[] | undefined {
    if (!folders.every((folder) => isCommonFolder(folder) || this.addFolder(folder, depth))) return;
    // This also meets the links that it adds itself.
    for (const { target } of this.files.values()) {
      if (!target || isCommonFolder(target) || this.own.some((each) => isWithin(target, each)))
        continue;
      if (!this.addEntry(target, depth)) return;
    }
    return [...this.files.values()];
  }

  private add(file: ProjectFile): boolean {
    if (this.files.has(file.path)) return true;
    this.bytes += file.bytes;
    this.files.set(file.path, file);
    return this.files.size <= this.limit.files && this.bytes <= this.limit.bytes;
  }

  private leaveOut(path: string): boolean {
    return this.add({ path, kind: "left out", bytes: 0 });
  }

  private addFolder(path: string, depth: number): boolean {
    if (depth === 0 || this.files.get(path)?.kind === "folder") return true;
    this.files.delete(path);
    return (
      this.add({ path, kind: "folder", bytes: 0 }) &&
      entriesOf(path).every((entry) => this.addEntry(entry, depth - 1))
    );
  }

  private addEntry(path: string, depth: number): boolean {
    const name = basename(path);
    if (this.files.has(path) || [".git", "__pycache__"].includes(name) || !isReadable(path))
      return true;
    const file = describe(path, this.own);
    // What a tool caches, even beside its packages, lands in the copy.
    if (isCache(path) || file.bytes > LARGEST_FILE_BYTES) return this.leaveOut(path);
    if (file.kind !== "folder") return this.add(file);
    if (!BUILD_FOLDERS.test(name) || PACKAGE_FOLDERS.test(path)) return this.addFolder(path, depth);
    const small = new Listing(this.own, BUILD_FOLDER_LIMIT);
    if (!small.addFolder(path, depth)) return this.leaveOut(path);
    return [...small.files.values()].every((each) => this.add(each));
  }
}

/** Cargo, pytest and others mark their output with CACHEDIR.TAG; so do some virtual environments. */
function isCache(path: string): boolean {
  if (basename(path) === ".cache") return true;
  return existsSync(join(path, "CACHEDIR.TAG")) && !existsSync(join(path, "pyvenv.cfg"));
}

/**
 * What the person cannot read, their program cannot read either. On Windows only opening a file
 * shows that an access list forbids it, or that another program has locked it.
 */
function isReadable(path: string): boolean {
  try {
    closeSync(openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
    return true;
  } catch {
    return false;
  }
}
