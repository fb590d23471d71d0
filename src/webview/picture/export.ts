// The whole grid as a file, whatever the panel's size and zoom.
import { AXIS, marginAt } from "./camera";
import { GifWriter } from "./gif";
import { Renderer, type Frame } from "./renderer";
import { Replay } from "./replay";
import { scratchContext, GridCanvas } from "./grid-canvas";
import type { Theme } from "./theme";

/** The usual side in CSS pixels, and how many pixels the file has across each. */
const STILL = { side: 1100, ratio: 2 };
const ANIMATION = { side: 660, ratio: 1 };
const LARGEST_SCALE = 48;

/** A GIF counts time in ticks. */
const TICK_MS = 10;
const SHORTEST_FRAME_MS = 50;
const LAST_FRAME_MS = 2000;
/** A run that would take longer is sped up. */
const LONGEST_ANIMATION_MS = 30_000;
/** A longer animation takes longer strides. */
const MOST_FRAMES = 200;

export async function toPng(frame: Frame, theme: Theme): Promise<Uint8Array> {
  const { context, canvas } = canvasFor(frame, theme, STILL);
  new Renderer().paint(canvas, frame);
  const blob = await context.canvas.convertToBlob({ type: "image/png" });
  return new Uint8Array(await blob.arrayBuffer());
}

export interface AnimationOptions {
  readonly momentsPerSecond: number;
  readonly signal: AbortSignal;
  /** Is given a share from 0 to 1. */
  readonly onProgress: (done: number) => void;
}

/** The frame's run from start to end. Gives way to the page after each frame, and is undefined if aborted. */
export async function toGif(
  frame: Frame,
  theme: Theme,
  { momentsPerSecond, signal, onProgress }: AnimationOptions,
): Promise<Uint8Array | undefined> {
  const { puzzle, grid, scene, comparison, cycle, length } = frame.replay;
  // The panel goes on using its own replay meanwhile.
  const replay = new Replay(puzzle, grid, scene, comparison, cycle);
  const { context, canvas } = canvasFor(frame, theme, ANIMATION);
  const renderer = new Renderer();
  const imageAt = (position: number): ImageData => {
    renderer.paint(canvas, { ...frame, replay, position });
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };

  const totalMs = Math.min((1000 * length) / momentsPerSecond, LONGEST_ANIMATION_MS);
  const delay = Math.max(SHORTEST_FRAME_MS, TICK_MS * Math.ceil(totalMs / MOST_FRAMES / TICK_MS));
  const last = imageAt(length);
  const gif = new GifWriter([last, imageAt(0)]);
  for (let time = 0; time < totalMs; time += delay) {
    gif.add(imageAt((time * length) / totalMs), delay);
    onProgress(time / totalMs);
    await nextTask();
    if (signal.aborted) return undefined;
  }
  gif.add(last, LAST_FRAME_MS);
  return gif.finish();
}

function canvasFor(
  { replay: { grid }, ringed }: Frame,
  theme: Theme,
  { side, ratio }: typeof STILL,
): { context: OffscreenCanvasRenderingContext2D; canvas: GridCanvas } {
  const fitting = Math.min(LARGEST_SCALE, side / Math.max(grid.width, grid.height));
  const scale = fitting >= 1 ? Math.floor(fitting) : 2 ** Math.round(Math.log2(fitting));
  const margin = AXIS + Math.ceil(marginAt(scale, ringed));
  const pixelsFor = (tiles: number): number => Math.ceil((tiles * scale + 2 * margin) * ratio);
  const context = scratchContext(pixelsFor(grid.width), pixelsFor(grid.height));
  const camera = { scale, left: margin, top: margin };
  return { context, canvas: new GridCanvas(context, theme, grid, camera, ratio) };
}

/** A timer would do, but in a background window it is held back for a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
