// The one way of following a beam that every model of a beam solver shares.
import { ASCII_CODES, EMPTY } from "../../../grid/grid";
import {
  firstHeadingIn,
  HEADINGS,
  OFF_GRID,
  reverse,
  setOf,
  type Heading,
  type HeadingSet,
  type Pose,
} from "../../../grid/heading";
import type { Budget } from "../budget";
import type { Outcome } from "../mistake";
import { poseIndex, type PositionSpace } from "../positions";
import {
  exitsOf,
  FALLING_MIRROR,
  HORIZONTAL_SPLITTER,
  RISING_MIRROR,
  VERTICAL_SPLITTER,
} from "../../../puzzles/beam/rules";

/** What a beam costs, in steps: on a tile where it is queued, and on one that it only crosses. */
const QUEUED_COST = 5;
const CROSSED_COST = 2;

export const MIRRORS = [RISING_MIRROR, FALLING_MIRROR];
export const SPLITTERS = [VERTICAL_SPLITTER, HORIZONTAL_SPLITTER];

/** The headings by which a beam leaves a tile with character `code`. */
export type DeviceRule = (code: number, heading: Heading) => HeadingSet;

export interface SimulatorOptions {
  readonly mirrors: DeviceRule;
  readonly splitters: DeviceRule;
  /** A device does nothing on the first tile of the beam, or on the last before an edge. */
  readonly ignoresEntryTile: boolean;
  readonly ignoresExitTile: "never" | "always" | "straight after a device";
  /** What the visited set leaves out: nothing, the sense along an axis, or on some tiles the heading. */
  readonly forgets: "nothing" | "sense" | "heading" | "heading on devices";
  /** Where it looks for a repeat. */
  readonly checksOn: "all tiles" | "empty tiles" | "no tiles";
  /** Which of its sets go by `keyOf`. */
  readonly keyedSets: "lit" | "both";
  /** What is still there when the next entry is tried. */
  readonly keeps: "nothing" | "visited set" | "both sets";
  /** Counts a tile once for each heading. */
  readonly countsVisits: boolean;
  /** Otherwise it counts only if light comes back to it. */
  readonly countsEntryTile: boolean;
  /** Which positions outside the grid it counts. */
  readonly countsExits: boolean;
  readonly countsSource: boolean;
  /** Advances all beams together, and not one to its end at a time. */
  readonly breadthFirst: boolean;
  /** Of the two halves of a split beam, the ones that it lists first. */
  readonly firstHalves: HeadingSet;
  /** Gives up, with a crash, on a beam longer than this. */
  readonly depthLimit: number;
  /** Drops a beam once it is longer than this. */
  readonly lengthLimit: number;
  /** Stops after this many frames without a newly lit tile; it needs `breadthFirst`. */
  readonly patience: number;
}

/** By character code and heading: the exits, and the heading as the visited set holds it. */
export interface Tables {
  readonly exits: Uint8Array;
  readonly remembered: Uint8Array;
}

export function tablesFor({ mirrors, splitters, forgets }: SimulatorOptions): Tables {
  const exits = new Uint8Array(ASCII_CODES * HEADINGS.length);
  const remembered = new Uint8Array(exits.length);
  for (const code of [EMPTY, ...MIRRORS, ...SPLITTERS]) {
    const rule = code === EMPTY ? exitsOf : SPLITTERS.includes(code) ? splitters : mirrors;
    const isForgotten =
      forgets === "heading" || (forgets === "heading on devices" && code !== EMPTY);
    for (const heading of HEADINGS) {
      exits[poseIndex(code, heading)] = rule(code, heading);
      remembered[poseIndex(code, heading)] = isForgotten
        ? 0
        : forgets === "sense"
          ? heading % 2
          : heading;
    }
  }
  return { exits, remembered };
}

export class BeamSimulator {
  /** The positions that count, in the order in which they were lit. */
  lit: number[] = [];
  /** The length of the longest beam of any shot. */
  longest = 0;
  /** By position and heading, the latest shot to pass; by position, the latest to light it. */
  private readonly passedBy: Int32Array;
  private readonly litBy: Int32Array;
  private passShot = 1;
  private litShot = 1;
  /** A shot whose light stays, so that later ones count only what they add to it. */
  private baseShot = -1;
  /** Beams still to follow, as pairs: a pose's index, then the beam's length. */
  private pending: number[] = [];
  private readonly outside = new Set<number>();
  /** Only where nothing depends on when, or in what order, an empty tile is reached. */
  private readonly crossesGapsAtOnce: boolean;

  constructor(
    private readonly positions: PositionSpace,
    private readonly options: SimulatorOptions,
    private readonly tables: Tables,
    private readonly budget: Budget,
  ) {
    this.passedBy = new Int32Array(positions.count * HEADINGS.length);
    this.litBy = new Int32Array(positions.count);
    const { breadthFirst, checksOn, depthLimit, lengthLimit } = options;
    const isUnlimited = Math.min(depthLimit, lengthLimit) === Infinity;
    this.crossesGapsAtOnce = !breadthFirst && checksOn !== "no tiles" && isUnlimited;
  }

