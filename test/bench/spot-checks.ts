// Answers for grids on which the plain simulation would take hours. Part 1 comes from a trace,
// which goes step by step and shares no method with the solvers. Part 2 comes from the solver's
// verdict on every candidate, after traces have confirmed a sample of those verdicts.
import assert from "node:assert/strict";
import type { Grid } from "../../src/grid/grid";
import { entryAt, PART_1_ENTRY } from "../../src/puzzles/beam/entries";
import { countEntries } from "../../src/puzzles/beam/solve";
import { traceBeam } from "../../src/puzzles/beam/trace";
import { surveyGuard } from "../../src/puzzles/guard/solve";
import { traceGuard } from "../../src/puzzles/guard/trace";
import type { Answers } from "../../src/puzzles/puzzle";
import { stepTile } from "../../src/puzzles/trace";

/** The traces of one sample cover about this many tiles in all. */
const TILES_PER_SAMPLE = 4_000_000;
const SMALLEST_SAMPLE = 2;

export function spotCheckBeam(grid: Grid): Answers {
  const counts = countEntries(grid);
  const part2 = counts.reduce((most, count) => Math.max(most, count));
  for (const entry of [counts.indexOf(part2), ...sampleIndices(grid, counts.length)]) {
    const traced = traceBeam(grid, entryAt(grid, entry)).touchedCount;
    assert.equal(counts[entry], traced, `The count for entry ${entry} is wrong.`);
  }
  return { part1: traceBeam(grid, PART_1_ENTRY).touchedCount, part2 };
}

export function spotCheckGuard(grid: Grid): Answers {
  const { steps, touchedCount: part1, loopStart } = traceGuard(grid);
  if (loopStart !== undefined) return { part1, part2: null };
  const { loopTiles } = surveyGuard(grid);
  const sample = [
    ...sampleIndices(grid, loopTiles.length).map((index) => loopTiles[index]),
    ...sampleIndices(grid, steps.length).map((index) => stepTile(steps[index])),
  ];
  for (const tile of sample.filter((tile) => tile !== stepTile(steps[0]))) {
    const loops = traceGuard(grid, tile).loopStart !== undefined;
    assert.equal(loopTiles.includes(tile), loops, `The verdict on tile ${tile} is wrong.`);
  }
  return { part1, part2: loopTiles.length };
}

/** Evenly spread below `length`. */
function sampleIndices({ tiles }: Grid, length: number): number[] {
  const affordable = Math.max(SMALLEST_SAMPLE, Math.floor(TILES_PER_SAMPLE / tiles.length));
  const size = Math.min(length, affordable);
  return Array.from({ length: size }, (_, index) => Math.floor(((index + 0.5) * length) / size));
}
