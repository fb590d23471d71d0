// The folders that hold copies. They may hold secrets, so none outlasts the next test.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { entriesOf, realPath } from "./paths";
import { orProjectError } from "./project";

/** With the id of the process that made it. */
const NAME = /^energize-grid-copy-(\d+)-\w{6}$/;
/** A process that has just been ended holds its folder a moment longer. */
const RETRY_MS = 300;

/** A new folder. Those of processes that were killed, or that could not remove theirs, go first. */
export async function temporaryFolder(): Promise<string> {
  for (const folder of entriesOf(tmpdir())) {
    const owner = NAME.exec(basename(folder))?.[1];
    if (owner && hasEnded(Number(owner))) await removeFolder(folder);
  }
  return copying(() => realPath(mkdtempSync(join(tmpdir(), `energize-grid-copy-${process.pid}-`))));
}

/** Windows holds on to a file while a helper such as a build server has it open. No verdict is lost to that. */
export async function removeFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true });
  // Node's own `maxRetries` counts anew at each level, and so waits for minutes in a deep folder.
  await remove()
    .catch(() => delay(RETRY_MS).then(remove))
    .catch(() => undefined);
}

export function copying<Result>(action: () => Result): Result {
  return orProjectError(`Cannot copy the project to the temporary folder ${tmpdir()}`, action);
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
