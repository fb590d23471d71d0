import assert from "node:assert/strict";
import fc from "fast-check";
import { PrintedNumbers } from "../../../../src/aids/solver-test/printed-numbers";
import { printoutOf } from "../../../../src/aids/solver-test/printout";
import { propertyOptions } from "../../../support/arbitraries";

function read(...chunks) {
  const numbers = new PrintedNumbers();
  for (const chunk of [...chunks, "\n"]) numbers.add(chunk);
  return numbers;
}
const everything = (numbers) => [...numbers.places()].map((place) => [place, numbers.at(place)]);

describe("PrintedNumbers", () => {
  for (const [text, label, readings] of [
    ["1120", "bare", [1120]],
    ["Part 1: 1,120", "part1", [1120]],
    ["part_two = 1.120", "part2", [1120]],
    ["Part 1: 1\u202f120", "part1", [1120]],
    ["Part 1: 1 120", "part1", [1, 1120]],
    ['{"part1":7,"part2":2}', "part2", [2]],
    ["Answer 2: 1", "part2", [1]],
    ["Answer 2", "answer", [2]],
    ["The guard took 1120 distinct steps", "the-guard-took", [1120]],
    ["\u001b[32m-7.0\u001b[0m", "bare", [-7]],
    ["(3,120,4)", "inline", [3]],
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => {
      assert.deepEqual(read(text).at({ label, index: 0 }).readings, readings);
    });
  }

  it("takes no duration, fraction or step of a running count for an answer", () => {
    assert.equal(read("took 12 ms").at({ index: 0 }), undefined);
    assert.equal(read("0.25 x9").at({ index: 0 }), undefined);
    const counts = read("n 1\nn 2\nn 3\nn 4");
    assert.deepEqual(
      [-2, -1].map((index) => counts.at({ label: "n", index })?.readings),
      [undefined, [4]],
    );
  });

  it("gives a heading's part only to the one number under it", () => {
    const numbers = read("== PART 1 ==\n46\n12 ms\n== PART 2 ==\n3\n51");
    const parts = [0, 1, 2].map((index) => numbers.at({ label: "bare", index }).part);
    assert.deepEqual(parts, [1, undefined, undefined]);
  });

  it("keeps a labelled answer amid any number of other labels, and says that it dropped some", () => {
    const word = (n) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
    const flood = Array.from({ length: 3000 }, (_, n) => `${word(n)} ${n}\n`).join("");
    const numbers = read(flood, "Part 1: 41\n", flood);
    assert.deepEqual(
      [numbers.at({ label: "part1", index: 0 }).readings, numbers.isCut],
      [[41], true],
    );
  });

  it("reads the same however the text is cut up", () => {
    const token = fc.constantFrom(
      "Part 1",
      "part two",
      ": ",
      "\n",
      "\r\n",
      "12",
      "1,120",
      " ",
      "ms",
      ".",
      "x",
    );
    const property = fc.property(fc.array(token, { maxLength: 30 }), fc.nat(), (tokens, cut) => {
      const text = tokens.join("");
      const at = cut % (text.length + 1);
      assert.deepEqual(everything(read(text.slice(0, at), text.slice(at))), everything(read(text)));
    });
    fc.assert(property, propertyOptions(200));
  });
});

describe("printoutOf", () => {
  const crash = (stderr) =>
    printoutOf({ ending: "crashed", exit: "Exit code 1.", stdout: "False\n".repeat(600), stderr });

  for (const [language, exception, before, after] of [
    [
      "Python",
      "IndexError: list index out of range",
      'Traceback:\n  File "a.py", line 3\n    raise Error\n',
      "",
    ],
    [
      "Node",
      "TypeError: x is undefined",
      "/a.js:3\n  x.y\n  ^\n\n",
      "\n    at main (/a.js:3:1)\n\nNode.js v20",
    ],
    [
      "Java",
      'Exception in thread "main" java.lang.StackOverflowError',
      "",
      "\n\tat A.go(A.java:9)".repeat(99),
    ],
    [
      "Go",
      "panic: runtime error: index out of range [7]",
      "",
      "\n\ngoroutine 1 [running]:\nexit status 2",
    ],
    [
      "Rust",
      "thread 'main' panicked at a.rs:3:5:\nindex out of bounds",
      "   Compiling a\n",
      "\nnote: run with",
    ],
  ]) {
    it(`shows only the exception of a crash in ${language}`, () => {
      const printout = crash(`${before}${exception}${after}\n`);
      const line = exception.replace("\n", " ");
      assert.deepEqual([printout.exception, printout.detail], [line, line]);
    });
  }

  it("shows a few lines of a crash that names no exception", () => {
    assert.equal(crash("").detail, "False\n".repeat(5).trimEnd());
  });
});
