import { format } from "node:util";

const TIMEOUT_MS = 15 * 60_000;
/** The served VS Code's complaints about optional parts that are not installed with it. */
const NOISE = /spdlog|watchdog|ripgrep|vsda|ServiceWorker|builtin extensions from gallery/;

/** Has VS Code call `run` in the bundle at `paths.extensionTestsPath`; resolves to its exit code. */
export async function runInHost({ page, server, folder }, paths, onLog) {
  let finish;
  const exited = new Promise((resolve, reject) => {
    finish = resolve;
    setTimeout(() => reject(new Error("The extension host did not finish.")), TIMEOUT_MS).unref();
  });
  await page.exposeFunction(
    "codeAutomationLog",
    (_, args) => NOISE.test(format(...args)) || onLog(format(...args)),
  );
  await page.exposeFunction("codeAutomationExit", finish);
  await page.goto(server.addressOf({ folder, ...paths }));
  return exited;
}
