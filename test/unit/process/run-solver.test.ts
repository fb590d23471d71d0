import assert from "node:assert/strict";
import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { withSolver } from "../../../src/process/run-solver";
import { TimeLimit } from "../../../src/process/time-limit";
import { probeCommand, watchProbe } from "../../support/process-probe";
import { nodeCommand } from "../../support/solvers";

const GRID = "\\.\n.|\n";
const runOnce = (command, options = {}) => withSolver({ command, ...options }, (run) => run(GRID));
const echo = async (rest, options?) => {
  const { output } = await runOnce(probeCommand(`echo ${rest}`), options);
  const [file, text, cwd] = JSON.parse(output);
  return { file, text, cwd };
};

describe("withSolver", () => {
  it("passes the grid as a file, and removes its folder", async () => {
    const { file, text } = await echo("{}");
    assert.equal(text, GRID);
    assert.equal(existsSync(dirname(file)), false);
  });

  it("passes the grid on standard input, in the folder that it is given", async () => {
    const cwd = realpathSync(__dirname);
    assert.deepEqual(await echo("", { cwd }), { file: null, text: GRID, cwd });
  });

  it("keeps an awkward path as one word, quoted by the person or not", async () => {
    const folder = mkdtempSync(join(tmpdir(), "it's $HOME & %PATH% "));
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const before = process.env[variable];
    process.env[variable] = folder;
    try {
      for (const placeholder of ["{}", '"{}"']) {
        const { file, text } = await echo(placeholder);
        assert.deepEqual([dirname(dirname(file)), text], [folder, GRID]);
      }
    } finally {
      if (before === undefined) delete process.env[variable];
      else process.env[variable] = before;
      rmSync(folder, { recursive: true });
    }
  });

  it("removes the folder when the search throws", async () => {
    const search = withSolver({ command: probeCommand("echo {}") }, async (run) => {
      throw new Error(JSON.parse((await run(GRID)).output)[0]);
    });
    await assert.rejects(
      search,
      ({ message }) => /input\.txt$/.test(message) && !existsSync(message),
    );
  });

  it("reports a crash with what the solver said", async () => {
    assert.deepEqual(await runOnce(probeCommand("crash")), {
      kind: "crash",
      detail: "broken\u0007",
    });
  });

  it("reports a command that cannot start", async () => {
    const missing = await runOnce("no-such-solver-program {}");
    assert.equal(missing.kind, "cannot start");
    assert.match(missing.detail, /no-such-solver-program/);
    assert.equal((await runOnce(nodeCommand("no-such-script.js"))).kind, "cannot start");
    const misplaced = await runOnce(probeCommand("echo"), { cwd: join(__dirname, "nowhere") });
    assert.equal(misplaced.kind, "cannot start");
    assert.match(misplaced.detail, /nowhere/);
  });

  it("ends a solver that prints too much", async () => {
    const outcome = await runOnce(probeCommand("flood"), { maxOutputBytes: 10_000 });
    assert.deepEqual(outcome, { kind: "too much output" });
  });

  it("ends a solver and its child on a timeout", async () => {
    const { port, ended } = await watchProbe();
    const outcome = await runOnce(probeCommand(`hang-with-child ${port}`), { timeoutMs: 2000 });
    assert.deepEqual(outcome, { kind: "timeout" });
    await ended;
  });

  for (const action of ["hang", "hang-with-child", "hang-with-detached-child"]) {
    it(`leaves no process after cancelling ${action}`, async () => {
      const { port, started, ended } = await watchProbe();
      const controller = new AbortController();
      const outcome = runOnce(probeCommand(`${action} ${port}`), { signal: controller.signal });
      await started;
      controller.abort();
      assert.deepEqual(await outcome, { kind: "cancelled" });
      await ended;
    });
  }
});

describe("TimeLimit", () => {
  it("follows the solver's pace on small grids only, unless it is fixed", () => {
    const large = ".".repeat(1000);
    const limit = new TimeLimit();
    assert.equal(limit.for(GRID), 10_000);
    limit.record(GRID, 100);
    limit.record(large, 9000);
    assert.deepEqual([limit.for(GRID), limit.for(large)], [1500, 60_000]);
    assert.equal(new TimeLimit(7).for(large), 7);
  });
});
