import assert from "node:assert/strict";
import { diagnose } from "../../../src/aids/mistakes/diagnose";
import { gridToRows } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { beamWith, guardWith } from "../../support/faulty-solvers";
import { walkGuard } from "../../support/simulation";
import { BUGGY_SOLVERS, solverNamed } from "../../support/solvers";

const [beam, guard] = [puzzleById("beam"), puzzleById("guard")];
const INPUT_SIDE = 52;

/** The ids named for `solve`, given an input and a few small grids as Test My Solver would. */
async function idsFor(puzzle, part, solve, { inputError = 0, ask = undefined } = {}) {
  const run = (grid) => solve(gridToRows(grid));
  const input = puzzle.generate(INPUT_SIDE, INPUT_SIDE, 1);
  const small = Array.from({ length: 60 }, (_, seed) => puzzle.generate(9, 9, 500 + seed));
  const failing = small.find((grid) => run(grid) !== puzzle.answer(grid)[`part${part}`]);
  const grids = [input, ...small.slice(0, 6), ...(failing ? [failing] : [])];
  const observations = grids.map((grid) => ({ grid, outcome: run(grid) }));
  if (inputError) observations[0].outcome += inputError;
  let asks = 0;
  const diagnosis = await diagnose(puzzle, part, observations, {
    ask: ask ?? (async (grid) => (asks++, run(grid))),
    fit: (grid) => grid,
  });
  assert.ok(asks <= 35, `${asks} asks`);
  return diagnosis?.mistakes.map(({ id }) => id).sort();
}

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const keyOf = ({ x, y, heading }) => `${x},${y},${heading}`;

function startOf(rows) {
  const y = rows.findIndex((row) => row.includes("^"));
  return { x: rows[y].indexOf("^"), y, heading: 0 };
}

/** The guard's walk from any pose, until they leave or repeat. */
function wander(rows, { x, y, heading }) {
  const poses = new Map();
  let beforeLastTurn = 1;
  while (rows[y]?.[x] && !poses.has(keyOf({ x, y, heading }))) {
    poses.set(keyOf({ x, y, heading }), { x, y, heading });
    const [dx, dy] = STEPS[heading];
    if (rows[y + dy]?.[x + dx] === "#") [heading, beforeLastTurn] = [(heading + 1) % 4, poses.size];
    else [x, y] = [x + dx, y + dy];
  }
  const tiles = Array.from(poses.values(), (pose) => `${pose.x},${pose.y}`);
  return { poses: [...poses.values()], tiles, heading, beforeLastTurn };
}

