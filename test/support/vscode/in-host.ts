import { format } from "node:util";

const TIMEOUT_MS = 15 * 60_000;

/** Has VS Code call `run` in the bundle at `paths.extensionTestsPath`; resolves to its exit code. */
export async function runInHost({ page, server, folder }, paths, onLog) {
  let finish;
  const exited = new Promise((resolve, reject) => {
    finish = resolve;
    setTimeout(() => reject(new Error("The extension host did not finish.")), TIMEOUT_MS).unref();
  });
  await page.exposeFunction("codeAutomationLog", (type, args) => onLog(format(...args), type));
  await page.exposeFunction("codeAutomationExit", finish);
  await page.goto(server.addressOf({ folder, ...paths }));
  return exited;
}
