// On a uniformly random map the guard leaves after a few turns. So the walk is laid first, through
// one room of the usual size after another, and the other obstacles are then scattered off it.
import { EMPTY, tileOf, type Grid, type Point } from "../../grid/grid";
import { seededRandom, type Random } from "../random";
import { Patrol } from "./patrol";
import { OBSTACLE } from "./rules";

const GUARD_FACING_UP = 94; // "^"
const ROOM_SIDE = 130;
const WALKED_SHARE = 0.3;
/** With the obstacles that turn the guard, this fills about 4.9% of the map. */
const SCATTERED_SHARE = 0.058;
const DEAD_ENDS_PER_ROOM = 400;
const MOST_LEGS_RETRACTED = 4;

/** All four bounds are inside the room. */
interface Room {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** A map like a real input: the guard faces up, walks over a good part of it, and leaves. */
export function generateGuard(width: number, height: number, seed: number): Grid {
  const random = seededRandom(seed);
  const grid = { width, height, tiles: new Uint8Array(width * height).fill(EMPTY) };
  const rooms = roomsOf(grid);
  const start = nearMiddle(rooms[0], random);
  const patrol = new Patrol(grid, start);
  for (const room of rooms) wander(patrol, room, random);
  patrol.leave();

  for (let tile = 0; tile < grid.tiles.length; tile++) {
    if (patrol.walked[tile] === 0 && random.fraction() < SCATTERED_SHARE) {
      grid.tiles[tile] = OBSTACLE;
    }
  }
  grid.tiles[tileOf(grid, start)] = GUARD_FACING_UP;
  return grid;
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
function wander(patrol: Patrol, room: Room, random: Random): void {
  const { top, right, bottom, left } = room;
  const goal = patrol.covered + WALKED_SHARE * (right - left + 1) * (bottom - top + 1);
  let deadEnds = 0;
  while (patrol.covered < goal && deadEnds < DEAD_ENDS_PER_ROOM) {
    const { x, y } = patrol.end;
    const toWall = [y - top, right - x, bottom - y, x - left][patrol.heading];
    if (patrol.extend(random.between(1, Math.max(1, toWall)))) continue;
    patrol.retract(random.between(1, MOST_LEGS_RETRACTED));
    deadEnds++;
  }
}
