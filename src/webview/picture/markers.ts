// The few things that must be found at any zoom: where a run starts and ends, and where it is now.
import { pointOf, type Point } from "../../grid/grid";
import { headingsIn, STEP_X, STEP_Y } from "../../grid/heading";
import type { Marker } from "../../puzzles/puzzle";
import { stepArrived, stepExits, stepHeading, stepTile } from "../../puzzles/trace";
import { drawGlyph, type GlyphStyle } from "./glyphs";
import type { Replay } from "./replay";
import { stampOf } from "./stamp";
import type { Box, GridCanvas } from "./grid-canvas";

/** In CSS pixels. */
const SMALLEST_MARKER = 14;
const SMALLEST_FRONT = 11;
const HALO = 1.5;

/** How much of a tile a marker takes, and how far along its heading it stands from the middle. */
const PLACES = {
  start: { share: 0.62, lead: 0 },
  entry: { share: 0.42, lead: -0.28 },
  exit: { share: 0.42, lead: 0.26 },
  obstruction: { share: 0.86, lead: 0 },
};
const FRONT_SHARE = 0.5;
/** More fronts than this would hide the picture, and their edge shows without them. */
const MOST_FRONTS = 1500;

export function paintMarkers(canvas: GridCanvas, { scene, grid }: Replay, finished: boolean): void {
  if (!scene) return;
  const { steps } = scene.trace;
  const comesFromOutside = steps.length > 0 && stepArrived(steps[0]);
  const paint = ({ role, tile, heading = 0 }: Marker): void => {
    const { share, lead } = PLACES[role === "start" && comesFromOutside ? "entry" : role];
    const { x, y } = pointOf(grid, tile);
    drawGlyph(
      canvas.context,
      role,
      canvas.middleX(x) + STEP_X[heading] * lead * canvas.scale,
      canvas.middleY(y) + STEP_Y[heading] * lead * canvas.scale,
      { ...styleOf(canvas, share, SMALLEST_MARKER), colour: canvas.theme[role], turns: heading },
    );
  };
  scene.markers.filter(({ role }) => finished || role !== "exit").forEach(paint);
}

/** Draws each front `fraction` of the way through its move, which is a step or a right turn. */
export function paintFronts(canvas: GridCanvas, replay: Replay, fraction: number): void {
  const { fronts, grid } = replay;
  if (fronts.length > MOST_FRONTS) return;
  const { theme, line } = canvas;
  const smallest = fronts.length === 1 ? SMALLEST_MARKER : SMALLEST_FRONT;
  const style = { ...styleOf(canvas, FRONT_SHARE, smallest), colour: theme.foreground };
  const stamps = STEP_X.map((_, turns) => stampOf(canvas, "start", { ...style, turns }));
  const reach = Math.round(fraction * canvas.scale);

  for (const step of fronts) {
    const point = pointOf(grid, stepTile(step));
    const [x, y] = [canvas.middleX(point.x), canvas.middleY(point.y)];
    if (stepExits(step) === 0) {
      drawGlyph(canvas.context, "start", x, y, { ...style, turns: stepHeading(step) + fraction });
      continue;
    }
    for (const heading of reach === 0 ? [stepHeading(step)] : headingsIn(stepExits(step))) {
      const [across, down] = [STEP_X[heading] * reach, STEP_Y[heading] * reach];
      const trail = {
        x: x + Math.min(0, across) - line / 2,
        y: y + Math.min(0, down) - line / 2,
        width: Math.abs(across) + line,
        height: Math.abs(down) + line,
      };
      canvas.fill(trail, replay.leavesInLoop(step, heading) ? theme.loop : theme.path);
      stamps[heading](x + across, y + down);
    }
  }
}

export interface Cursors {
  readonly editor?: Point;
  readonly keyboard?: Point;
  readonly pointer?: Point;
}

export function paintCursors(canvas: GridCanvas, { editor, keyboard, pointer }: Cursors): void {
  const { theme } = canvas;
  if (editor) {
    const style = { ...styleOf(canvas, 1, SMALLEST_MARKER), colour: theme.editorCursor };
    const [x, y] = [canvas.middleX(editor.x), canvas.middleY(editor.y)];
    drawGlyph(canvas.context, "editorCursor", x, y, style);
  }
  if (pointer) canvas.frame(canvas.boxOf(pointer), canvas.pixels(1), theme.foreground);
  if (keyboard) {
    const box = grown(canvas.boxOf(keyboard), canvas.pixels(SMALLEST_MARKER));
    canvas.frame(box, canvas.pixels(3), theme.background);
    canvas.frame(box, canvas.pixels(2), theme.focus);
  }
}

function grown({ x, y, width, height }: Box, smallest: number): Box {
  const by = Math.max(0, Math.ceil((smallest - width) / 2));
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function styleOf(canvas: GridCanvas, share: number, smallest: number): Omit<GlyphStyle, "colour"> {
  return {
    side: Math.max(canvas.scale * share, canvas.pixels(smallest)),
    halo: { colour: canvas.theme.background, width: HALO * canvas.ratio },
  };
}
