// Ends a process together with all that it has started. It is synchronous, to work during exit.
import { execFileSync } from "node:child_process";

export const IS_WINDOWS = process.platform === "win32";

/** Ends what is left of the process group that `leader` led. Windows has no such groups. */
export function endGroup(leader: number): void {
  if (!IS_WINDOWS) ignoringFailure(() => process.kill(-leader, "SIGKILL"));
}

/** `root` must still be running and, except on Windows, lead its own process group. */
export function endTree(root: number): void {
  if (IS_WINDOWS) {
    const args = ["/pid", String(root), "/t", "/f"];
    ignoringFailure(() => execFileSync("taskkill", args, { stdio: "ignore", windowsHide: true }));
    return;
  }
  // Wrappers such as `timeout` move to a group of their own.
  ignoringFailure(() => descendantsOf(root).forEach(endGroup));
  endGroup(root);
}

function descendantsOf(root: number): number[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" });
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const member of family) {
    for (const [pid, parent] of rows) if (parent === member) family.add(pid);
  }
  return [...family];
}

/** A process may end by itself at any moment, and then there is nothing left to do. */
function ignoringFailure(action: () => unknown): void {
  try {
    action();
  } catch {
    return;
  }
}
