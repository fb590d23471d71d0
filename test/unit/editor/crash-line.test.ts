import assert from "node:assert/strict";
import { crashLine } from "../../../src/editor/aids/solver-test/crash-line";

describe("the line of a crash", () => {
  const TRACEBACKS = [
    [
      "day 6.py",
      '  File "/a/day 6.py", line 30, in <module>\n  File "/a/day 6.py", line 7, in walk\n  File "/lib/re.py", line 2',
      7,
    ],
    [
      "d.js",
      "TypeError: x\n    at f (/a/old-d.js:2:1)\n    at walk (C:\\a\\d.js:8:19)\n    at /a/d.js:16:1",
      8,
    ],
    [
      "Day6.java",
      "\tat java.base/java.lang.String.charAt(String.java:1517)\n\tat Day6.walk(Day6.java:21)",
      21,
    ],
    ["main.rs", "thread 'main' panicked at src/main.rs:12:9:", 12],
    ["d.rs", "thread 'main' panicked at d.rs:3:9:", 3],
    ["Day6.cs", "   at Day6.Walk() in C:\\a\\Day6.cs:line 44", 44],
    ["d.rb", "d.rb:5:in `walk': undefined method", 5],
    ["d.c", "Segmentation fault", undefined],
  ];
  for (const [name, traceback, line] of TRACEBACKS) {
    it(`is the innermost one of ${name}`, () => assert.equal(crashLine(traceback, name), line));
  }
});
