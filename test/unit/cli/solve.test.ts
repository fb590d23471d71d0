import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text as textOf } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { CASES, fixturePath, fixtureText, FORMS, ROOT } from "../../support/fixtures";

const CLI = join(ROOT, "dist", "cli.js");
const BEAM = fixturePath("cases", "beam-example.txt");
const GUARD = fixturePath("cases", "guard-example.txt");

function run(args, options = {}) {
  const settings = { encoding: "utf8", cwd: fixturePath("forms"), maxBuffer: Infinity, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], settings);
  return { status, stdout, stderr };
}

const records = (stdout) =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const answers = ({ puzzle, part1, part2 }) => ({ puzzle, part1, part2 });

/** The place and the wording for each broken form. */
const MESSAGES = {
  "short-row.txt": /^4:1: This row has 8 tiles where the other rows have 9\./,
  "typo-first-row.txt": /^1:5: "l" is not a tile/,
  "typo-middle-row.txt": /^4:1: "," is not a tile/,
  "ellipsis.txt": /^1:4: "…" .* stands for three dots/,
  "no-guard.txt": /^1:1: .* obstacles but no guard/,
  "two-guards.txt": /^3:7: .* 2 guards .* line 1, column 1 and at line 3, column 7/,
  "mixed-puzzles.txt": /^3:1: "#" is an obstacle .* beam grid/,
  "trace.txt": /^1:1: .* printed trace, not an input/,
  "empty.txt": /^1:1: The file is empty/,
  "other-puzzle.txt": /^1:3: No beam or guard grid found/,
  "other-day-pipes.txt": /^2:2: "F" is not a tile/,
  "other-day-blizzards.txt": /^4:4: This grid has 2 guards/,
  "cut-short-list.txt": /^7:3: The grid was cut short/,
  "cut-at-row-end.md": /^5:\d+: The grid was cut short/,
  "square-stray-blank-line.txt": /^6:1: note: .* read as one/,
  "square-then-more-rows.txt": /^7:1: .* no guard/,
  "placeholder-table.md": /^3:1: It is unclear whether the "\|"/,
  "stray-blank-line.txt": /^3:1: It is unclear whether line 3 parts two grids/,
  "rule-as-wide-as-grid.txt": /^2:1: It is unclear whether this edge/,
  "rule-above-answers.txt": /^8:1: It is unclear whether this edge/,
  "last-row-of-splitters.txt": /^5:1: It is unclear whether this edge/,
};

