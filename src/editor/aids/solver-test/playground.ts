// A solver with a bug, and its input, for trying Test My Solver before one has a solver of one's own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { notify, TEST_MY_SOLVER } from "../../commands/messages";
import { textColumn } from "../../editors";

/** They are copied to the extension's own storage, where the person may mend the solver. */
export async function openSampleSolver(context: vscode.ExtensionContext): Promise<void> {
  const folder = join(context.globalStorageUri.fsPath, "playground");
  const samples = vscode.Uri.joinPath(context.extensionUri, "media", "playground");
  // On Windows, Node's recursive cpSync crashes under a user name such as José.
  for (const [name] of await vscode.workspace.fs.readDirectory(samples)) {
    const path = join(folder, name);
    if (!existsSync(path))
      await vscode.workspace.fs.copy(vscode.Uri.joinPath(samples, name), vscode.Uri.file(path));
  }
  await vscode.window.showTextDocument(vscode.Uri.file(join(folder, "day06.js")), {
    viewColumn: textColumn(),
  });
  notify(
    "information",
    "This solver passes the example, but gets its input wrong.",
    TEST_MY_SOLVER,
  );
}
