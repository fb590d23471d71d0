import { pointOf, type Grid } from "../../grid/grid";
import {
  HEADING_NAMES,
  HEADINGS,
  neighbour,
  OFF_GRID,
  reverse,
  turnRight,
  type Heading,
} from "../../grid/heading";
import { traitsIf } from "./rules";
import type { Part } from "../../puzzles/puzzle";
import { stepExits, stepHeading, stepTile } from "../../puzzles/trace";
import { OBSTACLE } from "../../puzzles/guard/rules";
import { traceGuard } from "../../puzzles/guard/trace";

export function guardTraits(grid: Grid, part: Part): string[] {
  const steps = Array.from(traceGuard(grid).steps);
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const [start, exit] = [stepTile(first), stepTile(last)];
  const turns = steps.filter((step) => stepExits(step) === 0).map(stepTile);
  const visitsTo = (tile: number): number => steps.filter((step) => stepTile(step) === tile).length;
  const isObstacle = (tile: number): boolean => grid.tiles[tile] === OBSTACLE;
  const around = HEADINGS.map((heading) => neighbour(grid, start, heading));
  const opposite = lineFrom(grid, exit, reverse(stepHeading(last))).at(-1) ?? exit;
  const hasLoopingStart = part === 2 && traceGuard(grid, start).loopStart !== undefined;

  return [
    `the guard leaves heading ${HEADING_NAMES[stepHeading(last)]}`,
    ...turns.filter((tile) => isOnEdge(grid, tile)).map(() => "the guard turns on an edge"),
    ...traitsIf({
      "the guard starts on an edge": around.includes(OFF_GRID),
      "the guard starts beside an obstacle": around.some(isObstacle),
      "the guard never turns": turns.length === 0,
      "the guard turns twice on one tile": turns.some((tile, index) => tile === turns[index + 1]),

      "the guard comes back to the start": visitsTo(start) > 1,
      "the guard leaves from a tile that they have been on": visitsTo(exit) > 1,
      // An index of -1 is the far side in some languages.
      "an obstacle stands opposite the exit": isObstacle(opposite),

      "an obstruction on the start would make a loop": hasLoopingStart,
    }),
  ];
}

export function bareEdges(grid: Grid): number {
  return HEADINGS.filter((heading) => {
    const corner = cornerBefore(grid, heading);
    return [corner, ...lineFrom(grid, corner, heading)].every(
      (tile) => grid.tiles[tile] !== OBSTACLE,
    );
  }).length;
}

function isOnEdge(grid: Grid, tile: number): boolean {
  const { x, y } = pointOf(grid, tile);
  return x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
}

/** The tiles after `tile`, up to the edge. */
function lineFrom(grid: Grid, tile: number, heading: Heading): number[] {
  const line: number[] = [];
  while ((tile = neighbour(grid, tile, heading)) !== OFF_GRID) line.push(tile);
  return line;
}

/** The corner from which `heading` runs clockwise along an edge. */
function cornerBefore(grid: Grid, heading: Heading): number {
  const back = reverse(heading);
  return [back, turnRight(back)].reduce<number>(
    (tile, way) => lineFrom(grid, tile, way).at(-1) ?? tile,
    0,
  );
}
