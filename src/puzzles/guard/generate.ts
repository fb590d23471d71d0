// On a uniformly random map the guard leaves after a few turns. So the walk is laid first, through
// one room of the usual size after another, and the other obstacles are then scattered off it.
import { EMPTY, tileOf, type Grid, type Point } from "../../grid/grid";
import { seededRandom, type Random } from "../common/random";
import { Patrol } from "./patrol";
import { OBSTACLE } from "./rules";

const GUARD_FACING_UP = 94; // "^"
const ROOM_SIDE = 130;
const LONGEST_LEG = 2 * ROOM_SIDE;
const WALKED_SHARE = 0.3;
/** With the obstacles that turn the guard, this fills about 4.9% of the map. */
const SCATTERED_SHARE = 0.058;
/** A room is given up after one dead end for every so many of its tiles. */
const TILES_PER_DEAD_END = 8;
const LEGS_OUT_OF_A_DEAD_END = 4;
/** Earlier obstacles can force a long run of legs, so now and then many more are taken back. */
const DEAD_ENDS_IN_A_TRAP = 100;
const LEGS_OUT_OF_A_TRAP = 40;

/** All four bounds are inside the room. */
interface Room {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** A map like a real input: the guard faces up, walks over a good part of it, and leaves. */
export function generateGuard(width: number, height: number, seed: number): Grid {
  return generatePatrol(width, height, WALKED_SHARE, seed);
}

/** Likewise, with a walk that covers `share` of the tiles, as far as it finds room. */
export function generatePatrol(width: number, height: number, share: number, seed: number): Grid {
  const random = seededRandom(seed);
  const grid = { width, height, tiles: new Uint8Array(width * height).fill(EMPTY) };
  const rooms = roomsOf(grid);
  const start = nearMiddle(rooms[0], random);
  const patrol = new Patrol(grid, start);
  for (const room of rooms) {
    const coveredBefore = patrol.covered;
    wander(patrol, room, share, random);
    // On a very thin map the guard has no room to turn, here or further on.
    if (patrol.covered <= coveredBefore) break;
  }
  patrol.leave();

  for (let tile = gap(random); tile < grid.tiles.length; tile += 1 + gap(random)) {
    if (patrol.walked[tile] === 0) grid.tiles[tile] = OBSTACLE;
  }
  grid.tiles[tileOf(grid, start)] = GUARD_FACING_UP;
  return grid;
}

/** How many tiles to pass over, as if a die were cast for each. */
function gap(random: Random): number {
  return Math.floor(Math.log1p(-random.fraction()) / Math.log1p(-SCATTERED_SHARE));
}

/** To and fro down the map, so that each room touches the one before. */
function roomsOf({ width, height }: Grid): Room[] {
  return divide(height).flatMap(([top, bottom], index) => {
    const row = divide(width).map(([left, right]) => ({ top, right, bottom, left }));
    return index % 2 === 0 ? row : row.reverse();
  });
}

function divide(length: number): [first: number, last: number][] {
  const count = Math.max(1, Math.round(length / ROOM_SIDE));
  const startOf = (index: number): number => Math.floor((index * length) / count);
  return Array.from({ length: count }, (_, index) => [startOf(index), startOf(index + 1) - 1]);
}

function nearMiddle({ top, right, bottom, left }: Room, random: Random): Point {
  const within = (first: number, last: number): number =>
    Math.ceil((first + last + random.between(first, last)) / 3);
  return { x: within(left, right), y: within(top, bottom) };
}

/** Lays legs toward the walls of `room`, which also draws in a guard who is still outside it. */
function wander(patrol: Patrol, room: Room, share: number, random: Random): void {
  const { top, right, bottom, left } = room;
  const area = (right - left + 1) * (bottom - top + 1);
  const goal = patrol.covered + share * area;
  let deadEnds = 0;
  while (patrol.covered < goal && deadEnds * TILES_PER_DEAD_END < area) {
    const { x, y } = patrol.end;
    const toWall = [y - top, right - x, bottom - y, x - left][patrol.heading];
    const longest = Math.min(Math.max(1, toWall), LONGEST_LEG);
    if (patrol.extend(random.between(1, longest))) continue;
    const isTrapped = ++deadEnds % DEAD_ENDS_IN_A_TRAP === 0;
    patrol.retract(random.between(1, isTrapped ? LEGS_OUT_OF_A_TRAP : LEGS_OUT_OF_A_DEAD_END));
  }
}
