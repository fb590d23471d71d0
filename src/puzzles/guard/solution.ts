import { contains, EMPTY, tileOf, type Grid } from "../../grid/grid";
import { HEADING_NAMES } from "../../grid/heading";
import { latest } from "../memo";
import { counted } from "../../grid/wording";
import { namesOf, placeOf, shareFact, sizeFact } from "../phrases";
import type { Answers, Candidates, Marker, Scene, Solution, View } from "../puzzle";
import { stepHeading, stepTile, type Step, type Trace } from "../trace";
import { refuseObstruction } from "./probes";
import { OBSTACLE } from "./rules";
import { surveyGuard } from "./solve";
import { traceGuard } from "./trace";
import { countMoves, findVisit } from "./walk-facts";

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
    const { forward, turns } = countMoves(steps);

    const markers = [markerAt("start", steps[0])];
    if (loopStart === undefined) markers.push(markerAt("exit", steps[steps.length - 1]));
    if (obstruction !== undefined) markers.push({ role: "obstruction", tile: obstruction });

    const outcome = loopStart === undefined ? "leaves" : "loops";
    return {
      caption: `${this.subject(obstruction)} ${this.fate(trace)}.`,
      outcome: obstruction === undefined ? undefined : outcome,
      facts: [
        sizeFact(this.grid),
        shareFact("Visited", trace.touchedCount, this.grid),
        { label: "Steps", value: String(forward) },
        { label: "Turns", value: String(turns) },
      ],
      trace,
      markers,
      picked: view.part === 2 ? this.loopTiles : new Int32Array(),
    };
  }

  candidates(): Candidates {
    return { tiles: this.loopTiles };
  }

  describe(tile: number, view: View): string[] {
    if (this.grid.tiles[tile] === OBSTACLE) return ["The guard turns right on meeting it."];
    const obstruction = this.obstructionOf(view);
    const trace = this.trace(obstruction);
    if (tile === obstruction) return [`With the obstruction here, the guard ${this.fate(trace)}.`];

    const visit = findVisit(trace.steps, tile);
    let story = "never comes here";
    if (visit) {
      const when =
        visit.firstStep === 0 ? "starts here" : `first comes here at step ${visit.firstStep}`;
      story = `${when}, and faces ${namesOf(visit.faced)} on this tile`;
    }
    return [`${this.subject(obstruction)} ${story}.`, this.verdictOn(tile, obstruction)];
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

  private subject(obstruction: number | undefined): string {
    if (obstruction === undefined) return "The guard";
    return `With an obstruction at ${placeOf(this.grid, obstruction)}, the guard`;
  }

  private fate({ steps, loopStart, touchedCount }: Trace): string {
    if (loopStart === undefined) {
      const last = steps[steps.length - 1];
      const exit = `${placeOf(this.grid, stepTile(last))} heading ${HEADING_NAMES[stepHeading(last)]}`;
      return `visits ${counted(touchedCount, "tile")} and leaves from ${exit}`;
    }
    const loop = countMoves(steps.subarray(loopStart)).forward;
    if (loop === 0) return "is walled in and spins for ever";
    const leadIn = countMoves(steps.subarray(0, loopStart)).forward;
    const when = leadIn === 0 ? "from the start" : `after ${counted(leadIn, "step")}`;
    return `is held in a loop of ${counted(loop, "step")} ${when}`;
  }
}

function markerAt(role: Marker["role"], step: Step): Marker {
  return { role, tile: stepTile(step), heading: stepHeading(step) };
}
