import { lazy } from "../../puzzles/memo";
import { drawGlyph, type GlyphName, type GlyphStyle } from "./glyphs";
import { scratchContext, type Surface } from "./surface";

/** Puts a glyph with its middle at a place on the surface. */
export type Stamp = (x: number, y: number) => void;

/**
 * Draws a glyph once, to be copied to thousands of tiles: far quicker than drawing each.
 * `fading` mixes the background into its colour, so that it recedes and still hides what it covers.
 */
export function stampOf(surface: Surface, name: GlyphName, style: GlyphStyle, fading = 0): Stamp {
  const side = surface.centrable(style.side + 2 * (style.halo?.width ?? 0) + 2);
  const image = lazy(() => {
    const context = scratchContext(side, side);
    drawGlyph(context, name, side / 2, side / 2, style);
    context.globalCompositeOperation = "source-atop";
    context.globalAlpha = fading;
    context.fillStyle = surface.theme.background;
    context.fillRect(0, 0, side, side);
    return context.canvas.transferToImageBitmap();
  });
  return (x, y) =>
    surface.context.drawImage(image(), Math.round(x - side / 2), Math.round(y - side / 2));
}
