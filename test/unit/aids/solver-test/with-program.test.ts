import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { chmodSync, existsSync, readdirSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { gridFromRows } from "../../../../src/grid/grid";
import { ON_GRID } from "../../../../src/aids/solver-test/node/environment";
import { readInputFile } from "../../../../src/aids/solver-test/node/input-file";
import { openProject } from "../../../../src/aids/solver-test/node/project";
import { withProgram } from "../../../../src/aids/solver-test/node/with-program";
import { cli } from "../../../support/cli";
import { eventually } from "../../../support/eventually";
import { ROOT } from "../../../support/fixtures";
import { contentsOf, linkOrSkip, scratchFolders, scratchVariables } from "../../../support/folders";
import { probeCommand, watchProbe } from "../../../support/process-probe";
import { nodeCommand } from "../../../support/solvers";

const ROWS = [String.raw`.|..\.`, String.raw`..-.\.`, "./....", "....|.", ".-....", "......"];
const INPUT = `${ROWS.join("\n")}\n`;
const GRID = gridFromRows(["\\.", ".|"]);
const GRID_TEXT = "\\.\n.|\n";
const SHOW = (path) => `process.stdout.write(require("fs").readFileSync(${path}))`;

describe("InputFile", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const escaped = (row) => row.replaceAll("\\", "\\\\");
  for (const [name, write] of Object.entries({
    "no final newline": (rows) => rows.join("\n"),
    "CRLF and a BOM": (rows) => `\ufeff${rows.join("\r\n")}\r\n`,
    "UTF-16": (rows) => utf16(`${rows.join("\r\n")}\r\n`),
    "an indented raw literal": (rows) =>
      `GRID = r"""\n    ${rows.join("\n    ")}\n"""\nsolve(GRID)\n`,
    "a template literal": (rows) => `export default \`${rows.map(escaped).join("\n")}\`;\n`,
    "quoted rows": (rows) =>
      `String[] g = {\n${rows.map((row) => `  "${escaped(row)}"`).join(",\n")}\n};\n`,
    "one line, after a smaller grid of several": (rows) =>
      `a = r"""\n.|...\n..-..\n./...\n.....\n...|.\n"""\nb = "${rows.map(escaped).join("\\n")}"\n`,
    "a smaller grid before it": (rows) =>
      `a = r"""\n.|...\n..-..\n./...\n.....\n...|.\n"""\nb = r"""\n${rows.join("\n")}\n"""\n`,
  })) {
    it(`writes another grid with ${name}`, () => {
      const written = readInputFile(Buffer.from(write(ROWS))).withGrid(GRID);
      assert.deepEqual(written, Buffer.from(write(["\\.", ".|"])));
    });
  }

  it("writes the character that stands for every backslash in the input", () => {
    const file = readInputFile(Buffer.from(".|.#.\n/.-#.\n./...\n.#./.\n.....\n"));
    assert.deepEqual(file.withGrid(GRID), Buffer.from("#.\n.|\n"));
  });

  it("takes no typo for a backslash", () => {
    const file = readInputFile(Buffer.from(".|...\n/.-x.\n.....\n.....\n.....\n"));
    assert.equal(file.status, "broken");
  });
});

