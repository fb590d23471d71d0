// The rules of both puzzles, one step at a time. It shares no code with src, which it checks.
// Grids are arrays of row strings, and headings are 0 to 3, clockwise from up.

export const DX = [0, 1, 0, -1];
export const DY = [-1, 0, 1, 0];

export function deflect(tile, heading) {
  const vertical = heading % 2 === 0;
  if (tile === "/") return [[1, 0, 3, 2][heading]];
  if (tile === "\\") return [[3, 2, 1, 0][heading]];
  if (tile === "|" && !vertical) return [0, 2];
  if (tile === "-" && vertical) return [1, 3];
  return [heading];
}

/** Maps each energized tile, as `y * width + x`, to the set of headings that enter it. */
export function fireBeam(rows, entry = { x: 0, y: 0, heading: 1 }) {
  const lit = new Map();
  const beams = [entry];
  while (beams.length > 0) {
    const { x, y, heading } = beams.pop();
    const tile = rows[y]?.[x];
    if (tile === undefined) continue;
    const index = y * rows[0].length + x;
    if (!lit.has(index)) lit.set(index, new Set());
    if (lit.get(index).has(heading)) continue;
    lit.get(index).add(heading);
    for (const next of deflect(tile, heading)) {
      beams.push({ x: x + DX[next], y: y + DY[next], heading: next });
    }
  }
  return lit;
}

/** Every inward entry, clockwise from the top left. */
export function beamEntries(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const along = (length, entry) => Array.from({ length }, (_, index) => entry(index));
  return [
    ...along(width, (x) => ({ x, y: 0, heading: 2 })),
    ...along(height, (y) => ({ x: width - 1, y, heading: 3 })),
    ...along(width, (x) => ({ x: width - 1 - x, y: height - 1, heading: 0 })),
    ...along(height, (y) => ({ x: 0, y: height - 1 - y, heading: 1 })),
  ];
}

export function simulateBeam(rows) {
  const counts = beamEntries(rows).map((entry) => fireBeam(rows, entry).size);
  return { part1: fireBeam(rows).size, part2: counts.reduce((a, b) => Math.max(a, b)) };
}

/**
 * `visited` maps each tile, in the order first reached, to the set of headings faced there.
 * `obstruction` is a tile, as `y * width + x`, that holds one more obstacle.
 */
export function walkGuard(rows, obstruction = -1) {
  const width = rows[0].length;
  let y = rows.findIndex((row) => /[^.#]/.test(row));
  let x = rows[y].search(/[^.#]/);
  let heading = "^>v<".indexOf(rows[y][x].toLowerCase());
  const visited = new Map();
  while (true) {
    const index = y * width + x;
    if (!visited.has(index)) visited.set(index, new Set());
    if (visited.get(index).has(heading)) return { visited, loops: true };
    visited.get(index).add(heading);
    const [aheadX, aheadY] = [x + DX[heading], y + DY[heading]];
    const ahead = rows[aheadY]?.[aheadX];
    if (ahead === undefined) return { visited, loops: false };
    if (ahead === "#" || aheadY * width + aheadX === obstruction) heading = (heading + 1) % 4;
    else [x, y] = [aheadX, aheadY];
  }
}

/** The loop-making tiles in the order first reached, or null if the guard never leaves. */
export function loopTiles(rows) {
  const { visited, loops } = walkGuard(rows);
  if (loops) return null;
  return [...visited.keys()].slice(1).filter((tile) => walkGuard(rows, tile).loops);
}

export function simulateGuard(rows) {
  return { part1: walkGuard(rows).visited.size, part2: loopTiles(rows)?.length ?? null };
}
