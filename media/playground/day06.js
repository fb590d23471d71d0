// A solver for the guard puzzle that gets the example right, and part 2 of input.txt wrong.
// Run "Test My Solver" from the command palette (F1) to see why. To find the line, set a breakpoint
// in the loop, debug the failing grid, watch `visited` on the grid, and Run to First Wrong Tile.
const { readFileSync } = require("node:fs");

const map = readFileSync("input.txt", "utf8").trim().split(/\r?\n/);
const startY = map.findIndex((row) => row.includes("^"));
const startX = map[startY].indexOf("^");

/** The tiles that the guard visits, or null if they never leave. */
function walk(obstruction) {
  const isBlocked = (x, y) => map[y]?.[x] === "#" || `${x},${y}` === obstruction;
  const visited = new Set();
  const turns = new Set();
  let [x, y, dx, dy] = [startX, startY, 0, -1];
  while (map[y]?.[x]) {
    visited.add(`${x},${y}`);
    if (isBlocked(x + dx, y + dy)) {
      const turn = `${x},${y},${dx},${dy}`;
      if (turns.has(turn)) return null;
      turns.add(turn);
      [dx, dy] = [-dy, dx];
    }
    x += dx;
    y += dy;
  }
  return visited;
}

const tiles = [...walk()];
const loops = tiles.slice(1).filter((tile) => walk(tile) === null);
console.log("Part 1:", tiles.length);
console.log("Part 2:", loops.length);
