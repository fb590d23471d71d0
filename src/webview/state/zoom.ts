// The part of the grid that the picture shows, and the ways to change it.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Point, Size } from "../../grid/grid";
import {
  cameraFraming,
  cameraShowing,
  confine,
  fitCamera,
  LARGEST_SCALE,
  type Camera,
} from "../picture/camera";

const ZOOM_STEP = 1.6;
/** Zooming in and out again need not land exactly on the fitted scale. */
const ROUNDING = 1.001;

export class Zoom {
  readonly size = signal<Size>({ width: 0, height: 0 });
  /** Null keeps the whole grid in view, whatever becomes of the grid or the panel. */
  readonly chosen = signal<Camera | null>(null);
  readonly fitted = computed(() => fitCamera(this.grid.value, this.size.value, this.ringed.value));
  readonly camera = computed(() => {
    const [chosen, fitted] = [this.chosen.value, this.fitted.value];
    return chosen && chosen.scale > fitted.scale ? this.confined(chosen) : fitted;
  });
  /** Whether the tiles are large enough for the pointer to pick one. */
  readonly aimable = computed(() => this.camera.value.scale >= 1);

  constructor(
    private readonly grid: ReadonlySignal<Size>,
    private readonly ringed: ReadonlySignal<boolean>,
  ) {}

  moveTo(camera: Camera): void {
    const closer = camera.scale > this.fitted.value.scale * ROUNDING;
    this.chosen.value = closer ? this.confined(camera) : null;
  }

  fit(): void {
    this.chosen.value = null;
  }

  /** Zooms one step, about the tile `around` if there is one, and else about the middle. */
  step(direction: 1 | -1, around: Point | null): void {
    const { scale, left, top } = this.camera.value;
    const { width, height } = this.size.value;
    const next = Math.min(LARGEST_SCALE, scale * ZOOM_STEP ** direction);
    const x = around ? left + (around.x + 0.5) * scale : width / 2;
    const y = around ? top + (around.y + 0.5) * scale : height / 2;
    const factor = next / scale;
    this.moveTo({ scale: next, left: x - (x - left) * factor, top: y - (y - top) * factor });
    if (around) this.show(around);
  }

  show(point: Point): void {
    const camera = cameraShowing(this.camera.value, this.size.value, point);
    if (camera !== this.camera.value) this.moveTo(camera);
  }

  frame(tiles: Point & Size): void {
    const camera = cameraFraming(this.camera.value, this.size.value, tiles);
    if (camera !== this.camera.value) this.moveTo(camera);
  }

  private confined(camera: Camera): Camera {
    return confine(camera, this.grid.value, this.size.value, this.ringed.value);
  }
}
