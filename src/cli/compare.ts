import { parseArgs } from "node:util";
import { compareTiles, type Compared } from "../debugging/compare";
import { CONVENTIONS, describeConvention, writePoint } from "../debugging/conventions";
import { pointOf, type Grid, type Point } from "../grid/grid";
import { printable } from "../grid/quote";
import { COMMON_HELP, COMMON_OPTIONS, firstFew, print, readSubject, required } from "./aid";
import { choice } from "./arguments";
import { InputError, UsageError } from "./errors";
import { readText, STANDARD_INPUT } from "./input";

export const USAGE = "Usage: energize-grid compare --part 1|2 --tiles RESULT [options] FILE";

const HELP = `${USAGE}

Compares the tiles that your solver printed with the right ones for the grid in FILE.

Options:
  --tiles RESULT             A file with a marked grid or coordinates; "-" is standard input
  --order x,y|row,column     How your coordinates are ordered (default: what fits best)
  --base 0|1                 What they count from (default: what fits best)
${COMMON_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...COMMON_OPTIONS,
      tiles: { type: "string" },
      order: { type: "string" },
      base: { type: "string" },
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
  const { puzzle, grid, part } = await readSubject(values, positionals);
  const text = await readText(tilesFile);
  const result = compareTiles(puzzle, grid, puzzle.explore(grid), { part, text, convention });
  if (result.status === "not compared") {
    throw new InputError(`${printable(tilesFile)}:1:1: ${result.message}`);
  }
  return print(values.json ? [toJson(result, grid)] : toLines(result, grid));
}

function toJson({ convention, missing, extra, offGrid, findings }: Compared, grid: Grid): string {
  const point = (tile: number): Point => pointOf(grid, tile);
  return JSON.stringify({
    convention: convention ?? null,
    missing: Array.from(missing, point),
    extra: Array.from(extra, point),
    offGrid,
    findings: findings.map(({ tile, sentence }) => ({ ...point(tile), sentence })),
  });
}

function toLines(result: Compared, grid: Grid): string[] {
  const write = (point: Point): string => writePoint(point, result.convention ?? CONVENTIONS[0]);
  const place = (tile: number): string => write(pointOf(grid, tile));
  const differences = [
    ...result.findings.map(({ sentence }) => sentence),
    ...firstFew("Missing", result.missing, place),
    ...firstFew("Extra", result.extra, place),
    ...firstFew("Off the grid", result.offGrid, write),
  ];
  const others = result.alternatives.map(({ convention }) => describeConvention(convention));
  const isInDoubt = differences.length > 0 && others.length > 0;
  return [
    result.summary,
    ...differences,
    ...(isInDoubt ? [`Other readings (--order, --base): ${others.join("; ")}.`] : []),
  ];
}
