// Guard, part 1: stops before marking the tile on the edge.
export default (lines) => {
  let row = lines.findIndex((line) => line.includes("^"));
  let [col, down, across] = [lines[row].indexOf("^"), -1, 0];
  const seen = new Set();
  while (lines[row + down]?.[col + across] !== undefined) {
    if (lines[row + down][col + across] === "#") {
      [down, across] = [across, -down];
    } else {
      seen.add(`${row},${col}`);
      row += down;
      col += across;
    }
  }
  return seen.size;
};
