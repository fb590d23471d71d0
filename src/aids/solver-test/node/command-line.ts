// Reads the words of a shell command, and changes the paths in it without touching the rest.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, parse as parsePath, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse, quote, type ParseEntry } from "shell-quote";

export const IS_WINDOWS = process.platform === "win32";

export interface CommandLine {
  readonly line: string;
  /** The program that reads it. By default /bin/sh, or cmd.exe. */
  readonly shell?: string;
}

interface Syntax {
  readonly escape: string;
  readonly quote: (word: string) => string;
  /** The variable's value, as one word. */
  readonly variable: (name: string) => string;
}

export const POWERSHELL: Syntax = {
  escape: "`",
  quote: (word) => `'${word.replaceAll("'", "''")}'`,
  variable: (name) => `"$env:${name}"`,
};
export const CMD: Syntax = {
  escape: "^",
  quote: (word) => `"${word}"`,
  variable: (name) => `"%${name}%"`,
};
const SH: Syntax = {
  escape: "\\",
  quote: (word) => quote([word]),
  variable: (name) => `"$${name}"`,
};

/** Before and after each character that can end a word. */
const POSSIBLE_CUTS = /(?=[\s;&|<>()])|(?<=[\s;&|<>()])/g;
/** A variable or an option, before its value. */
const NAME = /^[\w.-]+=/;

export function syntaxOf(shell = IS_WINDOWS ? "cmd" : "sh"): Syntax {
  const name = parsePath(shell).name.toLowerCase();
  if (name === "pwsh" || name === "powershell") return POWERSHELL;
  return name === "cmd" ? CMD : SH;
}

export function asShellWord(path: string, shell?: string): string {
  const syntax = syntaxOf(shell);
  const isPlain = /^[\w./:\\-]+$/.test(path) && !path.includes(syntax.escape);
  return isPlain ? path : syntax.quote(path);
}

/** The words and operators, without quotes, and with the values of variables. */
export function tokensOf({ line, shell }: CommandLine, env = process.env): ParseEntry[] {
  const syntax = syntaxOf(shell);
  // The folder that the command runs in is not this process's.
  const values: NodeJS.ProcessEnv = { ...env, HOME: homedir(), PWD: "." };
  try {
    return parse(syntax === CMD ? asShLine(line, env) : line, values, syntax);
  } catch {
    // The shell will say what is wrong with it.
    return [];
  }
}

/** cmd.exe writes its variables as %NAME%, and means nothing by `$`, `;`, `'` and `#`. */
function asShLine(line: string, env: NodeJS.ProcessEnv): string {
  return line
    .replace(/%(\w+)%/g, (all, name: string) => env[name] ?? all)
    .replace(/"[^"]*"|[$;'#]/g, (text) => `"${text.replaceAll('"', "").replaceAll("$", "^$")}"`);
}

/** All that may be a path: each word, and each item of a list such as `PYTHONPATH=a:b`. */
export function pathsIn(command: CommandLine, cwd: string): string[] {
  return tokensOf(command).flatMap((token) => partsOf(token, cwd).paths);
}

/** The line, in which only the words whose paths `change` changes are written anew. */
export function withPaths(
  command: CommandLine,
  cwd: string,
  change: (path: string) => string,
): string {
  const { shell } = command;
  const pieces = piecesOf(command).map((line) => {
    const [token = ""] = tokensOf({ line, shell });
    const { name, paths } = partsOf(token, cwd);
    const value = paths.map(change).join(delimiter);
    if (value === paths.join(delimiter)) return line;
    if (syntaxOf(shell) !== SH) return asShellWord(name + value, shell);
    return name + quote([typeof token === "string" ? value : { op: "glob", pattern: value }]);
  });
  return pieces.join("");
}

/** The parser gives no places, so the line is cut wherever that leaves its tokens as they are. */
function piecesOf({ line, shell }: CommandLine): string[] {
  const tokens = (from: number, to?: number): ParseEntry[] =>
    tokensOf({ line: line.slice(from, to), shell });
  const whole = tokens(0);
  const cuts = Array.from(line.matchAll(POSSIBLE_CUTS), ({ index }) => index).filter(
    (at) => whole.length > 0 && isDeepStrictEqual([...tokens(0, at), ...tokens(at)], whole),
  );
  return [0, ...cuts].map((from, index) => line.slice(from, cuts.at(index)));
}

/** Only the disk tells a folder such as `Day 6: Guard` from a list, or `day=6` from an option. */
function partsOf(token: ParseEntry, cwd: string): { name: string; paths: string[] } {
  const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : "";
  const exists = (path: string): boolean => existsSync(resolve(cwd, asSystemPath(path)));
  const name = exists(word) ? "" : (NAME.exec(word)?.[0] ?? "");
  const value = word.slice(name.length);
  const paths = exists(value) ? [value] : value.split(delimiter);
  return { name, paths: paths.filter(Boolean).map(asSystemPath) };
}

export function asSystemPath(path: string): string {
  const expanded = path.replace(/^~(?=[\\/])/, homedir);
  // Git Bash writes C:\ as /c/.
  return IS_WINDOWS ? expanded.replace(/^\/([a-z])\//i, "$1:/") : expanded;
}

/** The variables and the words of a command that only starts one program, perhaps on a file. */
export function callOf(
  command: CommandLine,
  env?: NodeJS.ProcessEnv,
): { variables: Record<string, string>; words: string[] } | undefined {
  const tokens = tokensOf(command, env).map((token) =>
    typeof token === "string" ? token : { op: "op" in token ? token.op : "#" },
  );
  const texts = tokens.map((token) => (typeof token === "string" ? token : token.op));
  // As in `set A=1&& python day6.py`, `time python day6.py` and PowerShell's `& python day6.py`.
  const start = texts.findIndex((text) => !/^(\w+=.*|set|&&?|time)$/.test(text));
  const end = texts.at(-2) === "<" ? -2 : undefined;
  if (start < 0 || tokens.slice(start, end).some((token) => typeof token !== "string")) return;
  const settings = texts.slice(0, start).filter((text) => text.includes("="));
  const pairs = settings.map((text) => text.split(/=(.*)/s, 2) as [string, string]);
  return { variables: Object.fromEntries(pairs), words: texts.slice(start, end) };
}
