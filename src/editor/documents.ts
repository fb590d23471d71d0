import { batch, computed, signal } from "@preact/signals-core";
import * as vscode from "vscode";
import { DocumentModel } from "../model/document-model";
import type { StartThread } from "../worker/thread";
import { editorOf } from "./editors";
import { SavedChoices } from "./saved-choices";
import { settings } from "./settings";
import { fromPosition, fromRange } from "./text";
import type { GridDocument, GridText } from "./grid-document";

/** Starts to follow one document, and returns the function that stops. */
type Follower = (document: GridDocument) => () => void;

/** Keeps a model for each document that an editor has shown, and passes VS Code's events on to it. */
export class Documents implements vscode.Disposable {
  readonly all = signal<readonly GridDocument[]>([]);
  readonly visibleEditors = signal<readonly vscode.TextEditor[]>([]);
  /** The document that the panel shows, while the panel is visible. */
  readonly inPanel = signal<GridDocument>();
  private readonly lastActive = signal<GridDocument>();
  /** The last one to have had the focus. Unlike VS Code's active editor, it outlasts a click in the panel. */
  readonly active = computed(() => {
    const document = this.lastActive.value;
    return document && this.isInView(document.text) ? document : undefined;
  });

  private readonly saved: SavedChoices;
  private readonly followers: Follower[] = [(document) => this.saved.keep(document)];
  private readonly stops = new Map<GridDocument, (() => void)[]>();

  private readonly subscriptions = vscode.Disposable.from(
    vscode.window.onDidChangeVisibleTextEditors(() => this.followEditors()),
    vscode.window.onDidChangeActiveTextEditor(() => this.followEditors()),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.followCursor(textEditor)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const model = this.get(document);
      if (!model || contentChanges.length === 0 || model.ignoresEdit()) return;
      model.edit(
        contentChanges.map(({ range, text }) => ({
          span: fromRange(range),
          text: text.replaceAll("\r\n", "\n"),
        })),
      );
    }),
    // A change of language arrives as a close and an open of a document that stays open.
    vscode.workspace.onDidOpenTextDocument((text) => this.get(text)?.reread()),
    vscode.workspace.onDidCloseTextDocument((text) => text.isClosed && this.close(text)),
  );

  constructor(
    private readonly startThread: StartThread,
    memory: vscode.Memento,
  ) {
    this.saved = new SavedChoices(memory);
  }

  get(text: GridText): GridDocument | undefined {
    return this.all.peek().find((document) => document.text === text);
  }

  withId(id: string): GridDocument | undefined {
    return this.all.peek().find((document) => document.id === id);
  }

  modelOf(text: GridText): GridDocument {
    return this.get(text) ?? this.add(text);
  }

  close(text: GridText): void {
    const document = this.get(text);
    if (!document) return;
    this.remove(document);
    this.saved.forget(text);
  }

  /** Has `follower` follow each document that is added from now on, until it is closed. */
  followEach(follower: Follower): void {
    this.followers.push(follower);
  }

  followEditors(): void {
    const { visibleTextEditors, activeTextEditor } = vscode.window;
    batch(() => {
      this.visibleEditors.value = visibleTextEditors;
      for (const editor of visibleTextEditors) {
        this.modelOf(editor.document);
        this.followCursor(editor);
      }
      if (activeTextEditor) this.lastActive.value = this.modelOf(activeTextEditor.document);
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const document of this.all.peek()) this.remove(document);
  }

  private followCursor(editor: vscode.TextEditor): void {
    if (editor === editorOf(editor.document))
      this.get(editor.document)?.moveCursor(fromPosition(editor.selection.active));
  }

  private isInView(text: GridText): boolean {
    return (
      this.visibleEditors.value.some(({ document }) => document === text) ||
      this.inPanel.value?.text === text
    );
  }

  private add(text: GridText): GridDocument {
    const environment = {
      startThread: this.startThread,
      solvesAutomatically: settings.solveAutomatically,
      inView: computed(() => this.isInView(text)),
    };
    const document = new DocumentModel(text, environment, this.saved.of(text));
    this.all.value = [...this.all.peek(), document];
    this.stops.set(
      document,
      this.followers.map((follower) => follower(document)),
    );
    return document;
  }

  private remove(document: GridDocument): void {
    batch(() => {
      for (const stop of this.stops.get(document) ?? []) stop();
      this.stops.delete(document);
      document.dispose();
      this.all.value = this.all.peek().filter((other) => other !== document);
      if (document === this.lastActive.peek()) this.lastActive.value = undefined;
    });
  }
}
