// A canvas with the grid laid over it. All lengths are whole device pixels, which keeps lines sharp.
import type { Point, Size } from "../../grid/grid";
import type { Camera } from "./camera";
import type { Theme } from "./theme";

export type CanvasContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Box extends Point, Size {}

const LINE_SHARE_OF_TILE = 0.075;

export class GridCanvas {
  /** The side of a tile. It alone may have a fraction. */
  readonly scale: number;
  /** The width of a path's line. */
  readonly line: number;
  /** The tiles in view: from `from` up to, and not including, `to`. */
  readonly from: Point;
  readonly to: Point;

  /** `ratio` is the device pixels in a CSS pixel. */
  constructor(
    readonly context: CanvasContext,
    readonly theme: Theme,
    readonly grid: Size,
    readonly camera: Camera,
    readonly ratio: number,
  ) {
    this.scale = camera.scale * ratio;
    this.line = Math.max(Math.floor(ratio), 1, Math.round(this.scale * LINE_SHARE_OF_TILE));
    const tilesTo = (pixel: number, origin: number): number =>
      (pixel / ratio - origin) / camera.scale;
    this.from = {
      x: Math.max(0, Math.floor(tilesTo(0, camera.left))),
      y: Math.max(0, Math.floor(tilesTo(0, camera.top))),
    };
    this.to = {
      x: Math.min(grid.width, Math.ceil(tilesTo(context.canvas.width, camera.left))),
      y: Math.min(grid.height, Math.ceil(tilesTo(context.canvas.height, camera.top))),
    };
  }

  pixels(cssPixels: number): number {
    return Math.max(1, Math.round(cssPixels * this.ratio));
  }

  edgeX(column: number): number {
    return Math.round(this.camera.left * this.ratio + column * this.scale);
  }

  edgeY(row: number): number {
    return Math.round(this.camera.top * this.ratio + row * this.scale);
  }

  /** A tile's middle, moved so that a line through it covers whole pixels. */
  middleX(column: number): number {
    return this.snap(this.camera.left * this.ratio + (column + 0.5) * this.scale);
  }

  middleY(row: number): number {
    return this.snap(this.camera.top * this.ratio + (row + 0.5) * this.scale);
  }

  /** The length nearest to `length` that covers whole pixels when centred on a tile's middle. */
  centrable(length: number): number {
    return this.line + 2 * Math.max(0, Math.round((length - this.line) / 2));
  }

  /** The tiles from `from` up to, and not including, `to`. */
  boxOf(from: Point, to: Point = { x: from.x + 1, y: from.y + 1 }): Box {
    const [x, y] = [this.edgeX(from.x), this.edgeY(from.y)];
    const [width, height] = [this.edgeX(to.x) - x, this.edgeY(to.y) - y];
    return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
  }

  fill({ x, y, width, height }: Box, colour: string, opacity = 1): void {
    const { context } = this;
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
  }

  /** Draws a line of `width` around the outside of `box`. */
  frame(box: Box, width: number, colour: string, opacity = 1): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.globalAlpha = opacity;
    context.strokeRect(box.x - width / 2, box.y - width / 2, box.width + width, box.height + width);
    context.globalAlpha = 1;
  }

  private snap(middle: number): number {
    return Math.round(middle - this.line / 2) + this.line / 2;
  }
}

/** An offscreen canvas that lives in memory, where small drawings are made and read quickest. */
export function scratchContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory left for a canvas.");
  return context;
}
