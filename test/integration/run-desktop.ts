// Runs the in-host suite in the oldest supported desktop VS Code, which it downloads.
import { runTests } from "@vscode/test-electron";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { engines } from "../../package.json";
import { CACHE, ROOT } from "../../scripts/vscode/install";
import { bundleForHost } from "../support/vscode/extension-copy";

runTests({
  version: engines.vscode.replace("^", ""),
  cachePath: join(CACHE, "vscode-desktop"),
  extensionDevelopmentPath: ROOT,
  extensionTestsPath: bundleForHost(join(__dirname, "node-main.ts"), ROOT),
  launchArgs: [mkdtempSync(join(tmpdir(), "energize-grid-")), "--disable-extensions"],
}).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
