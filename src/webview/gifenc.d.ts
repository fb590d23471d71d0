// The parts of gifenc that the panel uses. The package ships no types.
declare module "gifenc" {
  /** Red, green and blue. */
  type Colour = readonly number[];

  interface FrameOptions {
    /** The first frame's is shared by the later ones. */
    palette?: readonly Colour[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Colour[];
  export function nearestColorIndex(palette: readonly Colour[], colour: Colour): number;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
