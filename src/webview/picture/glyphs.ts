// The shapes of the picture and its legend. Each is an SVG path in a square from -50 to 50,
// and one that has a direction points up.
import type { TileShape } from "../../puzzles/puzzle";
import type { CanvasContext } from "./grid-canvas";

export type GlyphName =
  | TileShape
  | "start"
  | "exit"
  | "obstruction"
  | "picked"
  | "missing"
  | "extra"
  | "focus"
  | "path"
  | "loop"
  | "arrow"
  | "editorCursor";

interface Glyph {
  readonly path: string;
  /** The width of its line. A glyph without one is filled. */
  readonly line?: number;
  /** The square or the dot that stands in for it when it is tiny. */
  readonly speck?: { readonly side: number; readonly round: boolean };
}

export const GLYPH_SIDE = 100;

export const GLYPHS: Readonly<Record<GlyphName, Glyph>> = {
  rising: { path: "M-32 32 32-32", line: 10 },
  falling: { path: "M-32-32 32 32", line: 10 },
  vertical: { path: "M0-34V34", line: 15 },
  horizontal: { path: "M-34 0H34", line: 15 },
  block: {
    path: "M-28-40H28Q40-40 40-28V28Q40 40 28 40H-28Q-40 40-40 28V-28Q-40-40-28-40Z",
    speck: { side: 80, round: false },
  },
  start: { path: "M0-46 40 42 0 20-40 42Z" },
  exit: { path: "M-34 0 0-34 34 0M-34 36 0 2 34 36", line: 17 },
  obstruction: { path: "M0-50 50 0 0 50-50 0Z" },
  picked: { path: "M0-21A21 21 0 1 0 0 21 21 21 0 1 0 0-21Z", speck: { side: 42, round: true } },
  missing: { path: "M-32-32H32V32H-32Z", line: 10 },
  extra: { path: "M-29-29 29 29M29-29-29 29", line: 13 },
  focus: { path: "M0-43A43 43 0 1 0 0 43 43 43 0 1 0 0-43Z", line: 8 },
  path: { path: "M-50-6H5V-24L50 0 5 24V6H-50Z" },
  loop: { path: "M-36-30H36V30H-36Z", line: 22 },
  arrow: { path: "M0-45 45 40H-45Z" },
  editorCursor: { path: "M-46-24V-46H-24M24-46H46V-24M46 24V46H24M-24 46H-46V24", line: 4 },
};

export interface GlyphStyle {
  readonly side: number;
  readonly colour: string;
  /** Clockwise, in quarter turns. */
  readonly turns?: number;
  /** An outline that sets the glyph off from a busy picture. */
  readonly halo?: { readonly colour: string; readonly width: number };
}

export function drawGlyph(
  context: CanvasContext,
  name: GlyphName,
  x: number,
  y: number,
  style: GlyphStyle,
): void {
  const { side, colour, turns = 0, halo } = style;
  const { path, line } = GLYPHS[name];
  const [outline, pixel] = [new Path2D(path), GLYPH_SIDE / side];
  const lineWidth = line === undefined ? 0 : Math.max(line, pixel);

  context.save();
  context.translate(x, y);
  context.rotate((turns * Math.PI) / 2);
  context.scale(1 / pixel, 1 / pixel);
  context.lineCap = context.lineJoin = "round";
  if (halo) {
    context.strokeStyle = halo.colour;
    context.lineWidth = lineWidth + 2 * halo.width * pixel;
    context.stroke(outline);
  }
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = lineWidth;
  if (line === undefined) context.fill(outline);
  else context.stroke(outline);
  context.restore();
}
