// Guard, part 2: turns with an `if` and then always moves.
const ROWS = [-1, 0, 1, 0];
const COLS = [0, 1, 0, -1];

export default (lines) => {
  const grid = lines.map((line) => line.split(""));
  const top = grid.findIndex((row) => row.includes("^"));
  const left = grid[top].indexOf("^");
  const simulate = (trail) => {
    const turns = {};
    for (let i = top, j = left, d = 0; grid[i]?.[j]; i += ROWS[d], j += COLS[d]) {
      trail?.add(i * 1000 + j);
      if (grid[i + ROWS[d]]?.[j + COLS[d]] === "#") {
        if (turns[[i, j, d]]) return 1;
        turns[[i, j, d]] = true;
        d = (d + 1) % 4;
      }
    }
    return 0;
  };
  const trail = new Set();
  simulate(trail);
  let total = 0;
  for (const key of trail) {
    const [i, j] = [Math.floor(key / 1000), key % 1000];
    if (grid[i][j] !== ".") continue;
    grid[i][j] = "#";
    total += simulate();
    grid[i][j] = ".";
  }
  return total;
};
