import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../support/fixtures";

export const builtPath = (name: string) => join(ROOT, "dist", name);

const folder = mkdtempSync(join(tmpdir(), "energize-grid-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** Writes a file that lasts until the benchmark ends or writes `name` again, and gives its path. */
export function temporaryFile(name: string, text: string): string {
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}
