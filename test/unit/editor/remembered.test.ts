import assert from "node:assert/strict";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { openProject } from "../../../src/aids/solver-test/node/project";
import { withProgram } from "../../../src/aids/solver-test/node/with-program";
import { rememberedTests, setupOf } from "../../../src/editor/aids/solver-test/remembered";
import { gridFromRows } from "../../../src/grid/grid";
import { fixtureText } from "../../support/fixtures";
import { scratchFolders } from "../../support/folders";

describe("A test that version 2.0.0 remembered", () => {
  const folderWith = scratchFolders();
  const text = fixtureText("cases", "guard-example.txt");
  const isWindows = process.platform === "win32";

  for (const [what, command, isSaved] of [
    [
      "changes folder",
      isWindows ? `cd "Jo's & 6" && node a.js {}` : String.raw`cd 'Jo'\''s & 6' && node a.js {}`,
      true,
    ],
    [
      "sets a variable",
      `${isWindows ? "set PYTHONPATH=.&&" : "PYTHONPATH=."} node "Jo's & 6/a.js" in.txt`,
      true,
    ],
    ["has an unsaved grid", `node "Jo's & 6/a.js" {}`, false],
  ]) {
    it(`still runs where it ${what}`, async () => {
      const code = 'process.stdout.write(require("fs").readFileSync(process.argv[2]))';
      const folder = folderWith({ "Jo's & 6/a.js": code, "in.txt": text });
      const input = isSaved ? { path: join(folder, "in.txt") } : { text };
      const stored = {
        solverTests: [{ solver: join(folder, "Jo's & 6", "a.js"), input, folder, command }],
      };
      const [test] = rememberedTests({ get: (key) => stored[key] });
      const { stdout } = await withProgram(openProject(setupOf(test)), (program) =>
        program.run({ grid: gridFromRows(["#.", "^."]), shouldStop: () => false }),
      );
      assert.equal(stdout, "#.\n^.\n");
    });
  }

  it("still runs in a folder whose name looks like a list or an option", () => {
    for (const name of [`Day 6${delimiter} Guard`, "day=6", join("2024", "día 6")]) {
      const command = `cd ${isWindows ? `"${name}"` : `'${name}'`} && node a.js`;
      const { cwd } = setupOf({ solver: "", input: { text }, folder: homedir(), command });
      assert.equal(cwd, join(homedir(), name));
    }
  });
});
