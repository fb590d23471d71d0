// Installs what would be published into empty folders, and solves a grid with each.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { version } from "../../package.json";
import { fixturePath, ROOT } from "../support/fixtures";

const TYPED_USE = `
import { solve, solveAll, GridError } from "energize-grid";
const puzzle: "beam" | "guard" = solve(".").puzzle;
const parts: (number | null)[] = solveAll(".").map(({ part2 }) => part2);
const lineOf = (error: GridError): number => error.line;
// @ts-expect-error The text is required.
solve();
`;

const PACKAGES = {
  "the npm tarball": (run, folder) => {
    run(`npm pack --pack-destination "${folder}"`, ROOT);
    return `./energize-grid-${version}.tgz`;
  },
  "a git address": () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [name, addressOf] of Object.entries(PACKAGES)) {
  describe(`installed from ${name}`, () => {
    let folder;
    const run = (command, cwd = folder) =>
      execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

    before(() => {
      folder = mkdtempSync(join(tmpdir(), "energize-grid-"));
      writeFileSync(join(folder, "package.json"), "{}");
      copyFileSync(fixturePath("cases", "guard-example.txt"), join(folder, "input"));
      run(`npm install "${addressOf(run, folder)}"`);
    });
    after(() => rmSync(folder, { recursive: true }));

    it("has a command line", () => {
      const { part1, part2 } = JSON.parse(run("npx --no-install energize-grid --json input"));
      assert.deepEqual([part1, part2], [41, 6]);
    });

    it("can run a person's solver", () => {
      writeFileSync(join(folder, "solver.js"), "console.log(0)");
      const found = run(
        'npx --no-install energize-grid shrink --part 1 --run "node solver.js" --json input',
      );
      assert.equal(JSON.parse(found).actual, 0);
    });

    for (const [file, load] of [
      ["use.cjs", 'const { solve } = require("energize-grid");'],
      ["use.mjs", 'import { solve } from "energize-grid";'],
    ]) {
      it(`has a library for ${file}`, () => {
        writeFileSync(join(folder, file), `${load} console.log(solve(".|.\\n...\\n").part1);`);
        assert.equal(run(`node ${file}`).trim(), "3");
      });
    }

    it("has types for both kinds of module", () => {
      for (const file of ["use.cts", "use.mts"]) writeFileSync(join(folder, file), TYPED_USE);
      const tsc = require.resolve("typescript/bin/tsc");
      assert.equal(run(`node "${tsc}" --noEmit --strict --module node16 use.cts use.mts`), "");
    });
  });
}
