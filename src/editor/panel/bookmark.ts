import * as vscode from "vscode";
import type { Bookmark } from "../../panel/protocol";
import type { Documents } from "../documents";
import type { GridDocument } from "../grid-document";

/** Brings back what the panel showed before the window reloaded, unless its file has gone. */
export async function reopen(
  documents: Documents,
  { file, view, concealed }: Bookmark,
): Promise<GridDocument | undefined> {
  const text = await vscode.workspace
    .openTextDocument(vscode.Uri.parse(file.uri))
    .then(undefined, () => undefined);
  if (!text) return undefined;
  const document = documents.modelOf(text);
  // A hidden panel is revived when it is first shown, and newer choices may have been made by then.
  if (document.choices.engaged) return document;

  const hold = document.hold();
  document.choose({ engaged: true });
  await document.settled();
  if (document.gridAt(file.block)) {
    document.choose({ block: file.block });
    if (!concealed)
      document.choose({ revealed: true, highlighted: view.probe !== undefined, view });
  }
  hold.dispose();
  return document;
}
