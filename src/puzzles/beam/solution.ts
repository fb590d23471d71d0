import { contains, pointOf, tileOf, type Grid } from "../../grid/grid";
import {
  HEADING_ARROWS,
  HEADING_NAMES,
  HEADINGS,
  neighbour,
  OFF_GRID,
  reverse,
  type Heading,
  type Pose,
} from "../../grid/heading";
import { counted, listed } from "../../grid/wording";
import { latest, lazy } from "../common/memo";
import { namesOf, placeOf, poseName } from "../phrases";
import type {
  Answers,
  Candidates,
  ChecklistItem,
  Footprint,
  ProbeOffer,
  Scene,
  Solution,
  View,
} from "../puzzle";
import { visitsTo } from "../trace";
import { entryAt, entryIndexOf, PART_1_ENTRY } from "./entries";
import { countEntries, energizedTiles, solveBeam } from "./solve";
import { traceBeam } from "./trace";

const MOST_TIES_NAMED = 3;

export class BeamSolution implements Solution {
  readonly answers: Answers;
  private readonly counts = lazy(() => countEntries(this.grid));
  private readonly trace = latest((entry: Pose) => traceBeam(this.grid, entry));
  /** The numbers of the entries that reach the part 2 answer. */
  private readonly bestEntries = lazy(() => {
    const counts = this.counts();
    return counts.map((_, index) => index).filter((index) => counts[index] === this.answers.part2);
  });

  constructor(private readonly grid: Grid) {
    this.answers = solveBeam(grid);
  }

  explainPart2(): string {
    const best = this.bestEntries();
    const named = Array.from(best.subarray(0, MOST_TIES_NAMED), (index) =>
      poseName(this.grid, entryAt(this.grid, index)),
    );
    if (best.length === 1) return `The best entry is ${named[0]}.`;
    if (best.length > named.length) named.push(`${best.length - named.length} more`);
    return `${best.length} entries tie for best: ${listed(named)}.`;
  }

  scene(view: View): Scene {
    const { grid } = this;
    const entry = this.entryOf(view);
    const trace = this.trace(entry);
    return {
      caption: `A beam entering ${poseName(grid, entry)} energizes ${counted(trace.touchedCount, "tile")}.`,
      outcome: this.firedIn(view) && `${trace.touchedCount} energized`,
      subject: "touched",
      facts: [],
      trace,
      ...this.marksOf(view),
    };
  }

  footprint(view: View): Footprint | undefined {
    const touched = energizedTiles(this.grid, this.entryOf(view));
    return touched && { touched, ...this.marksOf(view) };
  }

  candidates(): Candidates {
    const scores = this.counts();
    const tiles = new Int32Array(scores.length);
    const headings = new Uint8Array(scores.length);
    for (let index = 0; index < scores.length; index++) {
      ({ tile: tiles[index], heading: headings[index] } = entryAt(this.grid, index));
    }
    return { tiles, headings, scores };
  }

  checklist(): ChecklistItem[] {
    return Array.from(this.counts(), (count, index) => {
      const { tile, heading } = entryAt(this.grid, index);
      return {
        probe: { ...pointOf(this.grid, tile), heading },
        name: `${HEADING_ARROWS[heading]} ${placeOf(this.grid, tile)}`,
        outcome: String(count),
        counts: count === this.answers.part2,
      };
    });
  }

  describe(tile: number, view: View, moment?: number): string[] {
    const entry = this.entryOf(view);
    const visits = visitsTo(this.trace(entry), tile, moment);
    const beam = `the beam from ${placeOf(this.grid, entry.tile)}`;
    const fired = this.firedIn(view);
    const others = inwardHeadings(this.grid, tile).filter(
      (heading) => tile !== fired?.tile || heading !== fired.heading,
    );
    const entries = others.map((heading) => {
      const count = this.counts()[entryIndexOf(this.grid, { tile, heading })];
      const rank = count === this.answers.part2 ? ", the most of any entry" : "";
      return `A beam entering here heading ${HEADING_NAMES[heading]} energizes ${counted(count, "tile")}${rank}.`;
    });
    return [
      visits
        ? `Energized by ${beam}, heading ${namesOf(visits.headings)}.`
        : `Not energized by ${beam}${moment === undefined ? "" : " so far"}.`,
      ...entries,
    ];
  }

  private marksOf(view: View): Pick<Scene, "markers" | "picked"> {
    const best = view.part === 2 ? this.bestEntries() : new Int32Array();
    return {
      markers: [{ role: "start", ...this.entryOf(view) }],
      picked: best.map((index) => entryAt(this.grid, index).tile),
    };
  }

  private firedIn({ probe }: View): Pose | undefined {
    if (probe?.heading === undefined || !contains(this.grid, probe)) return undefined;
    return { tile: tileOf(this.grid, probe), heading: probe.heading };
  }

  private entryOf(view: View): Pose {
    return (
      this.firedIn(view) ??
      (view.part === 1 ? PART_1_ENTRY : entryAt(this.grid, this.bestEntries()[0]))
    );
  }
}

/** The headings by which a beam from outside can come onto `tile`. */
function inwardHeadings(grid: Grid, tile: number): Heading[] {
  return HEADINGS.filter((heading) => neighbour(grid, tile, reverse(heading)) === OFF_GRID);
}

/** An edge tile offers the puzzle's own entries; any other tile, every heading. */
export function beamsAt(grid: Grid, tile: number): ProbeOffer[] {
  const inward = inwardHeadings(grid, tile);
  return (inward.length > 0 ? inward : HEADINGS).map((heading) => ({
    title: `Fire beam ${HEADING_NAMES[heading]}`,
    probe: { ...pointOf(grid, tile), heading },
  }));
}
