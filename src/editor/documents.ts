import * as vscode from "vscode";
import type { StartThread } from "../worker/thread";
import { editorOf } from "./editors";
import { GridDocument, type Change } from "./grid-document";
import { onDidChangeSettings } from "./settings";

export interface DocumentChange {
  readonly document: GridDocument;
  readonly change: Change;
}

/** Keeps a model for each document that an editor has shown, and passes VS Code's events on to it. */
export class Documents implements vscode.Disposable {
  private readonly models = new Map<vscode.TextDocument, GridDocument>();
  private holds: vscode.Disposable[] = [];
  private lastActive: GridDocument | undefined;

  private readonly changes = new vscode.EventEmitter<DocumentChange>();
  readonly onDidChange = this.changes.event;
  private readonly activeChanges = new vscode.EventEmitter<void>();
  readonly onDidChangeActive = this.activeChanges.event;
  private readonly closings = new vscode.EventEmitter<GridDocument>();
  readonly onDidClose = this.closings.event;

  private readonly subscriptions = vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(() => this.followEditors()),
    vscode.window.onDidChangeActiveTextEditor(() => this.followEditors()),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
      if (textEditor === editorOf(textEditor.document))
        this.get(textEditor.document)?.acceptSelection(selections[0]);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0) this.get(document)?.acceptEdit(contentChanges);
    }),
    // A change of language arrives as a close and an open of a document that stays open.
    vscode.workspace.onDidOpenTextDocument((text) => this.get(text)?.refresh()),
    vscode.workspace.onDidCloseTextDocument((text) => {
      if (text.isClosed) this.forget(text);
    }),
    onDidChangeSettings(() => this.all.forEach((document) => document.choose({}))),
    this.changes,
    this.activeChanges,
    this.closings,
  );

  constructor(private readonly startThread: StartThread) {}

  get all(): GridDocument[] {
    return [...this.models.values()];
  }

  /** The last one to have had the focus. Unlike VS Code's active editor, it outlasts a click in the panel. */
  get active(): GridDocument | undefined {
    return this.lastActive?.inView ? this.lastActive : undefined;
  }

  get(text: vscode.TextDocument): GridDocument | undefined {
    return this.models.get(text);
  }

  withId(id: number): GridDocument | undefined {
    return this.all.find((document) => document.id === id);
  }

  modelOf(text: vscode.TextDocument): GridDocument {
    let document = this.models.get(text);
    if (!document) {
      const created = (document = new GridDocument(text, this.startThread));
      created.onDidChange((change) => this.changes.fire({ document: created, change }));
      this.models.set(text, created);
    }
    return document;
  }

  followEditors(): void {
    // The new holds come first, so that a document that stays in view is not read again.
    const released = this.holds;
    this.holds = vscode.window.visibleTextEditors.map(({ document }) =>
      this.modelOf(document).hold(),
    );
    vscode.Disposable.from(...released).dispose();

    const editor = vscode.window.activeTextEditor;
    if (editor) {
      this.lastActive = this.modelOf(editor.document);
      this.lastActive.acceptSelection(editor.selection);
    }
    this.activeChanges.fire();
  }

  dispose(): void {
    for (const text of this.models.keys()) this.forget(text);
    this.subscriptions.dispose();
  }

  private forget(text: vscode.TextDocument): void {
    const document = this.models.get(text);
    if (!document) return;
    this.models.delete(text);
    document.dispose();
    if (document === this.lastActive) this.lastActive = undefined;
    this.closings.fire(document);
    this.activeChanges.fire();
  }
}
