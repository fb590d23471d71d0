import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import * as vscode from "vscode";
import type { Bookmark, ToHost, ToPanel } from "../../webview/protocol";
import { notify, runCommand } from "../commands/messages";
import type { Documents } from "../documents";
import type { GridDocument } from "../grid-document";
import { textColumn } from "../editors";
import { feed } from "./feed";
import { loadPage } from "./page";
import { fulfil } from "./requests";
import { CardGrids } from "./card-grids";
import { cardOf, press, type Presentation } from "./presentation";

const VIEW_TYPE = "energizeGrid.panel";
const TITLE = "Energize Grid";
const PRESERVE_FOCUS = true;

/**
 * The one panel. It shows the grid that was last active, and stays on it while other files are.
 * A presentation takes its place until the person turns to another grid.
 */
export class GridPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private readonly followed = signal<GridDocument>();
  private readonly presented = signal<Presentation & { readonly document?: GridDocument }>();
  private readonly chosen = computed(() =>
    this.presented.value ? this.presented.value.document : this.followed.value,
  );
  /** Without a grid of its own, it waits for the active document to be read. */
  private readonly shown = computed(() =>
    this.presented.value ? this.chosen.value : (this.chosen.value ?? this.documents.active.value),
  );
  /** Present from the page's "ready" until the panel is hidden. */
  private readonly page = signal<vscode.Webview>();
  /** Of the page's last choice. */
  private readonly serial = signal(0);
  private readonly grids: CardGrids;
  private isAnimating = false;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly documents: Documents,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.grids = new CardGrids(documents);
    const activeWithGrid = computed(() => {
      const document = documents.active.value;
      const isEmpty = document?.outline.value?.blocks.length === 0;
      return document?.recognised.value && !isEmpty ? document : undefined;
    });
    documents.followEach((document) => () => {
      if (this.followed.peek() === document) this.followed.value = undefined;
    });
    const stops = [
      effect(() => {
        const document = activeWithGrid.value;
        if (document) untracked(() => this.follow(document));
      }),
      effect(() => {
        documents.inPanel.value = this.page.value && this.chosen.value;
      }),
      effect(() => {
        const presented = this.presented.value;
        const card = presented && cardOf(presented, presented.document?.text.uri);
        void this.page.value?.postMessage({ type: "card", card } satisfies ToPanel);
      }),
      effect(() => {
        const page = this.page.value;
        return page && feed(this.shown, this.serial, (message) => void page.postMessage(message));
      }),
    ];
    this.subscriptions = vscode.Disposable.from(
      this.grids,
      ...stops.map((dispose) => ({ dispose })),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, bookmark?: Bookmark) => this.revive(panel, bookmark),
      }),
    );
  }

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  /** The `owner` of what is presented, if anything is. */
  get presenting(): string | undefined {
    return this.presented.value?.owner;
  }

  /** Shows `document` beside the editor, which keeps the focus. It reveals no hidden answer. */
  show(document: GridDocument): void {
    this.follow(document);
    this.open();
  }

  /** It shows once the panel is open. */
  present(presentation: Presentation): void {
    const { grid } = presentation;
    batch(() => {
      this.presented.value = { ...presentation, document: grid && this.grids.modelOf(grid) };
    });
  }

  /** Brings the panel into view, in `wanted` or else beside the editor, which keeps the focus. */
  open(wanted?: vscode.ViewColumn): void {
    const { panel } = this;
    const column = textColumn();
    const beside = columnBeside(column);
    if (!panel) this.create(wanted ?? beside);
    else if (wanted) panel.reveal(wanted, PRESERVE_FOCUS);
    else if (!panel.visible)
      panel.reveal(panel.viewColumn === column ? beside : undefined, PRESERVE_FOCUS);
  }

  /** The tab is left open, for VS Code to bring back after a reload. */
  dispose(): void {
    this.subscriptions.dispose();
  }

  private follow(document: GridDocument): void {
    const presentedUri = this.presented.value?.document?.text.uri;
    if (String(document.text.uri) === String(presentedUri)) return;
    batch(() => {
      this.presented.value = undefined;
      this.followed.value = document;
    });
  }

  private losePage(): void {
    this.page.value = undefined;
    if (this.isAnimating) notify("warning", "Hiding the panel cancelled the animation.");
    this.isAnimating = false;
  }

  private create(viewColumn: vscode.ViewColumn): void {
    // A panel that was hidden during a reload is only a tab until it is shown, and would be a second.
    const dormant = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter(
        ({ input }) =>
          input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE),
      );
    if (dormant.length > 0) void vscode.window.tabGroups.close(dormant, PRESERVE_FOCUS);
    this.adopt(
      vscode.window.createWebviewPanel(VIEW_TYPE, TITLE, {
        viewColumn,
        preserveFocus: PRESERVE_FOCUS,
      }),
    );
  }

  /** Goes back to the file that it showed before the window reloaded, unless that has gone. */
  private async revive(panel: vscode.WebviewPanel, bookmark?: Bookmark): Promise<void> {
    if (this.panel) return void panel.dispose();
    this.adopt(panel);
    if (!bookmark) return;
    const text = await vscode.workspace
      .openTextDocument(vscode.Uri.parse(bookmark.file.uri))
      .then(undefined, () => undefined);
    if (text) this.followed.value ??= this.documents.modelOf(text);
  }

  private adopt(panel: vscode.WebviewPanel): void {
    // A panel that has been closed throws when it is asked for its webview.
    const { webview } = (this.panel = panel);
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, "media", "icon.png");
    webview.onDidReceiveMessage((message: ToHost) => this.receive(message, webview));
    panel.onDidChangeViewState(() => {
      if (!this.panel?.visible) this.losePage();
      else if (!this.page.value) void webview.postMessage({ type: "wake" } satisfies ToPanel);
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.presented.value = undefined;
      this.losePage();
    });
    loadPage(webview, this.extensionUri);
  }

  private receive(message: ToHost, webview: vscode.Webview): void {
    if (message.type === "ready") {
      // A page can load again without having been hidden, and then knows nothing.
      this.page.value = undefined;
      this.serial.value = 0;
      if (this.panel?.visible) this.page.value = webview;
      return;
    }
    if (message.type === "animating") {
      this.isAnimating = message.isBusy;
      return;
    }
    if (message.type === "card-action") {
      void runCommand(() => this.presented.value && press(this.presented.value, message.title));
      return;
    }
    batch(() => {
      if (message.type === "choose") this.serial.value = message.serial;
      void runCommand(() => fulfil(message, this.shown.value));
    });
  }
}

/** VS Code's own "beside" goes by the focus, which may be in the walkthrough, left of the grid. */
function columnBeside(column: vscode.ViewColumn): vscode.ViewColumn {
  if (column === vscode.ViewColumn.Beside || vscode.window.activeTextEditor)
    return vscode.ViewColumn.Beside;
  const next = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn > column);
  // Asking for the last column there can be makes one more group.
  return next?.viewColumn ?? vscode.ViewColumn.Nine;
}
