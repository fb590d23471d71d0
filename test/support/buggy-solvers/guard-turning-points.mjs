// Guard, part 2: remembers where the guard turned, but not which way they faced.
export default (lines) => {
  const y0 = lines.findIndex((line) => line.includes("^"));
  const x0 = lines[y0].indexOf("^");
  let loops = 0;
  lines.forEach((line, oy) => {
    for (let ox = 0; ox < line.length; ox++) {
      if (line[ox] !== ".") continue;
      const guard = { x: x0, y: y0, vx: 0, vy: -1 };
      const turnedAt = new Set();
      while (lines[guard.y]?.[guard.x]) {
        const [x, y] = [guard.x + guard.vx, guard.y + guard.vy];
        if (lines[y]?.[x] !== "#" && (x !== ox || y !== oy)) {
          guard.x = x;
          guard.y = y;
          continue;
        }
        const here = guard.y * line.length + guard.x;
        if (turnedAt.has(here)) {
          loops++;
          break;
        }
        turnedAt.add(here);
        [guard.vx, guard.vy] = [0 - guard.vy, guard.vx];
      }
    }
  });
  return loops;
};
