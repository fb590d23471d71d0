// Where the grid lies in the picture, in CSS pixels.
import type { Point, Size } from "../../grid/grid";

export interface Camera {
  /** The side of a tile. */
  readonly scale: number;
  /** The grid's top left corner. */
  readonly left: number;
  readonly top: number;
}

export const LARGEST_SCALE = 120;
const LARGEST_FITTED_SCALE = 104;
const PADDING = 10;
/** The room for the numbers of the columns and rows, above and to the left. */
export const AXIS = 16;
/** Whatever is brought into view gets this many pixels along its longer side, at the least. */
const SMALLEST_FRAMED = 90;

const RING_GAP = 3;
const THINNEST_RING = 12;
const THICKEST_RING = 28;
const RING_SHARE_OF_TILE = 0.6;

/** How far from the grid's edge the ring of entries starts and ends. */
export function ringBand(scale: number): { inner: number; outer: number } {
  const thickness = Math.min(Math.max(THINNEST_RING, scale * RING_SHARE_OF_TILE), THICKEST_RING);
  return { inner: RING_GAP, outer: RING_GAP + thickness };
}

/** The space that the picture keeps around the grid. */
export function marginAt(scale: number, ringed: boolean): number {
  return PADDING + (ringed ? ringBand(scale).outer : 0);
}

export function fitCamera(grid: Size, picture: Size, ringed: boolean): Camera {
  const scaleWithin = (margin: number): number =>
    Math.min(
      Math.max(1, picture.width - AXIS - 2 * margin) / grid.width,
      Math.max(1, picture.height - AXIS - 2 * margin) / grid.height,
      LARGEST_FITTED_SCALE,
    );
  // The ring's thickness depends on the scale, so a first guess at the scale decides it.
  const scale = scaleWithin(marginAt(scaleWithin(PADDING), ringed));
  return {
    scale,
    left: (picture.width + AXIS - scale * grid.width) / 2,
    top: (picture.height + AXIS - scale * grid.height) / 2,
  };
}

/** The tile under a place in the picture. It may lie off the grid. */
export function pointUnder({ scale, left, top }: Camera, { x, y }: Point): Point {
  return { x: Math.floor((x - left) / scale), y: Math.floor((y - top) / scale) };
}

/** The least move that brings `point` into the picture; `camera` itself if it is there. */
export function cameraShowing(camera: Camera, picture: Size, point: Point): Camera {
  const { scale } = camera;
  const shift = (start: number, room: number): number => {
    if (start >= AXIS && start + scale <= room) return 0;
    const margin = Math.min(marginAt(scale, true), (room - scale) / 2);
    return start < AXIS ? AXIS + margin - start : room - margin - scale - start;
  };
  const across = shift(camera.left + point.x * scale, picture.width);
  const down = shift(camera.top + point.y * scale, picture.height);
  if (across === 0 && down === 0) return camera;
  return { scale, left: camera.left + across, top: camera.top + down };
}

/** Shows all of `tiles`, large enough to make out; `camera` itself if it does so already. */
export function cameraFraming(camera: Camera, picture: Size, tiles: Point & Size): Camera {
  const largest = fitCamera(tiles, picture, true).scale;
  const smallest = SMALLEST_FRAMED / Math.max(tiles.width, tiles.height);
  const scale = Math.min(Math.max(camera.scale, smallest), largest);
  const corners = [tiles, { x: tiles.x + tiles.width - 1, y: tiles.y + tiles.height - 1 }];
  const isInView = corners.every((corner) => cameraShowing(camera, picture, corner) === camera);
  if (isInView && camera.scale >= smallest) return camera;
  return {
    scale,
    left: (picture.width + AXIS) / 2 - (tiles.x + tiles.width / 2) * scale,
    top: (picture.height + AXIS) / 2 - (tiles.y + tiles.height / 2) * scale,
  };
}

/** Keeps the grid in the picture: centred where it fits, and with no more than a margin elsewhere. */
export function confine(camera: Camera, grid: Size, picture: Size, ringed: boolean): Camera {
  const { scale } = camera;
  const margin = marginAt(scale, ringed);
  const within = (start: number, tiles: number, room: number): number => {
    const spare = room - tiles * scale;
    if (spare >= AXIS + 2 * margin) return (spare + AXIS) / 2;
    return Math.min(AXIS + margin, Math.max(spare - margin, start));
  };
  return {
    scale,
    left: within(camera.left, grid.width, picture.width),
    top: within(camera.top, grid.height, picture.height),
  };
}