describe("withProgram", () => {
  const folderWith = scratchFolders();
  const setVariables = scratchVariables();
  const projectIn = (folder, command, { cwd = ".", input = "input.txt" } = {}) =>
    openProject({ command, cwd: join(folder, cwd), input: { path: join(folder, input) } });
  const runOnce = (project, shouldStop = () => false) =>
    withProgram(project, (program) => program.run({ grid: GRID, shouldStop }));
  const runIn = (...args) => runOnce(projectIn(...args));
  const runProbe = (rest, shouldStop?) =>
    runOnce(projectIn(folderWith({ "input.txt": INPUT }), probeCommand(rest)), shouldStop);

  describe("gives the grid to a program that reads", () => {
    for (const [how, path, rest] of [
      ["a fixed path", '"../inputs/16.txt"', ""],
      ["a path from its own folder", '__dirname + "/../inputs/16.txt"', ""],
      ["through a helper in a parent folder", 'require("../lib/path.js")', ""],
      ["through a package", 'require("finder")', ""],
      ["a copy of the input", '"build/16.txt"', ""],
      ["{}", "process.argv[2]", "{}"],
      ["standard input", "0", ""],
      ...(process.platform === "win32" ? [] : [["/dev/stdin", '"/dev/stdin"', ""]]),
    ]) {
      it(how, async () => {
        const folder = folderWith({
          ".git/HEAD": "",
          ".gitignore": "inputs\nnode_modules\n",
          "inputs/16.txt": INPUT,
          "2023/build/16.txt": INPUT,
          "2023/day16.js": SHOW(path),
          "lib/path.js": 'module.exports = __dirname + "/../inputs/16.txt";',
          "node_modules/finder/index.js": 'module.exports = "../inputs/16.txt";',
        });
        const where = { cwd: "2023", input: "inputs/16.txt" };
        assert.equal((await runIn(folder, nodeCommand("day16.js", rest), where)).stdout, GRID_TEXT);
      });
    }

    it("beside itself, when it is named by an absolute path from another folder", async () => {
      const folder = folderWith({
        "a/input.txt": INPUT,
        "a/day16.js": SHOW('__dirname + "/input.txt"'),
        "b/notes": "",
      });
      const command = nodeCommand(join(folder, "a", "day16.js"));
      assert.equal(
        (await runIn(folder, command, { cwd: "b", input: "a/input.txt" })).stdout,
        GRID_TEXT,
      );
    });
  });

  it("changes none of the person's files, whatever the program writes, and removes the copy", async function () {
    const writer = `const fs = require("fs");
      for (const name of ["input.txt", "outside/notes", "inside/notes", "node_modules/.cache", __filename]) fs.writeFileSync(name, "lost");
      fs.rmSync("data", { recursive: true });
      console.log(process.cwd());`;
    const outside = folderWith({ notes: "mine" });
    const folder = folderWith({
      "input.txt": INPUT,
      "data/notes": "mine",
      "node_modules/a/b.js": "",
      "day16.js": writer,
    });
    linkOrSkip(this, outside, join(folder, "outside"));
    linkOrSkip(this, join(folder, "data"), join(folder, "inside"));
    const before = [folder, outside].map(contentsOf);
    const { ending, stdout } = await runIn(folder, nodeCommand(join(folder, "day16.js")));
    assert.deepEqual([ending, existsSync(stdout.trim())], ["finished", false]);
    assert.deepEqual([folder, outside].map(contentsOf), before);
  });

  it("leaves out history, caches and large build output", () => {
    const objects = Array.from({ length: 400 }, (_, index) => [`build/${index}.o`, ""]);
    const folder = folderWith({
      "input.txt": INPUT,
      ".git/objects/1": "",
      "target/CACHEDIR.TAG": "",
      "target/release/day16": "",
      "target/release/day15": "",
      "bin/helper.js": "",
      ...Object.fromEntries(objects),
    });
    const { files } = projectIn(folder, "target/release/day16");
    const copied = new Set(files.filter(({ kind }) => kind === "file").map(({ path }) => path));
    const expected = ["input.txt", "target/release/day16", "bin/helper.js"];
    assert.deepEqual(copied, new Set(expected.map((name) => join(folder, name))));
  });

  it("copies only the nearest files of a project that is over the limit, and says so", async () => {
    const films = Array.from({ length: 12 }, (_, index) => `films/old/${index}`);
    const folder = folderWith({
      "input.txt": INPUT,
      "day16.js": SHOW("0"),
      ...Object.fromEntries(films.map((name) => [name, ""])),
    });
    for (const name of films) truncateSync(join(folder, name), 19 * 2 ** 20);
    const project = projectIn(folder, nodeCommand("day16.js"));
    assert.ok(project.files.every(({ bytes }) => bytes < 1000));
    assert.equal((await runOnce(project)).stdout, GRID_TEXT);
    assert.match(await withProgram(project, async (program) => program.copyWarning), /200 MiB/);
  });

  it("leaves a build step out on request, once the copy has been built", async function () {
    if (process.platform === "win32") this.skip();
    const folder = folderWith({ "input.txt": INPUT, make: "#!/bin/sh\necho built\n" });
    chmodSync(join(folder, "make"), 0o755);
    const project = projectIn(folder, "PATH=. make all && echo ran");
    const outputs = await withProgram(project, async (program) => {
      const run = async (skipBuild) =>
        (await program.run({ grid: GRID, skipBuild, shouldStop: () => false })).stdout;
      return [await run(true), await run(true), await run(false)];
    });
    assert.deepEqual(outputs, ["built\nran\n", "ran\n", "built\nran\n"]);
  });

  it("shows the person's own paths in a traceback, and keeps the editor's variables from it", async () => {
    const folder = folderWith({
      "input.txt": INPUT,
      "day16.js": "throw new Error(process.env.VSCODE_TEST)",
    });
    setVariables({ VSCODE_TEST: "leaked" });
    const { ending, stderr } = await runIn(folder, nodeCommand("day16.js"));
    assert.equal(ending, "crashed");
    assert.ok(stderr.startsWith(join(folder, "day16.js")) && !stderr.includes("leaked"), stderr);
  });

  describe("with another temporary folder", () => {
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";

    for (const name of ["José's $HOME & ", "%PATH% "]) {
      it(`keeps a path with ${name}as one word, quoted by the person or not`, async () => {
        const folder = folderWith({ "input.txt": INPUT });
        setVariables({ [variable]: folderWith({}, name) });
        for (const placeholder of ["{}", '"{}"']) {
          const { stdout } = await runIn(folder, probeCommand(`echo ${placeholder}`));
          const [file, text] = JSON.parse(stdout);
          assert.deepEqual(
            [dirname(dirname(dirname(file))), text],
            [process.env[variable], GRID_TEXT],
          );
        }
      });
    }

    it("ends a hung solver after SIGKILL, and the next test clears the copy but no living test's", async function () {
      // Windows has no watchdog: there the editor's test process outlives the editor instead.
      if (process.platform === "win32") this.skip();
      const folder = folderWith({ "input.txt": INPUT, ".env": "SESSION=secret" });
      const living = `energize-grid-copy-${process.pid}-living`;
      const temporary = folderWith({ [`${living}/1`]: "" });
      setVariables({ [variable]: temporary });
      const { port, started, ended } = await watchProbe();
      const command = probeCommand(`hang-with-detached-child ${port}`);
      const running = cli(["shrink", "--run", command, "--answer", "1", "input.txt"], "", {
        cwd: folder,
      });
      await started;
      running.child.kill("SIGKILL");
      await Promise.all([running, ended]);
      assert.equal(readdirSync(temporary).length, 2);
      await runIn(folder, "exit");
      assert.deepEqual(readdirSync(temporary), [living]);
    });

    it("ends a hung solver and removes the copy when the editor is killed", async () => {
      const folder = folderWith({ "input.txt": INPUT });
      const temporary = folderWith();
      setVariables({ [variable]: temporary });
      const { port, started, ended } = await watchProbe();
      const input = { path: join(folder, "input.txt") };
      const request = {
        type: "test",
        setup: { command: probeCommand(`hang ${port}`), cwd: folder, input },
        options: { answer: 1 },
      };
      const start = `require("child_process").fork(process.argv[1], { execArgv: [], detached: true, stdio: ["ignore", "ignore", "ignore", "ipc"] }).send(JSON.parse(process.argv[2]))`;
      const editor = spawn(process.execPath, [
        "-e",
        start,
        join(ROOT, "dist", "solver-test.js"),
        JSON.stringify(request),
      ]);
      await started;
      editor.kill("SIGKILL");
      await ended;
      await eventually(() => assert.deepEqual(readdirSync(temporary), []));
    });

    it("keeps the result where a helper that was left behind holds the copy open", async () => {
      const { port, started, ended } = await watchProbe();
      const folder = folderWith({ "input.txt": INPUT });
      setVariables({ [variable]: folderWith() });
      const run = await withProgram(
        projectIn(folder, probeCommand(`leave-helper ${port}`)),
        async (program) => {
          const [result] = await Promise.all([
            program.run({ grid: GRID, shouldStop: () => false }),
            started,
          ]);
          return result;
        },
      );
      (await started)[0].end();
      await ended;
      assert.equal(run.ending, "finished");
    });

    it("says that it is missing", async () => {
      const folder = folderWith({ "input.txt": INPUT });
      setVariables({ [variable]: join(folder, "nowhere") });
      await assert.rejects(
        runIn(folder, "anything"),
        /Cannot copy the project to the temporary folder .*nowhere/,
      );
    });
  });

  it("runs `node` where none is installed", async () => {
    const folder = folderWith({ "input.txt": INPUT, "day16.js": SHOW("0") });
    setVariables({ PATH: folderWith() });
    assert.equal((await runIn(folder, "node day16.js")).stdout, GRID_TEXT);
  });

  it("gives a debugger a script that has the grid as standard input", async () => {
    const folder = folderWith({ "input.txt": INPUT, "day16.js": SHOW("0"), empty: "" });
    setVariables({ PATH: folderWith() });
    for (const command of [nodeCommand("day16.js"), "node day16.js"])
      assert.equal((await runIn(folder, `${ON_GRID} ${command} < empty`)).stdout, GRID_TEXT);
  });

  it("runs a command with the shell that it was written for, and with its environment first", async function () {
    if (process.platform === "win32") this.skip();
    const cwd = folderWith({ "input.txt": INPUT });
    const firstOnPath = folderWith({ node: "#!/bin/sh\necho activated\n" });
    chmodSync(join(firstOnPath, "node"), 0o755);
    const setup = {
      command: "time cat <(node)",
      shell: "bash",
      firstOnPath,
      cwd,
      input: { text: INPUT },
    };
    assert.equal((await runOnce(openProject(setup))).stdout, "activated\n");
  });

  it("runs in a fresh copy on request, in place of a used one", async () => {
    const counter = `const fs = require("fs"); fs.appendFileSync("count", "x");
      console.log(fs.readFileSync("count", "utf8"), fs.readdirSync(require("path").join(process.env.ENERGIZE_GRID_FILE, "../..")).length);`;
    const project = projectIn(
      folderWith({ "input.txt": INPUT, "a.js": counter }),
      nodeCommand("a.js"),
    );
    const outputs = await withProgram(project, async (program) => {
      const run = async (inFreshCopy) =>
        (await program.run({ grid: GRID, inFreshCopy, shouldStop: () => false })).stdout;
      return [await run(false), await run(false), await run(true)];
    });
    assert.deepEqual(outputs, ["x 1\n", "xx 1\n", "x 1\n"]);
  });

  it("reads the same numbers in every copy from a program that prints its paths", async () => {
    const project = projectIn(
      folderWith({ "input.txt": INPUT, "a.js": "console.log(7, __filename, process.argv[2])" }),
      nodeCommand("a.js", "{}"),
    );
    const [first, second] = await withProgram(project, (program) =>
      Promise.all([1, 2].map(() => program.run({ grid: GRID, shouldStop: () => false }))),
    );
    assert.notEqual(first.stdout, second.stdout);
    assert.deepEqual(first.numbers, second.numbers);
  });

  it("says where an input was that has been moved", () => {
    assert.throws(
      () => projectIn(folderWith(), "anything"),
      /Your input is no longer at .*input\.txt\.$/,
    );
  });

  for (const action of ["hang", "hang-with-child", "hang-with-detached-child"]) {
    it(`leaves no process after stopping ${action}`, async () => {
      const { port, started, ended } = await watchProbe();
      let hasStarted = false;
      void started.then(() => (hasStarted = true));
      assert.equal((await runProbe(`${action} ${port}`, () => hasStarted)).ending, "stopped");
      await ended;
    });
  }
});
