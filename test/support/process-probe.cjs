// Usage: node process-probe.cjs ACTION [ARGUMENT]. Stands in for a solver that misbehaves.
const { spawn } = require("node:child_process");
const { readFileSync, writeSync } = require("node:fs");
const { connect } = require("node:net");

const [action, argument] = process.argv.slice(2);
const startChild = (options) =>
  spawn(process.execPath, [__filename, "hang", argument], { stdio: "inherit", ...options });

const ACTIONS = {
  echo: () =>
    console.log(JSON.stringify([argument, readFileSync(argument ?? 0, "utf8"), process.cwd()])),
  crash: () => {
    console.error("\u001b[31mbroken\u001b[0m\u0007");
    process.exit(3);
  },
  flood: () => setInterval(() => writeSync(1, "1\n".repeat(1000))),
  // Holds a connection to the test's own server, which thereby sees this process end.
  hang: () => connect(Number(argument), "127.0.0.1"),
  "hang-with-child": () => startChild(),
  "hang-with-detached-child": () => startChild({ detached: true }),
};
ACTIONS[action]();
