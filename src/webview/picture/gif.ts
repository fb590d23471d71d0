// Writes a looping GIF in which each frame holds only the pixels that have changed.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/** The palette's last place, which lets the frame before show through. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly palette;
  /** The place in the palette of each pixel value met so far. */
  private readonly places = new Map<number, number>();
  private previous: Uint32Array | undefined;

  /** The palette is chosen to suit `samples`, which are all of one size. */
  constructor(samples: readonly ImageData[]) {
    const { length } = samples[0].data;
    const joined = new Uint8ClampedArray(samples.length * length);
    samples.forEach(({ data }, index) => joined.set(data, index * length));
    this.palette = quantize(joined, UNCHANGED);
  }

  add({ data, width, height }: ImageData, delayMs: number): void {
    const [pixels, previous] = [new Uint32Array(data.buffer), this.previous];
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      if (pixels[pixel] === previous?.[pixel]) continue;
      let place = this.places.get(pixels[pixel]);
      if (place === undefined) {
        place = nearestColorIndex(this.palette, [...data.subarray(4 * pixel, 4 * pixel + 3)]);
        this.places.set(pixels[pixel], place);
      }
      indexes[pixel] = place;
    }
    this.previous = pixels;
    this.encoder.writeFrame(indexes, width, height, {
      palette: previous
        ? undefined
        : Array.from({ length: UNCHANGED + 1 }, (_, place) => this.palette[place] ?? [0, 0, 0]),
      delay: delayMs,
      transparent: previous !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }

  finish(): Uint8Array {
    this.encoder.finish();
    return this.encoder.bytes();
  }
}
