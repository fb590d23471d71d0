import { parseArgs } from "node:util";
import { printable } from "../grid/quote";
import type { Backslashes } from "../grid/reading";
import { listed } from "../grid/wording";
import type { Part } from "../puzzles/puzzle";
import type { TextViewName } from "../puzzles/text-views";
import { UsageError } from "./errors";
import { STANDARD_INPUT } from "./input";

export interface SolveRequest {
  readonly files: readonly string[];
  readonly json: boolean;
  readonly view: TextViewName | undefined;
  readonly part: Part | undefined;
  readonly backslashes: Backslashes | undefined;
}

export function parseRequest(args: string[]): SolveRequest | "help" | "version" {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean", default: false },
      view: { type: "string" },
      part: { type: "string" },
      backslashes: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean" },
    },
  });
  if (values.help) return "help";
  if (values.version) return "version";
  const view = choice("view", values.view, ["grid", "directions", "energized", "all"]);
  const part = choice("part", values.part, [1, 2]);
  const backslashes = choice("backslashes", values.backslashes, ["raw", "escaped"]);
  if (files.length === 0) throw new UsageError('Name a file, or "-" for standard input.');
  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT)) {
    throw new UsageError("Standard input can be read only once.");
  }
  return { files, json: values.json, view, part, backslashes };
}

export function choice<const Choice extends string | number>(
  option: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const chosen = choices.find((each) => String(each) === value);
  if (value === undefined || chosen !== undefined) return chosen;
  const expected = listed(choices.map(String), "or");
  throw new UsageError(`--${option} takes ${expected}, not "${printable(value)}".`);
}
