// Runs the built command, so that its bundles are tested too.
import assert from "node:assert/strict";
import { cli, json } from "../../support/cli";
import { fixturePath } from "../../support/fixtures";

const GUARD = fixturePath("cases", "guard-example.txt");
const BEAM = fixturePath("cases", "beam-example.txt");

describe("energize-grid check", () => {
  const args = ["check", "--part", "1", "--answer", "42", GUARD];

  it("prints the verdict and the mistakes as JSON", async () => {
    assert.deepEqual(await json(args), {
      verdict: "too high",
      mistakes: [
        { id: "start-tile-counted-twice", title: "The start tile counted twice" },
        { id: "step-off-map-counted", title: "The step off the map counted" },
      ],
    });
  });

  it("prints the right answer only when asked", async () => {
    const { code, stdout } = await cli(args);
    assert.equal(code, 0);
    assert.match(stdout, /^42 is too high\. 2 known mistakes give the same number/);
    assert.doesNotMatch(stdout, /41/);
    assert.match((await cli([...args, "--reveal"])).stdout, /The right answer is 41\./);
  });

  it("lists the mistakes that hang", async () => {
    const { mistakes } = await json(["check", "--part", "1", "--answer", "hang", BEAM]);
    assert.deepEqual(
      mistakes.map(({ id }) => id),
      ["no-loop-check"],
    );
  });
});

describe("the debugging commands", () => {
  for (const args of [
    ["check", "--answer", "1"],
    ["compare", "--tiles", fixturePath("prints", "flat-indices.txt")],
  ]) {
    it(`say when there is too little memory to ${args[0]}`, async () => {
      const littleMemory = `globalThis.Int32Array = new Proxy(Int32Array, {
        construct(Type, args) {
          if (args[0] > 400000) throw new RangeError("Array buffer allocation failed");
          return new Type(...args);
        },
      });`;
      const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(littleMemory)}`;
      const grid = `${"./..".repeat(250)}\n`.repeat(1000);
      const options = { env: { ...process.env, NODE_OPTIONS } };
      assert.deepEqual(await cli([...args, "--part", "1", "-"], grid, options), {
        code: 1,
        stdout: "",
        stderr: "-:1:1: There is not enough memory to solve this file.\n",
      });
    });
  }

  for (const [args, message] of [
    [["check", "--answer", "1"], /--part is required/],
    [["check", "--part", "1", "--answer", "1.5"], /--answer takes a whole number/],
    [["check", "--part", "1", "--answer", "1", BEAM], /Name one file/],
    [["compare", "--part", "1"], /--tiles is required/],
    [["shrink", "--part", "1", "--run", "x", "--size", "0x3"], /--size takes/],
    [["shrink", "--part", "1", "--run", "x", "--timeout", "soon"], /--timeout takes/],
    [["shrink", "--part", "1", "--run", "x", "--integer", "0"], /--integer takes/],
    [["shrink", "--run", "x", "--answer", "many"], /--answer takes/],
  ]) {
    it(`exit with 2 and say ${message.source}`, async () => {
      const { code, stderr } = await cli([...args, GUARD]);
      assert.equal(code, 2);
      assert.match(stderr, message);
    });
  }
});
