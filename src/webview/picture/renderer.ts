// Paints one frame, layer by layer. Its cost follows the pixels in view, not the grid's size.
import { pointOf } from "../../grid/grid";
import { neighbour, OFF_GRID, reverse } from "../../grid/heading";
import type { Overview } from "../../analysis/explorer";
import { paintAxes } from "./axes";
import { paintFronts, paintMarkers } from "./markers";
import { paintPath } from "./paths";
import { PixelMap } from "./pixel-map";
import type { Replay } from "./replay";
import { paintRing, paintRingChoice } from "./ring";
import type { GridCanvas } from "./grid-canvas";
import { paintDifferences, paintFocus, paintPicked, paintRules, paintShapes } from "./tiles";
import { faded } from "./theme";

/** Beyond either limit the picture is a pixel map. */
const SMALLEST_SHAPED_TILE = 2;
const MOST_SHAPED_TILES = 30_000;
const LOOP_WEIGHT = 1.6;
/** On smaller tiles, thick lines and faint dots would run into their neighbours. */
const SMALLEST_ROOMY_TILE = 5;
/** On smaller tiles, the way to a loop fades by this percentage, or the loop would be lost in it. */
const SMALLEST_TILE_WITH_FULL_LEAD_IN = 14;
const LEAD_IN_FADING = 65;
const BORDER_OPACITY = 0.25;

export interface Frame {
  readonly replay: Replay;
  /** The moment to show, with a fraction for the way to the next. */
  readonly position: number;
  /** Whether the entries stand round the grid, once there is an overview. */
  readonly ringed: boolean;
  readonly overview: Overview | undefined;
}

export class Renderer {
  private readonly pixelMap = new PixelMap();

  paint(canvas: GridCanvas, frame: Frame): void {
    const { context, theme, from, to } = canvas;
    const { replay, position, ringed, overview } = frame;
    const { grid } = replay;
    // A tint behind a thin line is too faint to tell the wrong tiles from the right.
    const smallest = replay.comparison ? SMALLEST_ROOMY_TILE : SMALLEST_SHAPED_TILE;
    const near = canvas.scale >= smallest && (to.x - from.x) * (to.y - from.y) <= MOST_SHAPED_TILES;
    replay.seek(Math.floor(position));

    const { width, height } = context.canvas;
    canvas.fill({ x: 0, y: 0, width, height }, theme.background);
    this.pixelMap.paint(canvas, replay, near);
    const whole = canvas.boxOf({ x: 0, y: 0 }, { x: grid.width, y: grid.height });
    canvas.frame(whole, 1, theme.foreground, theme.highContrast ? 1 : BORDER_OPACITY);
    if (near) paintDetail(canvas, frame);
    if (replay.comparison) paintDifferences(canvas, grid, replay.comparison);
    if (ringed && overview) paintEntries(canvas, replay, overview);
    paintMarkers(canvas, replay, position >= replay.length);
    if (replay.comparison) paintFocus(canvas, replay, replay.comparison);
    paintFronts(canvas, replay, theme.reducedMotion ? 0 : position % 1);
    paintAxes(canvas, ringed);
  }
}

function paintDetail(canvas: GridCanvas, { replay }: Frame): void {
  const { theme, line } = canvas;
  const { puzzle, grid, strokes, loopStrokes, obstructed } = replay;
  const roomy = canvas.scale >= SMALLEST_ROOMY_TILE;
  paintRules(canvas);
  // The picked tiles lie over the run that they belong to, and under a what-if.
  if (obstructed && roomy) paintPicked(canvas, replay);
  const isCrowded = loopStrokes && canvas.camera.scale < SMALLEST_TILE_WITH_FULL_LEAD_IN;
  const colour = isCrowded ? faded(theme, "path", LEAD_IN_FADING) : theme.path;
  paintPath(canvas, grid, strokes, { colour, width: line });
  if (loopStrokes) {
    const thick = canvas.centrable(Math.max(LOOP_WEIGHT * line, line + 2));
    const width = roomy ? thick : line + 1;
    paintPath(canvas, grid, loopStrokes, { colour: theme.loop, width });
  }
  if (!obstructed) paintPicked(canvas, replay);
  paintShapes(canvas, puzzle, grid);
}

function paintEntries(canvas: GridCanvas, { grid, scene }: Replay, overview: Overview): void {
  paintRing(canvas, grid, overview);
  const start = scene?.markers.find(({ role }) => role === "start");
  if (start?.heading === undefined) return;
  if (neighbour(grid, start.tile, reverse(start.heading)) !== OFF_GRID) return;
  paintRingChoice(canvas, { ...pointOf(grid, start.tile), heading: start.heading });
}
