// Usage: node process-probe.mjs ACTION [ARGUMENT]. Stands in for a solver that misbehaves.
import { spawn } from "node:child_process";
import console from "node:console";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import process from "node:process";

const [action, argument] = process.argv.slice(2);
const startChild = (options) =>
  spawn(process.execPath, [process.argv[1], "hang", argument], { stdio: "inherit", ...options });

const ACTIONS = {
  echo: () =>
    console.log(JSON.stringify([argument, readFileSync(argument ?? 0, "utf8"), process.cwd()])),
  crash: () => {
    console.error("\u001b[31mbroken\u001b[0m\u0007");
    process.exit(3);
  },
  // Holds a connection to the test's own server, which thereby sees this process end.
  hang: () => connect(Number(argument), "127.0.0.1"),
  "hang-with-child": () => startChild(),
  "hang-with-detached-child": () => startChild({ detached: true }),
  "leave-helper": () => startChild({ detached: true, stdio: "ignore" }).unref(),
};
ACTIONS[action]();
