// Proposes the usual command for a solver's language. Anything else comes from the person's terminal.
import { existsSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative, sep } from "node:path";
import { asShellWord, IS_WINDOWS } from "../../../aids/solver-test/node/command-line";
import { isWithin } from "../../../aids/solver-test/node/paths";

export interface SolverFile {
  readonly path: string;
  readonly text: string;
  /** The workspace folder. */
  readonly root: string;
  readonly python: string;
}

interface Language {
  readonly extensions: readonly string[];
  /** Where such a program is run from, unless a path in it says otherwise. */
  readonly home?: (source: SolverFile) => string | undefined;
  /** `from` writes a path as the command's folder sees it. */
  command(source: SolverFile, from: (path: string) => string): string;
}

const EXECUTABLE = IS_WINDOWS ? ".\\solver.exe" : "./solver.out";
const READS_ARGUMENT = /\bargv\b|\bos\.Args\b|\benv::args\b|\bargs\[/;
/** A whole string, or a template with a folder in it, up to its first gap. */
const STRING_LITERAL = /(["'`])([\w./\\ -]+)(?:(\1)|(?<=\w[\\/][\w -]*)[{$%])/g;

const compiled = (build: string): string => `${build} -o ${EXECUTABLE} && ${EXECUTABLE}`;

const LANGUAGES: readonly Language[] = [
  {
    extensions: [".py"],
    command: ({ path, python }, from) => `${asShellWord(python)} ${from(path)}`,
  },
  {
    extensions: [".js", ".mjs", ".cjs"],
    home: packageOf,
    command: ({ path }, from) => `node ${from(path)}`,
  },
  {
    extensions: [".ts", ".mts", ".cts"],
    home: packageOf,
    command: ({ path }, from) => `npx --no-install tsx ${from(path)}`,
  },
  { extensions: [".c"], command: ({ path }, from) => compiled(`cc -O2 ${from(path)} -lm`) },
  {
    extensions: [".cpp", ".cc", ".cxx"],
    command: ({ path }, from) => compiled(`c++ -O2 -std=c++20 ${from(path)}`),
  },
  {
    extensions: [".go"],
    command: ({ path }, from) => `go build -o ${EXECUTABLE} ${from(path)} && ${EXECUTABLE}`,
  },
  { extensions: [".rs"], home: crateOf, command: rustCommand },
  { extensions: [".java"], command: javaCommand },
];

/** To be run in the workspace folder. It is empty for a language that is not known. */
export function proposeCommand(source: SolverFile, input: string | undefined): string {
  const language = languageOf(source.path);
  if (!language) return "";
  const mentionedFrom = input === undefined ? undefined : folderThatFinds(source, input);
  const cwd = mentionedFrom ?? language.home?.(source) ?? dirname(source.path);
  const command = language.command(source, (path) => asShellWord(relative(cwd, path) || "."));
  const argument = mentionedFrom === undefined && READS_ARGUMENT.test(source.text) ? " {}" : "";
  return commandFrom(source.root, cwd, command + argument);
}

/** `command`, which runs in `cwd`, as it is typed in `folder`. */
export function commandFrom(folder: string, cwd: string, command: string): string {
  const way = relative(folder, cwd);
  return way === "" ? command : `cd ${asShellWord(way)} && ${command}`;
}

function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path)));
}

/** The solver's own folder first, up to the workspace's. */
function foldersAround({ path, root }: SolverFile): string[] {
  const folders = [dirname(path)];
  while (folders[0] !== root && isWithin(root, folders[0])) folders.unshift(dirname(folders[0]));
  return folders.reverse();
}

function folderWith(name: string, source: SolverFile): string | undefined {
  return foldersAround(source).find((folder) => existsSync(join(folder, name)));
}

function packageOf(source: SolverFile): string | undefined {
  return folderWith("package.json", source);
}

function crateOf(source: SolverFile): string | undefined {
  return folderWith("Cargo.toml", source);
}

/** The folder from which a path in the source leads to `input`. */
function folderThatFinds(source: SolverFile, input: string): string | undefined {
  const literals = [...source.text.matchAll(STRING_LITERAL)];
  return [...foldersAround(source), dirname(input)].find((folder) =>
    literals.some(([, , text, closingQuote]) => {
      const path = join(folder, text.replace(/[\\/]+/g, sep));
      return closingQuote ? input === path : input.startsWith(path);
    }),
  );
}

function rustCommand(source: SolverFile, from: (path: string) => string): string {
  const crate = crateOf(source);
  if (crate === undefined) return compiled(`rustc --edition 2021 -O ${from(source.path)}`);
  const { dir, name } = parse(source.path);
  const binary = basename(dir) === "bin" ? ` --bin ${asShellWord(name)}` : "";
  const manifest = from(crate) === "." ? "" : ` --manifest-path ${from(join(crate, "Cargo.toml"))}`;
  return `cargo run --quiet --release${manifest}${binary}`;
}

function javaCommand({ path, text }: SolverFile, from: (path: string) => string): string {
  const packages = /^\s*package\s+([\w.]+)/m.exec(text)?.[1].split(".") ?? [];
  const sources = from(join(dirname(path), ...packages.map(() => "..")));
  const main = asShellWord([...packages, parse(path).name].join("."));
  return `javac -d .classes -sourcepath ${sources} ${from(path)} && java -cp .classes ${main}`;
}
