// Guard, part 2: looks to the right for a track that runs that way.
const STEP = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const CLOCKWISE = { N: "E", E: "S", S: "W", W: "N" };

export default (lines) => {
  const tracks = lines.map((line) => [...line].map(() => ""));
  let y = lines.findIndex((line) => line.includes("^"));
  let [x, dir] = [lines[y].indexOf("^"), "N"];
  const options = new Set();
  for (;;) {
    tracks[y][x] += dir;
    const [nx, ny] = [x + STEP[dir][0], y + STEP[dir][1]];
    const ahead = lines[ny]?.[nx];
    if (!ahead) return options.size;
    const right = CLOCKWISE[dir];
    if (ahead === "#") {
      dir = right;
      continue;
    }
    for (
      let i = x, j = y;
      (lines[j]?.[i] ?? "#") !== "#";
      i += STEP[right][0], j += STEP[right][1]
    ) {
      if (ahead === "." && tracks[j][i].includes(right)) options.add(`${nx}/${ny}`);
    }
    [x, y] = [nx, ny];
  }
};