describe("diagnose", () => {
  for (const { name, puzzle, part, mistake } of BUGGY_SOLVERS.filter((each) => each.mistake)) {
    it(`names the mistake of ${name}, and no other`, async () => {
      assert.deepEqual(await idsFor(puzzleById(puzzle), part, solverNamed(name)), [mistake]);
    });
  }

  for (const [faults, ids] of [
    [["flat index"], ["look-ahead-wraps"]],
    [["never placed"], ["obstruction-never-placed"]],
    [["four turns"], ["only-rectangles"]],
    [
      ["mid-walk", "turn and step"],
      ["mid-walk-obstacle", "turn-and-step"],
    ],
  ]) {
    it(`names a guard solver with ${faults.join(" and ")}`, async () => {
      assert.deepEqual(await idsFor(guard, 2, guardWith(...faults)), ids);
    });
  }

  for (const [faults, ids] of [
    [["one-way mirrors"], ["mirror-turns-one-way"]],
    [["left edge heads down"], ["edge-entries-wrong-heading"]],
    [["left edge transposed"], ["edge-entries-transposed"]],
    [
      ["one-way mirrors", "moves first"],
      ["first-tile-ignored", "mirror-turns-one-way"],
    ],
  ]) {
    it(`names a beam solver with ${faults.join(" and ")} @long`, async () => {
      assert.deepEqual(await idsFor(beam, 2, beamWith(...faults)), ids);
    });
  }

  it("tells apart two mistakes that are both one short on the first grids", async () => {
    const losesTopExit = (rows) => {
      const { visited } = walkGuard(rows);
      return visited.size - +([...visited.keys()].at(-1) < rows[0].length);
    };
    assert.deepEqual(await idsFor(guard, 1, losesTopExit), ["last-tile-left-out"]);
  });

  it("names a step off the map that is counted at two edges only", async () => {
    const solve = (rows) => {
      const { tiles, heading } = wander(rows, startOf(rows));
      return new Set(tiles).size + +(heading === 0 || heading === 3);
    };
    assert.deepEqual(await idsFor(guard, 1, solve), ["step-off-map-counted"]);
  });

  it("names a way out that is never marked", async () => {
    const solve = (rows) => {
      const { tiles, beforeLastTurn } = wander(rows, startOf(rows));
      return new Set(tiles.slice(0, beforeLastTurn)).size;
    };
    assert.deepEqual(await idsFor(guard, 1, solve), ["last-line-left-out"]);
  });

  it("names a solver that turns right and looks only for its own route", async () => {
    const solve = (rows) => {
      const { poses } = wander(rows, startOf(rows));
      const found = poses.flatMap(({ x, y, heading }, index) => {
        const ahead = { x: x + STEPS[heading][0], y: y + STEPS[heading][1] };
        if (rows[ahead.y]?.[ahead.x] !== ".") return [];
        const soFar = new Set(poses.slice(0, index).map(keyOf));
        const detour = wander(rows, { x, y, heading: (heading + 1) % 4 }).poses;
        return detour.some((pose) => soFar.has(keyOf(pose))) ? [`${ahead.x},${ahead.y}`] : [];
      });
      return new Set(found).size;
    };
    assert.deepEqual(await idsFor(guard, 2, solve), ["loop-must-rejoin-route"]);
  });

  it("names a beam that is followed for a fixed number of frames", async () => {
    const solve = (rows) => {
      const [seen, lit] = [new Set(), new Set()];
      let beams = [{ x: 0, y: 0, heading: 1 }];
      for (let frame = 0; frame < 100; frame++) {
        beams = beams.flatMap((pose) => {
          const { x, y, heading } = pose;
          if (!rows[y]?.[x] || seen.size === seen.add(keyOf(pose)).size) return [];
          lit.add(`${x},${y}`);
          const exits = {
            "/": [heading ^ 1],
            "\\": [3 - heading],
            "|": heading % 2 ? [0, 2] : [heading],
            "-": heading % 2 ? [heading] : [1, 3],
          }[rows[y][x]] ?? [heading];
          return exits.map((to) => ({ x: x + STEPS[to][0], y: y + STEPS[to][1], heading: to }));
        });
      }
      return lit.size;
    };
    assert.deepEqual(await idsFor(beam, 1, solve), ["step-limit-too-low"]);
  });

  it("names nothing for a right solver", async () => {
    assert.equal(await idsFor(guard, 2, guardWith()), undefined);
  });

  it("names nothing for a fault that it does not know, alone or beside one that it does @long", async () => {
    assert.equal(await idsFor(guard, 2, guardWith("every fifth skipped")), undefined);
    assert.equal(await idsFor(guard, 2, guardWith("every fifth skipped", "mid-walk")), undefined);
  });

  it("names nothing that does not account for the person's input @long", async () => {
    assert.equal(
      await idsFor(beam, 1, solverNamed("beam-moves-first"), { inputError: 500 }),
      undefined,
    );
  });

  it("names nothing for a solver that hangs or crashes on every grid", async () => {
    for (const outcome of ["hang", "crash"]) {
      assert.equal(await idsFor(guard, 1, () => outcome), undefined);
      assert.equal(await idsFor(guard, 2, () => outcome), undefined);
      assert.equal(await idsFor(beam, 1, () => outcome), undefined);
    }
  });

  it("names nothing that it could not confirm", async () => {
    const ask = async () => undefined;
    assert.equal(await idsFor(guard, 2, guardWith("mid-walk"), { ask }), undefined);
  });
});
