// Guard, part 2, with no mistake.
export default (lines) => {
  const startRow = lines.findIndex((line) => line.includes("^"));
  const patrol = (blockRow, blockCol, onTile) => {
    let [r, c, dr, dc] = [startRow, lines[startRow].indexOf("^"), -1, 0];
    const bumps = new Set();
    while (lines[r]?.[c]) {
      onTile?.(r, c);
      if (lines[r + dr]?.[c + dc] === "#" || (r + dr === blockRow && c + dc === blockCol)) {
        if (bumps.size === bumps.add(`${r} ${c} ${dr} ${dc}`).size) return true;
        [dr, dc] = [dc, -dr];
      } else {
        r += dr;
        c += dc;
      }
    }
    return false;
  };
  const path = new Map();
  patrol(NaN, NaN, (r, c) => path.set(`${r} ${c}`, [r, c]));
  return [...path.values()].filter(([r, c]) => lines[r][c] === "." && patrol(r, c)).length;
};
