// The few things that must be found at any zoom: where a run starts and ends, and where it is now.
import { pointOf, type Point } from "../../grid/grid";
import { headingsIn, STEP_X, STEP_Y } from "../../grid/heading";
import type { Marker } from "../../puzzles/puzzle";
import { stepArrived, stepExits, stepHeading, stepTile } from "../../puzzles/trace";
import { drawGlyph, type GlyphStyle } from "./glyphs";
import type { Replay } from "./replay";
import { stampOf } from "./stamp";
import type { Box, Surface } from "./surface";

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

export function paintMarkers(surface: Surface, { scene, grid }: Replay, finished: boolean): void {
  if (!scene) return;
  const { steps } = scene.trace;
  const comesFromOutside = steps.length > 0 && stepArrived(steps[0]);
  const paint = ({ role, tile, heading = 0 }: Marker): void => {
    const { share, lead } = PLACES[role === "start" && comesFromOutside ? "entry" : role];
    const { x, y } = pointOf(grid, tile);
    drawGlyph(
      surface.context,
      role,
      surface.middleX(x) + STEP_X[heading] * lead * surface.scale,
      surface.middleY(y) + STEP_Y[heading] * lead * surface.scale,
      { ...styleOf(surface, share, SMALLEST_MARKER), colour: surface.theme[role], turns: heading },
    );
  };
  scene.markers.filter(({ role }) => finished || role !== "exit").forEach(paint);
}

/** Draws each front `fraction` of the way through its move, which is a step or a right turn. */
export function paintFronts(surface: Surface, { fronts, grid }: Replay, fraction: number): void {
  if (fronts.length > MOST_FRONTS) return;
  const { theme, line } = surface;
  const smallest = fronts.length === 1 ? SMALLEST_MARKER : SMALLEST_FRONT;
  const style = { ...styleOf(surface, FRONT_SHARE, smallest), colour: theme.foreground };
  const stamps = STEP_X.map((_, turns) => stampOf(surface, "start", { ...style, turns }));
  const reach = Math.round(fraction * surface.scale);

  for (const step of fronts) {
    const point = pointOf(grid, stepTile(step));
    const [x, y] = [surface.middleX(point.x), surface.middleY(point.y)];
    if (stepExits(step) === 0) {
      drawGlyph(surface.context, "start", x, y, { ...style, turns: stepHeading(step) + fraction });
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
      surface.fill(trail, theme.path);
      stamps[heading](x + across, y + down);
    }
  }
}

export interface Cursors {
  readonly editor?: Point;
  readonly keyboard?: Point;
  readonly pointer?: Point;
}

export function paintCursors(surface: Surface, { editor, keyboard, pointer }: Cursors): void {
  const { theme } = surface;
  if (editor) {
    const style = { ...styleOf(surface, 1, SMALLEST_MARKER), colour: theme.editorCursor };
    const [x, y] = [surface.middleX(editor.x), surface.middleY(editor.y)];
    drawGlyph(surface.context, "editorCursor", x, y, style);
  }
  if (pointer) surface.frame(surface.boxOf(pointer), surface.pixels(1), theme.foreground);
  if (keyboard) {
    const box = grown(surface.boxOf(keyboard), surface.pixels(SMALLEST_MARKER));
    surface.frame(box, surface.pixels(3), theme.background);
    surface.frame(box, surface.pixels(2), theme.focus);
  }
}

function grown({ x, y, width, height }: Box, smallest: number): Box {
  const by = Math.max(0, Math.ceil((smallest - width) / 2));
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function styleOf(surface: Surface, share: number, smallest: number): Omit<GlyphStyle, "colour"> {
  return {
    side: Math.max(surface.scale * share, surface.pixels(smallest)),
    halo: { colour: surface.theme.background, width: HALO * surface.ratio },
  };
}
