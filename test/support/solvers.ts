// The programs in buggy-solvers, in this process or as commands. They share no code with src.
import { createRequire } from "node:module";
import { join } from "node:path";
import { toRows } from "./fixtures";

const FOLDER = join(__dirname, "buggy-solvers");
const load = createRequire(__filename);

export const solverNamed = (name) => load(join(FOLDER, `${name}.mjs`)).default;

/** A `RunSolver` around a function from rows to what it prints. */
export const inProcess = (solve) => async (text) => {
  try {
    return { kind: "finished", output: String(solve(toRows(text))) };
  } catch (error) {
    return { kind: "crash", detail: error.message };
  }
};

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
  { name: "guard-wraps-around", part: 1 },
  { name: "beam-moves-first", part: 1, mistake: "first-tile-ignored" },
  { name: "beam-visited-tiles", part: 1, mistake: "visited-without-heading" },
  { name: "beam-shared-state", part: 2, mistake: "state-kept-between-entries" },
  { name: "beam-counts-outside", part: 1, mistake: "off-grid-counted" },
].map((solver) => ({ ...solver, puzzle: solver.name.split("-")[0] }));