describe("the command line", () => {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), "energize-grid-"))));
  after(() => rmSync(folder, { recursive: true }));

  it("solves every case", () => {
    const { status, stdout } = run([
      "--json",
      ...CASES.map(({ file }) => fixturePath("cases", file)),
    ]);
    assert.deepEqual(records(stdout).map(answers), CASES.map(answers));
    assert.equal(status, 0);
  });

  it("reads every form alike in other encodings and with other line ends", () => {
    const savings = {
      crlf: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
      cr: (text) => Buffer.from(text.replaceAll("\n", "\r")),
      bom: (text) => Buffer.from(`\uFEFF${text.trimEnd()}`),
      le: (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
      be: (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    };
    const files = FORMS.map(({ file }) => file).filter((file) => !/^(utf16|crlf)/.test(file));
    const expected = run(["--json", ...files]);
    for (const [name, save] of Object.entries(savings)) {
      for (const file of files) writeFileSync(join(folder, file), save(fixtureText("forms", file)));
      assert.deepEqual(run(["--json", ...files], { cwd: folder }), expected, name);
    }
  });

  it("gives the answers of every form, or the place of its problem", () => {
    const { stdout, stderr } = run(["--json", ...FORMS.map(({ file }) => file)]);
    for (const { file, grids, orUnclear } of FORMS) {
      const expected = orUnclear && file in MESSAGES ? undefined : grids;
      const found = records(stdout).filter((record) => record.file === file);
      assert.deepEqual(found.map(answers), expected ?? [], file);
      const said = stderr.split("\n").filter((line) => line.startsWith(`${file}:`));
      assert.match(
        said.join("\n").slice(file.length + 1),
        MESSAGES[file] ?? (expected ? /^$/ : /^1:1: No beam or guard grid found\.$/),
        file,
      );
    }
  });

  it("fails if any block of a file is broken", () => {
    assert.equal(run(["square-then-more-rows.txt"]).status, 1);
  });

  it("prints each grid with its line", () => {
    assert.equal(
      run(["two-grids.md"]).stdout,
      "two-grids.md:8: beam 9x7, part 1: 33, part 2: 33\ntwo-grids.md:20: guard 9x7, part 1: 7, part 2: 3\n",
    );
  });

  it("reads standard input", () => {
    const { stdout } = run(["--json", "-"], {
      input: readFileSync(fixturePath("forms", "utf16.txt")),
    });
    const record = {
      file: "-",
      line: 1,
      puzzle: "beam",
      width: 9,
      height: 7,
      part1: 33,
      part2: 33,
    };
    assert.equal(stdout, `${JSON.stringify(record)}\n`);
  });

  it("prints one answer alone, and labels several", () => {
    assert.equal(run(["--part", "2", BEAM]).stdout, "51\n");
    assert.equal(
      run(["--part", "1", "two-grids.md"]).stdout,
      "two-grids.md:8: 33\ntwo-grids.md:20: 7\n",
    );
  });

  it("says why part 2 has no answer", () => {
    assert.match(
      run([fixturePath("cases", "guard-already-loops.txt")]).stdout,
      /part 2: none\. \w+/,
    );
  });

  for (const part of ["1", "2"]) {
    it(`draws the views of part ${part}`, () => {
      const expected = fixtureText("cases", `beam-example.part${part}.views`);
      assert.equal(run(["--view", "all", "--part", part, BEAM]).stdout, expected);
    });
  }

  it("draws the guard's path and loop-making tiles, also in JSON", () => {
    const count = (view, mark) => view.split(mark).length - 1;
    assert.equal(count(run(["--view", "energized", GUARD]).stdout, "X"), 41);
    const [{ view }] = records(run(["--json", "--view", "energized", "--part", "2", GUARD]).stdout);
    assert.equal(count(view, "O"), 6);
  });

  it("asks about backslashes, and takes the answer", () => {
    const input = String.raw`rows = ["\\..", "..\\"]`;
    assert.match(run(["-"], { input }).stderr, /^-:1:10: .* Use --backslashes raw or escaped\.\n$/);
    assert.match(run(["--backslashes", "escaped", "-"], { input }).stdout, /beam 3x2/);
  });

  it("gives notes on standard error", () => {
    const { status, stdout, stderr } = run(["--json", "-"], { input: "./.\n...\n\n.|.\n" });
    assert.deepEqual([status, records(stdout).map(({ line }) => line)], [0, [1]]);
    assert.match(stderr, /^-:3:1: note: Line 3 parts .* one grid/);
  });

  it("carries on after a missing file and a folder", () => {
    assert.deepEqual(run(["missing.txt", ".", "clean-guard.txt"]), {
      status: 1,
      stdout: "clean-guard.txt:1: guard 9x7, part 1: 7, part 2: 3\n",
      stderr:
        "missing.txt:1:1: Cannot read the file: no such file or directory.\n" +
        ".:1:1: Cannot read the file: it is a folder.\n",
    });
  });

  it("keeps names and text from acting on the terminal", () => {
    const name = "a\u009b\u202Eb.txt";
    writeFileSync(join(folder, name), "....\n./..\n\nNext:\n..\x1b...\n......\n");
    const plain = run([name], { cwd: folder });
    assert.match(plain.stdout, /^a<U\+009B><U\+202E>b\.txt:1: /);
    assert.match(plain.stderr, /^a<U\+009B><U\+202E>b\.txt:5:3: U\+001B is not a tile/);
    const { stdout } = run(["--json", name], { cwd: folder });
    assert.match(stdout, /^[ -~]+\n$/);
    assert.equal(records(stdout)[0].file, name);
  });

  for (const args of [
    [],
    ["--nope", BEAM],
    ["--view", "x", BEAM],
    ["--part", "3", BEAM],
    ["-", "-"],
  ]) {
    it(`turns down the usage "${args.slice(0, 2).join(" ").replace(BEAM, "FILE")}"`, () => {
      const { status, stdout, stderr } = run(args);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, /^energize-grid: .+\nUsage: /);
    });
  }

  it("prints its help and its version", () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    assert.equal(run(["--version"]).stdout, `${version}\n`);
    assert.match(run(["--help"]).stdout, /^Usage: energize-grid[^]*--view/);
  });

  describe("with large input", () => {
    const SMALL_HEAP = { env: { ...process.env, NODE_OPTIONS: "--max-old-space-size=128" } };

    it("reads the largest square in UTF-16 with CRLF", () => {
      const input = Buffer.from(`\uFEFF${`${".".repeat(4096)}\r\n`.repeat(4096)}`, "utf16le");
      assert.equal(run(["--part", "1", "-"], { input }).stdout, "4096\n");
    });

    it("refuses too many tiles, in little memory", () => {
      const input = `Title\n${".\n".repeat(17_000_000)}`;
      const { status, stderr } = run(["-"], { input, ...SMALL_HEAP });
      assert.match(stderr, /^-:2:1: This grid is too large/);
      assert.equal(status, 1);
    });

    it("carries on after a failed allocation", () => {
      const [file, preload] = [join(folder, "large.txt"), join(folder, "little-memory.cjs")];
      writeFileSync(file, `${"./..".repeat(250)}\n`.repeat(1000));
      writeFileSync(
        preload,
        `globalThis.Int32Array = new Proxy(Int32Array, {
          construct(Type, args) {
            if (args[0] > 400000) throw new RangeError("Array buffer allocation failed");
            return new Type(...args);
          },
        });`,
      );
      const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
      assert.deepEqual(run(["--part", "1", file, BEAM], { env }), {
        status: 1,
        stdout: `${BEAM}:1: 46\n`,
        stderr: `${file}:1:1: There is not enough memory to solve this file.\n`,
      });
    });

    it("refuses a huge file", () => {
      const file = join(folder, "huge.txt");
      writeFileSync(file, "");
      truncateSync(file, 101 * 2 ** 20);
      assert.match(run([file]).stderr, /:1:1: The input is too large/);
    });

    it("refuses endless input", async () => {
      const child = spawn(process.execPath, [CLI, "-"]);
      const rows = Buffer.from("....\n".repeat(100_000));
      const endless = new Readable({ read: () => endless.push(rows) });
      const [stderr, [status]] = await Promise.all([
        textOf(child.stderr),
        once(child, "close"),
        assert.rejects(pipeline(endless, child.stdin)),
      ]);
      assert.match(stderr, /^-:1:1: The input is too large/);
      assert.equal(status, 1);
    });

    it("prints a great many grids, in little memory @long", () => {
      const { stdout } = run(["--part", "1", "-"], {
        input: ".\n^\n\n".repeat(200_000),
        ...SMALL_HEAP,
      });
      const printed = stdout.trimEnd().split("\n");
      assert.deepEqual([printed.length, printed.at(-1)], [200_000, "-:599998: 2"]);
    });

    it("stops quietly when its reader does", async () => {
      const child = spawn(process.execPath, [CLI, "-"]);
      child.stdin.end("Next:\n.\n^\n".repeat(50_000));
      child.stdout.once("data", () => child.stdout.destroy());
      const [stderr, [status]] = await Promise.all([textOf(child.stderr), once(child, "close")]);
      assert.deepEqual([status, stderr], [0, ""]);
    });
  });
});
