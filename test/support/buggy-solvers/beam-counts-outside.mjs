// Beam, part 1: records a position before it checks the bounds.
export default (lines) => {
  const history = new Map();
  let beams = [{ x: 0, y: 0, way: 0 }];
  while (beams.length > 0) {
    beams = beams.flatMap(({ x, y, way }) => {
      const ways = history.get(`${x} ${y}`) ?? 0;
      history.set(`${x} ${y}`, ways | (1 << way));
      const cell = lines[y]?.[x];
      if (!cell || ways & (1 << way)) return [];
      const turns = { "/": [3 - way], "\\": [way ^ 1], [way % 2 ? "-" : "|"]: [3 - way, way ^ 1] };
      return (turns[cell] ?? [way]).map((next) => ({
        x: x + [1, 0, -1, 0][next],
        y: y + [0, 1, 0, -1][next],
        way: next,
      }));
    });
  }
  return history.size;
};
