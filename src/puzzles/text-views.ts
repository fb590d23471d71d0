// A scene drawn in characters, to print or to copy.
import { EMPTY, gridToRows, type Grid } from "../grid/grid";
import { ALL_HEADINGS, headingsIn } from "../grid/heading";
import type { Puzzle, Scene } from "./puzzle";
import { departures } from "./trace";

export type TextViewName = "grid" | "directions" | "energized" | "all";

const GUTTER = "  |  ";
const ARROWS = "^>V<";

/** By set of headings: an arrow for one, and their number for several. */
const DIRECTION_CODES = Uint8Array.from({ length: ALL_HEADINGS + 1 }, (_, set) => {
  const headings = headingsIn(set);
  if (headings.length === 0) return EMPTY;
  return (headings.length === 1 ? ARROWS[headings[0]] : String(headings.length)).charCodeAt(0);
});

/** The rows of the view, each ended by a newline; "all" sets the other three side by side. */
export function textView(name: TextViewName, puzzle: Puzzle, grid: Grid, scene: Scene): string {
  const names = name === "all" ? (["grid", "directions", "energized"] as const) : [name];
  const columns = names.map((each) =>
    gridToRows({ ...grid, tiles: draw(each, puzzle, grid, scene) }),
  );
  return columns[0].map((_, y) => `${columns.map((rows) => rows[y]).join(GUTTER)}\n`).join("");
}

function draw(
  name: TextViewName,
  { textMarks }: Puzzle,
  { tiles }: Grid,
  scene: Scene,
): Uint8Array {
  if (name === "grid") return tiles;
  const { strokes, touched } = scene.trace;
  const touchedCode = textMarks.touched.charCodeAt(0);
  const drawn =
    name === "energized"
      ? tiles.map((code, tile) => (touched[tile] ? touchedCode : code))
      : tiles.map((code, tile) =>
          code === EMPTY ? DIRECTION_CODES[departures(strokes[tile])] : code,
        );
  if (textMarks.picked !== undefined) {
    for (const tile of scene.picked) drawn[tile] = textMarks.picked.charCodeAt(0);
  }
  return drawn;
}
