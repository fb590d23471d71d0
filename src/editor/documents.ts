import { batch, computed, signal } from "@preact/signals-core";
import * as vscode from "vscode";
import type { Position } from "../grid/reading";
import { DocumentModel } from "../model/document-model";
import type { StartThread } from "../worker/thread";
import { editorOf, noteFocus, revealSpan } from "./editors";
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
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => this.followClosedTabs(closed)),
    vscode.workspace.onDidSaveTextDocument((text) => this.followSave(text)),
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
    this.saved.forget(text.uri);
  }

  /** Has `follower` follow each document that is added from now on, until it is closed. */
  followEach(follower: Follower): void {
    this.followers.push(follower);
  }

  followEditors(): void {
    const { visibleTextEditors, activeTextEditor } = vscode.window;
    if (activeTextEditor) noteFocus(activeTextEditor);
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

  /** VS Code tells of no closing for a file that it has not loaded since a reload, or that we opened. */
  private followClosedTabs(closed: readonly vscode.Tab[]): void {
    const open = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs.flatMap(urisIn))
      .map(String);
    for (const uri of closed.flatMap(urisIn).filter((each) => !open.includes(String(each)))) {
      const document = this.all.peek().find(({ text }) => String(text.uri) === String(uri));
      if (document) this.close(document.text);
      this.saved.forget(uri);
    }
  }

  /** An untitled text is saved as a new document, which takes over its choices. */
  private followSave(file: vscode.TextDocument): void {
    const active = this.active.peek();
    const untitled = vscode.workspace.textDocuments.find(
      (text) => text.isUntitled && text === active?.text,
    );
    // Saving may add or remove line ends at the end.
    if (active && untitled && untitled.getText().trimEnd() === file.getText().trimEnd())
      this.modelOf(file).reread(active.choices.peek());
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
      placeCursor: (start: Position) =>
        revealSpan({ text }, { start, end: start }, { moveCursor: true }),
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

function urisIn({ input }: vscode.Tab): vscode.Uri[] {
  if (input instanceof vscode.TabInputTextDiff) return [input.original, input.modified];
  return input instanceof vscode.TabInputText ? [input.uri] : [];
}
