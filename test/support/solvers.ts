// The programs in buggy-solvers, in this process or as commands. They share no code with src.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PrintedNumbers } from "../../src/aids/solver-test/printed-numbers";
import { gridToRows } from "../../src/grid/grid";

const FOLDER = join(__dirname, "buggy-solvers");
const load = createRequire(__filename);

export const solverNamed = (name) => load(join(FOLDER, `${name}.mjs`)).default;

/** Thrown by a stand-in for a program where that would never end. */
export const HANG = Symbol("hang");

/**
 * A `Program` around `main(rows, print, request)`, on a clock of its own: a run takes `msFor(rows)`.
 * What `main` returns is printed last. With `flushes`, a run that is stopped has printed all that.
 */
export function inProcess(main, { msFor = (rows) => 10 + rows.length / 100, ...rest } = {}) {
  const seen = [];
  async function run(request) {
    const rows = request.grid ? gridToRows(request.grid) : [];
    seen.push(rows);
    let [ending, stdout, stderr, needed] = ["finished", "", "", msFor(rows)];
    const print = (...words) => (stdout += `${words.join(" ")}\n`);
    try {
      const last = main(rows, print, request);
      if (last !== undefined) print(last);
    } catch (error) {
      if (error === HANG) needed = Infinity;
      else [ending, stderr] = ["crashed", String(error)];
    }
    const soFar = needed === Infinity || rest.flushes ? output(stdout, "") : output("", "");
    // A long run lets many short ones go by, as it would beside them.
    for (let ms = 100; ms < needed; ms *= 1.02) {
      if (request.shouldStop({ ...soFar, ms }, false)) return { ...soFar, ending: "stopped", ms };
      if (rows.length > 32) await setImmediate();
    }
    const exit = `Exit code ${+(ending === "crashed")}.`;
    return { ...output(stdout, stderr), ending, exit, ms: needed };
  }
  return { cores: 2, hasBuildStep: false, run, seen, ...rest };
}

function output(stdout, stderr) {
  const numbers = { stdout: new PrintedNumbers(), stderr: new PrintedNumbers() };
  numbers.stdout.add(`${stdout}\n`);
  numbers.stderr.add(`${stderr}\n`);
  return { stdout, stderr, numbers, bytes: stdout.length + stderr.length };
}

export const nodeCommand = (script, rest = "") => `"${process.execPath}" "${script}" ${rest}`;

export const commandFor = (name, rest = "{}") =>
  nodeCommand(join(FOLDER, "run.mjs"), `${name} ${rest}`);

/** `mistake` is the id in the catalogue, where it has one. */
export const BUGGY_SOLVERS = [
  { name: "guard-mid-walk", part: 2, mistake: "mid-walk-obstacle" },
  { name: "guard-list-of-positions", part: 2, mistake: "duplicates-counted" },
  { name: "guard-looks-right", part: 2, mistake: "look-right-only" },
  { name: "guard-turns-and-steps", part: 2, mistake: "turn-and-step" },
  { name: "guard-turning-points", part: 2, mistake: "turn-tile-without-heading" },
  { name: "guard-forgets-last-tile", part: 1, mistake: "last-tile-left-out" },
  { name: "guard-wraps-around", part: 1, mistake: "look-ahead-wraps" },
  { name: "beam-moves-first", part: 1, mistake: "first-tile-ignored" },
  { name: "beam-visited-tiles", part: 1, mistake: "visited-without-heading" },
  { name: "beam-shared-state", part: 2, mistake: "state-kept-between-entries" },
  { name: "beam-counts-outside", part: 1, mistake: "off-grid-counted" },
].map((solver) => ({ ...solver, puzzle: solver.name.split("-")[0] }));
