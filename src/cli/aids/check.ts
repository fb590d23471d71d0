import { parseArgs } from "node:util";
import {
  checkAnswer,
  describeOutcome,
  HANGS_OR_CRASHES,
  type CheckRequest,
  type CheckResult,
  type Match,
} from "../../aids/mistakes/check";
import { FIRST_FEW } from "../../puzzles/comparison";
import type { Grid } from "../../grid/grid";
import { placeOf } from "../../puzzles/phrases";
import {
  badValue,
  COMMON_HELP,
  COMMON_OPTIONS,
  firstFew,
  indented,
  print,
  required,
  withSubject,
} from "./common";

export const SUMMARY = "Name the known mistakes that give your number";
export const USAGE = "Usage: energize-grid check --part 1|2 --answer NUMBER [options] FILE";

const HELP = `${USAGE}

Says whether your number is right for the grid in FILE, and which known mistakes give it.

Options:
  --answer NUMBER|hang|crash Your number, or that your solver gives none
  --reveal                   Print the right answer too
${COMMON_HELP}`;

const NEXT_STEP = `One number is little to go on. To run your program and find a small grid that it gets wrong:
  energize-grid shrink --run COMMAND FILE`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...COMMON_OPTIONS, answer: { type: "string" }, reveal: { type: "boolean" } },
  });
  if (values.help) return print([HELP]);
  const claim = parseClaim(required("answer", values.answer));
  return withSubject(values, positionals, ({ puzzle, grid, part }) => {
    const result = checkAnswer(puzzle, grid, { part, claim, reveal: values.reveal });
    return print(values.json ? [toJson(result)] : toLines(result, grid, values.reveal));
  });
}

function parseClaim(text: string): CheckRequest["claim"] {
  if (/^(hangs?|crash(es)?|hangs or crashes)$/.test(text)) return HANGS_OR_CRASHES;
  if (!/^-?\d+$/.test(text)) throw badValue("answer", "a whole number, hang or crash", text);
  return Number(text);
}

function toJson({ verdict, matches, notTried, answer }: CheckResult): string {
  const mistakes = matches.map(({ id, title }) => ({ id, title }));
  return JSON.stringify({ verdict, mistakes, ...(notTried.length > 0 && { notTried }), answer });
}

function toLines(result: CheckResult, grid: Grid, reveal = false): string[] {
  const { verdict, summary, matches, notTried, answer } = result;
  return [
    summary,
    ...(typeof answer === "number" ? [`The right answer is ${answer}.`] : []),
    ...matches.flatMap((match) => ["", ...describeMatch(match, grid, reveal)]),
    ...(notTried.length > 0 ? ["", "Not tried:"] : []),
    ...notTried.map(({ title }) => `  ${title}`),
    ...(verdict === "right" || verdict === "no answer" ? [] : ["", NEXT_STEP]),
  ];
}

function describeMatch(
  { title, cause, example, tiles }: Match,
  grid: Grid,
  reveal: boolean,
): string[] {
  // The number of wrong tiles is one subtraction from the answer.
  const listTiles = (label: string, list: Int32Array = new Int32Array()): string[] =>
    firstFew(label, reveal ? list : list.slice(0, FIRST_FEW), (tile) => placeOf(grid, tile));
  return [
    title,
    `  ${cause}`,
    `  Try your program on this grid. The answer is ${example.right}, and the mistake ${describeOutcome(example.mistaken)}:`,
    ...indented(example.text),
    ...listTiles("  The first tiles that it misses on your grid (x, y)", tiles?.missing),
    ...listTiles("  The first tiles that it overcounts on your grid (x, y)", tiles?.extra),
  ];
}
