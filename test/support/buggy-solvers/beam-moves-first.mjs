// Beam, part 1: starts on the first tile and moves before it looks.
export default (lines) => {
  const lit = new Set(["0,0"]);
  const seen = new Set();
  const queue = [[0, 0, 1, 0]];
  for (const [px, py, dx, dy] of queue) {
    const [x, y] = [px + dx, py + dy];
    const tile = lines[y]?.[x];
    if (!tile || seen.has([x, y, dx, dy].join())) continue;
    seen.add([x, y, dx, dy].join());
    lit.add(`${x},${y}`);
    if (tile === "/") queue.push([x, y, -dy, -dx]);
    else if (tile === "\\") queue.push([x, y, dy, dx]);
    else if (tile === "|" && dx) queue.push([x, y, 0, -1], [x, y, 0, 1]);
    else if (tile === "-" && dy) queue.push([x, y, -1, 0], [x, y, 1, 0]);
    else queue.push([x, y, dx, dy]);
  }
  return lit.size;
};
