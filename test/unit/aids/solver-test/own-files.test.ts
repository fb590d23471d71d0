// Layouts in which a run could reach the person's own files. Each solver is right in part 1.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import {
  appendFileSync,
  closeSync,
  openSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join, relative } from "node:path";
import which from "which";
import { openProject } from "../../../../src/aids/solver-test/node/project";
import { withProgram } from "../../../../src/aids/solver-test/node/with-program";
import { testSolver } from "../../../../src/aids/solver-test/test-solver";
import { gridFromRows, gridToText } from "../../../../src/grid/grid";
import { guard } from "../../../../src/puzzles/guard";
import { fixtureText, toRows } from "../../../support/fixtures";
import {
  contentsOf,
  linkOrSkip,
  scratchFolders,
  scratchVariables,
  writeFiles,
} from "../../../support/folders";
import { simulateGuard } from "../../../support/simulation";

const isWindows = process.platform === "win32";
/** Node does not export this flag of libuv's. */
const UV_FS_O_EXLOCK = 0x10000000;
const INPUT = gridToText(guard.generate(30, 30, 1));
const EXAMPLE = fixtureText("cases", "guard-example.txt");
const NODE = `"${process.execPath}"`;
const PYTHON = which.sync(isWindows ? "python" : "python3", { nothrow: true });

const javascript = (text) => `const fs = require("fs");
const map = ${text}.trim().split("\\n");
let y = map.findIndex((row) => row.includes("^"));
let [x, dx, dy] = [map[y].indexOf("^"), 0, -1];
const seen = new Set([x + "," + y]);
while (map[y + dy]?.[x + dx]) {
  if (map[y + dy][x + dx] === "#") [dx, dy] = [-dy, dx];
  else seen.add((x += dx) + "," + (y += dy));
}
console.log("Part 1:", seen.size);
`;
const reading = (path) => javascript(`fs.readFileSync(${path}, "utf8")`);

const PYTHON_SOLVER = `from aoc import read
tiles = {x + y * 1j: tile for y, row in enumerate(read().split()) for x, tile in enumerate(row)}
at, step, seen = next(at for at in tiles if tiles[at] == "^"), -1j, set()
while at in tiles:
    seen.add(at)
    if tiles.get(at + step) == "#": step *= 1j
    else: at += step
print("Part 1:", len(seen))
`;
const PYTHON_HELPER = `import pathlib
def read():
    top = pathlib.Path(__file__).resolve().parents[2]
    (top / "last-run").write_text("now")
    return (top / "input.txt").read_text()
`;
const RUST_SOLVER = `fn main() {
    let map: Vec<&[u8]> = include_str!("../input.txt").lines().map(str::as_bytes).collect();
    let mut y = map.iter().position(|row| row.contains(&b'^')).unwrap() as isize;
    let mut x = map[y as usize].iter().position(|&tile| tile == b'^').unwrap() as isize;
    let (mut dx, mut dy, mut seen) = (0, -1, std::collections::HashSet::from([(x, y)]));
    while let Some(&tile) = map.get((y + dy) as usize).and_then(|row| row.get((x + dx) as usize)) {
        if tile == b'#' { (dx, dy) = (-dy, dx) } else { (x, y) = (x + dx, y + dy); seen.insert((x, y)); }
    }
    println!("Part 1: {}", seen.len());
}`;

