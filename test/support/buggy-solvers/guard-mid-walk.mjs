// Guard, part 2: blocks the tile ahead wherever the guard happens to be.
export default (lines) => {
  const map = lines.map((line) => [...line]);
  const stuck = (x, y, dx, dy) => {
    const hits = new Set();
    while (map[y + dy]?.[x + dx]) {
      if (map[y + dy][x + dx] === "#") {
        const hit = [x, y, dx, dy].join();
        if (hits.has(hit)) return true;
        hits.add(hit);
        [dx, dy] = [-dy, dx];
      } else {
        x += dx;
        y += dy;
      }
    }
    return false;
  };
  let y = map.findIndex((row) => row.includes("^"));
  let [x, dx, dy] = [map[y].indexOf("^"), 0, -1];
  const spots = new Set();
  for (let ahead; (ahead = map[y + dy]?.[x + dx]);) {
    if (ahead === "#") {
      [dx, dy] = [-dy, dx];
      continue;
    }
    if (ahead === ".") {
      map[y + dy][x + dx] = "#";
      if (stuck(x, y, dx, dy)) spots.add(`${x + dx},${y + dy}`);
      map[y + dy][x + dx] = ".";
    }
    x += dx;
    y += dy;
  }
  return spots.size;
};
