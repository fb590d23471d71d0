// Colours the tiles in view. Up close this is the tint under the shapes; from afar, the whole picture.
import { FULL_COVER, Ink, INK_SHIFT, type InkName } from "./ink-map";
import { scratchContext, type GridCanvas } from "./grid-canvas";
import type { Replay } from "./replay";
import type { ColourName, Theme } from "./theme";

const CELL_VALUES = 256;
const GROUND_OPACITY = 0.035;
/** Below this many pixels a cell, hard edges would make a moiré. */
const SMALLEST_HARD_CELL = 2;

/** An ink's colour, with its opacity where it barely covers a cell and where it fills it. */
type Paints = Partial<Record<InkName, readonly [ColourName, number, number]>>;

const NEAR: Paints = {
  path: ["pathTile", 0.5, 0.5],
  loop: ["loopTile", 0.4, 0.4],
  picked: ["pickedTile", 0.35, 0.35],
  theirs: ["yours", 1, 1],
  missing: ["missing", 0.22, 0.22],
  extra: ["extra", 0.22, 0.22],
};

const FAR: Paints = {
  shape: ["foreground", 0, 0.45],
  path: ["path", 0.35, 0.88],
  loop: ["loop", 0.75, 1],
  picked: ["picked", 0.5, 1],
};

/** The run steps back behind the person's own tiles. */
const FAR_COMPARED: Paints = {
  ...FAR,
  path: ["path", 0.15, 0.3],
  theirs: ["yoursSolid", 0.5, 0.9],
  missing: ["missing", 0.65, 0.65],
  extra: ["extra", 0.9, 0.9],
};

/** And behind its loop. */
const FAR_LOOPING: Paints = { ...FAR, path: ["path", 0.15, 0.35] };

export class PixelMap {
  private context = scratchContext(1, 1);
  private image = new ImageData(1, 1);
  private held?: { theme: Theme; paints: Paints; palette: Uint32Array };

  paint(canvas: GridCanvas, { inks, comparison, loopStrokes }: Replay, near: boolean): void {
    const depth = Math.max(0, Math.ceil(-Math.log2(canvas.camera.scale)));
    const [level, span] = [inks.level(depth), 2 ** depth];
    const [left, top] = [canvas.from.x >> depth, canvas.from.y >> depth];
    const width = Math.ceil(canvas.to.x / span) - left;
    const height = Math.ceil(canvas.to.y / span) - top;
    if (width <= 0 || height <= 0) return;

    this.makeRoom(width, height);
    const far = comparison ? FAR_COMPARED : loopStrokes ? FAR_LOOPING : FAR;
    const palette = this.paletteOf(canvas.theme, near ? NEAR : far);
    const [pixels, { cells }] = [new Uint32Array(this.image.data.buffer), level];
    for (let y = 0; y < height; y++) {
      const source = (top + y) * level.width + left;
      const target = y * this.image.width;
      for (let x = 0; x < width; x++) pixels[target + x] = palette[cells[source + x]];
    }
    this.context.putImageData(this.image, 0, 0, 0, 0, width, height);

    const { context, grid } = canvas;
    const end = {
      x: Math.min(grid.width, (left + width) * span),
      y: Math.min(grid.height, (top + height) * span),
    };
    const box = canvas.boxOf({ x: left * span, y: top * span }, end);
    context.imageSmoothingEnabled = canvas.scale * span < SMALLEST_HARD_CELL;
    context.drawImage(
      this.context.canvas,
      0,
      0,
      width,
      height,
      box.x,
      box.y,
      box.width,
      box.height,
    );
  }

  private makeRoom(width: number, height: number): void {
    if (width <= this.image.width && height <= this.image.height) return;
    this.image = new ImageData(
      Math.max(width, this.image.width),
      Math.max(height, this.image.height),
    );
    this.context = scratchContext(this.image.width, this.image.height);
  }

  private paletteOf(theme: Theme, paints: Paints): Uint32Array {
    if (this.held?.theme !== theme || this.held.paints !== paints) {
      this.held = { theme, paints, palette: mixPalette(theme, paints) };
    }
    return this.held.palette;
  }
}

/** The pixel for each value of a cell. The canvas does the mixing, so no colour needs parsing. */
function mixPalette(theme: Theme, paints: Paints): Uint32Array {
  const context = scratchContext(CELL_VALUES, 1);
  const coat = (colour: ColourName, opacity: number, from: number, count: number): void => {
    context.fillStyle = theme[colour];
    context.globalAlpha = opacity;
    context.fillRect(from, 0, count, 1);
  };
  coat("background", 1, 0, CELL_VALUES);
  coat("foreground", theme.highContrast ? 0 : GROUND_OPACITY, 0, CELL_VALUES);
  for (const [name, [colour, faintest, fullest]] of Object.entries(paints)) {
    for (let cover = 1; cover <= FULL_COVER; cover++) {
      const opacity = faintest + ((fullest - faintest) * cover) / FULL_COVER;
      coat(colour, opacity, (Ink[name as InkName] << INK_SHIFT) | cover, 1);
    }
  }
  return new Uint32Array(context.getImageData(0, 0, CELL_VALUES, 1).data.buffer);
}
