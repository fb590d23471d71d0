import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../../../scripts/vscode/server";
import { launchBrowser } from "./browser";
import { openPages } from "./on-failure";

/**
 * A VS Code server with an empty workspace folder, and a blank browser page to show it in.
 * `install` may put extensions into the folder that it is given.
 */
export async function startSession({
  viewport = { width: 1500, height: 900 },
  scale = 1,
  install = undefined,
  ...serverOptions
} = {}) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "energize-grid-")));
  const folder = join(scratch, "puzzles");
  mkdirSync(folder);

  install?.(join(scratch, "server", "extensions"));

  const browser = await launchBrowser();
  const server = await startServer({ dataFolder: join(scratch, "server"), ...serverOptions });
  const context = await browser.newContext({
    viewport,
    deviceScaleFactor: scale,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  openPages.add(page);

  async function close() {
    openPages.delete(page);
    await browser.close();
    await server.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  return { page, server, folder, scratch, close };
}
