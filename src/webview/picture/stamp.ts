// One glyph on thousands of tiles, far quicker than drawing it on each.
import { drawGlyph, GLYPH_SIDE, GLYPHS, type GlyphName, type GlyphStyle } from "./glyphs";
import { scratchContext, type GridCanvas } from "./grid-canvas";

/** Puts a glyph with its middle at a place on the canvas. */
export type Stamp = (x: number, y: number) => void;

/** Up to this tile size in pixels, a curve is lost on the eye, and rectangles cost a fraction. */
const LARGEST_SPECK_TILE = 12;
const SMALLEST_SPECK = 3;
const MOST_IMAGES_KEPT = 32;
const images = new Map<string, ImageBitmap>();

/** The stamp holds until anything else changes the canvas's fill. */
export function stampOf(canvas: GridCanvas, name: GlyphName, style: GlyphStyle): Stamp {
  const { context } = canvas;
  const { speck } = GLYPHS[name];
  if (speck && style.side <= LARGEST_SPECK_TILE) {
    context.fillStyle = style.colour;
    return speckOf(canvas, (style.side * speck.side) / GLYPH_SIDE, speck.round);
  }
  const side = canvas.centrable(style.side + 2 * (style.halo?.width ?? 0) + 2);
  const image = imageOf(name, style, side);
  return (x, y) => context.drawImage(image, Math.round(x - side / 2), Math.round(y - side / 2));
}

function speckOf(canvas: GridCanvas, length: number, round: boolean): Stamp {
  const { context } = canvas;
  const side = canvas.centrable(Math.max(SMALLEST_SPECK, length));
  const half = side / 2;
  // The smallest dot would be too faint without its corners.
  if (!round || side === SMALLEST_SPECK)
    return (x, y) => context.fillRect(x - half, y - half, side, side);
  return (x, y) => {
    context.fillRect(x - half, y - half + 1, side, side - 2);
    context.fillRect(x - half + 1, y - half, side - 2, side);
  };
}

function imageOf(name: GlyphName, style: GlyphStyle, side: number): ImageBitmap {
  const key = JSON.stringify([name, style, side]);
  let image = images.get(key);
  if (!image) {
    const context = scratchContext(side, side);
    drawGlyph(context, name, side / 2, side / 2, style);
    image = context.canvas.transferToImageBitmap();
    if (images.size === MOST_IMAGES_KEPT) images.clear();
    images.set(key, image);
  }
  return image;
}
