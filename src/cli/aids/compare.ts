import { parseArgs } from "node:util";
import { compareTiles } from "../../aids/compare/compare";
import type { Compared, NotCompared } from "../../aids/compare/report";
import { CONVENTIONS, describeConvention, writePoint } from "../../aids/compare/conventions";
import { FIRST_FEW } from "../../puzzles/comparison";
import { pointOf, type Grid, type Point } from "../../grid/grid";
import { printable } from "../../grid/quote";
import { COMMON_HELP, COMMON_OPTIONS, firstFew, print, required, withSubject } from "./common";
import { choice } from "../arguments";
import { InputError, UsageError } from "../errors";
import { readText, STANDARD_INPUT } from "../input";

export const SUMMARY = "Show where your tiles differ from the right ones";
export const USAGE = "Usage: energize-grid compare --part 1|2 --tiles RESULT [options] FILE";

const HELP = `${USAGE}

Compares the tiles that your solver printed with the right ones for the grid in FILE.

Options:
  --tiles RESULT             A file with a marked grid or coordinates; "-" is standard input
  --order x,y|row,column     How your coordinates are ordered (default: what clearly fits)
  --base 0|1                 What they count from (default: what clearly fits)
  --reveal                   Also count the differences, which gives the answer away, as --json does
${COMMON_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args: withOrderMended(args),
    allowPositionals: true,
    options: {
      ...COMMON_OPTIONS,
      tiles: { type: "string" },
      order: { type: "string" },
      base: { type: "string" },
      reveal: { type: "boolean", default: false },
    },
  });
  if (values.help) return print([HELP]);
  const tilesFile = required("tiles", values.tiles);
  if (tilesFile === STANDARD_INPUT && positionals.includes(STANDARD_INPUT)) {
    throw new UsageError("Standard input can be read only once.");
  }
  const convention = {
    order: choice("order", values.order, ["x,y", "row,column"]),
    base: choice("base", values.base, [0, 1]),
  };
  return withSubject(values, positionals, async ({ puzzle, grid, part }) => {
    const text = await readText(tilesFile);
    const result = compareTiles(
      { puzzle, grid, solution: puzzle.explore(grid) },
      { part, text, convention },
    );
    if (result.status === "not compared") {
      throw new InputError(`${printable(tilesFile)}:1:1: ${explainRefusal(result)}`);
    }
    return print(values.json ? [toJson(result, grid)] : toLines(result, grid, values.reveal));
  });
}

/** PowerShell takes `x,y` for an array, and passes it on as "x y" or as two arguments. */
function withOrderMended(args: readonly string[]): string[] {
  const joined = args.join("\0");
  return joined
    .replace(/(?<=(?:^|\0)--order[=\0])(x|row)[ \0](y|column)(?=\0|$)/, "$1,$2")
    .split("\0");
}

function explainRefusal({ message, choices }: NotCompared): string {
  if (!choices) return message;
  const options = choices.map(
    ({ convention: { order, base }, verdict }) =>
      `  --order ${order} --base ${base}\n    ${verdict}`,
  );
  return [`${message} Add one of these:`, ...options].join("\n");
}

function toJson(result: Compared, grid: Grid): string {
  const { convention, summary, missing, extra, offGrid, explanations } = result;
  const point = (tile: number): Point => pointOf(grid, tile);
  return JSON.stringify({
    convention: convention ?? null,
    missing: Array.from(missing.toSorted(), point),
    extra: Array.from(extra.toSorted(), point),
    offGrid,
    findings: explanations.map(({ tile, sentence }) => ({ ...point(tile), sentence })),
    summary,
  });
}

function toLines(result: Compared, grid: Grid, reveal: boolean): string[] {
  const { summary, totals, verdict, convention = CONVENTIONS[0] } = result;
  if (totals === undefined) return [`${summary} ${verdict}`];
  const write = (point: Point): string => writePoint(point, convention);
  const place = (tile: number): string => write(pointOf(grid, tile));
  const most = reveal ? Infinity : FIRST_FEW;
  const others = result.alternatives.map(describeConvention);
  return [
    reveal ? `${summary} ${totals}` : summary,
    verdict,
    ...result.explanations.slice(1).map(({ sentence }) => sentence),
    ...firstFew("Missing", result.missing.slice(0, most), place),
    ...firstFew("Extra", result.extra.slice(0, most), place),
    ...firstFew("Off the grid", result.offGrid.slice(0, most), write),
    ...(others.length > 0 ? [`Other readings (--order, --base): ${others.join("; ")}.`] : []),
    ...(reveal ? [] : [`Up to ${FIRST_FEW} of each kind are listed; --reveal counts them all.`]),
  ];
}
