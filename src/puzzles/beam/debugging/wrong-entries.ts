// Wrong lists of the beams to try in part 2.
import { contains, pointOf, tileOf } from "../../../grid/grid";
import { DOWN, HEADINGS, LEFT, neighbour, OFF_GRID, reverse } from "../../../grid/heading";
import { RIGHT, setOf, UP, type Heading, type Pose } from "../../../grid/heading";
import { exitsOf } from "../rules";
import type { Lamp } from "./lamp";
import { edgeEntries } from "./model";

/**
 * Every tile with every heading, less those that cannot win: a beam that an earlier one ran into
 * lights nothing that the earlier one did not. Beams that nothing leads to go first, to cover most.
 */
export function* everyTile(lamp: Lamp): Generator<Pose> {
  const { grid } = lamp;
  const isFed = ({ tile, heading }: Pose): boolean => {
    const behind = neighbour(grid, tile, reverse(heading));
    if (behind === OFF_GRID) return false;
    return HEADINGS.some((arrival) => exitsOf(grid.tiles[behind], arrival) & setOf(heading));
  };
  for (const fed of [false, true]) {
    for (let tile = 0; tile < grid.tiles.length; tile++) {
      for (const heading of HEADINGS) {
        const pose = { tile, heading };
        if (!lamp.hasPassed(pose) && (fed || !isFed(pose))) yield pose;
      }
    }
  }
}

export function cornersOnlyHeading(...headings: Heading[]): (lamp: Lamp) => Pose[] {
  return ({ grid }) =>
    edgeEntries(grid).filter(({ tile, heading }) => {
      const { x, y } = pointOf(grid, tile);
      const isCorner = (x === 0 || x === grid.width - 1) && (y === 0 || y === grid.height - 1);
      return !isCorner || headings.includes(heading);
    });
}

/** Takes the height for the width, and the width for the height, in the places named. */
export function sidesSwapped(where: "far edges" | "ranges"): (lamp: Lamp) => Pose[] {
  return ({ grid }) => {
    const swapped = { width: grid.height, height: grid.width };
    const [far, range] = where === "far edges" ? [swapped, grid] : [grid, swapped];
    const entries: Pose[] = [];
    const add = (x: number, y: number, heading: Heading): void => {
      if (contains(grid, { x, y })) entries.push({ tile: tileOf(grid, { x, y }), heading });
    };
    for (let x = 0; x < range.width; x++) {
      add(x, 0, DOWN);
      add(x, far.height - 1, UP);
    }
    for (let y = 0; y < range.height; y++) {
      add(0, y, RIGHT);
      add(far.width - 1, y, LEFT);
    }
    return entries;
  };
}
