import assert from "node:assert/strict";
import { join } from "node:path";
import { inputsFor } from "../../../src/editor/aids/solver-test/partners";
import { gridToText } from "../../../src/grid/grid";
import { beam } from "../../../src/puzzles/beam";
import { guard } from "../../../src/puzzles/guard";
import { scratchFolders, writeFiles } from "../../support/folders";

describe("inputsFor", () => {
  const folderWith = scratchFolders();
  const INPUTS = {
    "a/input.txt": gridToText(beam.generate(20, 20, 1)),
    "b/input.txt": gridToText(guard.generate(20, 20, 1)),
  };

  for (const [name, workspace, solver, input] of [
    ["the day in the solver's name", "puzzles", "day06.py", "b/input.txt"],
    ["the day in the workspace's name", "day16", "main.py", "a/input.txt"],
    ["no number above the workspace", "user6/puzzles", "a/main.py", "a/input.txt"],
  ]) {
    it(`goes by ${name}`, async () => {
      const folder = join(folderWith(), workspace);
      writeFiles(folder, INPUTS);
      const paths = Object.keys(INPUTS).map((path) => join(folder, path));
      const ranking = await inputsFor({ path: join(folder, solver), text: "" }, { folder, paths });
      assert.deepEqual([ranking.paths[0], ranking.isClear], [join(folder, input), true]);
    });
  }
});
