// What a path is: where it really lies, and whether it is a project or a program's source.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, extname, isAbsolute, join, relative, sep } from "node:path";

const SOURCE_EXTENSIONS = new Set(
  `c cc cjs clj cpp cr cs cts cxx d dart erl ex exs fs fsx gleam go groovy h hpp hs java jl js kt kts
  lisp lua mjs ml mts nim odin php pl ps1 py r rb rkt rs scala sh swift ts zig`.split(/\s+/),
);

export function isSourceFile(path: string): boolean {
  return SOURCE_EXTENSIONS.has(extname(path).slice(1).toLowerCase());
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Without links, and spelled as the system does (`C:\`, where VS Code has `c:\`). It need not exist. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return placeOf(path);
  }
}

/** Where the entry itself lies, even if it is a link. */
export function placeOf(path: string): string {
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** `path` first, and the top of its drive last. */
export function upFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))];
}

/** None where the folder cannot be listed, which on Windows only trying shows. */
export function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Empty where the file cannot be read: a solver that has been moved may still have a command that works. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** Such a folder holds all kinds of things, and is nobody's project even if it is kept in Git. */
export function isCommonFolder(folder: string): boolean {
  return (
    dirname(folder) === folder ||
    ["Desktop", "Documents", "Downloads"].includes(basename(folder)) ||
    [homedir(), tmpdir()].some((common) => isWithin(folder, realPath(common)))
  );
}

/** The repository that `folder` is in, or else that folder, unless it is a common one. */
export function projectOf(folder: string): string | undefined {
  const folders = upFrom(folder);
  const own = folders.slice(0, folders.findIndex(isCommonFolder));
  return own.find((each) => existsSync(join(each, ".git"))) ?? own.at(0);
}
