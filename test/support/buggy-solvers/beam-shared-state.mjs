// Beam, part 2: never clears its record between entries.
export default (lines) => {
  const [rows, cols] = [lines.length, lines[0].length];
  const record = lines.map((line) => [...line].map(() => []));
  const energize = (...start) => {
    const stack = [start];
    while (stack.length) {
      const [r, c, dr, dc] = stack.pop();
      if (r < 0 || c < 0 || r >= rows || c >= cols || record[r][c].includes(3 * dr + dc)) continue;
      record[r][c].push(3 * dr + dc);
      const ch = lines[r][c];
      const splits = (ch === "|" && dc !== 0) || (ch === "-" && dr !== 0);
      if (splits || ch === "/") stack.push([r - dc, c - dr, -dc, -dr]);
      if (splits || ch === "\\") stack.push([r + dc, c + dr, dc, dr]);
      else if (ch !== "/") stack.push([r + dr, c + dc, dr, dc]);
    }
    return record.flat().filter((dirs) => dirs.length).length;
  };
  let best = 0;
  for (let r = 0; r < rows; r++)
    best = Math.max(best, energize(r, 0, 0, 1), energize(r, cols - 1, 0, -1));
  for (let c = 0; c < cols; c++)
    best = Math.max(best, energize(0, c, 1, 0), energize(rows - 1, c, -1, 0));
  return best;
};
