// Usage: node run.mjs SOLVER [FILE]. Runs one of the solvers here on FILE or on standard input.
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

const { default: solve } = await import(`./${argv[2]}.mjs`);
const lines = readFileSync(argv[3] ?? 0, "utf8")
  .trim()
  .split("\n");
stdout.write(`Answer: ${solve(lines)}\n`);
