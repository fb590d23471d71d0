// Opens VS Code with the extension, on a folder of samples: the desktop's, or else a served one.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import which from "which";
import { engines } from "../package.json";
import { CACHE, ROOT } from "./vscode/install";
import { startServer } from "./vscode/server";

const folder = join(CACHE, "playground");
const openFile = join(folder, "beam-full.grid");

async function fillFolder(): Promise<void> {
  for (const name of ["samples", "playground"]) {
    await cp(join(ROOT, "media", name), folder, { recursive: true, force: false });
  }
  // The folder lies within this repository, which Git would offer to open.
  const settings = { "git.openRepositoryInParentFolders": "never" };
  mkdirSync(join(folder, ".vscode"), { recursive: true });
  writeFileSync(join(folder, ".vscode", "settings.json"), JSON.stringify(settings));
}

/** In a remote terminal `code` only talks to the open window, and cannot load an extension. */
function findDesktop(): string | null {
  const code = which.sync("code", { nothrow: true });
  return process.env.VSCODE_IPC_HOOK_CLI || code?.includes("remote-cli") ? null : code;
}

function openDesktop(code: string): void {
  const args = ["--new-window", `--extensionDevelopmentPath=${ROOT}`, folder, openFile];
  // On Windows `code` is a batch file, which only a shell can run.
  const { status } =
    process.platform === "win32"
      ? spawnSync([code, ...args].map((word) => `"${word}"`).join(" "), {
          shell: true,
          stdio: "inherit",
        })
      : spawnSync(code, args, { stdio: "inherit" });
  process.exitCode = status ?? 1;
}

/** An address that names the file would go back to it at every reload. */
function installOpener(extension: string): void {
  const manifest = {
    name: "opener",
    publisher: "energize-grid",
    version: "1.0.0",
    engines,
    main: "main.js",
    activationEvents: ["onStartupFinished"],
  };
  const main = `const { window, Uri } = require("vscode");
exports.activate = () =>
  window.tabGroups.all.some(({ tabs }) => tabs.length > 0) ||
  window.showTextDocument(Uri.file(${JSON.stringify(openFile)}), { preview: false });`;
  mkdirSync(extension);
  writeFileSync(join(extension, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(extension, "main.js"), main);
}

/** The extension is installed, because a development window shows no notifications. */
async function serve(): Promise<void> {
  const dataFolder = join(CACHE, "playground-server");
  const extensions = join(dataFolder, "extensions");
  rmSync(extensions, { recursive: true, force: true });
  for (const part of ["package.json", "dist", "docs", "media"]) {
    await cp(join(ROOT, part), join(extensions, "energize-grid", part), { recursive: true });
  }
  installOpener(join(extensions, "opener"));
  const address = (await startServer({ dataFolder })).addressOf({ folder });
  console.log(
    `Open this address in a browser, and run "Energize Grid" from the command palette (F1):\n\n${address}\n\nCtrl+C stops the server.`,
  );
}

async function main(): Promise<void> {
  await fillFolder();
  const code = findDesktop();
  if (code) openDesktop(code);
  else await serve();
}

void main();
