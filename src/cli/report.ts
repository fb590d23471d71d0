// What is printed for one solved grid.
import { printable } from "../grid/quote";
import type { GridBlock } from "../grid/reading";
import type { Puzzle } from "../puzzles/puzzle";
import { textView, type TextViewName } from "../puzzles/text-views";
import type { SolveRequest } from "./arguments";

const NO_ANSWER = "none";

/** `isAlone` says that nothing else will be printed, so that a view or an answer needs no label. */
export function report(
  request: SolveRequest,
  file: string,
  block: GridBlock<Puzzle>,
  isAlone: boolean,
): string {
  const { kind, grid, span } = block;
  const { view, part } = request;
  const line = span.start.line + 1;
  const drawing = view && draw(view, request, block);
  if (drawing !== undefined && isAlone && !request.json) return drawing;

  const { part1, part2 } = kind.answer(grid);
  const { width, height } = grid;
  if (request.json) {
    return `${asciiJson({ file, line, puzzle: kind.id, width, height, part1, part2, view: drawing })}\n`;
  }
  const place = `${printable(file)}:${line}: `;
  if (part !== undefined && drawing === undefined) {
    return `${isAlone ? "" : place}${(part === 1 ? part1 : part2) ?? NO_ANSWER}\n`;
  }
  const second = part2 ?? `${NO_ANSWER}. ${kind.explore(grid).explainPart2()}`;
  const summary = `${place}${kind.id} ${width}x${height}, part 1: ${part1}, part 2: ${second}\n`;
  return drawing === undefined ? summary : `${summary}${drawing}\n`;
}

function draw(
  view: TextViewName,
  { part = 1 }: SolveRequest,
  { kind, grid }: GridBlock<Puzzle>,
): string {
  return textView(view, kind, grid, kind.explore(grid).scene({ part }));
}

/** JSON leaves some control characters as they are, and a terminal would act on them. */
function asciiJson(value: object): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
