// The plain simulation again, kept in order of time: the tiles that are stood on at each moment.
import { deflect, DX, DY } from "./simulation";

/** Moves all `fronts` at once by `advance`, until each has left the grid or repeated itself. */
function momentsOf(rows, fronts, advance) {
  const [moments, seen] = [[], new Set()];
  const isNew = ({ x, y, heading }) => {
    const key = `${x},${y},${heading}`;
    return rows[y]?.[x] !== undefined && !seen.has(key) && seen.add(key);
  };
  for (
    fronts = fronts.filter(isNew);
    fronts.length > 0;
    fronts = fronts.flatMap(advance).filter(isNew)
  ) {
    moments.push(fronts.map(({ x, y }) => y * rows[0].length + x));
  }
  return moments;
}

const ahead = ({ x, y }, heading) => ({ x: x + DX[heading], y: y + DY[heading], heading });

export function beamMoments(rows, entry = { x: 0, y: 0, heading: 1 }) {
  return momentsOf(rows, [entry], (front) =>
    deflect(rows[front.y][front.x], front.heading).map((heading) => ahead(front, heading)),
  );
}

export function guardMoments(rows, obstruction = -1) {
  const y = rows.findIndex((row) => /[^.#]/.test(row));
  const x = rows[y].search(/[^.#]/);
  const start = { x, y, heading: "^>v<".indexOf(rows[y][x].toLowerCase()) };
  return momentsOf(rows, [start], (guard) => {
    const next = ahead(guard, guard.heading);
    const tile = rows[next.y]?.[next.x];
    const blocked = tile === "#" || (tile && next.y * rows[0].length + next.x === obstruction);
    return blocked ? { ...guard, heading: (guard.heading + 1) % 4 } : next;
  });
}

/** The tiles touched up to and including `moment`. */
export const touchedBy = (moments, moment) => new Set(moments.slice(0, moment + 1).flat());