describe("A person's own files", () => {
  const folderWith = scratchFolders();
  const setVariables = scratchVariables();
  const projectIn = (folder, command, { cwd = ".", input = "input.txt" } = {}) =>
    openProject({ command, cwd: join(folder, cwd), input: { path: join(folder, input) } });
  const test = (project) =>
    withProgram(project, (program) =>
      testSolver(guard, project.input.block.grid, program, { part: 1 }),
    );
  const copiedOf = (folder, { files }) =>
    files
      .filter(({ kind }) => kind === "file")
      .map(({ path }) => relative(folder, path).replaceAll("\\", "/"))
      .sort();

  /** The input's verdict would be "right" for a program that saw no other grid, so the example's counts too. */
  async function expectRightAndUnchanged(folder, ...rest) {
    const before = contentsOf(folder);
    const project = projectIn(folder, ...rest);
    const [{ verdict, example, summary, detail }] = await test(project);
    assert.deepEqual([verdict, example?.isRight], ["right", true], `${summary}\n${detail}`);
    assert.deepEqual(contentsOf(folder), before);
    return project;
  }

  describe("stay as they are, and the verdict is true, with", () => {
    it("a build folder that Cargo's settings share @long", async function () {
      if (!which.sync("cargo", { nothrow: true })) this.skip();
      this.timeout(180_000);
      const folder = folderWith({
        "day6/Cargo.toml": '[package]\nname = "day6"\nversion = "0.1.0"\nedition = "2021"\n',
        "day6/src/main.rs": RUST_SOLVER,
        "day6/input.txt": INPUT,
      });
      writeFiles(folder, {
        "day6/.cargo/config.toml": `[build]\ntarget-dir = '${join(folder, "builds")}'\n`,
      });
      const command = "cargo run --quiet --offline";
      const runOwn = () => execSync(command, { cwd: join(folder, "day6"), encoding: "utf8" });
      const printed = `Part 1: ${simulateGuard(toRows(INPUT)).part1}\n`;
      assert.equal(runOwn(), printed);
      await expectRightAndUnchanged(folder, command, { cwd: "day6", input: "day6/input.txt" });
      assert.equal(runOwn(), printed);
    });

    it("a workspace's package that is linked from node_modules", async function () {
      const folder = folderWith({
        "input.txt": INPUT,
        "day6.js": reading('require("@aoc/util")'),
        "packages/util/index.js": `require("fs").writeFileSync(__dirname + "/last-run", "now");
          module.exports = __dirname + "/../../input.txt";`,
      });
      linkOrSkip(this, join(folder, "packages/util"), join(folder, "node_modules/@aoc/util"));
      await expectRightAndUnchanged(folder, `${NODE} day6.js`);
    });

    for (const [how, installed, setting] of [
      ["a path", (source) => ({ "aoc.pth": source }), ""],
      [
        "a finder, under a command that sets PYTHONPATH",
        (source) => ({
          "aoc.pth": "import aoc_finder",
          "aoc_finder.py": `import sys, importlib.machinery as machinery
class Finder:
    def find_spec(self, name, path=None, target=None):
        return machinery.PathFinder.find_spec(name, [${JSON.stringify(source)}]) if name == "aoc" else None
sys.meta_path.append(Finder())`,
        }),
        isWindows ? "set PYTHONPATH=.&& " : "PYTHONPATH=. ",
      ],
    ]) {
      it(`an editable Python install by ${how}`, async function () {
        if (!PYTHON) this.skip();
        const folder = folderWith({
          "project/input.txt": INPUT,
          "project/day6.py": PYTHON_SOLVER,
          "project/src/aoc/__init__.py": PYTHON_HELPER,
        });
        execFileSync(PYTHON, ["-m", "venv", "--without-pip", join(folder, "venv")]);
        const python = join(folder, "venv", isWindows ? "Scripts" : "bin", "python");
        const where = "import sysconfig; print(sysconfig.get_path('purelib'))";
        const packages = execFileSync(python, ["-Xutf8", "-c", where], { encoding: "utf8" }).trim();
        writeFiles(packages, installed(join(folder, "project", "src")));
        await expectRightAndUnchanged(folder, `${setting}"${python}" day6.py`, {
          cwd: "project",
          input: "project/input.txt",
        });
      });
    }

    it("a path with a space, as tab completion writes it", async () => {
      const solver = `${reading('__dirname + "/input.txt"')} fs.writeFileSync(__dirname + "/last-run", "now");`;
      const folder = folderWith({ "input.txt": INPUT, "d.js": solver }, "my proj ");
      const path = join(folder, "d.js");
      await expectRightAndUnchanged(
        folder,
        `${NODE} ${isWindows ? `"${path}"` : path.replaceAll(" ", "\\ ")}`,
      );
    });

    it("a path that looks like a list of paths", async () => {
      const solver = reading('__dirname + "/input.txt"');
      const folder = folderWith({ "input.txt": INPUT, "d.js": solver }, `Day 6${delimiter} Guard`);
      await expectRightAndUnchanged(folder, `${NODE} "${join(folder, "d.js")}"`);
    });

    it("a file that another program has locked", async function () {
      if (!isWindows) this.skip();
      const folder = folderWith({ "input.txt": INPUT, "d.js": reading("0"), ".vs/index": "x" });
      const lock = openSync(join(folder, ".vs", "index"), UV_FS_O_EXLOCK);
      try {
        assert.throws(() => readFileSync(join(folder, ".vs", "index")), /EBUSY/);
        assert.equal((await test(projectIn(folder, `${NODE} d.js`)))[0].verdict, "right");
      } finally {
        closeSync(lock);
      }
    });

    it("an input in Downloads, of which nothing else is copied", async () => {
      const folder = folderWith({
        "aoc/day6.js": reading("process.argv[2]"),
        "Downloads/input.txt": INPUT,
        "Downloads/taxes.txt": "private",
      });
      const where = { cwd: "aoc", input: "Downloads/input.txt" };
      const project = await expectRightAndUnchanged(
        folder,
        `${NODE} day6.js ../Downloads/input.txt`,
        where,
      );
      assert.deepEqual(copiedOf(folder, project), ["Downloads/input.txt", "aoc/day6.js"]);
    });

    it("a solver in the home folder, of which only what it names is copied", async () => {
      const home = folderWith({
        "input.txt": INPUT,
        "day6.js": reading('require("./lib/paths").input'),
        "lib/paths.js": 'module.exports = require("../names.json");',
        "names.json": '{ "input": "input.txt" }',
        ...{
          ".netrc": "",
          ".env": "",
          "paths.txt": "",
          "lib/diary.js": "",
          "Pictures/index.js": "",
        },
      });
      setVariables({ HOME: home, USERPROFILE: home });
      // VS Code writes the drive in lower case.
      const folder = home.replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
      const project = await expectRightAndUnchanged(folder, `${NODE} day6.js`);
      assert.deepEqual(copiedOf(home, project), [
        "day6.js",
        "input.txt",
        "lib/paths.js",
        "names.json",
      ]);
    });

    it("the example over several lines of the solver, and the input on one", async () => {
      const solver = `const example = \`\n${EXAMPLE}\`;\n${javascript(JSON.stringify(INPUT))}`;
      await expectRightAndUnchanged(folderWith({ "day6.js": solver }), `${NODE} day6.js`, {
        input: "day6.js",
      });
    });
  });

  it("are reached neither through a link on the way to the project nor through a variable", async function () {
    const folder = folderWith({
      "real/input.txt": INPUT,
      "real/data/notes": "mine",
      "real/a.js": `for (const each of [__dirname, process.env.AOC_DATA]) require("fs").writeFileSync(each + "/notes", "lost");`,
    });
    linkOrSkip(this, join(folder, "real"), join(folder, "link"));
    setVariables({ AOC_DATA: join(folder, "link", "data") });
    const before = contentsOf(folder);
    const project = projectIn(folder, `${NODE} "${join(folder, "link", "a.js")}"`, {
      cwd: "link",
      input: "link/input.txt",
    });
    const run = await withProgram(project, (program) =>
      program.run({ grid: undefined, shouldStop: () => false }),
    );
    assert.deepEqual([run.ending, contentsOf(folder)], ["finished", before]);
  });

  it("keep a whole environment of conda's or Python's in its place", () => {
    const folder = folderWith({
      "input.txt": INPUT,
      ...{
        ".conda/conda-meta/history": "",
        ".conda/python.exe": "",
        "venv/pyvenv.cfg": "",
        "venv/bin/python": "",
      },
    });
    const { files } = projectIn(folder, `"${join(folder, ".conda", "python.exe")}" day6.py`);
    const kinds = files.map(({ path, kind }) => `${relative(folder, path)}: ${kind}`).sort();
    assert.deepEqual(kinds, [
      ".conda: dependency",
      ": folder",
      "input.txt: file",
      "venv: dependency",
    ]);
  });

  describe("that the copy lacks are named", () => {
    const warningOn = (project) =>
      withProgram(project, async (program) => {
        await program.run({ grid: project.input.block.grid, shouldStop: () => false });
        return program.copyWarning;
      });
    const projectWith = (code) => {
      const folder = folderWith({
        "day6/input.txt": INPUT,
        "day6/a.js": code,
        ...{
          "day6/.cache/table.json": "1",
          "day6/film.mp4": "",
          "utils/index.js": "",
          "day5/a.js": "",
        },
      });
      truncateSync(join(folder, "day6/film.mp4"), 21 * 2 ** 20);
      return projectIn(folder, `${NODE} a.js`, { cwd: "day6", input: "day6/input.txt" });
    };

    it("by a solver that cannot start", async () => {
      const [{ status, summary, notes }] = await test(projectWith('require("../utils")'));
      assert.equal(status, "cannot start");
      assert.match(
        [summary, ...notes].join(" "),
        /copy that lacks \.\.[\\/]utils\. .* Git repository\./,
      );
    });

    it("where only the error or only the source has the name", async () => {
      const inError = 'require("./.ca" + "che/table.json")';
      const inSource = 'try { require("fs").statSync("film.mp4") } catch { process.exit(1) }';
      assert.match(await warningOn(projectWith(inError)), /lacks \.cache\. Caches/);
      assert.match(await warningOn(projectWith(inSource)), /lacks film\.mp4\. /);
    });

    it("but not for another error", async () => {
      assert.equal(await warningOn(projectWith("const utils = null; utils.read();")), undefined);
    });
  });

  describe("are guarded", () => {
    const GRID = gridFromRows(toRows(EXAMPLE));
    const writing = (name) => {
      const folder = folderWith({ "input.txt": INPUT, "notes.md": "", "out/answer.txt": "" });
      const path = `${JSON.stringify(folder)} + ${name}`;
      writeFileSync(join(folder, "a.js"), `${reading("0")}fs.appendFileSync(${path}, "x");`);
      return projectIn(folder, `${NODE} a.js`);
    };

    it("by stopping at a file that each run changes", async () => {
      await assert.rejects(
        test(writing('"/out/answer.txt"')),
        /each run of your solver changes .*answer\.txt, /,
      );
    });

    it("by stopping where each run adds another file", async () => {
      await assert.rejects(test(writing('"/log-" + Date.now()')), /changes .*log-\d+, /);
    });

    it("by naming a file that only the first run writes, as it does a cache", async () => {
      const folder = folderWith({ "input.txt": INPUT });
      const cache = JSON.stringify(join(folder, "cache.txt"));
      const caching = `if (!fs.existsSync(${cache})) fs.writeFileSync(${cache}, "x");`;
      writeFileSync(join(folder, "a.js"), reading("0") + caching);
      const [{ notes }] = await test(projectIn(folder, `${NODE} a.js`));
      assert.match(notes.join(" "), /^Your own .*cache\.txt changed during the first run\./);
    });

    it("but not from the person's saves, however often they come", async () => {
      const folder = folderWith({ "input.txt": INPUT, "notes.md": "", "a.js": reading("0") });
      const project = projectIn(folder, `${NODE} a.js`);
      const saving = setInterval(() => appendFileSync(join(folder, "notes.md"), "x"), 5);
      setTimeout(() => appendFileSync(join(folder, "a.js"), "// saved once"));
      const [{ verdict, notes }] = await test(project).finally(() => clearInterval(saving));
      assert.equal(verdict, "right");
      assert.doesNotMatch(notes.join(" "), /notes\.md/);
    });

    it("nor from a file that the editor has saved, even in step with the runs", async () => {
      const project = writing('"/notes.md"');
      const notes = join(project.cwd, "notes.md");
      const warning = await withProgram(
        project,
        async (program) => {
          await program.run({ grid: GRID, shouldStop: () => false });
          return program.changeWarning;
        },
        new Set([notes]),
      );
      assert.equal(warning, undefined);
      assert.equal(readFileSync(notes, "utf8"), "x");
    });
  });
});
