import assert from "node:assert/strict";
import { join } from "node:path";
import { proposeCommand } from "../../../src/editor/aids/solver-test/languages";
import { scratchFolders } from "../../support/folders";

(process.platform === "win32" ? describe.skip : describe)("proposeCommand", () => {
  const folderWith = scratchFolders();
  const BUILT = "-o ./solver.out && ./solver.out";

  // The first file is the solver, and the second its input.
  for (const [what, files, command] of [
    [
      "runs a solver in its own folder, where nothing speaks for another",
      { "2024/day6.py": "open(0)", "2024/in.txt": "" },
      "cd 2024 && python3 day6.py",
    ],
    [
      "passes the grid to one that reads its arguments",
      { "day6.py": "open(sys.argv[1])", "in.txt": "" },
      "python3 day6.py {}",
    ],
    [
      "runs it where its path to the input holds",
      { "2024/day6.py": "open('./2024/data/6.txt'); sys.argv", "2024/data/6.txt": "" },
      "python3 2024/day6.py",
    ],
    [
      "follows a path that leaves the solver's folder",
      { "2024/6.c": 'fopen("../inputs/6.txt", "r")', "inputs/6.txt": "" },
      `cd 2024 && cc -O2 6.c -lm ${BUILT}`,
    ],
    [
      "follows a path with a gap for the day",
      { "2023/day16.py": 'open(f"2023/data/day{DAY:02d}.txt")', "2023/data/day16.txt": "" },
      "python3 2023/day16.py",
    ],
    [
      "takes no message for a path",
      { "day6/a.py": 'print(f"day{DAY}")', "day6/in.txt": "" },
      "cd day6 && python3 a.py",
    ],
    [
      "runs a script from its package's folder",
      { "day6/main.ts": "load(6)", "day6/input.txt": "", "package.json": "{}" },
      "npx --no-install tsx day6/main.ts",
    ],
    [
      "quotes a name with a space",
      { "Day 6/part 2.js": 'read("input")', "Day 6/input": "", "package.json": "{}" },
      "cd 'Day 6' && node 'part 2.js'",
    ],
    [
      "builds a Go solver",
      { "day6.go": "", "6.txt": "" },
      "go build -o ./solver.out day6.go && ./solver.out",
    ],
    [
      "names the binary of a crate",
      { "rust/src/bin/day6.rs": "", "6.txt": "", "rust/Cargo.toml": "" },
      "cd rust && cargo run --quiet --release --bin day6",
    ],
    [
      "builds a Rust file that is in no crate",
      { "day6.rs": "", "6.txt": "" },
      `rustc --edition 2021 -O day6.rs ${BUILT}`,
    ],
    [
      "finds the top of a Java package",
      { "src/aoc/Day6.java": 'package aoc;\nread("6.txt")', "6.txt": "" },
      "javac -d .classes -sourcepath src src/aoc/Day6.java && java -cp .classes aoc.Day6",
    ],
    ["proposes nothing for another language", { "day6.rb": "", "6.txt": "" }, ""],
  ]) {
    it(String(what), () => {
      const root = folderWith(files);
      const [[solver, text], [input]] = Object.entries(files);
      const source = { root, path: join(root, solver), text, python: "python3" };
      assert.equal(proposeCommand(source, join(root, input)), command);
    });
  }
});
