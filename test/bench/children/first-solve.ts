// Run as `node --expose-gc first-solve.js LIBRARY FILE`: solves once in a new process, and prints
// what that cost as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as Library from "../../../src/library";

export interface FirstSolve {
  readonly part1: number;
  readonly part2: number | null;
  readonly loadMilliseconds: number;
  readonly solveMilliseconds: number;
  /** How far the solve raised the process's resident memory at its highest. */
  readonly peakBytes: number;
  /** What is still on the heap or in buffers after the solve and a collection. */
  readonly heldBytes: number;
}

function collectedUsage() {
  // One collection finds the dead buffers, and the next waits until they have been freed.
  gc!();
  gc!();
  const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
  return { resident: rss, held: heapUsed + arrayBuffers };
}

const [libraryPath, file] = process.argv.slice(2);
const text = readFileSync(file, "utf8");

const loadStart = performance.now();
const { solve }: typeof Library = createRequire(__filename)(libraryPath);
const loadMilliseconds = performance.now() - loadStart;

const before = collectedUsage();
const solveStart = performance.now();
const { part1, part2 } = solve(text);
const solveMilliseconds = performance.now() - solveStart;

const peakBytes = process.resourceUsage().maxRSS * 1024 - before.resident;
// Weak references hold until the task that made them has ended.
setImmediate(() => {
  const heldBytes = collectedUsage().held - before.held;
  const report: FirstSolve = {
    part1,
    part2,
    loadMilliseconds,
    solveMilliseconds,
    peakBytes,
    heldBytes,
  };
  console.log(JSON.stringify(report));
});
