// Beam, part 1: stops at any tile that is lit already.
const NEXT = {
  "/": { R: "U", U: "R", L: "D", D: "L" },
  "\\": { R: "D", D: "R", L: "U", U: "L" },
  "|": { R: "UD", L: "UD" },
  "-": { U: "LR", D: "LR" },
};

export default (lines) => {
  const energized = new Set();
  const shine = (row, col, dir) => {
    if (!lines[row]?.[col] || energized.has(`${row}:${col}`)) return;
    energized.add(`${row}:${col}`);
    for (const d of NEXT[lines[row][col]]?.[dir] ?? dir) {
      shine(row + (d === "D") - (d === "U"), col + (d === "R") - (d === "L"), d);
    }
  };
  shine(0, 0, "R");
  return energized.size;
};
