// Runs the in-host suite in a served VS Code: in its Node extension host, or with --web in the browser's.
import { join } from "node:path";
import { ROOT } from "../support/fixtures";
import { bundleForHost, copyExtension } from "../support/vscode/extension-copy";
import { runInHost } from "../support/vscode/in-host";
import { startSession } from "../support/vscode/session";

function nodePaths() {
  return {
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: bundleForHost(join(__dirname, "node-main.ts"), ROOT),
  };
}

function webPaths(scratch) {
  // Without `main`, VS Code has no choice but the web extension host.
  const copy = copyExtension(join(scratch, "extension"), { main: undefined });
  return {
    extensionDevelopmentPath: copy,
    extensionTestsPath: bundleForHost(join(__dirname, "web-main.ts"), copy, "browser"),
  };
}

async function main() {
  const session = await startSession({ development: true });
  try {
    const paths = process.argv.includes("--web") ? webPaths(session.scratch) : nodePaths();
    process.exitCode = await runInHost(session, paths, console.log);
  } finally {
    await session.close();
  }
}

void main();
