import { contains, EMPTY, pointOf, tileOf, type Grid } from "../../grid/grid";
import { counted } from "../../grid/wording";
import { latest } from "../common/memo";
import { namesOf, placeOf, poseName } from "../phrases";
import type {
  Answers,
  Candidates,
  ChecklistItem,
  Marker,
  ProbeOffer,
  Scene,
  Solution,
  View,
} from "../puzzle";
import { stepExits, stepPose, stepTile, visitsTo, type Trace } from "../trace";
import { tileAhead } from "./narration";
import { OBSTACLE } from "./rules";
import { surveyGuard } from "./solve";
import { traceGuard } from "./trace";

export class GuardSolution implements Solution {
  readonly answers: Answers;
  private readonly loopTiles: Int32Array;
  private readonly trace = latest((obstruction?: number) => traceGuard(this.grid, obstruction));

  constructor(private readonly grid: Grid) {
    ({ answers: this.answers, loopTiles: this.loopTiles } = surveyGuard(grid));
  }

  explainPart2(): string {
    const { part2 } = this.answers;
    if (part2 === null) return "The guard never leaves this map, so part 2 is undefined.";
    if (part2 === 0) return "No single obstruction would hold the guard in a loop.";
    return `An obstruction on ${part2 === 1 ? "1 tile" : `any of ${part2} tiles`} would hold the guard in a loop.`;
  }

  scene(view: View): Scene {
    const obstruction = this.obstructionOf(view);
    const trace = this.trace(obstruction);
    const { steps, loopStart } = trace;
    const moves = countMoves(steps);

    const markers: Marker[] = [{ role: "start", ...stepPose(steps[0]) }];
    if (loopStart === undefined)
      markers.push({ role: "exit", ...stepPose(steps[steps.length - 1]) });
    if (obstruction !== undefined) markers.push({ role: "obstruction", tile: obstruction });

    const subject = view.part === 2 && obstruction === undefined ? "picked" : "touched";
    const outcome = loopStart === undefined ? "leaves" : "loops";
    return {
      caption: subject === "picked" ? this.explainPart2() : this.tell(trace, obstruction),
      outcome: obstruction === undefined ? undefined : outcome,
      subject,
      facts: [
        { label: "Moves", value: String(moves) },
        { label: "Turns", value: String(steps.length - moves) },
      ],
      trace,
      markers,
      picked: view.part === 2 ? this.loopTiles : new Int32Array(),
    };
  }

  candidates(): Candidates {
    return { tiles: this.loopTiles };
  }

  /** The walk's tiles in its order. The guard would never meet an obstruction elsewhere. */
  checklist(): ChecklistItem[] {
    const loops = new Set(this.loopTiles);
    const [, ...tiles] = new Set(this.trace(undefined).steps.map(stepTile));
    return tiles.map((tile) => ({
      probe: pointOf(this.grid, tile),
      name: placeOf(this.grid, tile),
      outcome: loops.has(tile) ? "loops" : "leaves",
      counts: loops.has(tile),
    }));
  }

  describe(tile: number, view: View, moment?: number): string[] {
    if (this.grid.tiles[tile] === OBSTACLE) return ["The guard turns right on meeting it."];
    const obstruction = this.obstructionOf(view);
    const trace = this.trace(obstruction);
    const placed = tile === obstruction;
    const story = placed ? this.meeting(trace, tile, moment) : visit(trace, tile, moment);
    return [`The guard ${story}.`, this.verdictOn(tile, placed ? undefined : obstruction)];
  }

  private meeting({ steps }: Trace, obstruction: number, moment?: number): string {
    const index = steps
      .subarray(0, moment)
      .findIndex((step) => stepExits(step) === 0 && tileAhead(this.grid, step) === obstruction);
    if (index !== -1) return `first turns at this obstruction at step ${index + 1}`;
    return moment === undefined
      ? "never meets this obstruction"
      : "has not met this obstruction so far";
  }

  private verdictOn(tile: number, pinned: number | undefined): string {
    if (this.grid.tiles[tile] !== EMPTY) return "No obstruction may stand on the start.";
    if (this.answers.part2 === null) return this.explainPart2();
    const outcome = this.loopTiles.includes(tile) ? "makes a loop" : "makes no loop";
    return `An obstruction here${pinned === undefined ? "" : " instead"} ${outcome}.`;
  }

  private obstructionOf({ probe }: View): number | undefined {
    if (!probe || !contains(this.grid, probe)) return undefined;
    const tile = tileOf(this.grid, probe);
    return refuseObstruction(this.grid, tile) === undefined ? tile : undefined;
  }

  private tell(trace: Trace, obstruction: number | undefined): string {
    if (obstruction === undefined) return `The guard ${this.fate(trace)}.`;
    return `With an obstruction at ${placeOf(this.grid, obstruction)}, the guard ${this.fate(trace)}.`;
  }

  private fate({ steps, loopStart, touchedCount }: Trace): string {
    if (loopStart === undefined) {
      const exit = poseName(this.grid, stepPose(steps[steps.length - 1]));
      return `visits ${counted(touchedCount, "tile")} and leaves from ${exit}`;
    }
    const loop = countMoves(steps.subarray(loopStart));
    if (loop === 0) return "is walled in and spins for ever";
    const leadIn = countMoves(steps.subarray(0, loopStart));
    const when = leadIn === 0 ? "from the start" : `after ${counted(leadIn, "move")}`;
    return `is held in a loop of ${counted(loop, "move")} ${when}`;
  }
}

function visit(trace: Trace, tile: number, moment?: number): string {
  const visits = visitsTo(trace, tile, moment);
  if (!visits) return moment === undefined ? "never comes here" : "has not come here so far";
  const when = visits.first === 0 ? "starts here" : `first comes here at step ${visits.first}`;
  return `${when}, and faces ${namesOf(visits.headings)} on this tile`;
}

/** The steps that are not turns. */
function countMoves(steps: Int32Array): number {
  let moves = 0;
  for (let index = 0; index < steps.length; index++) moves += +(stepExits(steps[index]) !== 0);
  return moves;
}

export function refuseObstruction({ tiles }: Grid, tile: number): string | undefined {
  if (tiles[tile] === EMPTY) return undefined;
  const reason =
    tiles[tile] === OBSTACLE
      ? "This tile already holds an obstacle."
      : "The guard starts on this tile.";
  return `${reason} Choose an empty tile for the obstruction.`;
}

export function obstructionsAt(grid: Grid, tile: number): ProbeOffer[] {
  if (refuseObstruction(grid, tile) !== undefined) return [];
  return [{ title: "Try obstruction here", probe: pointOf(grid, tile) }];
}
