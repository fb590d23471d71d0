// What a puzzle gives the surfaces. They ask through these types, never for a puzzle by name.
import type { Grid, Point } from "../grid/grid";
import type { Heading } from "../grid/heading";
import type { GridKind } from "../grid/reading";
import type { Trace } from "./trace";

export type PuzzleId = "beam" | "guard";

export type Part = 1 | 2;

export interface Answers {
  readonly part1: number;
  /** Null where the puzzle leaves it undefined. */
  readonly part2: number | null;
}

/** A what-if that the person places: a beam fired into a tile, or an obstruction put on it. */
export interface Probe extends Point {
  readonly heading?: Heading;
}

/** What the person has chosen to look at. */
export interface View {
  readonly part: Part;
  readonly probe?: Probe;
}

export interface Marker {
  readonly role: "start" | "exit" | "obstruction";
  readonly tile: number;
  readonly heading?: Heading;
}

export interface Fact {
  readonly label: string;
  readonly value: string;
}

/** All there is to draw for one view. It is plain data, so that it crosses threads. */
export interface Scene {
  /** One sentence, such as "A beam entering (3, 0) heading down energizes 51 tiles." */
  readonly caption: string;
  /** Present where the run is a probe's: the same in a word or two, such as "51 energized". */
  readonly outcome?: string;
  /** Whether the view counts the tiles that the run touches, or the picked ones. */
  readonly subject: "touched" | "picked";
  /** What else there is to count in the whole run, beside its tiles and its steps. */
  readonly facts: readonly Fact[];
  readonly trace: Trace;
  readonly markers: readonly Marker[];
  /** The tiles that part 2 picks out (best entries, loop-making tiles); none in part 1. */
  readonly picked: Int32Array;
}

/** Where a whole run goes, without the order of its steps. */
export type Footprint = Pick<Scene, "markers" | "picked"> & Pick<Trace, "touched">;

/** The probes that part 2 is about, as parallel arrays. */
export interface Candidates {
  readonly tiles: Int32Array;
  /** Present where a probe needs a heading. */
  readonly headings?: Uint8Array;
  /** Present where part 2 looks for the highest score. */
  readonly scores?: Int32Array;
}

/** One of the runs that part 2 is made of. */
export interface ChecklistItem {
  readonly probe: Probe;
  /** Such as "(3, 6)". */
  readonly name: string;
  /** Such as "loops", or a count. */
  readonly outcome: string;
  /** Whether it is one of those that make the answer. */
  readonly counts: boolean;
}

export interface ProbeOffer {
  /** Such as "Fire beam right". */
  readonly title: string;
  readonly probe: Probe;
}

/** One solved grid. Whatever goes beyond the answers is worked out on first use. */
export interface Solution {
  readonly answers: Answers;
  /** One sentence on part 2: where the best entry is, or why there is no answer. */
  explainPart2(): string;
  /** A probe that `refuseProbe` turns down, or that lies off the grid, is left out. */
  scene(view: View): Scene;
  /** Present where the solver can tell it sooner than `scene` does, and undefined for a view where it cannot. */
  footprint?(view: View): Footprint | undefined;
  candidates(): Candidates;
  /** Every probe that a solver has to try. It is for small grids. */
  checklist(): ChecklistItem[];
  /** Sentences on what happens at `tile` in `view`, up to `moment` if the run is paused. */
  describe(tile: number, view: View, moment?: number): string[];
}

/** How a tile that is not empty is drawn. */
export type TileShape = "rising" | "falling" | "vertical" | "horizontal" | "block";

export interface Puzzle extends GridKind {
  readonly id: PuzzleId;
  /** Such as "Beam". */
  readonly title: string;
  /** Such as "Advent of Code 2023, day 16". */
  readonly origin: string;
  readonly words: {
    /** What each part counts, such as "Energized tiles". */
    readonly parts: Readonly<Record<Part, string>>;
    /** A tile that a run touches is, for example, "energized". */
    readonly touched: string;
    /** A tile that part 2 picks out is, for example, a "best entry". */
    readonly picked: string;
    /** A probe is, for example, an "obstruction". */
    readonly probe: string;
    /** The title of the checklist. */
    readonly checklist: string;
    /** How to try a probe with the pointer. */
    readonly hint: string;
  };
  readonly offers: {
    /** Whether the candidates come in from outside, and so stand in a ring round the grid. */
    readonly ring: boolean;
    /** The title of the list of candidates by score, where they have scores. */
    readonly ranking?: string;
  };
  /** By tile character. */
  readonly shapes: Readonly<Record<string, TileShape>>;
  /** The characters of the text views: on a touched tile, and where an obstruction stands or could. */
  readonly textMarks: { readonly touched: string; readonly obstruction?: string };
  /** Whether part 2 is the best of many runs, or a count of tiles that the puzzle picks out. */
  readonly part2Is: "best run" | "picked tiles";
  /** The side of a real input. */
  readonly usualSize: number;

  /** Both answers, by the fastest route. */
  answer(grid: Grid): Answers;
  explore(grid: Grid): Solution;
  /** One sentence on `moment`, which names the tile that the run has reached. */
  narrate(grid: Grid, trace: Trace, moment: number): string;
  /** The probes worth offering on `tile`; none where `refuseProbe` has a reason. */
  probesAt(grid: Grid, tile: number): ProbeOffer[];
  /** Why no probe can stand on `tile`, and what to do instead. */
  refuseProbe(grid: Grid, tile: number): string | undefined;
  /** A grid that behaves like a real input. */
  generate(width: number, height: number, seed: number): Grid;
}
