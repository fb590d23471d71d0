// Finds the files that a program names, in its source or in its error, in any language.
import { basename, dirname, extname, parse, relative } from "node:path";
import { entriesOf, isCommonFolder, isFolder, isSourceFile, textOf } from "./paths";
import type { ProjectFile } from "./project-files";

/** What runtimes look for without being told. */
const IMPLIED_NAMES = "__init__.py index.js package.json node_modules";
const MOST_FILES_TOLD = 3;

/**
 * What `sources` need from `folders`: the files whose names they hold, the modules that they hold
 * without the extension, and in turn what those need. A named folder is only searched, not taken.
 */
export function filesNamedBy(sources: readonly string[], folders: readonly string[]): string[] {
  const extensions = sources.map((path) => extname(path));
  const waiting = new Set(folders.flatMap(entriesOf));
  const found: string[] = [];
  let text = [IMPLIED_NAMES, ...sources.map(textOf)].join("\n");
  const isNamed = (path: string): boolean =>
    holds(
      text,
      extensions.includes(extname(path)) ? parse(path).name : basename(path),
      /\W$/,
      /^\W/,
    );

  for (let path; (path = [...waiting].find(isNamed));) {
    waiting.delete(path);
    if (isFolder(path) && basename(path) !== "node_modules") {
      for (const entry of entriesOf(path)) waiting.add(entry);
    } else found.push(path);
    if (isSourceFile(path)) text += `\n${textOf(path)}`;
  }
  return found;
}

interface ListedProject {
  readonly cwd: string;
  readonly roots: readonly string[];
  readonly sources: readonly string[];
  readonly files: readonly ProjectFile[];
}

/** Names what the copy lacks, of the paths in the program's source and in what it `said`. */
export function sentenceOnLacking(
  { cwd, roots, sources, files }: ListedProject,
  said: string,
  isCopied: (path: string) => boolean,
): string | undefined {
  const text = [said, ...sources.map(textOf)].join("\n");
  const leftOut = files.filter(({ kind }) => kind === "left out").map(({ path }) => path);
  const around = [...roots.map((root) => dirname(root)), ...[cwd].filter(isCommonFolder)];
  const lacking = [...new Set([...leftOut, ...around.flatMap(entriesOf)])].filter((path) => {
    const name = isSourceFile(path) ? parse(path).name : basename(path);
    // As in 'utils', ../utils, .cache/grid.json, or in full.
    const isNamed =
      holds(text, name, /["'`]$|\.[\\/]$/, /^["'`\\/.]/) ||
      holds(text, name, /\s$/, /^[\\/]/) ||
      holds(text, path, /$/, /^\W/);
    return isNamed && !isCopied(path);
  });
  if (lacking.length === 0) return undefined;
  const names = lacking.slice(0, MOST_FILES_TOLD).map((path) => relative(cwd, path));
  const reason = leftOut.includes(lacking[0])
    ? "Caches, large build folders and files over 20 MiB are left out, unless the command names them."
    : "To have more copied, make the folder that holds it all a Git repository.";
  return `It ran in a copy that lacks ${names.join(", ")}. ${reason}`;
}

/** Whether `name` stands in `text` between such characters. */
function holds(text: string, name: string, before: RegExp, after: RegExp): boolean {
  const parts = `\n${text}\n`.split(name);
  return parts
    .slice(1)
    .some((rest, index) => before.test(parts[index].slice(-2)) && after.test(rest));
}
