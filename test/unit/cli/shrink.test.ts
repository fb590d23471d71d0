// Runs the built command on real programs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { ask } from "../../../src/cli/aids/shrink-terminal";
import { gridToText } from "../../../src/grid/grid";
import { puzzleById } from "../../../src/puzzles";
import { cli } from "../../support/cli";
import { ROOT, toRows } from "../../support/fixtures";
import { contentsOf, scratchFolders } from "../../support/folders";
import { probeCommand, watchProbe } from "../../support/process-probe";
import { simulateBeam } from "../../support/simulation";
import { nodeCommand, solverNamed } from "../../support/solvers";

const INPUT = gridToText(puzzleById("beam").generate(30, 30, 1));
const SOLVER = readFileSync(join(ROOT, "test/support/buggy-solvers/beam-moves-first.mjs"), "utf8");
const main = (text) => `import { readFileSync } from "node:fs";
  import solve from "./solver.mjs";
  console.log("Day 16, part 1:", solve(${text}.trim().split("\\n")));`;

describe("energize-grid shrink", () => {
  const folderWith = scratchFolders();
  const project = (text) =>
    folderWith({ "input.txt": INPUT, "solver.mjs": SOLVER, "main.mjs": main(text) });
  const shrink = (cwd, command, ...rest) =>
    cli(["shrink", "--run", command, ...rest, "input.txt"], "", { cwd });
  const RUN = nodeCommand("main.mjs");

  it("needs only the command and the input, and changes no file", async () => {
    const folder = project('readFileSync("input.txt", "utf8")');
    const before = contentsOf(folder);
    const { code, stdout } = await shrink(folder, RUN, "--json");
    const { grid, runs, summary, ...rest } = JSON.parse(stdout);
    assert.deepEqual(rest, {
      part: 1,
      verdict: "too low",
      expected: simulateBeam(toRows(grid)).part1,
      actual: solverNamed("beam-moves-first")(toRows(grid)),
      failure: "wrong number",
      edgeCase: false,
      mistakes: [{ id: "first-tile-ignored", title: "The entry tile ignored" }],
      status: "found",
    });
    assert.ok(runs > 0 && rest.actual < rest.expected && summary.includes("too low"));
    assert.deepEqual([code, contentsOf(folder)], [0, before]);
  });

  it("prints the verdict, the grid and the mistake, but not the input's answer @long", async () => {
    const { stdout } = await shrink(
      project('readFileSync(process.argv[2], "utf8")'),
      `${RUN} {}`,
      "--part",
      "1",
    );
    assert.match(
      stdout,
      /^Part 1: Your solver gives \d+ on your input, which is too low\.\nOn this \d × \d grid .*\n\n\\/,
    );
    assert.match(stdout, /^The entry tile ignored$/m);
    assert.ok(!stdout.includes(String(simulateBeam(toRows(INPUT)).part1)));
  });

  it("lists flags where it cannot tell, and each judges its number @long", async () => {
    const source = `console.error("Lit $(tiles):", require("fs").readFileSync(0).length + 9000)`;
    const [folder, command] = [
      folderWith({ "input.txt": INPUT, "a.js": source }),
      nodeCommand("a.js"),
    ];
    const { code, stdout } = await shrink(folder, command);
    const [, flag] = /^ {4}(--integer=[\w:-]+) +9930 in: Lit \$\(tiles\): 9930$/m.exec(stdout);
    assert.deepEqual([code, stdout.startsWith("Cannot tell")], [0, true]);
    const judged = await shrink(folder, command, "--part", "1", flag, "--json");
    assert.equal(
      JSON.parse(judged.stdout).summary,
      "Your solver gives 9930 on your input, which is too high.",
    );
  });

  it("asks for each part until it gets a reply that it offered", async () => {
    const place = { stream: "stdout", index: -1 };
    const question = {
      parts: [1, 2],
      printedOn: "the example",
      lines: ["sum 7"],
      candidates: [{ value: 7, line: 0, columns: [4, 5], place }],
    };
    const replyTo = (text) => ask(question, Readable.from([text]), new PassThrough());
    assert.deepEqual(await replyTo("7\n0\n1\n"), { 1: "not printed", 2: place });
    assert.equal(await replyTo("1\n"), undefined);
  });

  it("finds an answer amid a flood, in little memory", async () => {
    const { part1 } = simulateBeam(toRows(INPUT));
    const flood = `const rows = ("#".repeat(99) + "\\n").repeat(200);
      const flood = () => { for (let n = 0; n < 2000; n++) console.log("At", n * 2, rows); };
      if (require("fs").readFileSync(0).length > 900) flood(), console.log("Part 1: ${part1}"), flood();`;
    const folder = folderWith({ "input.txt": INPUT, "a.js": flood });
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=48" };
    const { stdout } = await cli(
      ["shrink", "--run", nodeCommand("--max-old-space-size=500", "a.js"), "input.txt"],
      "",
      { cwd: folder, env },
    );
    assert.match(stdout, /^Part 1: Your solver is right on your input/);
  });

  it("shows a grid while the input runs, and takes it back if the input is right @long", async () => {
    const source = `import { readFileSync } from "node:fs";
      import solve from "./solver.mjs";
      const rows = readFileSync(0, "utf8").trim().split("\\n");
      if (rows.length < 30) console.log("Part 1:", solve(rows));
      else setTimeout(() => console.log("Part 1: ${simulateBeam(toRows(INPUT)).part1}"), 20_000);`;
    const folder = folderWith({ "input.txt": INPUT, "solver.mjs": SOLVER, "main.mjs": source });
    const { stdout, stderr } = await shrink(folder, RUN);
    assert.match(stderr, /^Part 1: Waiting .*On this \d × \d grid.*replaces all of the above/s);
    assert.match(stdout, /^Part 1: Your solver is right on your input/);
    assert.doesNotMatch(stdout, /On this/);
  });

  it("exits with 1 for a program that reads the input by its absolute path", async () => {
    const elsewhere = JSON.stringify(join(folderWith({ "input.txt": INPUT }), "input.txt"));
    const { code, stderr } = await shrink(project(`readFileSync(${elsewhere}, "utf8")`), RUN);
    assert.equal(code, 1);
    assert.match(stderr, /^Your solver ignores the grid/);
  });

  for (const [what, command, said] of [
    ["no such program", "no-such-solver-program {}", /no-such-solver-program/],
    ["a missing module", nodeCommand("nothing.mjs"), /nothing\.mjs/],
    ["a crash before it reads anything", probeCommand("crash"), /^ {4}broken<U\+0007>$/m],
  ]) {
    it(`exits with 1 and quotes what was said, as plain text, for ${what}`, async () => {
      const { code, stderr } = await shrink(project('""'), command);
      assert.equal(code, 1);
      assert.match(stderr, /^Your solver cannot start/);
      assert.match(stderr, said);
    });
  }

  it("leaves no process behind after Ctrl+C", async function () {
    // Windows cannot send Ctrl+C to one process.
    if (process.platform === "win32") this.skip();
    const { port, started, ended } = await watchProbe();
    const running = shrink(project('""'), probeCommand(`hang-with-child ${port}`), "--answer", "1");
    await started;
    running.child.kill("SIGINT");
    const stdout = "Cancelled before anything was known.\n";
    assert.deepEqual(await running, { code: 130, stdout, stderr: "" });
    await ended;
  });
});
