// Beam, part 1: joins x and y with no comma, so (1, 11) is (11, 1). No model has this mistake.
export default (lines) => {
  const done = new Set();
  const lit = new Set();
  const todo = [[0, 0, 1, 0]];
  while (todo.length > 0) {
    const beam = todo.pop();
    const [x, y, u, v] = beam;
    if (!lines[y]?.[x] || done.has(String(beam))) continue;
    done.add(String(beam));
    lit.add(`${x}${y}`);
    const go = (du, dv) => todo.push([x + du, y + dv, du, dv]);
    const splitter = u === 0 ? "-" : "|";
    if (lines[y][x] === "/" || lines[y][x] === splitter) go(-v, -u);
    if (lines[y][x] === "\\" || lines[y][x] === splitter) go(v, u);
    else if (lines[y][x] !== "/") go(u, v);
  }
  return lit.size;
};
