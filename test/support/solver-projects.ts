// Small solvers that read input.txt, one for each kind of result, as files of a project.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./fixtures";

const sample = (...path) => readFileSync(join(ROOT, "media", ...path), "utf8");
const READ = `const map = require("fs").readFileSync(__dirname + "/input.txt", "utf8").trim().split("\\n");`;

const beamSolver = ({ tile = "map[y]?.[x]", afterwards = "" } = {}) => `${READ}
function energize(...start) {
  const [lit, seen, beams] = [new Set(), new Set(), [start]];
  while (beams.length > 0) {
    const [x, y, dx, dy] = beams.pop();
    const tile = ${tile};
    if (!tile || seen.has(String([x, y, dx, dy]))) continue;
    seen.add(String([x, y, dx, dy]));
    lit.add(x + "," + y);
    const go = (dx, dy) => beams.push([x + dx, y + dy, dx, dy]);
    if (tile === "/") go(-dy, -dx);
    else if (tile === "\\\\") go(dy, dx);
    else if ((tile === "|" && dx) || (tile === "-" && dy)) go(dy, dx), go(-dy, -dx);
    else go(dx, dy);
  }
  return lit.size;
}
console.log("Part 1:", energize(0, 0, 1, 0));
${afterwards}`;

const guardSolver = ({ ahead = "map[y + dy]?.[x + dx]", skips = "false" } = {}) => `${READ}
const startY = map.findIndex((row) => row.includes("^"));
function walk(obstruction) {
  const [visited, turns] = [new Set(), new Set()];
  let [x, y, dx, dy] = [map[startY].indexOf("^"), startY, 0, -1];
  while (map[y]?.[x]) {
    visited.add(x + "," + y);
    if (${ahead} === "#" || String([x + dx, y + dy]) === obstruction) {
      if (turns.has(String([x, y, dx, dy]))) return null;
      turns.add(String([x, y, dx, dy]));
      [dx, dy] = [-dy, dx];
    } else [x, y] = [x + dx, y + dy];
  }
  return visited;
}
const tiles = [...walk()];
console.log("Part 1:", tiles.length);
console.log("Part 2:", tiles.slice(1).filter((tile) => !(${skips}) && !walk(tile)).length);
`;

const guard = (code) => ({ code, input: sample("playground", "input.txt") });
const beam = (code) => ({ code, input: sample("samples", "beam-full.grid") });

export const SOLVER_PROJECTS = {
  right: guard(guardSolver()),
  "named-beam": beam(beamSolver({ tile: 'seen.size === 0 ? "." : map[y]?.[x]' })),
  // No catalogue has a solver that leaves out every third column.
  "unnamed-guard": guard(guardSolver({ skips: "parseInt(tile) % 3 === 2" })),
  "unnamed-beam": beam(
    beamSolver({
      afterwards: `const rows = [...map.keys()].filter((y) => y % 3 === 1);
console.log("Part 2:", Math.max(...rows.map((y) => energize(0, y, 1, 0))));`,
    }),
  ),
  crash: guard(guardSolver({ ahead: "map[y + dy][x + dx]" })),
  hang: beam(beamSolver().replace(/ \|\| seen.*\n.*\n/, ") continue;\n")),
  unlabelled: guard(guardSolver().replace('"Part 2:", ', '"Loops:", 99 + ')),
};
