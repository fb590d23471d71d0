import * as vscode from "vscode";
import { capitalised } from "../../puzzles/phrases";
import { confirm, orCancel, Refusal } from "../commands/messages";

/** Asks where to save `bytes`, and offers `proposed` if that is a place that can be written to. */
export async function saveFile(
  noun: string,
  proposed: vscode.Uri,
  bytes: Uint8Array,
  filters?: vscode.SaveDialogOptions["filters"],
): Promise<void> {
  const defaultUri = vscode.workspace.fs.isWritableFileSystem(proposed.scheme)
    ? proposed
    : undefined;
  const title = `Save ${capitalised(noun)}`;
  const target = await orCancel(vscode.window.showSaveDialog({ title, defaultUri, filters }));
  try {
    await vscode.workspace.fs.writeFile(target, bytes);
  } catch (error) {
    throw new Refusal(`The ${noun} could not be saved. ${String(error)}`);
  }
  confirm(`Saved the ${noun}`);
}
