// Guard, part 2: keeps the path in a list, not a set.
export default (lines) => {
  const width = lines[0].length + 2;
  const border = " ".repeat(width);
  const lab = border + lines.map((line) => ` ${line} `).join("") + border;
  const moves = [-width, 1, width, -1];
  const walk = (extra, path) => {
    let [at, facing] = [lab.indexOf("^"), 0];
    const corners = new Set();
    while (lab[at] !== " ") {
      const next = at + moves[facing];
      if (lab[next] !== "#" && next !== extra) {
        at = next;
        path?.push(at);
      } else if (corners.has(at * 4 + facing)) {
        return "loop";
      } else {
        corners.add(at * 4 + facing);
        facing = (facing + 1) % 4;
      }
    }
    return "out";
  };
  const path = [];
  walk(-1, path);
  return path.filter((at) => lab[at] === "." && walk(at) === "loop").length;
};
