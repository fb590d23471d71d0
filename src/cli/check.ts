import { parseArgs } from "node:util";
import { checkAnswer, describeOutcome, HANGS_OR_CRASHES } from "../debugging/check";
import type { CheckRequest, CheckResult, Match } from "../debugging/check";
import type { Grid } from "../grid/grid";
import { placeOf } from "../puzzles/phrases";
import { badValue, COMMON_HELP, COMMON_OPTIONS, firstFew, print, quoted } from "./aid";
import { readSubject, required } from "./aid";

export const USAGE = "Usage: energize-grid check --part 1|2 --answer NUMBER [options] FILE";

const HELP = `${USAGE}

Says whether your number is right for the grid in FILE, and which known mistakes give it.

Options:
  --answer NUMBER|hang|crash Your number, or that your solver gives none
  --reveal                   Print the right answer too
${COMMON_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...COMMON_OPTIONS, answer: { type: "string" }, reveal: { type: "boolean" } },
  });
  if (values.help) return print([HELP]);
  const claim = parseClaim(required("answer", values.answer));
  const { puzzle, grid, part } = await readSubject(values, positionals);
  const result = checkAnswer(puzzle, grid, { part, claim, reveal: values.reveal });
  return print(values.json ? [toJson(result)] : toLines(result, grid));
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

function toLines({ summary, matches, notTried, answer }: CheckResult, grid: Grid): string[] {
  return [
    summary,
    ...(typeof answer === "number" ? [`The right answer is ${answer}.`] : []),
    ...matches.flatMap((match) => ["", ...describeMatch(match, grid)]),
    ...(notTried.length > 0 ? ["", "Not tried:"] : []),
    ...notTried.map(({ title }) => `  ${title}`),
  ];
}

function describeMatch({ title, cause, example, tiles }: Match, grid: Grid): string[] {
  const place = (tile: number): string => placeOf(grid, tile);
  return [
    title,
    `  ${cause}`,
    `  On this grid the answer is ${example.right}, and the mistake ${describeOutcome(example.mistaken)}:`,
    ...quoted(example.text),
    ...firstFew("  On your grid it misses (x, y)", tiles?.missing ?? [], place),
    ...firstFew("  On your grid it overcounts (x, y)", tiles?.extra ?? [], place),
  ];
}
