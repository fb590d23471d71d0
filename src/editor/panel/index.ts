import * as vscode from "vscode";
import type { Bookmark, ToHost, ToPanel } from "../../panel/protocol";
import { runCommand } from "../commands/refusal";
import type { Documents } from "../documents";
import { textColumn } from "../editors";
import type { GridDocument } from "../grid-document";
import { reopen } from "./bookmark";
import { Feed } from "./feed";
import { loadPage } from "./page";
import { fulfil } from "./requests";

const VIEW_TYPE = "energizeGrid.panel";
const TITLE = "Energize Grid";
const PRESERVE_FOCUS = true;

/** The one panel. It shows the grid that was last active, and stays on it while other files are. */
export class GridPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private document: GridDocument | undefined;
  /** Present from the page's "ready" until the panel is hidden. */
  private feed: Feed | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly documents: Documents,
    private readonly extensionUri: vscode.Uri,
  ) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel, bookmark?: Bookmark) => this.revive(panel, bookmark),
      }),
      documents.onDidChangeActive(() => this.followActive()),
      documents.onDidChange(({ change }) => change === "content" && this.followActive()),
      documents.onDidClose((closed) => closed === this.document && this.follow(undefined)),
    );
  }

  /** Shows `document` beside the editor, which keeps the focus. It reveals no hidden answer. */
  show(document: GridDocument): void {
    this.follow(document);
    const { panel } = this;
    const column = textColumn();
    const beside = columnBeside(column);
    if (!panel) this.create(beside);
    else if (!panel.visible)
      panel.reveal(panel.viewColumn === column ? beside : undefined, PRESERVE_FOCUS);
  }

  /** The tab is left open, for VS Code to bring back after a reload. */
  dispose(): void {
    this.stopFeed();
    this.subscriptions.dispose();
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

  private async revive(panel: vscode.WebviewPanel, bookmark?: Bookmark): Promise<void> {
    if (this.panel) return void panel.dispose();
    this.panel = panel;
    const closing = panel.onDidDispose(() => (this.panel = undefined));
    const reopened = bookmark && (await reopen(this.documents, bookmark));
    closing.dispose();
    this.document ??= reopened;
    if (this.panel === panel) this.adopt(panel);
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, "media", "icon.png");
    panel.webview.onDidReceiveMessage((message: ToHost) => this.receive(message));
    panel.onDidChangeViewState(() => {
      if (!panel.visible) this.stopFeed();
      else if (!this.feed) this.post({ type: "wake" });
    });
    panel.onDidDispose(() => {
      this.stopFeed();
      this.panel = undefined;
    });
    loadPage(panel.webview, this.extensionUri);
  }

  private receive(message: ToHost): void {
    if (message.type === "ready") {
      this.startFeed();
      return;
    }
    if (message.type === "choose") this.feed?.acknowledge(message.view);
    void runCommand(() => fulfil(message, this.document));
  }

  private followActive(): void {
    const { active } = this.documents;
    // A large file is followed while it is read only if it is already known to hold a grid.
    if (active?.watched && active.snapshot?.outline.blocks.length !== 0) this.follow(active);
  }

  private follow(document: GridDocument | undefined): void {
    if (document === this.document) return;
    this.document = document;
    if (this.feed) this.startFeed();
  }

  private startFeed(): void {
    // The old feed ends last, so that a document that both hold is not read again.
    const old = this.feed;
    this.feed = this.panel?.visible
      ? new Feed(this.document, (message) => this.post(message))
      : undefined;
    old?.dispose();
  }

  private stopFeed(): void {
    this.feed?.dispose();
    this.feed = undefined;
  }

  private post(message: ToPanel): void {
    void this.panel?.webview.postMessage(message);
  }
}

/** VS Code's own "beside" goes by the focus, which may be in the walkthrough, left of the grid. */
function columnBeside(column: vscode.ViewColumn | undefined): vscode.ViewColumn {
  if (column === undefined || vscode.window.activeTextEditor) return vscode.ViewColumn.Beside;
  const next = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn > column);
  // Asking for the last column there can be makes one more group.
  return next?.viewColumn ?? vscode.ViewColumn.Nine;
}