  /** From now on, `fire` counts only what this beam leaves dark. */
  fireAsBase(entry: Pose): Outcome {
    this.baseShot = -1;
    const outcome = this.fire(entry);
    this.baseShot = this.passShot;
    return outcome;
  }

  fire(entry: Pose): Outcome {
    const { breadthFirst, depthLimit, patience, keeps, countsEntryTile, countsSource } =
      this.options;
    if (keeps === "nothing") this.passShot++;
    if (keeps !== "both sets") [this.lit, this.litShot] = [[], this.litShot + 1];
    this.outside.clear();
    if (countsSource) this.outside.add(poseIndex(entry.tile, reverse(entry.heading)));

    const pending = (this.pending = [poseIndex(entry.tile, entry.heading), 1]);
    let oldest = 0;
    let lastGain = 0;
    while (oldest < pending.length) {
      this.budget.spend(QUEUED_COST);
      const length = breadthFirst ? pending[oldest + 1] : (pending.pop() ?? 0);
      const pose = breadthFirst ? pending[(oldest += 2) - 2] : (pending.pop() ?? 0);
      if (length > this.options.lengthLimit) continue;
      if (length > this.longest) this.longest = length;
      if (length > depthLimit) return "crash";
      // Unchecked for longer than there are ways to stand on the grid, it must be going round.
      if (length > this.passedBy.length) return depthLimit < Infinity ? "crash" : "hang";
      if (length - lastGain > patience) break;

      const litBefore = this.lit.length;
      this.advance(pose >> 2, (pose & 3) as Heading, length);
      if (this.lit.length > litBefore) lastGain = length;
    }
    if (!countsEntryTile && !this.isReentered(entry)) this.lit.shift();
    return this.lit.length + this.outside.size;
  }

  private advance(position: number, heading: Heading, length: number): void {
    const { options, positions } = this;
    let code = positions.grid.tiles[positions.tileAt(position)];
    if (options.ignoresEntryTile && length === 1) {
      this.light(position);
      this.leave(position, setOf(heading), length);
      return;
    }
    if (
      options.checksOn === "all tiles" ||
      (options.checksOn === "empty tiles" && code === EMPTY)
    ) {
      if (!this.pass(position, code, heading)) return;
      // Only the stretch since the latest check can be endless.
      if (options.checksOn === "empty tiles") length = 1;
    }
    this.light(position);
    if (options.ignoresExitTile !== "never" && this.isIgnored(position, heading)) code = EMPTY;
    if (code === EMPTY && this.crossesGapsAtOnce) this.crossGap(position, heading, length);
    else this.leave(position, this.tables.exits[poseIndex(code, heading)], length);
  }

  /** Nine tiles in ten are empty; this takes a row of them without queueing each one. */
  private crossGap(position: number, heading: Heading, length: number): void {
    const { positions } = this;
    let crossed = 0;
    let next = positions.inside(position, heading);
    while (next !== OFF_GRID && positions.grid.tiles[positions.tileAt(next)] === EMPTY) {
      if (!this.pass(next, EMPTY, heading)) break;
      this.light((position = next));
      crossed++;
      next = positions.inside(position, heading);
    }
    this.budget.spend(crossed * CROSSED_COST);
    this.leave(position, setOf(heading), length);
  }

  /** Notes the visit, and tells whether it is new. */
  private pass(position: number, code: number, heading: Heading): boolean {
    const key = this.options.keyedSets === "both" ? this.positions.keyOf(position) : position;
    const visit = poseIndex(key, this.tables.remembered[poseIndex(code, heading)] as Heading);
    if (this.passedBy[visit] === this.passShot || this.passedBy[visit] === this.baseShot)
      return false;
    this.passedBy[visit] = this.passShot;
    return true;
  }

  private light(position: number): void {
    const key = this.positions.keyOf(position);
    const isNew = this.litBy[key] !== this.litShot && this.litBy[key] !== this.baseShot;
    if (isNew) this.litBy[key] = this.litShot;
    if (isNew || this.options.countsVisits) this.lit.push(position);
  }

  private leave(position: number, headings: HeadingSet, length: number): void {
    while (headings !== 0) {
      const heading = firstHeadingIn(headings & this.options.firstHalves || headings);
      headings ^= setOf(heading);
      const next = this.positions.next(position, heading);
      if (next !== OFF_GRID) this.pending.push(poseIndex(next, heading), length + 1);
      else if (this.options.countsExits) this.outside.add(poseIndex(position, heading));
    }
  }

  private isIgnored(position: number, heading: Heading): boolean {
    const { positions } = this;
    if (positions.next(position, heading) !== OFF_GRID) return false;
    const behind = positions.tileAt(positions.inside(position, reverse(heading)));
    return this.options.ignoresExitTile === "always" || positions.grid.tiles[behind] !== EMPTY;
  }

  private isReentered({ tile, heading }: Pose): boolean {
    return HEADINGS.some(
      (other) => other !== heading && this.passedBy[poseIndex(tile, other)] === this.passShot,
    );
  }
}
