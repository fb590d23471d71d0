// The little of a program's output that is worth showing.
import { withoutTerminalCodes } from "../plain-text";
import type { Printout } from "./part-report";
import type { Run } from "./program";

const LINES_SHOWN = 5;
const LINE_LENGTH = 200;
const EXCEPTION_NAME = /\b[A-Z]\w{0,60}(Error|Exception)\b/g;
/** Frames and quoted source are indented, and Rust gives its message on the next line. */
const EXCEPTION_LINE =
  /^(?=\S)(.*(Error|Exception)\b|panic:|(fatal )?error\b|.* panicked .*\r?\n?).*/gm;

/** Tells one crash from another, in any language: the exit code and the names of the errors. */
export function crashSignature({ exit, stderr }: Run): string {
  return [exit, ...new Set(stderr.match(EXCEPTION_NAME))].join();
}

export function printoutOf({ ending, exit, stdout, stderr }: Run): Printout {
  if (ending !== "crashed") return { detail: lastLines(stdout) || lastLines(stderr) };
  const exception = exceptionIn(stderr);
  const detail = exception ?? (lastLines(stderr) || lastLines(stdout) || exit);
  return { detail, exception: exception ?? exit, traceback: withoutTerminalCodes(stderr) };
}

export function exceptionIn(stderr: string): string | undefined {
  const line = withoutTerminalCodes(stderr).match(EXCEPTION_LINE)?.at(-1);
  return line && lastLines(line.replace(/\r?\n/, " "));
}

function lastLines(text: string): string {
  return withoutTerminalCodes(text)
    .split(/[\r\n]/)
    .filter((line) => line.trim() !== "")
    .slice(-LINES_SHOWN)
    .map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line))
    .join("\n");
}
