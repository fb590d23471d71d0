// Opens VS Code with the extension and a copy of the samples: the desktop's, or else a served one.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { CACHE, ROOT } from "./vscode/install";
import { startServer } from "./vscode/server";

const folder = join(CACHE, "playground");
const openFile = join(folder, "beam-full.grid");
cpSync(join(ROOT, "media", "samples"), folder, { recursive: true, force: false });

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

async function serve(): Promise<void> {
  const server = await startServer({
    dataFolder: join(CACHE, "playground-server"),
    development: true,
  });
  const address = server.addressOf({ folder, openFile, extensionDevelopmentPath: ROOT });
  console.log(
    `Open this address in a browser, and run "Energize Grid" from the command palette (F1):\n\n${address}\n\nCtrl+C stops the server.`,
  );
}

const code = which.sync("code", { nothrow: true });
if (code) openDesktop(code);
else void serve();
