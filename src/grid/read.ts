import { gridFromRows } from "./grid";
import type { Block, GridKind, Layout, Problem, Reading, ReadOptions, Span } from "./reading";
import { mayBePlain } from "./sample";

const MIN_PLAIN_SIDE = 4;

const spanOf = (line: number, from: number, to: number): Span => ({
  start: { line, column: from },
  end: { line, column: to },
});

/** Finds the grids in `text`. */
export function readGrids<Kind extends GridKind>(
  text: string,
  kinds: readonly Kind[],
  options?: ReadOptions,
): Reading<Kind> {
  const unescaped = options?.backslashes === "escaped" ? text.replaceAll("\\\\", "\\") : text;
  const lines = unescaped.replace("\uFEFF", "").trimEnd().split(/\r?\n/);
  const top = Math.max(0, lines.findIndex(Boolean));
  const rows = lines.slice(top);
  const block = readRows(rows, top, kinds);
  const found = rows[0] !== "";
  const large = Math.min(rows.length, rows[0].length) >= MIN_PLAIN_SIDE;
  return { blocks: [block], found, plain: large && mayBePlain(text, kinds), notes: [] };
}

function readRows<Kind extends GridKind>(
  rows: string[],
  top: number,
  kinds: readonly Kind[],
): Block<Kind> {
  const width = rows[0].length;
  const span = {
    start: { line: top, column: 0 },
    end: { line: top + rows.length - 1, column: width },
  };
  const all = rows.join("").split("");
  const foreign = (kind: Kind): number =>
    all.filter((character) => !kind.tileKinds.some((tile) => tile.character === character)).length;
  const kind = kinds.reduce((best, next) => (foreign(next) < foreign(best) ? next : best));
  const problems: Problem[] = [];
  if (width === 0) problems.push({ code: "empty", message: "The file is empty.", span });
  rows.forEach((row, y) => {
    const x = row.split("").findIndex((c) => !kind.tileKinds.some((t) => t.character === c));
    if (x !== -1) {
      const message = `${JSON.stringify(row[x])} is not a tile.`;
      problems.push({ code: "stray-character", message, span: spanOf(top + y, x, x + 1) });
    } else if (row.length !== width) {
      const message = `This row has ${row.length} tiles where the first has ${width}.`;
      const code = row.length < width ? "short-row" : "long-row";
      problems.push({ code, message, span: spanOf(top + y, 0, row.length) });
    }
  });
  const one = kind.exactlyOne;
  if (one && all.filter((character) => one.characters.includes(character)).length !== 1) {
    problems.push({
      code: "missing-tile",
      message: `The grid needs exactly one ${one.name}.`,
      span,
    });
  }
  if (problems.length > 0) return { status: "broken", span, problems };
  const layout: Layout = {
    spanOf: (y, fromX, toX) => spanOf(top + y, fromX, toX),
    tileAt: ({ line, column }) =>
      line >= top && line < top + rows.length && column < width
        ? (line - top) * width + column
        : undefined,
    rowFrom: (line) => Math.min(rows.length, Math.max(0, line - top)),
  };
  return { status: "grid", span, kind, grid: gridFromRows(rows), layout };
}
