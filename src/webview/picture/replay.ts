// A scene's run laid out tile by tile, as it stands at one moment.
import type { Comparison } from "../../puzzles/comparison";
import { ASCII_CODES, type Grid } from "../../grid/grid";
import type { Puzzle, Scene } from "../../puzzles/puzzle";
import { setOf, type Heading } from "../../grid/heading";
import {
  arrivals,
  departures,
  frontsAt,
  lengthOf,
  stepExits,
  stepsBefore,
  stepStrokes,
  stepTile,
  traceOf,
  type Step,
  type Trace,
} from "../../puzzles/trace";
import { Ink, InkMap, solid } from "./ink-map";

/** Beyond this share of the tiles, remaking the ink map is cheaper than updating it. */
const BULK_SHARE = 1 / 64;
const NO_RUN = traceOf(new Int32Array(), 0);

export class Replay {
  /** How many moments the run has. Seeking to this one shows all of it. */
  readonly length: number;
  readonly inks: InkMap;
  /** The `Strokes` of each tile, up to where the run starts to repeat. */
  readonly strokes: Uint8Array;
  /** The `Strokes` of the part that repeats, if there is one. */
  readonly loopStrokes: Uint8Array | undefined;
  /** 1 on each tile that part 2 picks out. */
  readonly picked: Uint8Array;
  /** Whether the run has an obstruction in its way. The picked tiles then step back behind it. */
  readonly obstructed: boolean;
  touchedCount = 0;

  private readonly trace: Trace;
  private readonly touched: Uint8Array;
  private moment = -1;

  constructor(
    readonly puzzle: Puzzle,
    readonly grid: Grid,
    readonly scene: Scene | undefined,
    readonly comparison: Comparison | null,
    /** The `Strokes` of a cycle to draw as a loop, in a run that ends all the same. */
    readonly cycle?: Uint8Array,
  ) {
    const tileCount = grid.tiles.length;
    this.trace = scene?.trace ?? NO_RUN;
    this.length = lengthOf(this.trace);
    this.inks = new InkMap(grid);
    this.strokes = new Uint8Array(tileCount);
    this.touched = new Uint8Array(tileCount);
    this.picked = new Uint8Array(tileCount);
    // A ring marks the picked entries itself.
    if (!puzzle.offers.ring) for (const tile of scene?.picked ?? []) this.picked[tile] = 1;
    this.obstructed = scene?.markers.some(({ role }) => role === "obstruction") ?? false;
    if (scene?.trace.loopStart !== undefined || cycle) this.loopStrokes = new Uint8Array(tileCount);
  }

  /** The steps that have come onto their tiles at the current moment, and not yet left them. */
  get fronts(): Int32Array {
    return frontsAt(this.trace, this.moment);
  }

  /** Whether a front that leaves its tile by `heading` draws a part of the loop. */
  leavesInLoop(front: Step, heading: Heading): boolean {
    const inCycle = departures(this.cycle?.[stepTile(front)] ?? 0) & setOf(heading);
    return inCycle !== 0 || this.moment >= (this.trace.loopStart ?? Infinity);
  }

  /** Going forward costs only the steps in between. Going back replays from the start. */
  seek(moment: number): void {
    if (moment === this.moment) return;
    const afresh = this.moment === -1 || moment < this.moment;
    if (afresh) this.clear();
    const from = afresh ? 0 : stepsBefore(this.trace, this.moment);
    this.moment = moment;
    if (this.length === 0) return;
    if (afresh && moment >= this.length && !this.loopStrokes) this.copy(this.trace);
    else this.lay(this.trace, from);
  }

  private clear(): void {
    if (this.moment !== -1) {
      for (const layer of [this.strokes, this.loopStrokes, this.touched]) layer?.fill(0);
    }
    this.touchedCount = 0;

    const shapeInks = new Uint8Array(ASCII_CODES);
    for (const shaped in this.puzzle.shapes) shapeInks[shaped.charCodeAt(0)] = solid(Ink.shape);
    const [cells, { tiles }] = [this.inks.rewrite(), this.grid];
    for (let tile = 0; tile < tiles.length; tile++) cells[tile] = shapeInks[tiles[tile]];
    for (const name of ["theirs", "missing", "extra"] as const) {
      for (const tile of this.comparison?.[name] ?? []) cells[tile] = solid(Ink[name]);
    }
  }

  /** A trace knows how its run ends, and on the largest grids a sweep is eight times as quick as `lay`. */
  private copy({ strokes, touched, touchedCount }: Trace): void {
    this.strokes.set(strokes);
    this.touched.set(touched);
    this.touchedCount = touchedCount;
    const cells = this.inks.rewrite();
    for (let tile = 0; tile < cells.length; tile++) {
      cells[tile] = Math.max(cells[tile], touched[tile] * solid(this.inkOf(tile, Ink.path)));
    }
  }

  private inkOf(tile: number, runInk: number): number {
    return this.picked[tile] && !this.obstructed ? Ink.picked : runInk;
  }

  private lay({ steps, loopStart = Infinity }: Trace, from: number): void {
    const { strokes, loopStrokes = strokes, touched, inks, cycle } = this;
    const [settled, reached] = [
      stepsBefore(this.trace, this.moment),
      stepsBefore(this.trace, this.moment + 1),
    ];
    if (reached - from > touched.length * BULK_SHARE) inks.rewrite();

    for (let index = from; index < reached; index++) {
      const tile = stepTile(steps[index]);
      const whole = stepStrokes(steps[index]);
      const drawn = index < settled ? whole : arrivals(whole);
      // The way into the loop's first tile still belongs to the lead-in.
      const beforeLoop = index < loopStart ? drawn : index === loopStart ? arrivals(drawn) : 0;
      const leadIn = beforeLoop & ~(cycle?.[tile] ?? 0);
      strokes[tile] |= leadIn;
      loopStrokes[tile] |= drawn ^ leadIn;
      inks.raise(tile, this.inkOf(tile, index < loopStart && !cycle?.[tile] ? Ink.path : Ink.loop));
      this.touchedCount += 1 - touched[tile];
      touched[tile] = 1;
    }
    if (settled === steps.length && loopStart < steps.length) {
      loopStrokes[stepTile(steps[loopStart])] |= stepExits(steps[settled - 1]);
    }
  }
}
