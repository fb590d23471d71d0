// A solver with a bug, and its input, for trying Test My Solver before one has a solver of one's own.
import { cpSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { notify, TEST_MY_SOLVER } from "../../commands/messages";
import { textColumn } from "../../editors";

/** They are copied to the extension's own storage, where the person may mend the solver. */
export async function openSampleSolver(context: vscode.ExtensionContext): Promise<void> {
  const folder = join(context.globalStorageUri.fsPath, "playground");
  cpSync(context.asAbsolutePath("media/playground"), folder, { recursive: true, force: false });
  await vscode.window.showTextDocument(vscode.Uri.file(join(folder, "day06.js")), {
    viewColumn: textColumn(),
  });
  notify(
    "information",
    "This solver passes the example, but gets its input wrong.",
    TEST_MY_SOLVER,
  );
}
