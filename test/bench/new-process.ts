import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { builtPath, temporaryFile } from "./files";
import type { FirstSolve } from "./first-solve";
import { checkAnswers, type Input } from "./inputs";

/** On Linux a process starts with its parent's memory as its peak, so a small one goes between. */
const GO_BETWEEN = `require("node:child_process")
  .execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;

/** Compiled beforehand, as a TypeScript loader would add its own time and memory. */
const script = temporaryFile(
  "first-solve.js",
  buildSync({ entryPoints: [join(__dirname, "first-solve.ts")], format: "cjs", write: false })
    .outputFiles[0].text,
);

export function solveInNewProcess(input: Input): FirstSolve {
  const file = temporaryFile("input.txt", input.text);
  const command = ["-e", GO_BETWEEN, "--", "--expose-gc", script, builtPath("library.js"), file];
  const report = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
  checkAnswers(input, report);
  return report;
}
