// Usage: node run.cjs SOLVER [FILE]. Runs one of the solvers here on FILE or on standard input.
const { readFileSync } = require("node:fs");

const solve = require(`./${process.argv[2]}.cjs`);
const lines = readFileSync(process.argv[3] ?? 0, "utf8")
  .trim()
  .split("\n");
console.log("Answer:", solve(lines));
